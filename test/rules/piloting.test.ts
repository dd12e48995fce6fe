import { describe, expect, it } from 'vitest';
import { duel, reasonsOf } from '../support/scene.js';

describe('piloting rolls by choice', () => {
  it.each([
    [{ rubble: true }, 'entering rubble 5'],
    [{ water: 1 }, 'entering depth 1 water 4'],
    [{ water: 2 }, 'entering depth 2 water 5'],
    [{ water: 3 }, 'entering depth 3 water 6'],
  ])('rolls on landing in %o', (terrain, check) => {
    const { scene, a } = duel('Wasp', 'Locust', { terrain: { '0509': terrain } });
    a.move('jump to 0509');
    scene.play();
    expect(a.checks('piloting')).toEqual([check]);
  });

  it('ends the move where the mech falls, and counts the hexes before it', () => {
    const { scene, a } = duel('Wasp', 'Locust', { range: 9, terrain: { '0507': { rubble: true } } });
    a.move('FFFFF');
    scene.play({ piloting: 4 });
    expect(a.now).toMatchObject({ at: 507, prone: true, moved: { hexes: 3 } });
  });

  it.each([
    ['FFFFF', []],
    ['FFFFFF', ['running on damaged legs or gyro 8']],
    ['jump to 0508', ['landing on damaged legs or gyro 8']],
  ])('rolls for %s on a damaged gyro only if it is a run or jump', (path, checks) => {
    const { scene, a } = duel('Griffin', 'Locust', { range: 9 });
    a.cripple('CT', 'gyro').move(path);
    scene.play();
    expect(a.checks('piloting')).toEqual(checks);
  });

  it('counts all old damage, with a hip in place of the rest of its leg', () => {
    const { scene, a } = duel('Griffin', 'Locust');
    a.cripple('RL', 'hip', 'foot').cripple('LL', 'upper leg').move('jump to 0509');
    scene.play();
    expect(reasonsOf(a.events('check')[0])).toEqual({ piloting: 5, 'hip hit': 2, 'leg actuators': 1 });
  });

  it('stands up for 2 MP and 1 heat, to any facing', () => {
    const { scene, a } = duel('Hunchback', 'Locust');
    a.set({ prone: true }).move('stand RRR FF');
    scene.play({ piloting: 5 });
    expect(a.now).toMatchObject({ at: 512, prone: false, moved: { mode: 'walk', heat: 2 } });
  });

  it('falls again on failing to stand', () => {
    const { scene, a } = duel('Hunchback', 'Locust');
    a.set({ prone: true }).move('stand FF');
    scene.play({ piloting: 4 });
    expect([a.place, a.now.prone, a.damage]).toEqual(['0510 N', true, ['CT 5']]);
  });

  it('drops prone with no roll and no damage', () => {
    const { scene, a } = duel('Hunchback', 'Locust');
    a.move('F drop');
    scene.play();
    expect([a.now.prone, a.checks('piloting'), a.damage]).toEqual([true, [], []]);
  });

  it('gives a one-legged mech one try to stand, at +5, as a run', () => {
    const { scene, a } = duel('Hunchback', 'Locust');
    a.lose('RL').set({ prone: true });
    expect(a.tries('stand F')).toBe('too-far');
    a.move('stand');
    scene.play({ piloting: 10 });
    expect([a.checks('piloting'), a.now.prone, a.now.moved.mode]).toEqual([['standing up 10'], false, 'run']);
  });

  it('keeps down a mech with no legs or no gyro', () => {
    const { a, b } = duel('Hunchback', 'Hunchback');
    expect(a.lose('RL', 'LL').set({ prone: true }).tries('stand')).toBe('cannot-stand');
    expect(b.cripple('CT', 'gyro', 'gyro').set({ prone: true }).tries('stand')).toBe('cannot-stand');
  });
});

describe('forced piloting rolls', () => {
  it.each([
    [['AC/20'], ['20+ damage 6']],
    [['Medium Laser', 'Medium Laser', 'Small Laser'], []],
  ])('rolls after %j only if it comes to 20 damage', (weapons, checks) => {
    const { scene, a, b } = duel('Hunchback', 'Atlas');
    a.fire(b, ...weapons);
    scene.play();
    expect(b.checks('piloting')).toEqual(checks);
  });

  it('makes one roll for each cause, with all the modifiers on each', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas');
    b.strip('CT');
    a.fire(b, 'AC/20');
    scene.play({ critical: 8, slot: b.slot('CT', 'gyro') });
    expect(b.checks('piloting')).toEqual(['20+ damage 9', 'gyro hit 9']);
  });

  it('drops a mech that loses a leg without a roll, after it has fired', () => {
    const { scene, a, b } = duel('Hunchback', 'Locust');
    a.fire(b, 'AC/20');
    b.fire(a, 'Medium Laser');
    scene.play({ 'A1 location': 5 });
    expect(b.attacks).toEqual(['Medium Laser at A1 on 4']);
    expect(b.events('check')[0]).toMatchObject({ reason: 'right leg lost', roll: null, passed: false });
    expect(b.now.prone).toBe(true);
  });

  it.each(['shutdown', 'unconscious'] as const)('fails without a roll when %s, and wounds the pilot', (state) => {
    const { scene, a, b } = duel('Hunchback', 'Atlas');
    b.set({ [state]: true });
    a.fire(b, 'AC/20');
    scene.play();
    expect([b.now.prone, b.now.pilot.hits]).toEqual([true, 1]);
  });

  it('asks nothing of a mech that is already down, or dead', () => {
    const { scene, a, b } = duel('Demolisher', 'Atlas');
    const dead = scene.enemy('Wasp', '0508 S');
    b.set({ prone: true });
    a.fire(b, 'AC/20').fire(dead, 'AC/20');
    scene.play();
    expect([b.damage, dead.now.fate]).toEqual([['CT 20'], 'destroyed']);
    expect([...scene.events('check'), ...scene.events('fell')]).toEqual([]);
  });
});

describe('a fall', () => {
  const topple = (terrain = {}) => {
    const fight = duel('Hunchback', 'Atlas', { terrain });
    fight.a.fire(fight.b, 'AC/20');
    return fight;
  };

  it.each([
    [1, 'S', 'CT'],
    [2, 'SW', 'RT'],
    [3, 'NW', 'RT'],
    [4, 'N', 'CTR'],
    [5, 'NE', 'LT'],
    [6, 'SE', 'LT'],
  ])('on a %i turns the mech to %s and lands on %s, in groups of 5', (fall, facing, face) => {
    const { scene, b } = topple();
    scene.play({ piloting: 5, fall });
    expect([b.place, b.damage]).toEqual([`0507 ${facing}`, ['CT 20', `${face} 5`, `${face} 5`]]);
  });

  it.each([
    [5, 1],
    [6, 0],
  ])('with a second roll of %i against 6 gives the pilot %i hits', (injury, hits) => {
    const { scene, b } = topple();
    scene.play({ piloting: 5, injury });
    expect(b.now.pilot.hits).toBe(hits);
  });

  it('does half damage in water', () => {
    const { scene, b } = topple({ '0507': { water: 1 } });
    scene.play({ piloting: 5 });
    expect(b.events('fell')[0]?.points).toBe(5);
  });
});

describe('ejecting', () => {
  it.each([
    [5, 0],
    [4, 1],
  ])('comes after Fire, and on a roll of %i costs %i hits', (ejection, hits) => {
    const { scene, a, b } = duel('Hunchback', 'Atlas');
    a.fire(b, 'AC/20').order({ eject: true });
    scene.play({ ejection });
    expect([b.damage, a.now.fate, a.now.pilot.hits]).toEqual([['CT 20'], 'ejected', hits]);
  });

  it('is beyond a pilot who has just blacked out', () => {
    const { scene, a, b } = duel('Hunchback', 'Hunchback');
    a.order({ eject: true });
    b.fire(a, 'Small Laser');
    scene.play({ location: 12, consciousness: 2 });
    expect(a.now).toMatchObject({ unconscious: true, fate: null });
  });
});
