import { type Board, depthOf, terrainAt } from '../board/board.js';
import { GEAR } from '../equipment/catalogue.js';
import { addTo, type Modifier, total } from '../modifiers.js';
import { legsOf } from '../units/anatomy.js';
import { oncePerCondition } from '../units/condition.js';
import { addForUnit } from '../units/hooks.js';
import { traitsOf } from '../units/kinds.js';
import { gearFor } from '../units/layout.js';
import type { Machine, Mech } from '../units/machine.js';
import { destroyed, hitsOn, working, workingGear } from '../units/mounts.js';
import type { MoveMode, Unit } from '../units/unit.js';

export type Scale = readonly (readonly [heat: number, value: number])[];

/** A shutdown number of 13 cannot be rolled. */
// biome-ignore format: a table
export const HEAT_SCALE = {
  mp:          [[5, 1], [10, 2], [15, 3], [20, 4], [25, 5]],
  toHit:       [[8, 1], [13, 2], [17, 3], [24, 4]],
  shutdown:    [[14, 4], [18, 6], [22, 8], [26, 10], [30, 13]],
  ammo:        [[19, 4], [23, 6], [28, 8]],
  lifeSupport: [[15, 1], [26, 2]],
} as const satisfies Record<string, Scale>;

/** The most heat with no effect at all, and the most with no risk of shutdown. */
export const COOL = HEAT_SCALE.mp[0][0] - 1;
export const SAFE_HEAT = HEAT_SCALE.shutdown[0][0] - 1;

/** 0 below the scale's first mark. */
export function onScale(scale: Scale, heat: number): number {
  let value = 0;
  for (const mark of scale) if (heat >= mark[0]) value = mark[1];
  return value;
}

export const workingSinks = (mech: Mech) => Math.max(0, mech.design.heatSinks - destroyed(mech, 'heat sink'));

const coolingOfEach = ({ design }: Mech) => GEAR[design.heatSink].cooling ?? 0;

/** Heat lost a round, on dry land. A few designs mount sinks of another kind than those in their engine. */
export const coolingOf = oncePerCondition((mech: Mech) => {
  const usual = coolingOfEach(mech);
  let cooling = workingSinks(mech) * usual;
  for (const sink of workingGear(mech, 'heat sink')) cooling += (sink.cooling ?? usual) - usual;
  return cooling;
});

/** What the hits on its engine add to each round's heat. */
export const engineHeat = (mech: Mech) => 5 * hitsOn(mech, 'engine');

export const MOST_WATER_COOLING = 6;
export const MOST_OUTSIDE_HEAT = 15;

const runsHot = ({ design }: Machine) => gearFor(design, 'engine')[0]?.runsHot;

/** What its engine makes in any round, before it moves. */
export const idleHeat = (machine: Machine) => runsHot(machine)?.idle ?? 0;

const USUAL_HEAT = { idle: 0, walk: 1, run: 2, jump: 1 };
const LEAST_JUMP_HEAT = 3;

/** What a move adds to that. */
export function movementHeat(unit: Machine, mode: MoveMode, hexes: number): number {
  if (mode === 'still' || !traitsOf(unit).buildsHeat) return 0;
  const engine = runsHot(unit) ?? USUAL_HEAT;
  if (mode !== 'jump') return engine[mode];
  const jets = gearFor(unit.design, 'jump jet')[0]?.jumpHeat ?? 1;
  return engine.jump * Math.max(LEAST_JUMP_HEAT, Math.ceil(hexes * jets)) - engine.idle;
}

/** Everything that makes up a mech's heat at the end of the Fire phase. Other units have none. */
export function heatAccount(board: Board, unit: Unit, weaponHeat: number, outside = 0): Modifier[] {
  const account: Modifier[] = [];
  if (unit.kind !== 'mech') return account;
  const cooling = coolingOf(unit);
  const depth = depthOf(terrainAt(board, unit.at));
  const underWater =
    depth === 0
      ? 0
      : depth > 1 || unit.prone
        ? cooling
        : coolingOfEach(unit) * working(unit, 'heat sink', legsOf(unit.design));
  addTo(account, 'carried', unit.heat);
  addTo(account, 'movement', unit.moved.heat);
  addTo(account, 'weapons', weaponHeat);
  addTo(account, 'engine-hits', unit.shutdown ? 0 : engineHeat(unit));
  addTo(account, 'idling', unit.shutdown ? 0 : idleHeat(unit));
  addForUnit(account, unit, 'heat');
  addTo(account, 'outside-heat', Math.min(MOST_OUTSIDE_HEAT, outside));
  addTo(account, 'heat-sinks', -cooling);
  addTo(account, 'water', -Math.min(MOST_WATER_COOLING, underWater));
  return account;
}

export const heatAfter = (board: Board, unit: Unit, weaponHeat: number) =>
  Math.max(0, total(heatAccount(board, unit, weaponHeat)));

/** The weapon heat that a unit can make and still end the round at `limit` or below. */
export const heatBudget = (board: Board, unit: Unit, limit: number) =>
  traitsOf(unit).buildsHeat ? Math.max(0, limit - total(heatAccount(board, unit, 0))) : Number.POSITIVE_INFINITY;
