import { type Board, depthOf, terrainAt } from '../../rules/board/board.js';
import { type Hex, neighbours } from '../../rules/board/hex.js';
import { sightBetween, stanceOf } from '../../rules/board/sight.js';
import { type Field, nearestFoe } from '../../rules/field.js';
import { groupBy, maxBy } from '../../rules/lists.js';
import type { Unit } from '../../rules/units/unit.js';
import type { StandingOrder } from '../standingOrder.js';

export type Ground = NonNullable<StandingOrder['terrain']>;

/** High ground stands above most of the map, and has nothing higher next to it. */
function hillTest(board: Board): (hex: Hex) => boolean {
  const levelOf = (hex: Hex) => terrainAt(board, hex).level;
  const levels = groupBy(board.hexes, ({ level }) => level);
  const commonest = maxBy(levels, ([, hexes]) => hexes.length)?.[0] ?? 0;
  const plain = levels.size === 1 ? commonest : Math.min(commonest, Math.max(...levels.keys()) - 1);
  return (hex) => levelOf(hex) > plain && neighbours(hex).every((next) => levelOf(next) <= levelOf(hex));
}

/** Whether a hex is the kind of ground that an order names. */
export function groundTest(field: Field, unit: Unit, ground: Ground): (hex: Hex) => boolean {
  const { board } = field;
  switch (ground) {
    case 'hill':
      return hillTest(board);
    case 'woods':
      return (hex) => terrainAt(board, hex).woods > 0;
    case 'heavy woods':
      return (hex) => terrainAt(board, hex).woods === 2;
    case 'water':
      return (hex) => depthOf(terrainAt(board, hex)) === 1;
    case 'road':
      return (hex) => terrainAt(board, hex).road !== null || terrainAt(board, hex).paved;
    case 'cover': {
      const foe = nearestFoe(field, unit);
      const shielded = (hex: Hex) =>
        foe !== undefined && sightBetween(board, stanceOf(board, foe), stanceOf(board, unit, hex)).cover;
      return (hex) => terrainAt(board, hex).woods > 0 || shielded(hex);
    }
  }
}
