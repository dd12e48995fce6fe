// The ranges that an order has a unit keep.

import { usableWeapons } from '../../rules/attack/firing.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { reachOf } from '../../rules/equipment/profile.js';
import { type Field, foesOf } from '../../rules/field.js';
import { mountOf } from '../../rules/units/layout.js';
import type { Unit } from '../../rules/units/unit.js';
import type { StandingOrder } from '../standingOrder.js';
import { readied } from './readied.js';

/** The longest range of the weapons that a unit has left. */
export const longestRange = (unit: Unit) =>
  Math.max(0, ...usableWeapons(readied(unit)).map((weapon) => reachOf(mountOf(unit, weapon).item)));

export interface RangeBand {
  /** The least range to keep from each foe that there is one for. */
  least: { foe: Unit; range: number }[];
  most: { foe: Unit; range: number } | undefined;
}

/** Undefined when the order sets no range, or the foe that it was from is gone. */
export function rangeBand(
  field: Field,
  unit: Unit,
  { from, minRange = 0, maxRange, outOfRange }: StandingOrder,
  { quarry, named }: { quarry: Unit | undefined; named: boolean },
): RangeBand | undefined {
  if (minRange === 0 && maxRange === undefined && !outOfRange) return undefined;
  const foes = foesOf(field, unit);
  const kept = from ? foes.filter(({ id }) => id === from) : named && quarry ? [quarry] : foes;
  const least = kept
    .map((foe) => ({ foe, range: Math.max(minRange, outOfRange ? longestRange(foe) + 1 : 0) }))
    .filter(({ range }) => range > 1);
  const closed = from ? kept[0] : quarry;
  const most = closed && maxRange !== undefined ? { foe: closed, range: Math.max(1, maxRange) } : undefined;
  return least.length > 0 || most ? { least, most } : undefined;
}

/** The hexes by which a place is too near. */
export const tooNear = ({ least }: RangeBand, at: Hex) =>
  Math.max(0, ...least.map(({ foe, range }) => range - distance(at, foe.at)));

export const isTooFar = ({ most }: RangeBand, at: Hex) => most !== undefined && distance(at, most.foe.at) > most.range;

export const isWithin = (band: RangeBand | undefined, at: Hex) =>
  !band || (tooNear(band, at) === 0 && !isTooFar(band, at));
