import { describe, expect, it } from 'vitest';
import { objectiveSchema } from '../../src/rules/objectives.js';
import { duel } from '../support/scene.js';

function mission(goals: object[], setting: Parameters<typeof duel>[2] = {}) {
  const objectives = goals.map((goal) => objectiveSchema.parse({ side: 'players', ...goal }));
  const fight = duel('Hunchback', 'Wasp', { objectives, ...setting });
  fight.scene.enemy('Atlas', '1601');
  const result = () => {
    const { outcome } = fight.scene.play().battle;
    return outcome && `${outcome.winner ?? 'draw'}: ${outcome.reason}`;
  };
  return { ...fight, result };
}

describe('a battle ends', () => {
  it('when one side is destroyed, and cannot then go on', () => {
    const { scene, a, b } = duel('Hunchback', 'Wasp');
    a.fire(b, 'AC/20');
    expect(scene.play().battle).toMatchObject({ phase: 'over', outcome: { winner: 'players', reason: 'defeat' } });
    expect(() => scene.play()).toThrow('over');
  });

  it('when the last decisive objective is done', () => {
    const { a, result } = mission([
      { kind: 'reach', at: 509 },
      { kind: 'reach', at: 508 },
      { kind: 'reach', at: 101, decisive: false },
    ]);
    expect([a.move('F') && result(), a.move('F') && result()]).toEqual([null, 'players: objective']);
  });

  it('when a hex has been held for enough Fire phases in a row', () => {
    const { a, result } = mission([{ kind: 'hold', at: 510, rounds: 2 }]);
    const results = ['stay', 'B', 'F', 'stay'].map((path) => a.move(path) && result());
    expect(results).toEqual([null, null, null, 'players: objective']);
  });

  it('when a marked unit is destroyed, or gets away', () => {
    const [shot, missed] = [mission([{ kind: 'destroy', target: 'B1' }]), mission([{ kind: 'destroy', target: 'B1' }])];
    shot.a.fire(shot.b, 'AC/20');
    missed.b.set({ facing: 0 }).move('FFFFFF exit');
    expect([shot.result(), missed.result()]).toEqual(['players: objective', 'enemy: objective']);
  });

  it('when a marked building falls', () => {
    const terrain = { '0509': { building: { height: 1, cf: 20 } } };
    const { a, result } = mission([{ kind: 'destroy', target: 509 }], { terrain });
    expect(a.fire(509, 'AC/20') && result()).toBe('players: objective');
  });

  it.each([
    ['south', 'players: objective'],
    ['north', 'enemy: objective'],
  ])('when a unit to be escorted %s leaves by the south', (edge, outcome) => {
    const { a, result } = mission([{ kind: 'escort', unit: 'A1', edge }]);
    expect(a.set({ at: 516, facing: 3 }).move('F exit') && result()).toBe(outcome);
  });

  it.each([
    [[], 'draw: round limit'],
    [[{ kind: 'reach', at: 101 }], 'enemy: round limit'],
  ])('at the round limit, against the side with something left to do: %j', (goals, outcome) => {
    const { result } = mission(goals, { rules: { roundLimit: 2 } });
    expect([result(), result()]).toEqual([null, outcome]);
  });
});
