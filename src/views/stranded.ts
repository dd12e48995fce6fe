import type { Board } from '../rules/board/board.js';
import { hexName } from '../rules/board/hex.js';
import { trapsFor } from '../rules/movement/regions.js';
import { isActive, type Unit } from '../rules/units/unit.js';
import { unitName } from './names.js';
import { listOf } from './text.js';

const MOST_NAMED = 8;

export const strandedAmong = (board: Board, units: readonly Unit[]) =>
  units.filter((unit) => isActive(unit) && trapsFor(board, unit)(unit.at));

/** A GM may put a unit anywhere that it can stand, and is told if it will have to stay there. */
export function strandedWarning(board: Board, units: readonly Unit[]): string | false {
  const places = strandedAmong(board, units).map((unit) => `${unitName(unit)} in ${hexName(unit.at)}`);
  const named = places.length > MOST_NAMED ? [...places.slice(0, MOST_NAMED - 1), 'others'] : places;
  return (
    places.length > 0 &&
    `⚠️ ${listOf(named)} cannot get from there to the main part of the map. \`/gm set\` with \`at\` moves a unit.`
  );
}
