import {
  type Board,
  depthOf,
  floorOf,
  followsRoad,
  onBoard,
  roofOf,
  type Terrain,
  terrainAt,
  WOODS_HEIGHT,
} from '../board/board.js';
import { type Facing, type Hex, neighbour } from '../board/hex.js';
import type { Machine } from '../units/machine.js';

export type Motive = 'mech' | 'tracked' | 'wheeled' | 'hover' | 'vtol' | 'infantry' | 'fixed';

export function motiveOf({ design }: Pick<Machine, 'design'>): Motive {
  if (design.kind === 'vehicle') return design.motive;
  return design.kind === 'turret' ? 'fixed' : design.kind;
}

export type Obstacle =
  | 'the edge of the map'
  | 'a building'
  | 'impassable ground'
  | 'light woods'
  | 'heavy woods'
  | 'rough ground'
  | 'rubble'
  | 'water'
  | 'a slope'
  | 'a slope, backwards';

/** What keeps this kind of unit out of a hex that it does not enter by road. */
export function barredBy(motive: Motive, terrain: Terrain): Obstacle | null {
  if (motive === 'vtol') return null;
  if (terrain.building) return 'a building';
  if (terrain.impassable) return 'impassable ground';
  if (motive === 'mech') return null;
  if (depthOf(terrain) > 0 && motive !== 'hover') return 'water';
  if (motive === 'infantry' || motive === 'fixed') return null;
  if (terrain.woods === 2) return 'heavy woods';
  if (terrain.woods === 1 && motive !== 'tracked') return 'light woods';
  if (motive !== 'wheeled') return null;
  return terrain.rough ? 'rough ground' : terrain.rubble ? 'rubble' : null;
}

/** Only mechs wade; everything else stays on the surface. */
export const standingLevel = (motive: Motive, terrain: Terrain) =>
  motive === 'mech' ? floorOf(terrain) : terrain.level;

export const steepestStep = (motive: Motive) => (motive === 'mech' ? 2 : 1);

/** A VTOL flies over anything lower than itself, and never lands. */
export const lowestAltitude = (terrain: Terrain) =>
  Math.max(roofOf(terrain), terrain.level + (terrain.woods ? WOODS_HEIGHT : 0)) + 1;

function terrainCost(motive: Motive, terrain: Terrain): number {
  const depth = motive === 'mech' ? depthOf(terrain) : 0;
  return terrain.woods + Number(terrain.rough) + Number(terrain.rubble) + (depth === 0 ? 0 : depth === 1 ? 1 : 3);
}

/** The MP for a ground unit to enter the next hex in a direction, or what stops it. */
export function entryCost(
  board: Board,
  motive: Motive,
  from: Hex,
  direction: Facing,
  backwards = false,
): number | Obstacle {
  const to = neighbour(from, direction);
  if (!onBoard(board, to)) return 'the edge of the map';
  const terrain = terrainAt(board, to);
  const onRoad = followsRoad(board, from, direction);
  const obstacle = barredBy(onRoad && depthOf(terrain) === 0 ? 'mech' : motive, terrain);
  if (obstacle) return obstacle;
  const levels = Math.abs(standingLevel(motive, terrain) - standingLevel(motive, terrainAt(board, from)));
  if (levels > steepestStep(motive)) return 'a slope';
  if (levels > 0 && backwards) return 'a slope, backwards';
  return 1 + (onRoad ? 0 : terrainCost(motive, terrain)) + levels * (motive === 'mech' ? 1 : 2);
}

/** Entering water rules out a run. */
export const wades = (motive: Motive, terrain: Terrain) => motive === 'mech' && depthOf(terrain) > 0;
