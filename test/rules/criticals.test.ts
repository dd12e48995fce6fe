import { describe, expect, it } from 'vitest';
import type { Part } from '../../src/rules/equipment/rows.js';
import { speedOf } from '../../src/rules/movement/speed.js';
import type { MechLocation } from '../../src/rules/units/anatomy.js';
import { criticalsOf, setSlotHit } from '../../src/rules/units/mounts.js';
import { sheetOf } from '../support/machines.js';
import { duel, reasonsOf, type Script } from '../support/scene.js';

const ROLL_FOR = { HD: 12, CT: 7, RT: 6, LT: 8, RA: 4, LA: 10, RL: 5, LL: 9 };

/** A machine gun's 2 points, into the bare structure of a location. */
function probe(name: string, location: MechLocation) {
  const fight = duel('Locust', name, { range: 1 });
  fight.b.strip(location);
  const shoot = (script: Script = {}) => {
    fight.a.fire(fight.b, 'Machine Gun');
    fight.scene.play({ 'A1 location': ROLL_FOR[location], ...script });
  };
  const hit = (part: Part, script: Script = {}) =>
    shoot({ critical: [8], slot: [fight.b.slot(location, part)], ...script });
  return { ...fight, shoot, hit };
}

describe('damage', () => {
  it('goes through armour, then structure, then inward', () => {
    const { scene, a, b } = duel('Hunchback', 'Wasp');
    a.fire(b, 'AC/20');
    scene.play({ 'A1 location': 4 });
    expect(b.damage).toEqual(['RA 7', 'RT 11', 'CT 2']);
  });

  it('stays in the rear, and takes the arm with a side torso', () => {
    const { scene, a, b } = duel('Hunchback', 'Hunchback');
    b.set({ facing: 0 });
    a.fire(b, 'AC/20');
    scene.play({ location: 6 });
    expect(b.damage).toEqual(['RTR 16', 'CTR 4']);
    expect(b.events('location-lost').map(({ location }) => location)).toEqual(['RT', 'RA']);
  });

  it('lets a unit killed in this phase still fire, and credits both kills', () => {
    const { scene, a, b } = duel('Hunchback', 'Hunchback');
    a.fire(b, 'AC/20');
    b.fire(a, 'AC/20');
    scene.play({ location: 12 });
    expect([a.commander.kills, b.commander.kills, a.now.pilot.hits]).toEqual([['B1'], ['A1'], 6]);
    expect(scene.battle.outcome).toEqual({ winner: null, reason: 'defeat' });
  });
});

describe('the critical check', () => {
  // biome-ignore format: a table
  it.each([[7, 0], [8, 1], [9, 1], [10, 2], [11, 2], [12, 3]])('on %i hits %i slots of a torso', (critical, slots) => {
    const { b, shoot } = probe('Hunchback', 'RT');
    shoot({ critical });
    expect(criticalsOf(b.mech)).toHaveLength(slots);
  });

  it.each([
    ['RA', null, false],
    ['LL', null, true],
    ['HD', 'destroyed', false],
  ] as const)('on 12 blows off %s', (location, fate, prone) => {
    const { b, shoot } = probe('Hunchback', location);
    shoot({ critical: 12 });
    expect([b.mech.structure[location], b.now.fate, b.now.prone]).toEqual([0, fate, prone]);
  });

  it('passes inward from a location with no whole slot', () => {
    const { b, shoot } = probe('Locust', 'RT');
    shoot({ critical: 8 });
    expect(b.events('critical')).toMatchObject([{ location: 'CT', effect: 'engine' }]);
  });

  it('passes over a lost side torso on its way inward', () => {
    const { b, shoot } = probe('Griffin', 'RL');
    b.cripple('RL', 'hip', 'upper leg', 'lower leg', 'foot').lose('RT');
    shoot({ critical: 8 });
    expect(b.events('critical')).toMatchObject([{ location: 'CT' }]);
  });

  it('is made on a location just destroyed only for its ammo', () => {
    const [empty, loaded] = [probe('Hunchback', 'RT'), probe('Hunchback', 'LT')];
    empty.b.mech.structure.RT = 2;
    empty.shoot();
    expect(empty.b.events('critical-check')).toEqual([]);
    loaded.b.mech.structure.LT = 2;
    loaded.shoot({ critical: 8 });
    expect(loaded.b.now.fate).toBe('destroyed');
  });

  it.each([
    ['natural-12', { 'to-hit': 12 }, 1],
    ['natural-12', { location: 2 }, 0],
    ['location-2', { 'to-hit': 12 }, 0],
    ['location-2', { location: 2 }, 1],
  ] as const)('through armour under %s, with %o, is made %i times', (throughArmour, script, checks) => {
    const { scene, a, b } = duel('Hunchback', 'Atlas', { rules: { throughArmour } });
    a.fire(b, 'Medium Laser');
    scene.play(script);
    expect(b.events('critical-check')).toHaveLength(checks);
  });

  it('comes once for a natural 12: on the first missile, and with structure hit too', () => {
    const { scene, a, b } = duel('Wolverine', 'Atlas');
    a.fire(b, 'SRM 6');
    scene.play({ 'to-hit': 12, location: [4] });
    expect(b.events('critical-check')).toMatchObject([{ location: 'RA' }]);
    const bare = probe('Atlas', 'CT');
    bare.shoot({ 'to-hit': 12 });
    expect(bare.b.events('critical-check')).toHaveLength(1);
  });
});

describe('critical hits', () => {
  it('on the engine make 5 heat each, and the third kills', () => {
    const { b, hit } = probe('Atlas', 'CT');
    const heats = [1, 2].map(() => {
      hit('engine');
      return reasonsOf(b.events('heat')[0])['engine hits'];
    });
    hit('engine');
    expect([heats, b.events('out')[0]?.cause]).toEqual([[5, 10], 'engine destroyed']);
  });

  it('on the gyro force a roll at +3, then a fall', () => {
    const { b, hit } = probe('Atlas', 'CT');
    hit('gyro');
    expect([b.checks('piloting'), b.now.prone]).toEqual([['gyro hit 8'], false]);
    hit('gyro');
    expect(b.now).toMatchObject({ prone: true, fate: null });
  });

  it('on the cockpit kill the pilot', () => {
    const { b, hit } = probe('Atlas', 'HD');
    hit('cockpit');
    expect(b.now).toMatchObject({ fate: 'destroyed', pilot: { hits: 6 } });
  });

  it('on the sensors add 2, and the second stops all fire', () => {
    const { a, b, hit } = probe('Hunchback', 'HD');
    hit('sensors');
    expect(b.fire(a, 'AC/20').preview().declaration.shots[0]?.number).toBe(6);
    expect(b.cripple('HD', 'sensors').preview().declaration.held[0]?.why).toBe('sensors-destroyed');
  });

  it.each([
    ['hip', 'hip actuator hit 7', 2],
    ['upper leg', 'upper leg actuator hit 6', 3],
    ['lower leg', 'lower leg actuator hit 6', 3],
    ['foot', 'foot actuator hit 6', 3],
  ] as const)('on the %s force a roll and slow the mech', (part, check, walk) => {
    const { b, hit } = probe('Hunchback', 'RL');
    hit(part);
    expect([b.checks('piloting'), speedOf(b.now).walk]).toEqual([[check], walk]);
  });

  it.each<[Part[], number]>([
    [['hand'], 4],
    [['lower arm'], 5],
    [['upper arm', 'lower arm'], 6],
    [['upper arm', 'shoulder'], 8],
  ])("on %j put that arm's laser at %i, and leave the other alone", (parts, number) => {
    const { a, b, hit } = probe('Hunchback', 'RA');
    for (const part of parts) hit(part);
    const { shots } = b.fire(a, 'Medium Laser@RA', 'Medium Laser@LA').preview().declaration;
    expect(shots.map((shot) => shot.number).sort()).toEqual([4, number]);
  });

  it('on a weapon destroy it, after its shot of this phase', () => {
    const { a, b, hit } = probe('Hunchback', 'RT');
    b.fire(a, 'AC/20');
    hit('weapon', { 'B1 to-hit': 2 });
    expect(b.attacks).toHaveLength(1);
    expect(b.fire(a, 'AC/20').preview().ordered?.held[0]?.why).toBe('destroyed');
  });

  it('on a heat sink or jump jet take away one', () => {
    const { b, hit } = probe('Griffin', 'CT');
    hit('heat sink');
    hit('jump jet');
    expect([reasonsOf(b.events('heat')[0])['heat sinks'], speedOf(b.now).jump]).toEqual([-11, 4]);
  });

  it('on a bin explode all that it holds, into structure and inward, and wound the pilot twice', () => {
    const { b, hit } = probe('Hunchback', 'LT');
    b.load(1, 5);
    hit('ammo');
    expect(b.events('explosion')).toMatchObject([{ points: 20 }]);
    expect(sheetOf(b.mech)).toMatchObject({ structure: { LT: 0, LA: 0, CT: 6 }, armour: { CT: 26 }, ammo: [0, 0] });
    expect(b.checks('consciousness')).toEqual(['3', '5']);
  });

  it('on an empty bin do nothing more', () => {
    const { b, hit } = probe('Hunchback', 'LT');
    b.load(0, 5);
    hit('ammo');
    expect([b.damage, b.now.pilot.hits]).toEqual([['LT 2'], 0]);
  });
});

describe('a pilot', () => {
  const headShot = (hits: number) => {
    const fight = duel('Locust', 'Atlas', { range: 1 });
    fight.b.now.pilot.hits = hits;
    fight.a.fire(fight.b, 'Machine Gun');
    return fight;
  };

  // biome-ignore format: a table
  it.each([[1, 3], [2, 5], [3, 7], [4, 10], [5, 11]])('with %i hits stays awake on %i', (hits, number) => {
    for (const consciousness of [number - 1, number]) {
      const { scene, b } = headShot(hits - 1);
      scene.play({ location: 12, consciousness });
      expect(b.now.unconscious).toBe(consciousness < number);
    }
  });

  it('dies of the sixth', () => {
    const { scene, b } = headShot(5);
    scene.play({ location: 12 });
    expect(b.events('out')).toMatchObject([{ cause: 'pilot killed', by: 'A1' }]);
  });

  it('sits out one move and one Fire phase, then rolls to wake in each Status', () => {
    const { scene, a, b } = duel('Atlas', 'Locust', { range: 1 });
    b.fire(a, 'Machine Gun');
    scene.play({ location: 12, consciousness: 2 });
    expect(a.checks('wake')).toEqual([]);
    a.order({ move: { kind: 'ground', steps: ['B'] } }).fire(b, 'AC/20');
    scene.play({ wake: 2 });
    expect([a.place, a.attacks, a.now.unconscious]).toEqual(['0510 N', [], true]);
    scene.play({ wake: 3 });
    expect(a.now.unconscious).toBe(false);
  });
});

describe('criticals on a location with no slots left', () => {
  /** A Stinger's left torso holds only jump jets and heat sinks. */
  function gutted() {
    const fight = duel('Locust', 'Stinger', { range: 1 });
    const { mech } = fight.b.strip('LT');
    const slots = mech.design.slots.LT.flatMap((held, slot) => (held === null ? [] : slot));
    for (const slot of slots.slice(1)) setSlotHit(mech, 'LT', slot);
    return fight;
  }
  const struck = ({ b }: ReturnType<typeof gutted>) => b.events('critical').map(({ location }) => location);

  it('are lost if it was emptied in this phase', () => {
    const fight = gutted();
    fight.a.fire(fight.b, 'Machine Gun', 'Machine Gun');
    fight.scene.play({ 'A1 location': 8, critical: [8, 10] });
    expect(struck(fight)).toEqual(['LT']);
  });

  it('pass inward if it was emptied in an earlier one', () => {
    const fight = gutted();
    for (const roll of [8, 10]) {
      fight.a.fire(fight.b, 'Machine Gun');
      fight.scene.play({ 'A1 location': 8, critical: [roll] });
    }
    expect(struck(fight)).toEqual(['CT', 'CT']);
  });
});

describe('a weapon split between a torso and an arm', () => {
  /** A Hunchback, with two slots of its AC/20 moved into the right arm. */
  function split() {
    const fight = duel('Hunchback', 'Atlas', { range: 1 });
    const { design } = fight.a.mech;
    const RT = design.slots.RT.toSpliced(0, 2, null, null);
    fight.a.mech.design = { ...design, slots: { ...design.slots, RT, RA: [...design.slots.RA.slice(0, 10), 0, 0] } };
    return fight;
  }

  it('cannot fire along with the other arm while the mech is prone', () => {
    const { scene, a, b } = split();
    a.set({ prone: true }).fire(b, 'AC/20', 'Medium Laser@LA');
    scene.play();
    expect(a.attacks).toEqual(['AC/20 at B1 on 6']);
  });

  it('goes with the arm, suffers for its actuators, and keeps it from punching', () => {
    const lost = split();
    lost.a.lose('RA').fire(lost.b, 'AC/20', 'Small Laser');
    lost.scene.play();
    expect(lost.a.events('held')).toMatchObject([{ weapon: 'AC/20', why: 'destroyed' }]);

    const { scene, a, b } = split();
    a.cripple('RA', 'upper arm').fire(b, 'AC/20').melee('punch', b);
    scene.play();
    expect(a.attacks).toEqual(['AC/20 at B1 on 5', 'left punch at B1 on 5']);
  });
});

it('leaves a mech with no gyro one turn a round', () => {
  const { a } = duel('Hunchback', 'Atlas');
  a.cripple('CT', 'gyro', 'gyro').set({ prone: true });
  expect([a.tries('R'), a.tries('RR'), a.tries('LR')]).toEqual(['walk 1', 'no-gyro', 'no-gyro']);
});
