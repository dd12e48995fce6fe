import { z } from 'zod';
import { columnOf, type Facing, type Hex, hexAt, neighbour, rowOf } from './hex.js';

export const MAX_BOARD_SIDE = 99;
export const DEFAULT_CF = 40;

export const terrainSchema = z.object({
  /** The ground, or the surface of water. A bridge is paved ground at its deck's level. */
  level: z.int().default(0),
  /** 1 is light woods, 2 heavy. */
  woods: z.literal([0, 1, 2]).default(0),
  rough: z.boolean().default(false),
  rubble: z.boolean().default(false),
  /** Depth; null on dry land. Depth 0 is a ford. */
  water: z.int().min(0).nullable().default(null),
  paved: z.boolean().default(false),
  /** A road's exits as a bit mask (1 is north, then clockwise); null without a road. */
  road: z.int().min(0).max(63).nullable().default(null),
  /** Only changes the picture. */
  bridge: z.boolean().default(false),
  building: z
    .object({ height: z.int().min(1), cf: z.int().min(1) })
    .nullable()
    .default(null),
  impassable: z.boolean().default(false),
});
export type Terrain = Readonly<z.infer<typeof terrainSchema>>;

export const CLEAR: Terrain = terrainSchema.parse({});

export const boardSchema = z
  .object({
    name: z.string(),
    width: z.int().min(1).max(MAX_BOARD_SIDE),
    height: z.int().min(1).max(MAX_BOARD_SIDE),
    /** Row by row, from 0101. */
    hexes: z.array(terrainSchema).readonly(),
  })
  .refine(({ width, height, hexes }) => hexes.length === width * height, 'a board needs width × height hexes')
  .readonly();
/** Never changed in place, so sight lines and pictures can be cached by identity. */
export type Board = z.infer<typeof boardSchema>;

export const edgeSchema = z.enum(['north', 'east', 'south', 'west']);
export type Edge = z.infer<typeof edgeSchema>;
export const EDGES = edgeSchema.options;

export function onBoard(board: Board, hex: Hex): boolean {
  const column = columnOf(hex);
  const row = rowOf(hex);
  return column >= 1 && column <= board.width && row >= 1 && row <= board.height;
}

export const indexOf = (board: Board, hex: Hex) => (rowOf(hex) - 1) * board.width + columnOf(hex) - 1;

/** Off the board is clear ground. */
export const terrainAt = (board: Board, hex: Hex): Terrain =>
  (onBoard(board, hex) ? board.hexes[indexOf(board, hex)] : undefined) ?? CLEAR;

export const allHexes = ({ width, height }: Pick<Board, 'width' | 'height'>): Hex[] =>
  Array.from({ length: width * height }, (_, index) => hexAt((index % width) + 1, Math.floor(index / width) + 1));

export const withTerrain = (board: Board, hex: Hex, change: Partial<Terrain>): Board => ({
  ...board,
  hexes: board.hexes.with(indexOf(board, hex), { ...terrainAt(board, hex), ...change }),
});

export const depthOf = (terrain: Terrain) => terrain.water ?? 0;
/** Where a mech's feet are. */
export const floorOf = (terrain: Terrain) => terrain.level - depthOf(terrain);
/** The top of the hill or building. */
export const roofOf = (terrain: Terrain) => terrain.level + (terrain.building?.height ?? 0);
export const WOODS_HEIGHT = 2;

/** Whether a step in this direction stays on a road or pavement. */
export function followsRoad(board: Board, from: Hex, direction: Facing): boolean {
  const here = terrainAt(board, from);
  const there = terrainAt(board, neighbour(from, direction));
  const leaves = here.paved || ((here.road ?? 0) & (1 << direction)) !== 0;
  const arrives = there.paved || ((there.road ?? 0) & (1 << ((direction + 3) % 6))) !== 0;
  return leaves && arrives;
}

/** 0 on the edge itself. */
export function distanceToEdge(board: Board, hex: Hex, edge: Edge): number {
  if (edge === 'north') return rowOf(hex) - 1;
  if (edge === 'south') return board.height - rowOf(hex);
  return edge === 'west' ? columnOf(hex) - 1 : board.width - columnOf(hex);
}
