import { beforeAll, describe, expect, it } from 'vitest';
import { type Advanced, advance } from '../../src/battle/advance.js';
import { planFor, planSide } from '../../src/battle/plans/plans.js';
import { type BattleEvent, battleEventSchema } from '../../src/battle/state/events.js';
import { type Orders, ordersSchema } from '../../src/battle/state/orders.js';
import { type Battle, battleSchema, combatantsOf, stepKey } from '../../src/battle/state/state.js';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { onBoard, terrainAt } from '../../src/rules/board/board.js';
import { diceCup, type Roll } from '../../src/rules/dice.js';
import { ITEM_NAMES } from '../../src/rules/equipment/catalogue.js';
import { unitOf } from '../../src/rules/field.js';
import { groupBy, sum } from '../../src/rules/lists.js';
import { total } from '../../src/rules/modifiers.js';
import { canStand } from '../../src/rules/movement/moves.js';
import { salvosFor } from '../../src/rules/units/ammo.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { pointsLeft } from '../../src/rules/units/machine.js';
import { isStuck } from '../../src/rules/units/mounts.js';
import { isActive, SIDES, type Unit } from '../../src/rules/units/unit.js';
import { isWreck } from '../../src/rules/units/wrecks.js';
import { ammoOf } from '../support/machines.js';
import { Chaos } from './randomBattles.js';
import { randomMech } from './randomDesigns.js';

/** Set RANDOM_BATTLES for a longer search. */
const BATTLES = Number(process.env.RANDOM_BATTLES ?? 20);
const ROUNDS = 10;

interface Step extends Advanced {
  seed: string;
  name: string;
  before: Battle;
  given: Orders;
  rolls: Roll[];
}

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  }
  return value;
}

const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function play(seed: string, before: Battle, given: Orders): Step {
  const { dice, rolls } = diceCup(seed, stepKey(before));
  // Frozen, so that `advance` throws if it changes any part of its arguments.
  const advanced = advance(frozen(before), frozen(given), dice);
  return { ...advanced, seed, name: `${seed} at ${stepKey(before)}`, before, given, rolls };
}

function playOut(seed: string): Step[] {
  const chaos = new Chaos(seed);
  const played: Step[] = [];
  let battle = chaos.battle();
  while (battle.phase !== 'over' && battle.round <= ROUNDS) {
    if (chaos.chance(0.1)) battle = chaos.reinforce(battle, chaos.pick(SIDES));
    const step = play(seed, battle, { ...chaos.orders(battle), ...played.at(-1)?.orders });
    played.push(step);
    battle = step.battle;
  }
  return played;
}

let steps: Step[] = [];
beforeAll(() => {
  steps = Array.from({ length: BATTLES }, (_, index) => playOut(`chaos ${index}`)).flat();
});

/** Names each unit, in each step, of which something is untrue. */
const unitsFailing = (holds: (after: Unit, before: Unit, step: Step) => boolean) =>
  steps.flatMap((step) =>
    step.battle.units.flatMap((unit) =>
      holds(unit, unitOf(step.before, unit.id), step) ? [] : `${unit.id} in ${step.name}`,
    ),
  );
const everyOther = (nth: number) => steps.filter((_, index) => index % nth === 0);

function addsUp(event: BattleEvent): boolean {
  switch (event.type) {
    case 'attack':
      return event.number === total(event.modifiers) && event.hit === event.roll >= event.number;
    case 'check':
      return (
        event.number === total(event.modifiers) && (event.roll === null || event.passed === event.roll >= event.number)
      );
    case 'heat':
      return event.heat === total(event.modifiers);
    case 'discipline':
      return (
        event.score === total(event.modifiers) &&
        event.obeyed === event.roll + total(event.rollModifiers) <= event.score
      );
    case 'morale':
      return event.held === event.roll <= event.score;
    default:
      return true;
  }
}

describe('in random battles', () => {
  it('nearly every kind of event comes up', () => {
    const seen = new Set<string>(steps.flatMap(({ events }) => events.map(({ type }) => type)));
    const unseen = battleEventSchema.options.map(({ shape }) => shape.type.value).filter((type) => !seen.has(type));
    expect(unseen.length, unseen.join()).toBeLessThan(4);
  });

  it('any row of the catalogue can be drawn', () => {
    const chaos = new Chaos('catalogue');
    const designs = [...BUNDLED_DESIGNS, ...Array.from({ length: 600 }, () => randomMech(chaos))];
    const drawn = new Set<string>(designs.flatMap(({ mounts }) => mounts.map(({ item }) => item)));
    expect(ITEM_NAMES.filter((name) => !drawn.has(name))).toEqual([]);
  });

  it('armour, structure, troopers and ammo never rise or go negative', () => {
    const stocks = (unit: Unit) => [
      pointsLeft(unit),
      ...ammoOf(unit),
      ...('armour' in unit ? [...Object.values(unit.armour), ...Object.values(unit.structure)] : []),
    ];
    const dwindles = (after: Unit, before: Unit) =>
      stocks(after).every((left, at) => left >= 0 && left <= (stocks(before)[at] ?? 0));
    expect(unitsFailing(dwindles)).toEqual([]);
  });

  it('every point lost is in the events, unless it went with a location', () => {
    const accounted = (after: Unit, before: Unit, { events }: Step) =>
      events.some((event) => event.type === 'location-lost' && event.unit === after.id) ||
      pointsLeft(before) - pointsLeft(after) ===
        sum(events.map((event) => (event.type === 'damage' && event.unit === after.id ? event.points : 0)));
    expect(unitsFailing(accounted)).toEqual([]);
  });

  it('every unit has a hex to itself, on the map and outside any building', () => {
    const wellPlaced = (unit: Unit, _: Unit, { battle }: Step) =>
      !isActive(unit) ||
      (onBoard(battle.board, unit.at) &&
        (unit.elevation > 0 || !terrainAt(battle.board, unit.at).building) &&
        battle.units.filter((other) => isActive(other) && other.at === unit.at).length === 1);
    expect(unitsFailing(wellPlaced)).toEqual([]);
  });

  it('no wreck stays in the fight, and no mech stands without legs or gyro', () => {
    const cannotStand = (unit: Unit) => unit.kind === 'mech' && !canStand(unit);
    const sound = (unit: Unit) => !isWreck(unit) && unit.pilot.hits < 6 && (unit.prone || !cannotStand(unit));
    expect(unitsFailing((unit) => !isActive(unit) || sound(unit))).toEqual([]);
  });

  it('a unit that is out neither moves, falls, heats nor rolls, and fires only a parting shot', () => {
    const atRest = (unit: Unit, before: Unit, { events, before: battle }: Step) => {
      const own = events.filter((event) => 'unit' in event && event.unit === unit.id);
      const later = isActive(before) ? own.slice(own.findIndex(({ type }) => type === 'out') + 1) : own;
      const acts = ['out', 'moved', 'fell', 'heat', 'discipline', 'morale', 'unjammed'];
      if (!combatantsOf(battle).some(({ id }) => id === unit.id)) acts.push('attack', 'spotted', 'damage');
      return isActive(unit) || !later.some(({ type }) => acts.includes(type));
    };
    expect(unitsFailing(atRest)).toEqual([]);
  });

  it('every number in an event is the sum of its reasons, and decides its result', () =>
    expect(steps.flatMap(({ events }) => events).filter((event) => !addsUp(event))).toEqual([]));

  it('no TAG outlasts its phase, no mech takes over 15 outside heat, and no jammed or spent weapon fires', () => {
    expect(unitsFailing((unit) => !unit.taggedBy)).toEqual([]);
    const heats = steps.flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'heat' ? event.modifiers : [])),
    );
    expect(heats.filter(({ reason, value }) => reason === 'outside-heat' && value > 15)).toEqual([]);
    const firesWhatItHas = (_: Unit, before: Unit, { events }: Step) => {
      const ready = weaponsOf(before.design).filter((_mount, at) => !isStuck(before, at) && salvosFor(before, at) > 0);
      const shots = events.flatMap((event) =>
        event.type === 'attack' && event.unit === before.id && event.kind !== 'melee' ? event.weapon : [],
      );
      return [...groupBy(shots, (name) => name)].every(
        ([name, { length }]) => length <= ready.filter(({ item }) => item === name).length,
      );
    };
    expect(unitsFailing(firesWhatItHas)).toEqual([]);
  });

  it('no two rolls of a battle share a key', () => {
    const keys = steps.flatMap(({ seed, rolls }) => rolls.map(({ key }) => `${seed}/${key}`));
    expect([...groupBy(keys, (key) => key).values()].filter((same) => same.length > 1)).toEqual([]);
  });

  it('every state, event and order survives JSON and its schema', () => {
    for (const { name, battle, events, orders } of steps) {
      const stored = { battle, events, orders };
      const read = {
        battle: battleSchema.parse(throughJson(battle)),
        events: battleEventSchema.array().parse(throughJson(events)),
        orders: ordersSchema.parse(throughJson(orders)),
      };
      expect(read, name).toEqual(stored);
    }
  });

  it('the same seed and orders give the same events, from storage and entered in reverse', () => {
    for (const { seed, name, before, given, events, rolls } of everyOther(3)) {
      const reversed = ordersSchema.parse(throughJson(Object.fromEntries(Object.entries(given).reverse())));
      const again = play(seed, battleSchema.parse(throughJson(before)), reversed);
      expect([again.events, again.rolls], name).toEqual([events, rolls]);
    }
  });

  it('a preview is the shot then rolled, when nothing has moved', () => {
    let compared = 0;
    for (const { seed, name, before } of everyOther(2)) {
      const waits = Object.values(before.commanders).some(({ waiting }) => waiting);
      if (before.phase !== 'orders' || waits) continue;
      const battle: Battle = { ...before, rules: { ...before.rules, commandRolls: false, enemyControl: 'computer' } };
      const orders = new Chaos(name).standoff(battle);
      const { events } = play(seed, battle, orders);
      const beforeFire = events.slice(
        0,
        events.findIndex((event) => event.type === 'step' && event.step === 'fire'),
      );
      if (beforeFire.length === events.length - 1 || beforeFire.some(({ type }) => type !== 'step')) continue;
      // TAG lands first, and missiles are then aimed again.
      if (events.some((event) => event.type === 'attack' && event.weapon.endsWith('TAG'))) continue;
      for (const id of Object.keys(orders)) {
        const { action } = planFor(planSide(battle, orders, unitOf(battle, id).side), id);
        // A unit that has broken or lost its Controller heeds no orders, and is shown no shots.
        if (!action) continue;
        const { shots } = action.declaration;
        const rolled = events.filter((event) => event.type === 'attack' && event.unit === id && event.kind !== 'melee');
        expect(rolled, `${id} in ${name}`).toMatchObject(
          shots.map(({ line, number, modifiers }) => ({ target: line.target, number, modifiers })),
        );
        compared += shots.length;
      }
    }
    expect(compared).toBeGreaterThan(BATTLES * 2);
  });
});
