import { describe, expect, it } from 'vitest';
import { traceMove } from '../../src/rules/movement/moves.js';
import { chargeRoute } from '../../src/rules/movement/routes.js';
import { duel, reasonsOf } from '../support/scene.js';

describe('a charge', () => {
  it('does tons/10 for each hex of run-up, takes the target’s tons/10, and pushes it back', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { range: 4 });
    b.now.pilot.piloting = 3;
    a.charge(b);
    scene.play();
    expect(reasonsOf(a.events('attack')[0])).toEqual({ piloting: 5, walked: 1, 'piloting skills': 2 });
    expect([b.damage.join(), a.damage.join()]).toEqual(['CT 5,CT 5,CT 5,CT 2', 'CT 5,CT 5']);
    expect([a.place, b.place]).toEqual(['0506 N', '0505 S']);
    expect([a.checks('piloting'), b.checks('piloting')]).toEqual([['charging 7'], ['charged 5']]);
  });

  it('runs past on a miss, and harms nobody', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { range: 4 });
    a.charge(b);
    scene.play({ 'to-hit': 2 });
    expect([a.place, b.place, scene.events('damage')]).toEqual(['0606 N', '0506 S', []]);
  });

  it('costs the attacker its next Fire phase and no more, and the victim nothing', () => {
    const { scene, a, b } = duel('Wolverine', 'Atlas', { range: 4 });
    a.charge(b).fire(b, 'Medium Laser').melee('kick', b);
    b.fire(a, 'Medium Laser@RA');
    scene.play();
    expect([a.attacks, b.attacks]).toEqual([['charge at B1 on 6'], ['Medium Laser at A1 on 5']]);
    a.fire(b, 'Medium Laser');
    scene.play();
    expect(a.attacks).toHaveLength(1);
  });

  it('by an enemy lands in Enemies move, and costs it the next round’s fire', () => {
    const { scene, a, b } = duel('Atlas', 'Wolverine', { range: 4 });
    b.charge(a);
    scene.play();
    expect([a.place, b.place]).toEqual(['0511 N', '0510 S']);
    b.fire(a, 'Medium Laser');
    scene.play();
    expect(b.attacks).toEqual([]);
  });

  it('leaves both where they are when the target has nowhere to go', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { range: 4 });
    scene.pc('Wasp', '0805').move('jump to 0505');
    a.charge(b);
    scene.play();
    expect([a.place, b.place, b.damage.length]).toEqual(['0507 N', '0506 S', 4]);
  });

  it('follows its target down a slope without falling', () => {
    const terrain = { '0507': { level: -2 }, '0506': { level: -2 } };
    const { scene, a, b } = duel('Griffin', 'Atlas', { terrain });
    a.charge(b);
    scene.play();
    expect([a.place, a.now.prone]).toEqual(['0507 N', false]);
  });

  it('never lands if the attacker falls on the way', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { terrain: { '0509': { rubble: true } } });
    a.charge(b).fire(b, 'LRM 10');
    scene.play({ piloting: 2 });
    expect([a.place, a.attacks]).toEqual(['0509 N', ['LRM 10 at B1 on 12']]);
  });

  it('is one to a target: the second charger pulls up, and may fire', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { range: 4 });
    const second = scene.pc('Wolverine', '0503 S').charge(b).fire(b, 'Medium Laser');
    a.charge(b);
    scene.play();
    expect([second.place, second.events('move-cut').length]).toEqual(['0505 S', 1]);
    expect(second.attacks).toEqual(['Medium Laser at B1 on 5']);
  });

  it('is only its run-up when the target is gone', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { range: 4 });
    scene.enemy('Wasp', '1601');
    a.charge(b);
    b.set({ fate: 'destroyed' });
    scene.play();
    expect([a.place, a.attacks]).toEqual(['0507 N', []]);
  });

  it('by a vehicle counts its driving damage, and is beyond a stunned crew', () => {
    const { scene, a, b } = duel('Vedette', 'Atlas');
    Object.assign(a.vehicle.faults, { driving: 1, driverHit: true, commanderHit: true });
    a.charge(b);
    scene.play();
    expect(reasonsOf(a.events('attack')[0]).driving).toBe(4);
    a.vehicle.faults.stunned = 1;
    expect(chargeRoute(scene.battle, a.now, b.now)).toBeUndefined();
  });

  it('finds the longest run-up that ends in a free hex', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { range: 4 });
    scene.pc('Wasp', '0406');
    a.order({ move: chargeRoute(scene.battle, a.now, b.now) });
    scene.play();
    expect([a.events('attack')[0]?.from, a.now.moved.hexes]).toEqual([606, 4]);
  });

  it.each(['Foot', 'Warrior', 'Laser Turret'])('cannot be made at a %s', (name) => {
    const { scene, a, b } = duel('Griffin', name, { range: 1 });
    const traced = traceMove(scene.battle, a.now, { kind: 'charge', target: b.id, steps: ['F'] });
    expect(traced).toMatchObject({ error: { code: 'bad-target' } });
  });
});

describe('a parting shot', () => {
  it.each([
    [0, '0510', 'CT'],
    [3, '0502', 'CT'],
  ] as const)('is fired at the charger as it came in, facing %i from %s', (facing, from, face) => {
    const { scene, a, b } = duel('Grand Dragon', 'Wasp', { range: 4 });
    a.set({ at: Number(from), facing }).charge(b);
    b.set({ facing: facing === 0 ? 3 : 0 }).fire(a, 'Medium Laser');
    scene.play();
    expect([b.now.fate, a.now.at]).toEqual(['destroyed', 506]);
    expect([b.attacks, a.damage.at(-1)]).toEqual([['Medium Laser at A1 on 5'], `${face} 5`]);
    expect(scene.battle.outcome).toEqual({ winner: 'players', reason: 'defeat' });
  });

  it('keeps the battle open for a player killed in Enemies move, who fires standing still', () => {
    const { scene, a, b } = duel('Wasp', 'Grand Dragon', { range: 4 });
    a.move('RL');
    b.charge(a);
    scene.play();
    expect([a.now.fate, scene.battle.phase]).toEqual(['destroyed', 'orders']);
    a.order({ move: { kind: 'ground', steps: ['B'] } })
      .fire(b, 'Medium Laser')
      .melee('kick', b);
    scene.play();
    expect([a.attacks, a.events('moved'), a.events('heat')]).toEqual([['Medium Laser at B1 on 5'], [], []]);
    expect(scene.battle.outcome?.winner).toBe('enemy');
  });

  it('is not waited for when the victim could not have fired', () => {
    const { scene, a, b } = duel('Wasp', 'Grand Dragon', { range: 4 });
    a.cripple('HD', 'sensors', 'sensors');
    b.charge(a);
    scene.play();
    expect(scene.battle.outcome?.winner).toBe('enemy');
  });

  it('does not win the field when the charger dies too', () => {
    const { scene, a, b } = duel('Grand Dragon', 'Wasp', { range: 4 });
    a.strip('CT').charge(b).mech.structure.CT = 1;
    scene.play();
    expect([a.now.fate, b.now.fate, scene.battle.outcome?.winner]).toEqual(['destroyed', 'destroyed', null]);
  });
});

describe('death from above', () => {
  it('does tons/10 × 3 on the punch table, takes tons/5 on the legs, and ignores woods', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { terrain: { '0507': { woods: 2 } } });
    a.jumpOn(b);
    scene.play({ location: [6, 1, 2, 4] });
    expect([a.attacks, b.damage.join(), a.damage.join()]).toEqual([
      ['death from above at B1 on 8'],
      'HD 5,LA 5,LT 5,RT 2',
      'RL 5,RL 5,RL 1',
    ]);
    expect([a.place, b.place]).toEqual(['0507 N', '0506 S']);
    expect([a.checks('piloting'), b.checks('piloting')]).toEqual([['death from above 9'], ['jumped on 7']]);
  });

  it('is a fall of 2 levels on its back when it misses, and the target steps aside', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas');
    a.jumpOn(b);
    scene.play({ 'to-hit': 7 });
    expect(a.events('fell')).toMatchObject([{ at: 507, levels: 2, points: 18 }]);
    expect([a.damage[0], b.place, b.damage]).toEqual(['CTR 5', '0506 S', []]);
  });

  it('comes down where it took off when the target is hemmed in', () => {
    const walls = Object.fromEntries(
      ['0506', '0606', '0607', '0508', '0407', '0406'].map((hex) => [hex, { level: 3 }]),
    );
    const { scene, a, b } = duel('Griffin', 'Atlas', { terrain: walls });
    a.jumpOn(b);
    scene.play();
    expect([a.place, b.place, b.damage.length]).toEqual(['0510 N', '0507 S', 4]);
  });

  it('is +3 against infantry', () => {
    const { scene, a, b } = duel('Griffin', 'Foot');
    a.jumpOn(b);
    scene.play();
    expect(a.attacks).toEqual(['death from above at B1 on 11']);
  });
});

describe('a shove into water', () => {
  it.each([
    [2, 1, 15],
    [3, 2, 21],
    [0, 2, 9],
  ])('from level %i into depth %i does %i to a 55-ton mech', (level, water, points) => {
    const terrain = { '0510': { level }, '0509': { level }, '0508': { water } };
    const { scene, a, b } = duel('Atlas', 'Griffin', { range: 1, terrain });
    a.with({}).melee('push', b);
    scene.play();
    expect(b.events('fell')).toMatchObject([{ at: 508, points }]);
  });

  it.each([
    [true, 'sank'],
    [false, undefined],
  ])('of a hovercraft (immobilised: %s)', (immobilised, cause) => {
    const { scene, a, b } = duel('Wasp', 'Saladin', { range: 2, terrain: { '0507': { water: 1 } } });
    b.vehicle.faults.immobilised = immobilised;
    a.charge(b);
    scene.play();
    expect([b.now.at, b.events('out')[0]?.cause]).toEqual([507, cause]);
  });
});
