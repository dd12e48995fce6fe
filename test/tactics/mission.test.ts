import { describe, expect, it } from 'vitest';
import { advance } from '../../src/battle/advance.js';
import { standingOf } from '../../src/battle/command/command.js';
import { playOut } from '../../src/battle/forecast.js';
import { declareSide } from '../../src/battle/phases/volleys.js';
import type { Battle } from '../../src/battle/state/state.js';
import { viewOf } from '../../src/battle/state/turn.js';
import { distance, rowOf } from '../../src/rules/board/hex.js';
import { sightBetween, stanceOf } from '../../src/rules/board/sight.js';
import { diceCup } from '../../src/rules/dice.js';
import { unitOf } from '../../src/rules/field.js';
import { objectiveSchema } from '../../src/rules/objectives.js';
import { STAY } from '../../src/rules/orders.js';
import { computer } from '../../src/tactics/computer.js';
import { outlookOf } from '../../src/tactics/estimate/outlook.js';
import { missionOf } from '../../src/tactics/policy/mission.js';
import { disciplineLine } from '../../src/views/report/nerves.js';
import {
  ARCHER,
  ATLAS,
  attack,
  boardOf,
  GRIFFIN,
  HUNCHBACK,
  journey,
  LOCUST,
  mechIn,
  move,
  type Posted,
  scene,
  TANK,
  told,
  VTOL,
  WARHAMMER,
  WOLVERINE,
} from './scenes.js';

const oppose = told({ order: 'oppose' });
const hold = told({ order: 'hold' });

const withObjectives = (battle: Battle, ...objectives: object[]): Battle => ({
  ...battle,
  objectives: objectives.map((each) => objectiveSchema.parse({ side: 'players', ...each })),
});
const quarryOf = (field: Battle, directive = oppose, id = 'B1') =>
  missionOf(field, unitOf(field, id), directive).quarry?.id;
const declared = (battle: Battle, side: 'players' | 'enemy') => declareSide(battle, viewOf(battle), {}, side, computer);

describe("against the other side's objectives", () => {
  /** A1 is far the harder to hit. */
  const standOff = () => {
    const field = scene(
      [
        [LOCUST, 809],
        [WARHAMMER, 606],
      ],
      [
        [WOLVERINE, 803],
        [GRIFFIN, 403],
        [TANK, 1003],
      ],
    );
    mechIn(field).moved = { mode: 'run', hexes: 7, heat: 2 };
    return field;
  };
  const primaries = (battle: Battle) =>
    declared(battle, 'enemy').map(({ declaration }) => declaration.shots[0]?.line.target);

  it.each([
    ['holds the hex for the last round', { kind: 'hold', at: 809, rounds: 3, held: 2 }],
    ['can reach the hex with its next move', { kind: 'reach', at: 1409 }],
    ['can leave the map with its next move', { kind: 'escort', unit: 'A1', edge: 'north' }],
  ])('everyone fires on a foe that %s', (_, objective) => {
    const field = standOff();
    if (objective.kind === 'reach') unitOf(field, 'A2').at = 506;
    expect(primaries(field)).not.toEqual(['A1', 'A1', 'A1']);
    expect(primaries(withObjectives(field, objective))).toEqual(['A1', 'A1', 'A1']);
  });

  it('still fires first on the foe that its order names', () => {
    const field = withObjectives(standOff(), { kind: 'hold', at: 809, rounds: 3, held: 2 });
    expect(attack(field, told({ order: 'hold', target: 'A2' }), {}, 'B1').targets[0]).toBe('A2');
  });

  it('goes after the foe on the hex, and not the nearest', () => {
    expect(quarryOf(standOff())).toBe('A2');
    expect(quarryOf(withObjectives(standOff(), { kind: 'hold', at: 809, rounds: 3 }))).toBe('A1');
  });

  it('leaves cover and an easy shot to get a sight of a foe that is about to win', () => {
    const ridge = [707, 807, 907];
    const board = boardOf((hex) => (ridge.includes(hex) && { level: 4 }) || (hex === 805 && { woods: 2 }));
    const field = scene(
      [
        [LOCUST, 809],
        [TANK, 803, 0],
        [ATLAS, 1410],
        [ATLAS, 210],
      ],
      [[HUNCHBACK, 805, 3]],
      board,
    );
    const seesAfterMove = (held: number) => {
      const { unit } = move(withObjectives(field, { kind: 'hold', at: 809, rounds: 4, held }), oppose, 'B1');
      return !sightBetween(board, stanceOf(board, unit), stanceOf(board, unitOf(field, 'A1'))).blockedBy;
    };
    expect([seesAfterMove(0), seesAfterMove(3)]).toEqual([false, true]);
  });

  it('pushes a foe off the hex that would win it the battle', () => {
    const field = scene([[ATLAS, 809]], [[WOLVERINE, 808]]);
    expect(attack(field, hold, {}, 'B1').melee?.attack).toBe('kick');
    const held = withObjectives(field, { kind: 'hold', at: 809, rounds: 3, held: 2 });
    expect(attack(held, hold, {}, 'B1').melee?.attack).toBe('push');
  });

  it('stands in a hex that a foe is about to reach', () => {
    const field = withObjectives(scene([[LOCUST, 1614]], [[HUNCHBACK, 803]]), { kind: 'reach', at: 806 });
    expect(move(field, oppose, 'B1').unit.at).toBe(806);
  });

  it('is not drawn away from what it guards', () => {
    const field = scene(
      [[LOCUST, 1617]],
      [
        [HUNCHBACK, 303],
        [TANK, 202],
      ],
    );
    const strayed = (battle: Battle) => distance(journey(battle, oppose, 3, 'B1').last.unit.at, 202);
    const guarded = withObjectives(field, { kind: 'destroy', target: 'B2' });
    expect([strayed(field) > 10, strayed(guarded) <= 5]).toEqual([true, true]);
  });

  it('fires on whoever threatens the unit that it escorts', () => {
    const field = scene(
      [
        [WOLVERINE, 808],
        [TANK, 1412],
      ],
      [
        [HUNCHBACK, 405],
        [HUNCHBACK, 1206],
      ],
    );
    unitOf(field, 'B2').at = 1311;
    unitOf(field, 'B1').at = 805;
    unitOf(field, 'A1').facing = 1;
    const priorityOf = (battle: Battle, id: string) =>
      outlookOf(battle, unitOf(battle, 'A1'), oppose).priority(unitOf(battle, id));
    const escorting = withObjectives(field, { kind: 'escort', unit: 'A2', edge: 'north' });
    expect(priorityOf(field, 'B2')).toBe(priorityOf(field, 'B1'));
    expect(priorityOf(escorting, 'B2')).toBeGreaterThan(1.5 * priorityOf(escorting, 'B1'));
  });
});

describe("the enemy's duties", () => {
  const lance = (first: Posted[3] = {}) =>
    scene(
      [[HUNCHBACK, 117]],
      [
        [LOCUST, 1402, 3, first],
        [HUNCHBACK, 202],
      ],
    );
  const ordersIn = (battle: Battle) => ['B1', 'B2'].map((id) => standingOf(battle, unitOf(battle, id)));
  const reach = { side: 'enemy', kind: 'reach', at: 1616 };

  it('send the nearest unit without orders for its own objective, and win by it', () => {
    const battle = withObjectives(lance(), reach);
    expect(ordersIn(battle)).toEqual([{ order: 'advance', at: 1616 }, { order: 'oppose' }]);
    expect(playOut({ ...battle, round: 0 }, 'duty')).toMatchObject({ winner: 'enemy', fates: { A1: null } });
  });

  it('leave alone a unit that was told to Oppose', () => {
    const battle = withObjectives(lance({ commander: { order: { order: 'oppose' } } }), reach);
    expect(ordersIn(battle)).toEqual([{ order: 'oppose' }, { order: 'advance', at: 1616 }]);
  });

  it('send nobody when the GM has', () => {
    const battle = withObjectives(lance({ commander: { order: { order: 'advance' } } }), reach);
    expect(ordersIn(battle)).toEqual([{ order: 'advance' }, { order: 'oppose' }]);
  });

  it('start an escorted unit for its edge', () => {
    const battle = withObjectives(lance(), { side: 'enemy', kind: 'escort', unit: 'B2', edge: 'south' });
    expect(ordersIn(battle)).toEqual([{ order: 'oppose' }, { order: 'advance' }]);
  });

  it("guard the players' hex once they are near it", () => {
    expect(ordersIn(withObjectives(lance(), { kind: 'reach', at: 1503 }))[0]).toEqual({ order: 'oppose' });
    expect(ordersIn(withObjectives(lance(), { kind: 'reach', at: 206 }))[1]).toEqual({ order: 'advance', at: 206 });
  });
});

describe('as time runs out', () => {
  const outlookAt = (round: number, id: string, roundLimit: number | null) => {
    const field = withObjectives(scene([[GRIFFIN, 816]], [[GRIFFIN, 802]]), { kind: 'destroy', target: 'B1' });
    return outlookOf({ ...field, round, rules: { ...field.rules, roundLimit } }, unitOf(field, id), oppose);
  };

  it('the side with something left to do hurries, and the other does not', () => {
    expect(outlookAt(4, 'A1', 5).caution).toBeLessThan(outlookAt(4, 'A1', null).caution / 2);
    expect(outlookAt(14, 'B1', 15).caution).toBe(outlookAt(1, 'B1', 15).caution);
  });

  it('it passes by a side objective', () => {
    const field = withObjectives(
      scene([[GRIFFIN, 816]], [[TANK, 101]]),
      { kind: 'reach', at: 1602 },
      { kind: 'reach', at: 416, decisive: false },
    );
    const endWith = (roundLimit: number) =>
      move({ ...field, rules: { ...field.rules, roundLimit } }, told({ order: 'advance' })).unit.at;
    expect([endWith(20), rowOf(endWith(4)) < 13]).toEqual([416, true]);
  });

  it('it spends its last salvos on a poor shot in the last round', () => {
    const field = scene([[HUNCHBACK, 812]], [[LOCUST, 803]]);
    mechIn(field, 'B1').moved = { mode: 'run', hexes: 10, heat: 2 };
    expect(attack(field, hold).weapons).not.toContain('AC/20');
    expect(attack({ ...field, rules: { ...field.rules, roundLimit: 1 } }, hold).weapons).toContain('AC/20');
  });
});

describe('it chooses a foe that it can hurt', () => {
  const pond = boardOf((hex) => hex === 505 && { water: 2 });

  it.each(['oppose', 'assault', 'engage'] as const)('and, told to %s, leaves one that is under water', (order) => {
    const field = scene(
      [
        [ATLAS, 505],
        [LOCUST, 517],
      ],
      [[HUNCHBACK, 503]],
      pond,
    );
    const { last } = journey(field, told({ order }), 4, 'B1');
    expect(distance(last.unit.at, 517)).toBeLessThanOrEqual(3);
  });

  it('or waits, without pacing, beside the only one', () => {
    const { moves } = journey(scene([[ATLAS, 505]], [[HUNCHBACK, 503]], pond), oppose, 6, 'B1');
    expect(moves.slice(1).map((each) => each.move)).toEqual(Array(5).fill(STAY));
  });

  it('or wades in after it, where there is room', () => {
    const lake = boardOf((hex) => distance(hex, 808) <= 1 && { water: 2 });
    const { last } = journey(scene([[LOCUST, 808]], [[HUNCHBACK, 803]], lake), oppose, 4, 'B1');
    expect(attack(last.field, oppose, {}, 'B1').melee).toMatchObject({ target: 'A1' });
  });

  it('and not one behind a wall that it cannot get past', () => {
    const wall = boardOf((hex) => rowOf(hex) === 6 && { level: 5 });
    const field = scene(
      [
        [ATLAS, 805],
        [LOCUST, 1617],
      ],
      [[TANK, 808]],
      wall,
    );
    expect(quarryOf(field)).toBe('A2');
  });

  it('and a Brash mech rushes a foe on the ground, as the report says', () => {
    const commander = { nature: 'brash', discipline: 3, order: { order: 'hold' } } as const;
    const start = scene(
      [[WOLVERINE, 814, 0, { commander }]],
      [
        [VTOL, 416, 3, { commander: { order: { order: 'hold' }, discipline: 11 } }],
        [ATLAS, 803, 3, { commander: { order: { order: 'hold' }, discipline: 11 } }],
      ],
    );
    const battle: Battle = { ...start, phase: 'orders', rules: { ...start.rules, commandRolls: true } };
    const { events } = advance(battle, {}, diceCup('brash', 'one').dice);
    const roll = events.find((event) => event.type === 'discipline');
    expect(roll && disciplineLine(battle, roll)).toMatch(/ignores Hold.*rushes at B2/);
    const path = events.find((event) => event.type === 'moved')?.path ?? [];
    expect(rowOf(path.at(-1) ?? 9999)).toBeLessThan(10);
  });
});

describe('its fire', () => {
  it('is not piled on a wreck', () => {
    const field = scene(
      [
        [WARHAMMER, 710],
        [WARHAMMER, 810],
        [WARHAMMER, 910],
      ],
      [
        [LOCUST, 807],
        [GRIFFIN, 1006],
      ],
    );
    const wreck = mechIn(field, 'B1');
    for (const location of Object.keys(wreck.armour) as (keyof typeof wreck.armour)[]) wreck.armour[location] = 0;
    Object.assign(wreck.structure, { CT: 1, LT: 1, RT: 1 });
    const onWreck = declared(field, 'players').filter(({ declaration }) =>
      declaration.shots.some(({ line }) => line.target === 'B1'),
    );
    expect(onWreck).toHaveLength(1);
  });

  it('goes to a foe that is still fighting before one that has broken', () => {
    const field = scene(
      [[WOLVERINE, 810]],
      [
        [GRIFFIN, 807],
        [GRIFFIN, 905],
      ],
    );
    expect([attack(field, hold).targets[0], attack(field, { ...hold, broken: ['B1'] }).targets[0]]).toEqual([
      'B1',
      'B2',
    ]);
  });

  it('is a kick, when a kick is the likelier blow', () => {
    const field = scene([[WOLVERINE, 809]], [[HUNCHBACK, 808]]);
    mechIn(field, 'B1').moved = { mode: 'walk', hexes: 4, heat: 1 };
    mechIn(field).moved = { mode: 'run', hexes: 6, heat: 2 };
    expect(attack(field, told({ order: 'assault' })).melee?.attack).toBe('kick');
  });
});

describe('spotting', () => {
  const ridge = boardOf((hex) => rowOf(hex) === 12 && { level: 3 });
  const spotsIn = (battle: Battle) =>
    declared(battle, 'players').flatMap(({ unit, spotting }) => (spotting ? unit.id : []));
  const scouts = (launcher: string) =>
    scene(
      [
        [launcher, 814],
        [LOCUST, 1407],
        [LOCUST, 1507],
        [LOCUST, 207],
      ],
      [[ATLAS, 804]],
      ridge,
    );

  it('is left to one unit, the steadiest', () => {
    const field = scouts(ARCHER);
    for (const id of ['A2', 'A4']) mechIn(field, id).moved = { mode: 'run', hexes: 9, heat: 2 };
    expect(spotsIn(field)).toEqual(['A3']);
  });

  it('is not done for missiles that could not hit, or by a unit that would lose more', () => {
    const far = scouts(ARCHER);
    mechIn(far, 'B1').moved = { mode: 'jump', hexes: 18, heat: 0 };
    const busy = scene(
      [
        [GRIFFIN, 814],
        [ATLAS, 807],
      ],
      [[ATLAS, 804]],
      ridge,
    );
    expect([spotsIn(far), spotsIn(busy)]).toEqual([[], []]);
  });
});
