import { type Board, depthOf, onBoard, roofOf, terrainAt } from '../board/board.js';
import { distance, type Hex, neighbours } from '../board/hex.js';
import { legsOf } from '../units/anatomy.js';
import { working } from '../units/mounts.js';
import type { Unit } from '../units/unit.js';
import { motiveOf, standingLevel } from './ground.js';
import { speedOf } from './speed.js';

/** Jump MP from where it stands: jets under water do not fire. */
export function jumpMp(board: Board, unit: Unit): number {
  const { jump } = speedOf(unit);
  if (unit.kind !== 'mech' || jump === 0) return jump;
  const depth = depthOf(terrainAt(board, unit.at));
  if (unit.prone || depth > 1) return 0;
  return depth === 1 ? Math.max(0, jump - working(unit, 'jump jet', legsOf(unit.design))) : jump;
}

/** The highest ground that a jump can clear. */
export const jumpCeiling = (board: Board, unit: Unit) =>
  standingLevel(motiveOf(unit), terrainAt(board, unit.at)) + jumpMp(board, unit);

/** Whether any shortest route stays under the ceiling. */
export function jumpClears(board: Board, from: Hex, to: Hex, ceiling: number): boolean {
  const tried = new Set<Hex>();
  const clearsFrom = (hex: Hex): boolean => {
    if (hex === to) return true;
    if (tried.has(hex)) return false;
    tried.add(hex);
    const left = distance(hex, to);
    return neighbours(hex).some(
      (next) =>
        onBoard(board, next) &&
        distance(next, to) < left &&
        roofOf(terrainAt(board, next)) <= ceiling &&
        clearsFrom(next),
    );
  };
  return clearsFrom(from);
}
