// The foe that a unit goes after when its order names none.

import { onBoard } from '../../rules/board/board.js';
import { distance, neighbours } from '../../rules/board/hex.js';
import { isUnderWater, stanceOf } from '../../rules/board/sight.js';
import { type Field, foesOf, nearestOpponent } from '../../rules/field.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { isAirborne, type Unit } from '../../rules/units/unit.js';
import { batteryOf } from '../estimate/firepower.js';
import type { Outlook } from '../estimate/outlook.js';
import { BLOCKED, glanceOn } from '../estimate/sightTable.js';
import { worthOfHits } from '../estimate/unitValue.js';
import type { Directive } from '../planner.js';
import { chartFrom, chartTo, hexesOf, NO_ROUTE } from '../search/distanceCharts.js';
import type { StandingOrder } from '../standingOrder.js';
import { readied } from './readied.js';

/** A foe this much further off is half as inviting as one at arm's length. */
const NEARBY = 4;

/** The foes that it may attack. */
export const fairGame = (field: Field, unit: Unit, { ignore }: StandingOrder) =>
  foesOf(field, unit).filter(({ id }) => !ignore?.includes(id));

/** Whether it can get to a hex from which a blow would land. */
export function canStrike({ board }: Field, unit: Unit, foe: Unit): boolean {
  if (!traitsOf(unit).brawls || isAirborne(foe)) return false;
  const { feet } = stanceOf(board, foe);
  const ways = chartFrom(board, unit);
  return neighbours(foe.at).some(
    (hex) =>
      onBoard(board, hex) && Math.abs(stanceOf(board, unit, hex).feet - feet) <= 1 && ways.from(hex) !== NO_ROUTE,
  );
}

/** Whether it can get to a hex from which a shot would land. */
export function canShoot({ board }: Field, unit: Unit, foe: Unit): boolean {
  const standing = readied(unit);
  const { reach } = batteryOf(standing);
  const target = stanceOf(board, foe);
  if (reach === 0 || isUnderWater(board, target)) return false;
  const glance = glanceOn(board);
  const bears = (hex: number) =>
    hex !== foe.at && distance(hex, foe.at) <= reach && glance(stanceOf(board, standing, hex), target) !== BLOCKED;
  if (bears(unit.at)) return true;
  if (!traitsOf(unit).moves) return false;
  if (chartTo(board, unit, foe.at).from(foe.at) === 0) return true;
  const ways = chartFrom(board, unit);
  return hexesOf(board, unit).some((hex) => bears(hex) && ways.from(hex) !== NO_ROUTE);
}

/** The most inviting of the foes that it can hurt, or of them all if it can hurt none. */
export function chooseQuarry(
  field: Field,
  unit: Unit,
  directive: Directive,
  { priority, style }: Outlook,
): Unit | undefined {
  const { order, disobeying } = directive;
  const assaults = order.order === 'assault';
  if (disobeying) return nearestOpponent(field, unit, assaults);
  const foes = fairGame(field, unit, order);
  const appeal = (foe: Unit) =>
    // Discipline is rolled on the understanding that an Assault is on the nearest.
    (assaults ? 1 : priority(foe) * (order.order === 'engage' ? worthOfHits(foe).front ** style.discernment : 1)) /
    (NEARBY + distance(unit.at, foe.at));
  const ranked = foes
    .map((foe) => ({ foe, appeal: appeal(foe) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ foe }) => foe);
  const [first, second] = assaults ? [canStrike, canShoot] : [canShoot, canStrike];
  return ranked.find((foe) => first(field, unit, foe)) ?? ranked.find((foe) => second(field, unit, foe)) ?? ranked[0];
}
