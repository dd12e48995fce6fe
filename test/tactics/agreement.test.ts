import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addUnit, newBattle } from '../../src/battle/edits/setup.js';
import { generateMap, MAP_KINDS } from '../../src/content/maps/generator.js';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { bears } from '../../src/rules/attack/arcs.js';
import { declareFire } from '../../src/rules/attack/declaration.js';
import { lineOfFire } from '../../src/rules/attack/lineOfFire.js';
import { worthOfShot } from '../../src/rules/attack/shot.js';
import { allHexes } from '../../src/rules/board/board.js';
import { bearing, FACINGS } from '../../src/rules/board/hex.js';
import { sightBetween, sightModifier, stanceOf } from '../../src/rules/board/sight.js';
import { type Field, foesOf, unitAt } from '../../src/rules/field.js';
import { heatAfter } from '../../src/rules/heat/heat.js';
import { sum } from '../../src/rules/lists.js';
import { chanceOf, total } from '../../src/rules/modifiers.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import { checksOf, pilotingModifiers } from '../../src/rules/movement/piloting.js';
import { groundRoutes, jumpHexes } from '../../src/rules/movement/routes.js';
import { required } from '../../src/rules/result.js';
import { MECH_LOCATIONS } from '../../src/rules/units/anatomy.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { setSlotHit } from '../../src/rules/units/mounts.js';
import { isVtol, type Unit } from '../../src/rules/units/unit.js';
import { computer } from '../../src/tactics/computer.js';
import { batteryOf } from '../../src/tactics/estimate/firepower.js';
import { angleOf, BLOCKED, glanceOn, outward, sectorTo, seenFacing } from '../../src/tactics/estimate/sightTable.js';
import { memo } from '../../src/tactics/memo.js';
import { missionOf } from '../../src/tactics/policy/mission.js';
import { moveOf, SURE } from '../../src/tactics/search/moveOptions.js';
import { Ranking } from '../../src/tactics/search/ranking.js';
import { stopsFor } from '../../src/tactics/search/reach.js';
import { standingOrderSchema } from '../../src/tactics/standingOrder.js';
import { CARRIERS } from '../support/carriers.js';
import { attack, move, told } from './scenes.js';

const BOARDS = MAP_KINDS.map((kind) => generateMap(kind, 'agreement', 12, 12));
const anyHex = fc.constantFrom(...allHexes({ width: 12, height: 12 }));

const anyRecruit = fc.record({
  design: fc.oneof(fc.constantFrom(...BUNDLED_DESIGNS), fc.constantFrom(...CARRIERS)),
  at: anyHex,
  facing: fc.constantFrom(...FACINGS),
  heat: fc.nat(13),
  prone: fc.nat(5).map((roll) => roll === 5),
  criticals: fc.uniqueArray(fc.record({ location: fc.constantFrom(...MECH_LOCATIONS.slice(2)), slot: fc.nat(3) }), {
    maxLength: 3,
    selector: ({ location, slot }) => location + slot,
  }),
});

/** Two or three units a side, of any kind, some of them hot, down or damaged. */
const anyField = fc
  .tuple(fc.constantFrom(...BOARDS), fc.array(anyRecruit, { minLength: 4, maxLength: 6 }))
  .map(([board, recruits]) => {
    let battle = newBattle({ name: 'Test', board });
    for (const [index, { design, at, facing, heat, prone, criticals }] of recruits.entries()) {
      const recruit = { machine: newMachine(design), side: index % 2 ? 'enemy' : 'players', facing } as const;
      const placed = addUnit(battle, { ...recruit, at });
      const added = placed.ok ? placed : addUnit(battle, recruit);
      if (!added.ok) throw new Error(added.error);
      battle = added.value.battle;
      const unit = battle.units.at(-1);
      if (unit?.kind !== 'mech') continue;
      Object.assign(unit, { heat, prone });
      for (const { location, slot } of criticals) setSlotHit(unit, location, slot);
    }
    return battle;
  });

const anyDirective = fc
  .record(
    {
      order: fc.constantFrom(...standingOrderSchema.shape.order.options),
      at: anyHex,
      terrain: fc.constantFrom(...standingOrderSchema.shape.terrain.unwrap().options),
      melee: fc.constantFrom(...standingOrderSchema.shape.melee.unwrap().options),
      target: fc.constantFrom('A1', 'B1', 'B9'),
      follow: fc.constantFrom('A2', 'B2'),
      flank: fc.boolean(),
      keepAway: fc.boolean(),
      jump: fc.boolean(),
      withdraw: fc.nat(5).map((roll) => roll === 5),
    },
    { requiredKeys: ['order'] },
  )
  .map((order) => told(order));

function forEachUnit(numRuns: number, check: (field: Field, unit: Unit) => void): void {
  fc.assert(
    fc.property(anyField, (field) => {
      for (const unit of field.units) check(field, unit);
    }),
    { seed: 1, numRuns },
  );
}

describe("the planner's tables agree with the rules", () => {
  it('on where each move ends, its heat and its risk', () => {
    forEachUnit(15, (field, unit) => {
      for (const option of stopsFor(field, unit).flatMap(({ options }) => options)) {
        const traced = traceMove(field, unit, moveOf(option));
        if (!traced.ok) throw new Error(JSON.stringify([moveOf(option), traced.error]));
        const { end, mode, heat } = traced.value;
        const facts = (of: Omit<typeof end, 'backwards' | 'walkOnly' | 'stands' | 'freeTurns' | 'check'>) =>
          [of.at, of.facing, of.prone, of.hexes, of.mp, option.mode === 'jump' ? 0 : of.elevation].join();
        expect(`${facts(option)} ${option.mode} ${option.heat}`).toBe(`${facts(end)} ${mode} ${heat}`);
        const chances = checksOf(unit, traced.value).map((check) => chanceOf(total(pilotingModifiers(unit, [check]))));
        expect(Math.abs(option.footing / SURE - chances.reduce((all, each) => all * each, 1))).toBeLessThan(0.01);
      }
    });
  });

  it('on all that a unit can reach', () => {
    forEachUnit(40, (field, unit) => {
      // It leaves out what takes an impossible roll, and a VTOL keeps one height for each hex and facing.
      if (isVtol(unit) || total(pilotingModifiers(unit)) > 7) return;
      const options = stopsFor(field, unit).flatMap((stop) => stop.options);
      const nameOf = ({ at, facing }: Pick<Unit, 'at' | 'facing'>) =>
        unit.kind === 'infantry' ? at : `${at} ${facing}`;
      const found = new Set(options.map(nameOf));
      const landings = jumpHexes(field, unit).map((at) => ({ at, facing: unit.facing }));
      // Nor does it try a quad's sidesteps.
      const routes = groundRoutes(field, unit).filter(({ steps }) => !steps.some((step) => /left|right/.test(step)));
      const ends = [...routes.map(({ end }) => end), ...landings];
      const free = ends.filter(({ at }) => at === unit.at || !unitAt(field, at));
      expect(free.map(nameOf).filter((end) => !found.has(end))).toEqual([]);
    });
  });

  it('on sight and arcs', () => {
    forEachUnit(150, (field, unit) => {
      for (const foe of foesOf(field, unit)) {
        const stances = [stanceOf(field.board, unit), stanceOf(field.board, foe)] as const;
        const [sight, glance] = [sightBetween(field.board, ...stances), glanceOn(field.board)(...stances)];
        expect(glance === BLOCKED ? null : outward(glance)).toBe(sight.blockedBy ? null : sightModifier(sight));
        const bearingAt = (angle: number) => weaponsOf(unit.design).map((mount) => bears(unit, mount, angle, 'left'));
        const sector = seenFacing(sectorTo(unit.at, foe.at), unit.facing);
        expect(bearingAt(angleOf(sector))).toEqual(bearingAt(bearing(unit.at, foe.at, unit.facing)));
      }
    });
  });

  it('on the worth of a volley, heat aside', () => {
    let volleys = 0;
    forEachUnit(150, (field, unit) => {
      for (const foe of foesOf(field, unit).filter(({ kind }) => kind !== 'infantry')) {
        const line = required(lineOfFire(field, unit, foe.id), 'line of fire');
        if (line.sight.blockedBy || line.sight.legsBlocked) continue;
        const sector = seenFacing(sectorTo(unit.at, foe.at), unit.facing);
        const estimate = batteryOf(unit, foe).damage(-99, sector, line.range, sum([line.own, line.against].map(total)));
        const { shots } = declareFire(field, unit, { volleys: [{ target: foe.id, weapons: null }] }, { budget: 99 });
        // The tables know nothing of flak, or of ECM on the line of fire.
        if (line.ecm || shots.some(({ modifiers }) => modifiers.some(({ reason }) => reason === 'flak'))) continue;
        // The tables count what heat and criticals are worth, but leave TAG and Narc to the policy.
        const expected = sum(shots.filter(({ profile }) => !profile.marks).map(worthOfShot));
        expect(estimate).toBeCloseTo(expected, 3);
        volleys += Number(expected > 0);
      }
    });
    expect(volleys).toBeGreaterThan(300);
  });
});

describe('under any directive', () => {
  const forAny = (check: (field: Field, unit: Unit, directive: ReturnType<typeof told>) => void) =>
    fc.assert(
      fc.property(anyField, anyDirective, (field, directive) => {
        for (const unit of field.units) check(field, unit, directive);
      }),
      { seed: 2, numRuns: 110 },
    );

  it('pruning loses no better move', () => {
    forAny((field, unit, directive) => {
      const ranking = new Ranking(field, unit, directive, missionOf(field, unit, directive), stopsFor(field, unit));
      const top = ranking.all().reduce((most, { score }) => Math.max(most, score), Number.NEGATIVE_INFINITY);
      expect(top - ranking.best().score).toBeLessThan(1e-6);
    });
  });

  it('a move is legal and ends in a free hex, and every shot can hit and stays under 14 heat', () => {
    forAny((field, unit, directive) => {
      const moved = move(field, directive, unit.id);
      if (!moved.trace.exits) expect(unitAt(field, moved.unit.at) ?? unit).toBe(unit);
      const { fire, declaration } = attack(moved.field, directive, {}, unit.id);
      expect(declaration.shots).toHaveLength(fire?.volleys.flatMap(({ weapons }) => weapons ?? []).length ?? 0);
      if (declaration.heat > 0) expect(heatAfter(field.board, moved.unit, declaration.heat)).toBeLessThan(14);
    });
  });

  it('it changes nothing, and plans the same whatever it has cached', () => {
    forAny((field, unit, directive) => {
      const copy = structuredClone(field);
      const twin = required(copy.units[field.units.indexOf(unit)], 'twin');
      expect(computer.move(field, unit, directive)).toEqual(computer.move(copy, twin, directive));
      expect(JSON.stringify(field.units)).toBe(JSON.stringify(copy.units));
    });
  });
});

it('a cache forgets its oldest value at its limit', () => {
  const cache = memo<string, number>(2);
  let made = 0;
  expect([...'abacab'].map((key) => cache(key, () => ++made))).toEqual([1, 2, 1, 3, 4, 5]);
});
