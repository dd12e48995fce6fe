import { describe, expect, it } from 'vitest';
import type { Facing } from '../../src/rules/board/hex.js';
import { speedOf } from '../../src/rules/movement/speed.js';
import { stateOf } from '../../src/rules/units/mounts.js';
import { duel, reasonsOf, type Script } from '../support/scene.js';

/** Seen from the south. */
const SHOWING: Record<string, Facing> = { front: 3, turret: 3, rotor: 3, right: 1, rear: 0 };

/** A machine gun's 2 points on one side of a vehicle. */
function plink(name: string, side = 'front', terrain = {}) {
  const fight = duel('Locust', name, { range: 1, terrain });
  fight.b.set({ facing: SHOWING[side] });
  const shoot = (script: Script) => {
    fight.a.fire(fight.b, 'Machine Gun');
    fight.scene.play(script);
    return fight.b.events('critical').at(-1)?.effect;
  };
  const critical = (roll: number) =>
    shoot({ 'A1 location': side === 'turret' || side === 'rotor' ? 12 : 2, critical: roll });
  return { ...fight, shoot, critical };
}

describe('a vehicle', () => {
  it('has no heat, and turns its turret but not its hull guns', () => {
    const { scene, a, b } = duel('Manticore', 'Atlas', { range: 4 });
    a.set({ facing: 3 }).fire(b, 'PPC', 'SRM 6', 'Medium Laser');
    scene.play();
    expect([a.attacks, a.events('heat'), a.now.heat]).toEqual([['PPC at B1 on 4', 'SRM 6 at B1 on 6'], [], 0]);
  });

  it('is lost with any location', () => {
    const { scene, a, b } = duel('Hunchback', 'Scorpion');
    a.fire(b, 'AC/20');
    scene.play({ location: 10 });
    expect([b.damage, b.events('out')[0]?.cause]).toEqual([['turret 19'], 'turret destroyed']);
  });

  it('takes a turret hit on the side attacked when it has none', () => {
    const { b, shoot } = plink('LRM Carrier', 'rear');
    shoot({ location: 10 });
    expect(b.damage).toEqual(['rear 2']);
  });

  it('rolls a critical for structure damage, with nothing under 6', () => {
    const { b, shoot } = plink('Vedette');
    b.vehicle.armour.front = 1;
    expect([shoot({ critical: 5 }), shoot({ critical: 6 })]).toEqual([undefined, 'driver hit']);
  });
});

describe('a motive hit', () => {
  // biome-ignore format: a table
  it.each([
    ['Vedette', 'front', 5, null, 5], ['Vedette', 'front', 6, '+1 to driving rolls', 5], ['Vedette', 'front', 8, '−1 MP', 4],
    ['Vedette', 'front', 10, 'half MP', 3], ['Vedette', 'front', 12, 'immobile', 0], ['Vedette', 'rear', 7, '−1 MP', 4],
    ['Vedette', 'right', 8, 'half MP', 3], ['Striker', 'front', 6, '−1 MP', 4], ['Saladin', 'front', 9, 'immobile', 0],
  ])('on a %s, from the %s, rolling %i: %s', (name, side, motive, effect, walk) => {
    const { b, shoot } = plink(name, side);
    shoot({ location: 3, motive });
    expect([b.events('motive')[0]?.effect, speedOf(b.now).walk]).toEqual([effect, walk]);
  });

  it('makes an immobile target on 12, but not by wearing it down to 0 MP', () => {
    const { a, b, shoot } = plink('Demolisher');
    for (let hit = 0; hit < 5; hit++) shoot({ location: 3, motive: 8 });
    expect([speedOf(b.now).walk, b.vehicle.faults.mpLost, a.attacks]).toEqual([0, 3, ['Machine Gun at B1 on 4']]);
    shoot({ location: 3, motive: 12 });
    shoot({});
    expect(a.attacks).toEqual(['Machine Gun at B1 on 0']);
  });

  it('sinks a hovercraft that it stops over water', () => {
    const { b, shoot } = plink('Saladin', 'front', { '0509': { water: 1 } });
    shoot({ location: 3, motive: 9 });
    expect(b.events('out')[0]?.cause).toBe('sank');
  });
});

describe('a vehicle critical', () => {
  // biome-ignore format: a table
  it.each([
    ['front', ['driver hit', 'AC/5 jams', 'stabiliser hit', 'sensors hit', 'commander hit', 'AC/5 lost', 'crew killed']],
    ['right', ['AC/5 jams', 'AC/5 jams', 'crew stunned', 'stabiliser hit', 'AC/5 lost', 'engine hit', 'fuel tank explodes']],
    ['rear', ['AC/5 jams', 'stabiliser hit', 'stabiliser hit', 'AC/5 lost', 'engine hit', 'ammo hit', 'fuel tank explodes']],
    ['turret', ['stabiliser hit', 'turret jams', 'AC/5 jams', 'turret locks', 'AC/5 lost', 'ammo hit', 'turret blown off']],
  ] as const)('on the %s follows the table from 6 to 12, passing over cargo', (location, effects) => {
    const rolled = effects.map((_, index) => {
      const { b, critical } = plink('Vedette', location);
      b.vehicle.design = { ...b.vehicle.design, mounts: b.vehicle.design.mounts.with(0, { item: 'AC/5', location }).with(1, { item: 'jammer', location: 'body' }) };
      return critical(6 + index);
    });
    expect(rolled).toEqual(effects);
  });

  it('moves up when it cannot apply, and from 12 round to 6', () => {
    const { critical } = plink('Manticore', 'right');
    expect([critical(9), critical(12)]).toEqual(['engine hit', 'crew stunned']);
  });

  it.each([
    ['front', 12],
    ['rear', 11],
    ['rear', 12],
    ['turret', 12],
  ])('on the %s at %i destroys a Vedette', (side, roll) => {
    const { b, critical } = plink('Vedette', side);
    critical(roll);
    expect(b.now.fate).toBe('destroyed');
  });

  it('stuns the crew for one round of cruising and no fire', () => {
    const { scene, a, b, critical } = plink('Vedette', 'right');
    critical(8);
    expect(speedOf(b.now)).toMatchObject({ walk: 5, run: 5 });
    const shots = [1, 2].map(() => {
      b.fire(a, 'AC/5');
      scene.play();
      return b.attacks.length;
    });
    expect(shots).toEqual([0, 1]);
  });

  it('stuns on a second driver hit, and kills once driver and commander are both hit', () => {
    const { critical } = plink('Vedette');
    expect([6, 6, 10, 6].map(critical)).toEqual(['driver hit', 'crew stunned', 'commander hit', 'crew killed']);
  });

  it('jams a weapon until the crew spends a Fire phase on it', () => {
    const { scene, a, b, critical } = plink('Vedette', 'turret');
    critical(8);
    b.fire(a, 'AC/5', 'Machine Gun');
    scene.play();
    expect([b.events('held')[0]?.why, b.events('unjammed')]).toEqual(['jammed', []]);
    scene.play();
    expect([b.events('unjammed')[0]?.what, stateOf(b.now, 0)]).toEqual(['AC/5', {}]);
  });

  it('locks the turret where it last fired', () => {
    const { a, b, critical } = plink('Vedette', 'turret');
    b.set({ facing: 2 }).fire(a, 'AC/5');
    critical(9);
    expect(b.fire(a, 'AC/5').preview().declaration.shots).toHaveLength(1);
    expect(b.set({ facing: 4 }).preview().ordered?.held[0]?.why).toBe('out-of-arc');
  });

  it('adds 1 for sensors and for the commander, and the movement modifier again for a stabiliser', () => {
    const { scene, a, b } = duel('Vedette', 'Atlas', { range: 5 });
    Object.assign(a.vehicle.faults, { sensorHits: 1, commanderHit: true, stabilisers: ['turret'] });
    a.move('F').fire(b, 'AC/5');
    scene.play();
    const faults = { 'sensor hits': 1, 'commander hit': 1, 'stabiliser hit': 1 };
    expect(reasonsOf(a.events('attack')[0])).toEqual({ gunnery: 4, walked: 1, ...faults });
  });

  it('on the engine stops the vehicle, its turret and its energy weapons', () => {
    const { a, b, critical } = plink('Manticore', 'rear');
    critical(10);
    expect([b.tries('F'), b.vehicle.faults.turret]).toEqual(['immobile', 'locked']);
    expect(b.fire(a, 'PPC').preview().ordered?.held[0]?.why).toBe('no-power');
  });
});

describe('a VTOL', () => {
  it('is +1 to hit, is not in the trees below it, and takes a tenth on the rotor for 1 MP', () => {
    const { scene, a, b } = duel('Hunchback', 'Warrior', { terrain: { '0507': { woods: 2 } } });
    a.fire(b, 'AC/20');
    scene.play({ location: 3 });
    expect([a.attacks, b.damage, speedOf(b.now).walk]).toEqual([['AC/20 at B1 on 5'], ['rotor 2'], 8]);
  });

  it.each([
    ['rotor', 6, 'rotor damage, −1 MP', null],
    ['rotor', 9, 'stabiliser hit', null],
    ['rotor', 11, 'rotor destroyed', 'destroyed'],
    ['rear', 10, 'engine hit', 'destroyed'],
  ])('with a critical on the %s of %i suffers %s', (side, roll, effect, fate) => {
    const { b, critical } = plink('Warrior', side);
    expect([critical(roll), b.now.fate]).toEqual([effect, fate]);
  });

  it('crashes with its last MP', () => {
    const { b, shoot } = plink('Warrior');
    b.vehicle.faults.mpLost = 8;
    shoot({ location: 3 });
    expect(b.events('out')[0]?.cause).toBe('crashed');
  });
});

describe('a platoon', () => {
  // biome-ignore format: a table
  it.each([
    ['Hunchback', 'AC/20', 2], ['Hunchback', 'Medium Laser', 1], ['Wolverine', 'SRM 6', 3], ['Archer', 'LRM 20', 4],
    ['Locust', 'Machine Gun', 7], ['Foot Platoon (Rifle)', 'Infantry Rifles', 9],
  ])("loses to a %s's %s %i troopers in woods, and double in the open", (name, weapon, lost) => {
    const losses = ([1, 0] as const).map((woods) => {
      const { scene, a, b } = duel(name, 'Foot Platoon (Rifle)', { range: 2, terrain: { '0508': { woods } } });
      a.fire(b, weapon);
      scene.play();
      return b.damage;
    });
    expect(losses).toEqual([[`body ${lost}`], [`body ${2 * lost}`]]);
  });

  it('fires all round, as well on the move, by troopers left, in groups of 2', () => {
    const { scene, a, b } = duel('Foot Platoon (Rifle)', 'Atlas', { range: 2 });
    a.set({ troopers: 10 }).move('F RRR').fire(b);
    scene.play({ cluster: 12 });
    expect([a.attacks, b.damage]).toEqual([['Infantry Rifles at B1 on 4'], ['CT 2', 'CT 2', 'CT 1']]);
  });

  it('fires at full strength in the phase that wipes it out', () => {
    const { scene, a, b } = duel('Locust', 'Foot Platoon (Rifle)', { range: 1 });
    a.fire(b, 'Machine Gun', 'Machine Gun');
    b.fire(a);
    scene.play({ burst: 12 });
    expect([b.events('out')[0]?.cause, scene.events('cluster')[0]?.of]).toEqual(['wiped out', 28]);
  });

  it('is kicked at +3', () => {
    const { scene, a, b } = duel('Atlas', 'Foot', { range: 1 });
    a.melee('kick', b);
    scene.play();
    expect([a.attacks, b.damage]).toEqual([['kick at B1 on 6'], ['body 4']]);
  });
});

describe('a turret', () => {
  it('cannot move, fires all round, is −4 to hit, and falls with its CF', () => {
    const { scene, a, b } = duel('Hunchback', 'Picket Turret');
    expect(b.tries('F')).toBe('immobile');
    b.set({ facing: 0 }).fire(a, 'AC/5');
    a.fire(b, 'AC/20');
    scene.play();
    expect([a.attacks, b.attacks]).toEqual([['AC/20 at B1 on 0'], ['AC/5 at A1 on 5']]);
    expect([b.damage, b.now.fate]).toEqual([['turret 15'], 'destroyed']);
  });
});
