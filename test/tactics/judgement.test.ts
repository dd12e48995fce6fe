import { describe, expect, it } from 'vitest';
import { sideStruck } from '../../src/rules/attack/arcs.js';
import { depthOf, terrainAt } from '../../src/rules/board/board.js';
import { columnOf, distance, rowOf } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { heatAfter } from '../../src/rules/heat/heat.js';
import { pathOf, traceMove } from '../../src/rules/movement/moves.js';
import { STAY } from '../../src/rules/orders.js';
import { computer } from '../../src/tactics/computer.js';
import { escapeEdge } from '../../src/tactics/policy/escape.js';
import { exchange, suggestMoves } from '../../src/tactics/policy/suggestions.js';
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
  scene,
  TANK,
  TURRET,
  told,
  VTOL,
  WARHAMMER,
  WOLVERINE,
} from './scenes.js';

const oppose = told({ order: 'oppose' });
const hold = told({ order: 'hold' });
const flee = told({ order: 'hold' }, { flight: 'flee' });

describe('finding the way', () => {
  const barrier = (hex: number) => [8, 9, 10].includes(rowOf(hex)) && columnOf(hex) < 15;
  const lake = boardOf((hex) => barrier(hex) && { water: 3 });
  const cliff = boardOf((hex) => barrier(hex) && { level: 4 });

  it.each([
    [HUNCHBACK, 'lake', lake],
    [HUNCHBACK, 'cliff', cliff],
    [TANK, 'lake', lake],
    [TANK, 'cliff', cliff],
  ])('takes a %s round a %s', (design, _, board) => {
    const { moves, last } = journey(
      scene([[design, 412]], [[LOCUST, 403]], board),
      told({ order: 'assault' }, { ghost: true }),
      9,
    );
    expect(distance(last.unit.at, 403)).toBe(1);
    expect(moves.flatMap(({ trace }) => pathOf(trace)).filter(barrier)).toEqual([]);
  });

  it('goes round a cliff to Oppose a foe that it cannot see', () => {
    const { last } = journey(scene([[HUNCHBACK, 411]], [[LOCUST, 407]], cliff), oppose, 9);
    expect(attack(last.field, oppose).targets).toEqual(['B1']);
  });

  it.each([GRIFFIN, VTOL])('takes a %s straight over', (design) => {
    expect(
      journey(scene([[design, 411]], [[LOCUST, 1602]], cliff), told({ order: 'advance', at: 405 }), 2).last.unit.at,
    ).toBe(405);
  });

  it('does not jump when told not to', () => {
    const { moves } = journey(
      scene([[GRIFFIN, 411]], [[LOCUST, 1602]], cliff),
      told({ order: 'advance', at: 405, jump: false }),
      8,
    );
    expect(moves.map(({ trace }) => trace.mode)).not.toContain('jump');
    expect(moves.at(-1)?.unit.at).toBe(405);
  });

  it('fires from the shore at a foe that it cannot get to', () => {
    const river = boardOf((hex) => rowOf(hex) === 6 && { water: 2 });
    const { last } = journey(scene([['Demolisher Heavy Tank (Mk. I)', 1416]], [[LOCUST, 404]], river), oppose, 7);
    expect(attack(last.field, oppose).targets).toEqual(['B1']);
  });
});

describe('choosing ground', () => {
  it('wades when there is no other way, however poor the pilot', () => {
    const river = boardOf((hex) => rowOf(hex) === 12 && { water: 1 });
    const field = scene([[HUNCHBACK, 813, 0, { pilot: { piloting: 8 } }]], [[LOCUST, 801]], river);
    expect(rowOf(journey(field, oppose, 3).last.unit.at)).toBeLessThan(12);
  });

  it('takes to the woods under fire', () => {
    const field = scene(
      [[GRIFFIN, 812]],
      [[WARHAMMER, 806]],
      boardOf((hex) => hex === 712 && { woods: 2 }),
    );
    expect(move(field, oppose).unit.at).toBe(712);
  });

  it('gets behind a foe that has moved, and keeps its own back away', () => {
    const field = scene([[WOLVERINE, 1007]], [[ATLAS, 808]]);
    const { unit } = move(field, oppose);
    expect(sideStruck(unitOf(field, 'B1'), unit.at)).toBe('rear');
    expect(sideStruck(unit, 808)).toBe('front');
  });

  it('keeps out of water that a poor pilot would fall in', () => {
    const board = boardOf((hex) => rowOf(hex) === 11 && columnOf(hex) > 5 && columnOf(hex) < 11 && { water: 1 });
    const field = scene([[HUNCHBACK, 812, 0, { pilot: { piloting: 8 } }]], [[LOCUST, 801]], board);
    const hexes = journey(field, oppose, 3).moves.flatMap(({ trace }) => pathOf(trace));
    expect(hexes.filter((hex) => depthOf(terrainAt(board, hex)) > 0)).toEqual([]);
    expect(rowOf(hexes.at(-1) ?? 9999)).toBeLessThan(11);
  });
});

describe('shooting', () => {
  it('twists to bring its guns to bear', () => {
    const { declaration, weapons } = attack(scene([[HUNCHBACK, 808]], [[LOCUST, 1008]]), hold);
    expect(declaration.twist).toBe('right');
    expect(weapons).toContain('AC/20');
  });

  it('joins in on the foe that its friends are firing at, short of overkill', () => {
    const field = scene(
      [[WOLVERINE, 810]],
      [
        [GRIFFIN, 706],
        [GRIFFIN, 906],
      ],
    );
    const targetWith = (id: string, points: number) =>
      attack(field, hold, { incoming: new Map([[id, points]]) }).targets;
    expect([targetWith('B1', 15), targetWith('B2', 15), targetWith('B1', 400)]).toEqual([['B1'], ['B2'], ['B2']]);
  });

  it('fires no more than it takes to finish a target, and turns the rest on another', () => {
    const field = scene(
      [[WARHAMMER, 810]],
      [
        [TURRET, 806],
        [ATLAS, 902],
      ],
    );
    Object.assign(unitOf(field, 'B1'), { cf: 1 });
    const shotsAt = (target: string, aimed: number) =>
      attack(field, told({ order: 'hold', target: 'B1' }), {
        incoming: new Map([['B1', aimed]]),
      }).declaration.shots.filter(({ line }) => line.target === target).length;
    expect(shotsAt('B1', 0)).toBeOneOf([1, 2, 3]);
    expect([shotsAt('B1', 25), shotsAt('B2', 25) > 0]).toEqual([0, true]);
  });

  it('leaves a building that its friends are about to level', () => {
    const board = boardOf((hex) => hex === 807 && { building: { height: 2, cf: 15 } });
    const field = scene([[HUNCHBACK, 810]], [[ATLAS, 1008]], board);
    field.objectives = [{ kind: 'destroy', side: 'players', target: 807, decisive: true, state: 'open' }];
    const targetWith = (aimed: number) =>
      attack(field, told({ order: 'advance' }), { incoming: new Map([[807, aimed]]) }).targets[0];
    expect([targetWith(0), targetWith(50)]).toEqual([807, 'B1']);
  });

  it('spots for a friend behind a hill, who fires indirectly', () => {
    const field = scene(
      [
        [ARCHER, 814],
        [LOCUST, 1407],
      ],
      [[ATLAS, 804]],
      boardOf((hex) => rowOf(hex) === 12 && { level: 3 }),
    );
    const spotter = unitOf(field, 'A2');
    expect(computer.spot(field, spotter, hold)).toBe('B1');
    const { declaration } = attack(field, hold, { spotters: [{ unit: spotter, target: 'B1', fired: false }] });
    expect(declaration.shots.map(({ line }) => line.indirect)).toEqual([true, true]);
    expect(computer.spot({ ...field, board: boardOf() }, spotter, hold)).toBeUndefined();
  });

  it('spares the weapons that it is told to, or all of them', () => {
    const field = scene([[HUNCHBACK, 808]], [[ATLAS, 806]]);
    expect(attack(field, told({ order: 'hold', spare: ['AC/20'] })).weapons.toSorted()).toEqual([
      'Medium Laser',
      'Medium Laser',
      'Small Laser',
    ]);
    expect(attack(field, told({ order: 'hold', holdFire: true })).weapons).toEqual([]);
  });

  it("keeps within its order's heat, and its player's budget", () => {
    const field = scene([[WARHAMMER, 810]], [[ATLAS, 807]]);
    const heatUnder = (maxHeat?: number) =>
      heatAfter(field.board, mechIn(field), attack(field, told({ order: 'hold', maxHeat })).declaration.heat);
    expect([heatUnder(1) <= 1, heatUnder() > 1]).toEqual([true, true]);
    expect(attack(field, hold, { budget: 7 }).declaration.heat).toBe(7);
  });

  it('ejects from a dying mech only when told to', () => {
    const field = scene([[HUNCHBACK, 808]], [[ATLAS, 806]]);
    const mayEject = told({ order: 'hold', eject: true });
    expect(attack(field, mayEject).eject).toBeUndefined();
    mechIn(field).armour.CT = 0;
    mechIn(field).structure.CT = 3;
    expect([attack(field, mayEject).eject, attack(field, hold).eject]).toEqual([true, undefined]);
  });
});

describe('it does not', () => {
  it('dither, once it has a good place', () => {
    const { moves } = journey(scene([[HUNCHBACK, 816]], [[TURRET, 803]]), told({ order: 'oppose' }), 16);
    expect(moves.slice(-4).map((each) => each.move)).toEqual([STAY, STAY, STAY, STAY]);
    expect(distance(moves.at(-1)?.unit.at ?? 0, 803)).toBeLessThanOrEqual(3);
  });

  it('stand still in a Locust under heavy fire, however long the battle has gone on', () => {
    const woods = boardOf((hex) => hex === 806 && { woods: 1 });
    const field = { ...scene([[GRIFFIN, 808]], [[LOCUST, 806]], woods), round: 20 };
    expect(move(field, told({ order: 'engage' }), 'B1').trace.end.hexes).toBeGreaterThan(2);
  });

  it.each([0, 1, 2, 3, 4, 5] as const)('run along the edge instead of leaving, facing %i', (facing) => {
    expect(move(scene([[LOCUST, 817, facing]], [[ATLAS, 810]]), flee).move).toEqual({
      kind: 'ground',
      steps: ['exit'],
    });
  });

  it.each([0, 6, 13, 17])('risk a shutdown from %i heat, however good the target', (heat) => {
    const start = scene([['Rifleman RFL-3N', 810]], [[ATLAS, 806]]);
    mechIn(start).heat = heat;
    mechIn(start, 'B1').shutdown = true;
    const { field, unit } = move(start, oppose);
    const { declaration } = attack(field, oppose);
    expect(declaration.shots.length).toBeGreaterThan(0);
    expect(heatAfter(field.board, unit, declaration.heat)).toBeLessThan(14);
  });

  it('try to stand on an impossible roll, but fights lying down', () => {
    const field = scene([[HUNCHBACK, 808, 0, { pilot: { piloting: 8 } }]], [[ATLAS, 805]]);
    Object.assign(mechIn(field), { prone: true }).structure.LL = 0;
    for (const directive of [oppose, told({ order: 'assault' }), flee])
      expect(move(field, directive).unit.prone).toBe(true);
    expect(attack(field, oppose).weapons).toContain('AC/20');
  });

  it('lie where it is for ever, when it must flee and might yet stand', () => {
    const field = scene([[HUNCHBACK, 808, 0, { pilot: { piloting: 7 } }]], [[ATLAS, 805]]);
    Object.assign(mechIn(field), { prone: true }).structure.LL = 0;
    expect(move(field, flee).unit.prone).toBe(false);
  });
});

describe('the edge to escape by', () => {
  const edgeIn = (field: ReturnType<typeof scene>) => escapeEdge(field, unitOf(field, 'A1'));

  it('is the nearest that no foe is nearer to, or else its own', () => {
    expect(edgeIn(scene([[TANK, 305]], [[ATLAS, 1002]]))).toBe('west');
    expect(
      edgeIn(
        scene(
          [[TANK, 305]],
          [
            [ATLAS, 202],
            [ATLAS, 1516],
          ],
        ),
      ),
    ).toBe('south');
  });

  it('needs a route', () => {
    const moat = boardOf((hex) => distance(hex, 808) === 2 && { water: 1 });
    expect(edgeIn(scene([[TANK, 808]], [[ATLAS, 802]], moat))).toBeNull();
    expect(edgeIn(scene([[HUNCHBACK, 808]], [[ATLAS, 802]], moat))).not.toBeNull();
  });

  it('is lost with both legs, but not to heat, shutdown or a blackout', () => {
    const field = scene([[HUNCHBACK, 815]], [[ATLAS, 802]]);
    const mech = Object.assign(mechIn(field), { heat: 29, shutdown: true, unconscious: true, prone: true });
    expect(edgeIn(field)).toBe('south');
    Object.assign(mech.structure, { LL: 0, RL: 0 });
    expect(edgeIn(field)).toBeNull();
  });
});

describe('help for a player', () => {
  const field = scene(
    [[WOLVERINE, 811]],
    [
      [WARHAMMER, 805],
      [LOCUST, 1105],
    ],
    boardOf((hex) => hex === 612 && { woods: 2 }),
  );
  const unit = unitOf(field, 'A1');

  it('suggests four legal moves to different hexes, each true to its label', () => {
    const ends = Object.fromEntries(
      suggestMoves(field, unit).map(({ label, move: suggested }) => {
        const traced = traceMove(field, unit, suggested);
        return [label, traced.ok ? traced.value.end.at : 0];
      }),
    );
    expect(Object.keys(ends)).toEqual(['Best shot', 'Take cover', 'Close in', 'Fall back']);
    expect(new Set([0, ...Object.values(ends)]).size).toBe(5);
    expect(ends['Take cover']).toBe(612);
    const gap = (hex = 0) => Math.min(distance(hex, 805), distance(hex, 1105));
    expect(gap(ends['Close in'])).toBeLessThan(6);
    expect(gap(ends['Fall back'])).toBeGreaterThan(6);
  });

  it('gives the damage to expect both ways', () => {
    const duel = scene([[LOCUST, 809]], [[LOCUST, 805]]);
    // One medium laser each, at medium range: 6 or more on 2d6, for 5 points.
    expect(exchange(duel, unitOf(duel, 'A1'))).toEqual({
      dealt: expect.closeTo((5 * 26) / 36),
      taken: expect.closeTo((5 * 26) / 36),
    });
    expect(exchange(field, { ...unit, at: 612 }).taken).toBeLessThan(exchange(field, unit).taken / 2);
  });
});
