import type { MapScene } from '../../game/scene.js';
import { columnOf, distance, type Hex, rowOf } from '../../rules/board/hex.js';
import { minBy } from '../../rules/lists.js';
import { isActive } from '../../rules/units/unit.js';

/** Foes this close are in the fight, whether or not they fired. */
const IN_CONTACT = 12;

/** The most of these hexes that fit in a square of this many columns and rows. A hex counts as often as it is listed. */
export function thickestOf(hexes: readonly Hex[], side: number): Hex[] {
  const within = (some: readonly Hex[], placeOf: (hex: Hex) => number) =>
    [...new Set(some.map(placeOf))].map((first) =>
      some.filter((hex) => placeOf(hex) >= first && placeOf(hex) < first + side),
    );
  const squares = within(hexes, columnOf).flatMap((strip) => within(strip, rowOf));
  return minBy(squares, ({ length }) => -length) ?? [];
}

/** The ends of each shot, the units that have a foe nearby, and the ways that all those came. Empty before the sides meet. */
export function fightIn({ units, shots = [], trails = [] }: MapScene): Hex[] {
  const active = units.filter(isActive);
  const engaged = new Set([
    ...shots.flatMap(({ from, to }) => [from, to]),
    ...active
      .filter(({ side, at }) => active.some((foe) => foe.side !== side && distance(at, foe.at) <= IN_CONTACT))
      .map(({ at }) => at),
  ]);
  const ends = trails.map(({ hexes }) => [...hexes.slice(0, 1), ...hexes.slice(-1)]);
  return [...engaged, ...ends.filter((pair) => pair.some((hex) => engaged.has(hex))).flat()];
}
