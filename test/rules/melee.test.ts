import { describe, expect, it } from 'vitest';
import type { MeleeAttack } from '../../src/rules/orders.js';
import { duel, reasonsOf } from '../support/scene.js';

const toeToToe = (ours = 'Hunchback', theirs = 'Atlas', terrain = {}) => duel(ours, theirs, { range: 1, terrain });

describe('a kick', () => {
  it('is at −2, does tons/5 to a leg, and topples a mech that fails its roll', () => {
    const { scene, a, b } = toeToToe();
    a.melee('kick', b);
    scene.play({ 'B1 piloting': 4 });
    expect([a.attacks, b.damage[0], b.checks('piloting')]).toEqual([['kick at B1 on 3'], 'RL 10', ['kicked 5']]);
    expect(b.now.prone).toBe(true);
  });

  it('puts the kicker at risk when it misses', () => {
    const { scene, a, b } = toeToToe();
    a.melee('kick', b);
    scene.play({ 'to-hit': 2 });
    expect([a.checks('piloting'), b.checks('piloting')]).toEqual([['missed kick 5'], []]);
  });

  it("counts both units' movement and the target's woods", () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas', { range: 2, terrain: { '0508': { woods: 1 } } });
    b.set({ moved: { mode: 'walk', hexes: 3, heat: 1 } });
    a.move('F').melee('kick', b);
    scene.play();
    expect(reasonsOf(a.events('attack')[0])).toEqual({
      piloting: 5,
      walked: 1,
      'target moved 3': 1,
      'in light woods': 1,
      kick: -2,
    });
  });

  it('uses the better leg, and is halved by a damaged one', () => {
    const { scene, a, b } = toeToToe();
    a.cripple('RL', 'upper leg', 'foot').cripple('LL', 'lower leg').melee('kick', b);
    scene.play();
    expect([a.attacks, b.damage]).toEqual([['kick at B1 on 5'], ['RL 5']]);
  });

  it('needs both hips', () => {
    const { scene, a, b } = toeToToe();
    a.cripple('RL', 'hip').melee('kick', b);
    scene.play();
    expect(a.events('held')).toMatchObject([{ why: 'a kick needs both legs and both hips' }]);
  });

  it('lands together with the kick that fells the kicker', () => {
    const { scene, a, b } = toeToToe('Atlas', 'Wasp');
    a.melee('kick', b);
    b.melee('kick', a);
    scene.play();
    expect([b.now.prone, a.damage]).toEqual([true, ['RL 4']]);
  });

  it('is lost by a mech that gunfire has just knocked down, and is not made at a wreck', () => {
    const { scene, a, b } = toeToToe('Hunchback', 'Hunchback');
    a.fire(b, 'AC/20').melee('kick', b);
    b.fire(a, 'AC/20').melee('kick', a);
    scene.play({ 'A1 location': [12], 'A1 piloting': 2 });
    expect(scene.events('attack').filter(({ kind }) => kind === 'melee')).toEqual([]);
    expect(a.events('held')).toMatchObject([{ weapon: 'kick', why: 'the mech must be on its feet and working' }]);
  });
});

describe('arms', () => {
  it('punch once each, for tons/10 rounded up', () => {
    const { scene, a, b } = toeToToe('Griffin');
    a.melee('punch', b);
    scene.play({ location: [6, 1] });
    expect(a.attacks).toEqual(['right punch at B1 on 5', 'left punch at B1 on 5']);
    expect(b.damage).toEqual(['HD 6', 'LA 6']);
  });

  it('punch at +1 with no hand, and at +2 for half with no lower arm', () => {
    const { scene, a, b } = toeToToe('Griffin');
    a.cripple('RA', 'hand').cripple('LA', 'hand', 'lower arm').melee('punch', b);
    scene.play();
    expect(a.attacks).toEqual(['right punch at B1 on 6', 'left punch at B1 on 7']);
    expect(b.damage).toEqual(['CT 6', 'CT 3']);
  });

  it('cannot punch after firing', () => {
    const { scene, a, b } = toeToToe();
    a.fire(b, 'Medium Laser@RA').melee('punch', b);
    scene.play();
    expect(a.attacks).toEqual(['Medium Laser at B1 on 4', 'left punch at B1 on 5']);
  });

  it('are spared for melee when the weapons are left to choice', () => {
    const { scene, a, b } = toeToToe();
    a.fire(b).melee('punch', b);
    scene.play();
    expect(a.events('attack').map(({ weapon }) => weapon)).toEqual([
      'AC/20',
      'Small Laser',
      'right punch',
      'left punch',
    ]);
  });

  it('swing a hatchet at −1 for tons/5 on the full table, until it is hit', () => {
    const { scene, a, b } = toeToToe('Hatchetman');
    a.melee('hatchet', b);
    scene.play({ location: 9 });
    expect([a.attacks, b.damage]).toEqual([['hatchet at B1 on 4'], ['LL 9']]);
    a.cripple('RA', 'hatchet').melee('hatchet', b);
    scene.play();
    expect(a.attacks).toEqual([]);
  });
});

describe('reach', () => {
  // The usual location roll is the right leg on the kick table, and the centre on the others.
  // biome-ignore format: a table
  it.each<[string, number, MeleeAttack, string | undefined]>([
    ['Atlas', -1, 'kick', 'CT'], ['Atlas', 1, 'kick', undefined], ['Atlas', 1, 'punch', 'RL'], ['Atlas', -1, 'punch', undefined],
    ['Atlas', 1, 'hatchet', 'CT'], ['Atlas', -1, 'hatchet', 'CT'], ['Atlas', 2, 'hatchet', undefined],
    ['Vedette', 0, 'kick', 'front'], ['Vedette', 0, 'punch', undefined], ['Vedette', 1, 'punch', 'front'],
    ['Vedette', 1, 'kick', undefined], ['Vedette', -1, 'kick', undefined], ['Laser Turret', 0, 'kick', 'turret'],
  ])('%s at level %i, %s: %s', (name, level, attack, location) => {
    const { scene, a, b } = toeToToe('Hatchetman', name, { '0509': { level } });
    a.melee(attack, b);
    scene.play();
    expect(b.events('damage')[0]?.location).toBe(location);
  });
});

describe('a push', () => {
  it('moves the target back, follows it, and forces a roll', () => {
    const { scene, a, b } = toeToToe();
    a.melee('push', b);
    scene.play();
    expect([a.attacks, a.place, b.place]).toEqual([['push at B1 on 4'], '0509 N', '0508 S']);
    expect([b.checks('piloting'), b.damage]).toEqual([['pushed 5'], []]);
  });

  it('over a drop is a fall from that height', () => {
    const { scene, a, b } = toeToToe('Hunchback', 'Atlas', { '0508': { level: -3 } });
    a.melee('push', b);
    scene.play();
    expect(b.events('fell')).toMatchObject([{ at: 508, levels: 3, points: 40 }]);
    expect(b.checks('injury')).toEqual(['fall 7']);
  });

  it.each(['a cliff', 'another unit', 'a counter-push'])('moves nobody against %s', (obstacle) => {
    const { scene, a, b } = toeToToe('Hunchback', 'Atlas', obstacle === 'a cliff' ? { '0508': { level: 3 } } : {});
    if (obstacle === 'another unit') scene.enemy('Wasp', '0508');
    if (obstacle === 'a counter-push') b.melee('push', a);
    a.melee('push', b);
    scene.play();
    expect([a.place, b.place, b.checks('piloting')]).toEqual(['0510 N', '0509 S', ['pushed 5']]);
  });

  it('puts nobody off the map', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas', { range: 9 });
    a.set({ at: 502 }).melee('push', b);
    scene.play();
    expect([a.attacks.length, b.place]).toEqual([1, '0501 S']);
  });

  it('moves a mech once when two push it', () => {
    const { scene, a, b } = toeToToe();
    const other = scene.pc('Griffin', '0609 NW').melee('push', b);
    a.melee('push', b);
    scene.play();
    expect([a.place, other.place, b.place, b.checks('piloting').length]).toEqual(['0509 N', '0609 NW', '0508 S', 2]);
  });
});

describe('a hatchet on a prone mech', () => {
  it.each([
    [0, []],
    [1, ['hatchet at B1 on 2']],
  ])('whose ground is %i higher', (level, attacks) => {
    const { scene, a, b } = duel('Hatchetman', 'Atlas', { range: 1, terrain: { '0509': { level } } });
    b.set({ prone: true });
    a.with({}).melee('hatchet', b);
    scene.play();
    expect(a.attacks).toEqual(attacks);
  });
});

it.each(['punch', 'hatchet'] as const)("destroys a VTOL's rotor with a %s", (attack) => {
  const { scene, a, b } = duel('Hatchetman', 'Warrior', { range: 1 });
  b.set({ elevation: 1 });
  a.with({}).melee(attack, b);
  scene.play({ location: [3] });
  expect(b.events('out')).toMatchObject([{ cause: 'rotor destroyed', by: 'A1' }]);
});

it("adds a spotter's +1 to its melee", () => {
  const { scene, a, b } = duel('Hunchback', 'Atlas', { range: 1 });
  a.order({ spot: b.id }).melee('kick', b);
  scene.play();
  expect(reasonsOf(a.events('attack')[0])).toEqual({ piloting: 5, kick: -2, spotting: 1 });
});
