// How far along its order's route a unit has come.

import { distance, type Hex } from '../../rules/board/hex.js';
import { unitAt } from '../../rules/field.js';
import type { Unit } from '../../rules/units/unit.js';
import { chartFrom, grounded, NO_ROUTE } from '../../tactics/search/distanceCharts.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { type Battle, type Commander, commanderOf } from '../state/state.js';

const routeOf = ({ via = [], at }: StandingOrder): Hex[] => (via.length > 0 ? [via, at ?? []].flat() : []);

function countPassed({ passed }: Commander, order: StandingOrder): number {
  return passed && String(passed.route) === String(routeOf(order)) ? passed.count : 0;
}

/** The waypoints still to come. It passes over one that it has no way into, or is standing in. */
export function waypointsAhead(battle: Battle, unit: Unit, order: StandingOrder): Hex[] {
  if (!order.via) return [];
  const chart = chartFrom(battle.board, order.jump === false ? grounded(unit) : unit);
  const ahead = order.via.slice(countPassed(commanderOf(battle, unit.id), order));
  const next = ahead.findIndex((hex) => hex !== unit.at && chart.from(hex) !== NO_ROUTE);
  return next < 0 ? [] : ahead.slice(next);
}

/** Marks off the waypoints on a path just taken. One that another unit stands in is passed by coming next to it. */
export function passWaypoints(battle: Battle, unit: Unit, order: StandingOrder, path: readonly Hex[]): void {
  const commander = commanderOf(battle, unit.id);
  if (!order.via) {
    delete commander.passed;
    return;
  }
  let ahead = waypointsAhead(battle, { ...unit, at: path[0] ?? unit.at }, order);
  const reaches = (hex: Hex, waypoint: Hex | undefined) =>
    waypoint !== undefined && distance(hex, waypoint) <= (unitAt(battle, waypoint) ? 1 : 0);
  for (const hex of path) while (reaches(hex, ahead[0])) ahead = ahead.slice(1);
  commander.passed = { route: routeOf(order), count: order.via.length - ahead.length };
}
