import { describe, expect, it } from 'vitest';
import { sideStruck } from '../../src/rules/attack/arcs.js';
import { terrainAt } from '../../src/rules/board/board.js';
import { columnOf, distance, rowOf } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { pathOf } from '../../src/rules/movement/moves.js';
import type { Objective } from '../../src/rules/objectives.js';
import { STAY } from '../../src/rules/orders.js';
import { setSlotHit } from '../../src/rules/units/mounts.js';
import { ammoOf, loadAmmo, partsIn } from '../support/machines.js';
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
  PLATOON,
  scene,
  TANK,
  TURRET,
  told,
  VTOL,
  WARHAMMER,
  WOLVERINE,
} from './scenes.js';

describe('Assault', () => {
  it('closes, fires and kicks', () => {
    const order = told({ order: 'assault' });
    const { unit, field } = move(scene([[HUNCHBACK, 810]], [[GRIFFIN, 806]]), order);
    expect(distance(unit.at, 806)).toBe(1);
    const { melee, weapons } = attack(field, order);
    expect(melee).toEqual({ attack: 'kick', target: 'B1' });
    expect(weapons).toContain('AC/20');
  });

  it('goes for the chosen foe, and for the nearest once that is gone', () => {
    const field = scene(
      [[HUNCHBACK, 809]],
      [
        [LOCUST, 806],
        [GRIFFIN, 1409],
      ],
    );
    const order = told({ order: 'assault', target: 'B2' });
    expect(distance(journey(field, order, 2).last.unit.at, 1409)).toBe(1);
    unitOf(field, 'B2').fate = 'destroyed';
    expect(distance(move(field, order).unit.at, 806)).toBe(1);
  });

  it.each(['charge', 'death from above'] as const)('makes a %s when told, unless a friend is making one', (melee) => {
    const field = scene([[WOLVERINE, 810]], [[GRIFFIN, 806]]);
    expect(move(field, told({ order: 'assault', melee }, { ghost: true })).move).toMatchObject({
      kind: melee,
      target: 'B1',
    });
    expect(move(field, told({ order: 'assault', melee }, { claimed: ['B1'] })).move).not.toHaveProperty('target');
  });

  it('charges unasked when that is plainly best, but never as a ghost', () => {
    const field = scene([['Cicada CDA-2A', 816, 0, { pilot: { piloting: 3, gunnery: 7 } }]], [[LOCUST, 805]]);
    expect(move(field, told({ order: 'assault' })).move.kind).toBe('charge');
    expect(move(field, told({ order: 'assault' }, { ghost: true })).move.kind).toBe('ground');
  });

  it('jumps into the heavy woods and kicks that tank', () => {
    const field = scene(
      [[WOLVERINE, 810]],
      [[TANK, 806]],
      boardOf((hex) => hex === 907 && { woods: 2 }),
    );
    const order = told({ order: 'assault', target: 'B1', jump: true, terrain: 'heavy woods', melee: 'kick' });
    const moved = move(field, order);
    expect(moved.move).toMatchObject({ kind: 'jump', to: 907 });
    expect(attack(moved.field, order).melee).toEqual({ attack: 'kick', target: 'B1' });
  });

  it('keeps the arms from firing when told to punch', () => {
    const { melee, weapons } = attack(
      scene([[HUNCHBACK, 807]], [[GRIFFIN, 806]]),
      told({ order: 'assault', melee: 'punch' }),
    );
    expect(melee?.attack).toBe('punch');
    expect(weapons).toEqual(expect.arrayContaining(['AC/20']));
    expect(weapons).not.toContain('Medium Laser');
  });
});

describe('Oppose', () => {
  const oppose = told({ order: 'oppose' });

  it.each([HUNCHBACK, TANK, VTOL, PLATOON])('takes a %s into range and fires, never from next to a mech', (design) => {
    const { moves, last } = journey(scene([[design, 814]], [[LOCUST, 803]]), oppose, 14);
    expect(attack(last.field, oppose).targets).toEqual(['B1']);
    if (design !== VTOL) expect(Math.min(...moves.map(({ unit }) => distance(unit.at, 803)))).toBeGreaterThan(1);
  });

  it('falls back out of melee', () => {
    expect(distance(move(scene([[HUNCHBACK, 807]], [[LOCUST, 806]]), oppose).unit.at, 806)).toBeGreaterThan(1);
  });

  it('closes to kick only with nothing left to fire, or next to nothing late in a battle', () => {
    const field = scene([[WOLVERINE, 809]], [[LOCUST, 806]]);
    const rangeIn = (round: number, ghost = false) =>
      distance(move({ ...field, round }, { ...oppose, ghost }).unit.at, 806);
    expect(rangeIn(15)).toBeGreaterThan(1);
    loadAmmo(mechIn(field), ammoOf(mechIn(field)).fill(0));
    expect([rangeIn(2) > 1, rangeIn(15), rangeIn(15, true) > 1]).toEqual([true, 1, true]);
    const laser = partsIn(mechIn(field).design, 'HD').indexOf('weapon');
    setSlotHit(mechIn(field), 'HD', laser);
    expect(rangeIn(2)).toBe(1);
  });

  it('closes to kick late in a battle when its engine leaves it too hot to fire', () => {
    const field = { ...scene([[GRIFFIN, 809]], [[LOCUST, 806]]), round: 15 };
    const range = () => distance(move(field, oppose).unit.at, 806);
    loadAmmo(mechIn(field), ammoOf(mechIn(field)).fill(0));
    expect(range()).toBeGreaterThan(1);
    for (const slot of [0, 1]) setSlotHit(mechIn(field), 'CT', slot);
    expect(range()).toBe(1);
  });

  it("steps out of its guns' minimum range, however long the battle has gone on", () => {
    const field = scene([[GRIFFIN, 808]], [[LOCUST, 806]]);
    for (const round of [1, 17, 26])
      expect(distance(move({ ...field, round }, { ...oppose, ghost: true }).unit.at, 806)).toBeGreaterThan(3);
  });

  it.each(['Rifleman RFL-3N', 'Centurion CN9-A'])('keeps a %s in the line when a VTOL flies past', (design) => {
    const field = scene(
      [[design, 812]],
      [
        ['Cavalry Attack Helicopter', 713, 0],
        [WARHAMMER, 806],
        [GRIFFIN, 1005],
      ],
    );
    mechIn(field).heat = 8;
    unitOf(field, 'B1').moved = { mode: 'run', hexes: 10, heat: 0 };
    expect(distance(move(field, oppose).unit.at, 806)).toBeLessThanOrEqual(7);
  });

  it('gives no ground to heavy fire', () => {
    const field = scene(
      [['Centurion CN9-A', 812]],
      [
        [WARHAMMER, 806],
        [GRIFFIN, 1005],
      ],
    );
    mechIn(field).heat = 8;
    expect(distance(move(field, oppose).unit.at, 806)).toBeLessThanOrEqual(6);
  });

  it('opens the range for long guns', () => {
    expect(distance(move(scene([[ARCHER, 809]], [[HUNCHBACK, 805]]), oppose).unit.at, 805)).toBeGreaterThan(5);
  });

  it('fires on the chosen foe before an easier one, and never on one that it is to ignore', () => {
    const field = scene(
      [[WOLVERINE, 810]],
      [
        [LOCUST, 807],
        [GRIFFIN, 904],
      ],
    );
    expect(attack(field, oppose).targets).toEqual(['B1']);
    expect(attack(field, told({ order: 'oppose', target: 'B2' })).targets).toEqual(['B2']);
    expect(attack(field, told({ order: 'oppose', ignore: ['B1'] })).targets).toEqual(['B2']);
  });

  it('works round to the rear when told to flank', () => {
    const field = scene([[WOLVERINE, 814]], [[ATLAS, 808]]);
    expect(
      sideStruck(unitOf(field, 'B1'), journey(field, told({ order: 'oppose', flank: true }), 4).last.unit.at),
    ).toBe('rear');
  });

  it('fights from further off when told to keep away', () => {
    const field = scene([[WOLVERINE, 812]], [[LOCUST, 805]]);
    const rangeWith = (keepAway: boolean) =>
      distance(journey(field, told({ order: 'oppose', keepAway }), 3).last.unit.at, 805);
    expect(rangeWith(true)).toBeGreaterThan(rangeWith(false) + 2);
  });

  it('keeps to the woods when told to', () => {
    const field = scene(
      [[HUNCHBACK, 816]],
      [[GRIFFIN, 802]],
      boardOf((hex) => hex === 816 && { woods: 1 }),
    );
    expect(journey(field, told({ order: 'oppose', terrain: 'woods' }), 8).last.unit.at).toBe(816);
    expect(move(field, oppose).unit.at).not.toBe(816);
  });
});

describe('Engage', () => {
  it('brawls or stands off, as suits the unit', () => {
    const rangeOf = (design: string, foe: string) =>
      distance(journey(scene([[design, 811]], [[foe, 805]]), told({ order: 'engage' }), 2).last.unit.at, 805);
    expect(rangeOf(HUNCHBACK, GRIFFIN)).toBe(1);
    expect(rangeOf(GRIFFIN, HUNCHBACK)).toBeGreaterThan(1);
  });
});

describe('Hold', () => {
  const hold = told({ order: 'hold' });

  it('stays in its hex, and turns to meet a foe behind it', () => {
    const { unit, field } = move(scene([[HUNCHBACK, 808]], [[GRIFFIN, 812, 0]]), hold);
    expect(unit.at).toBe(808);
    expect(attack(field, hold).weapons).toContain('AC/20');
    expect(sideStruck(unit, 812)).not.toBe('rear');
  });

  it('stands up', () => {
    const field = scene([[HUNCHBACK, 808]], [[GRIFFIN, 803]]);
    mechIn(field).prone = true;
    expect(move(field, hold).unit).toMatchObject({ at: 808, prone: false });
  });

  it('fires first at its foe, then at another with what cannot reach', () => {
    const field = scene(
      [[WOLVERINE, 814]],
      [
        [GRIFFIN, 803],
        [LOCUST, 812],
      ],
    );
    expect(attack(field, told({ order: 'hold', target: 'B1' })).targets).toEqual(['B1', 'B2']);
  });

  it('is all that a turret does', () => {
    const field = scene([[TURRET, 808]], [[LOCUST, 812]]);
    expect(move(field, told({ order: 'assault' })).move).toEqual(STAY);
    expect(attack(field, hold).weapons).toHaveLength(3);
  });
});

describe('Advance', () => {
  const advance = told({ order: 'advance' });
  const common = { side: 'players', decisive: true, state: 'open' } as const;
  const after = (objective: Objective, board = boardOf()) => ({
    ...scene(
      [
        [HUNCHBACK, 815],
        [TANK, 1015],
      ],
      [
        [LOCUST, 1414],
        [GRIFFIN, 202],
      ],
      board,
    ),
    objectives: [objective],
  });

  it.each([HUNCHBACK, GRIFFIN, TANK, VTOL, PLATOON])('takes a %s to its hex, where it Holds', (design) => {
    const { moves } = journey(scene([[design, 815]], [[ATLAS, 1212]]), told({ order: 'advance', at: 408 }), 12);
    const hexes = moves.map(({ unit }) => unit.at);
    expect(hexes).toContain(408);
    expect(new Set(hexes.slice(hexes.indexOf(408)))).toEqual(new Set([408]));
  });

  it('climbs the nearest hill to its top', () => {
    const board = boardOf((hex) => (hex === 1502 ? { level: 1 } : { level: Math.max(0, 2 - distance(hex, 411)) }));
    const field = scene([[HUNCHBACK, 815]], [[LOCUST, 802]], board);
    expect(journey(field, told({ order: 'advance', terrain: 'hill' }), 4).last.unit.at).toBe(411);
  });

  it.each<Objective>([
    { ...common, kind: 'reach', at: 309 },
    { ...common, kind: 'hold', at: 309, rounds: 2, held: 0 },
  ])('goes for a hex to $kind', (objective) => expect(journey(after(objective), advance, 5).last.unit.at).toBe(309));

  it('hunts a unit to destroy', () => {
    const { field } = journey(after({ ...common, kind: 'destroy', target: 'B2' }), advance, 5).last;
    expect(attack(field, advance).targets[0]).toBe('B2');
  });

  it('shoots down a building to destroy', () => {
    const board = boardOf((hex) => hex === 303 && { building: { height: 2, cf: 40 } });
    const { field } = journey(after({ ...common, kind: 'destroy', target: 303 }, board), advance, 5).last;
    expect(attack(field, advance)).toMatchObject({ targets: [303], weapons: expect.arrayContaining(['AC/20']) });
  });

  it('takes an escorted unit off by its edge, and sends the escort on with it once it has fought off what is near', () => {
    const field = after({ ...common, kind: 'escort', unit: 'A2', edge: 'west' });
    const threatened = structuredClone(field);
    expect(attack(move(threatened, advance).field, advance).targets).toEqual(['B1']);
    Object.assign(unitOf(field, 'B1'), { fate: 'destroyed' });
    const { last } = journey(field, advance, 4, 'A2');
    expect([last.trace.exits, columnOf(last.unit.at)]).toEqual([true, 1]);
    const [escort, escorted] = ['A1', 'A2'].map((id) => move(field, advance, id).unit.at);
    expect(columnOf(escort ?? 0)).toBeLessThan(8);
    expect(distance(escort ?? 0, escorted ?? 0)).toBeLessThanOrEqual(4);
  });
});

describe('Follow', () => {
  it('keeps within 2 hexes of its leader, on the road', () => {
    const field = scene(
      [
        [WOLVERINE, 914],
        [HUNCHBACK, 909],
      ],
      [[LOCUST, 202]],
      boardOf((hex) => columnOf(hex) === 9 && { road: 9 }),
    );
    const { unit } = move(field, told({ order: 'follow', terrain: 'road' }, { leader: 'A2' }));
    expect(distance(unit.at, 909)).toBeLessThanOrEqual(2);
    expect(terrainAt(field.board, unit.at).road).not.toBeNull();
  });
});

describe('flight', () => {
  const retreat = told({ order: 'hold' }, { flight: 'retreat' });

  it.each([LOCUST, GRIFFIN, TANK, VTOL])('backs a %s straight away, towards home', (design) => {
    const { unit, trace } = move(scene([[design, 806]], [[ATLAS, 506]]), retreat);
    expect(rowOf(unit.at)).toBeGreaterThan(6);
    const ranges = pathOf(trace).map((hex) => distance(hex, 506));
    expect(ranges).toEqual(ranges.toSorted((a, b) => a - b));
    expect(ranges.length - 1).toBe(distance(806, unit.at));
  });

  it.each([803, 1408, 1414])('keeps a VTOL in its home corner, with a foe at %i', (foe) => {
    const { trace } = move(scene([[VTOL, 1617]], [[ARCHER, foe]]), retreat);
    const end = trace.end.at;
    expect(rowOf(end)).toBeGreaterThan(15);
    expect(pathOf(trace).length - 1).toBeLessThanOrEqual(distance(1617, end));
    expect(distance(1617, end)).toBeLessThanOrEqual(2.5 * (distance(end, foe) - distance(1617, foe)));
  });

  it('retreats a full move, and still fires', () => {
    const { unit, field } = move(scene([[GRIFFIN, 808]], [[HUNCHBACK, 804]]), retreat);
    expect(distance(unit.at, 804)).toBeGreaterThanOrEqual(4 + 5);
    expect(attack(field, retreat).targets).toEqual(['B1']);
  });

  it.each([HUNCHBACK, GRIFFIN, TANK, VTOL, PLATOON])(
    'takes a fleeing %s off by the nearest safe edge, silent',
    (design) => {
      const flee = told({ order: 'hold' }, { flight: 'flee' });
      const field = scene([[design, 308]], [[LOCUST, 508]]);
      const { last } = journey(field, flee, 3);
      expect([last.trace.exits, columnOf(last.unit.at)]).toEqual([true, 1]);
      expect(attack(field, flee).targets).toEqual([]);
    },
  );

  it('withdraws by the home edge, still firing', () => {
    const withdraw = told({ order: 'oppose', withdraw: true });
    const field = scene([[HUNCHBACK, 208]], [[LOCUST, 205]]);
    const { last } = journey(field, withdraw, 4);
    expect([last.trace.exits, rowOf(last.unit.at)]).toEqual([true, 17]);
    expect(attack(field, withdraw).targets).toEqual(['B1']);
  });
});
