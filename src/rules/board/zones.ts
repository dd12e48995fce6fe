import { z } from 'zod';
import { type Board, distanceToEdge, EDGES, type Edge, edgeSchema } from './board.js';
import { columnOf, type Hex, hexAt, rowOf } from './hex.js';

/** How far a zone reaches in from an edge, in hexes. */
export const ZONE_DEPTH = 3;

const CORNERS = {
  'north-east': ['north', 'east'],
  'south-east': ['south', 'east'],
  'south-west': ['south', 'west'],
  'north-west': ['north', 'west'],
} as const;

/** Where a side may deploy. */
export const zoneSchema = z.enum([
  ...EDGES,
  'north-east',
  'south-east',
  'south-west',
  'north-west',
  'centre',
  'any edge',
  'anywhere',
]);
export type Zone = z.infer<typeof zoneSchema>;

const isCorner = (zone: Zone): zone is keyof typeof CORNERS => zone in CORNERS;

/** The one edge or two that a zone lies along; none for a zone that favours no edge. */
export function edgesOf(zone: Zone): readonly Edge[] {
  if (isCorner(zone)) return CORNERS[zone];
  const edge = edgeSchema.safeParse(zone).data;
  return edge ? [edge] : [];
}

export const middleOf = (board: Board) => hexAt(Math.ceil(board.width / 2), Math.ceil(board.height / 2));

const acrossFrom = (board: Board, edge: Edge) => (edge === 'north' || edge === 'south' ? board.height : board.width);

export function isInZone(board: Board, zone: Zone, hex: Hex): boolean {
  const isBy = (edge: Edge) => distanceToEdge(board, hex, edge) < ZONE_DEPTH;
  const isWithin = (share: number) => (edge: Edge) =>
    distanceToEdge(board, hex, edge) < Math.floor(acrossFrom(board, edge) * share);
  if (zone === 'anywhere') return true;
  if (zone === 'any edge') return EDGES.some(isBy);
  if (zone === 'centre') return !EDGES.some(isWithin(1 / 3));
  // A corner runs halfway along each of its edges.
  return isCorner(zone) ? CORNERS[zone].some(isBy) && CORNERS[zone].every(isWithin(1 / 2)) : isBy(zone);
}

/** How far a hex is from where a force gathers in this zone: a hex in from an edge, at its middle or near a corner. */
export function strayingFrom(board: Board, zone: Zone, home: Edge): (hex: Hex) => number {
  const middle = middleOf(board);
  if (zone === 'centre') return (hex) => Math.hypot(columnOf(hex) - columnOf(middle), rowOf(hex) - rowOf(middle));
  const [edge = home, flank] = edgesOf(zone);
  const along = edge === 'north' || edge === 'south' ? columnOf : rowOf;
  const aside = (hex: Hex) => (flank ? distanceToEdge(board, hex, flank) - ZONE_DEPTH : along(hex) - along(middle));
  return (hex) => 3 * Math.abs(distanceToEdge(board, hex, edge) - 1) + Math.abs(aside(hex)) / 2;
}
