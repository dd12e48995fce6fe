// A move that passes through a waypoint and goes on, which the search for places to stop does not find.

import { type Facing, type Hex, neighbour } from '../../rules/board/hex.js';
import { type Field, unitAt } from '../../rules/field.js';
import { minBy } from '../../rules/lists.js';
import { traceMove } from '../../rules/movement/moves.js';
import { checksOf } from '../../rules/movement/piloting.js';
import { turnsBetween } from '../../rules/movement/routes.js';
import type { Move, Step } from '../../rules/orders.js';
import type { Unit } from '../../rules/units/unit.js';
import { chartTo, grounded } from '../search/distanceCharts.js';
import { moveOf, type Option, type Stop, SURE } from '../search/moveOptions.js';
import type { StandingOrder } from '../standingOrder.js';

interface Leg {
  steps: Step[];
  /** The hexes of the route still ahead, and the MP to the first of them. */
  ahead: number;
  left: number;
}

/** Carries on along the route for as long as the move stays legal, and ends in the last free hex. */
function goOn(field: Field, unit: Unit, start: Option, route: readonly Hex[], mayRun: boolean): Leg | undefined {
  const first = moveOf(start);
  if (first.kind !== 'ground') return undefined;
  let { steps } = first;
  let { at, facing } = start;
  let [goal, ...later] = route;
  let best: Leg | undefined;
  while (goal !== undefined) {
    const chart = chartTo(field.board, grounded(unit), goal);
    const turnsTo = (way: Facing) => turnsBetween(facing, way);
    const way = minBy(chart.waysOn(at), (each) => turnsTo(each).length);
    if (way === undefined) break;
    steps = [...steps, ...turnsTo(way), 'F'];
    const traced = traceMove(field, unit, { kind: 'ground', steps });
    if (!traced.ok || (!mayRun && traced.value.mode === 'run')) break;
    if (traced.value.boosters.length > 0 || checksOf(unit, traced.value).length > 0) break;
    [at, facing] = [neighbour(at, way), way];
    if (at === goal) [goal, ...later] = later;
    const left = goal === undefined ? 0 : chartTo(field.board, unit, goal).from(at);
    if (!unitAt(field, at)) best = { steps, ahead: goal === undefined ? 0 : later.length + 1, left };
  }
  return best;
}

/** `route` is the waypoints ahead and then the goal. Undefined unless it can get beyond the first this round. */
export function throughWaypoint(
  field: Field,
  unit: Unit,
  { jump, run }: StandingOrder,
  [next, ...rest]: readonly Hex[],
  stops: Stop[],
): Move | undefined {
  if (jump || rest.length === 0) return undefined;
  const legs = stops
    .filter(({ at, prone }) => at === next && !prone)
    .flatMap(({ options }) => options.filter(({ footing }) => footing === SURE))
    .flatMap((option) => goOn(field, unit, option, rest, run !== false) ?? []);
  const best = minBy(legs, ({ ahead, left, steps }) => 1000 * ahead + left + steps.length / 100);
  return best && { kind: 'ground', steps: best.steps };
}
