import { z } from 'zod';

/** A hex is its printed name as a number: 0507 is 507. Hexes are flat-topped; even columns sit half a hex lower. */
export type Hex = number;
export const hexSchema = z.int().min(101).max(9999);

export const facingSchema = z.literal([0, 1, 2, 3, 4, 5]);
/** 0 is north, then clockwise. */
export type Facing = z.infer<typeof facingSchema>;
export const FACINGS = [0, 1, 2, 3, 4, 5] as const;
export const FACING_NAMES = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;

export const hexAt = (column: number, row: number): Hex => column * 100 + row;
export const columnOf = (hex: Hex) => (hex / 100) | 0;
export const rowOf = (hex: Hex) => hex % 100;
export const hexName = (hex: Hex) => String(hex).padStart(4, '0');

export function readHex(text: string): Hex | undefined {
  const hex = /^\d{3,4}$/.test(text.trim()) ? Number(text) : 0;
  return columnOf(hex) > 0 && rowOf(hex) > 0 ? hex : undefined;
}

export const turned = (facing: Facing, faces: number) => ((((facing + faces) % 6) + 6) % 6) as Facing;

const FROM_ODD_COLUMN = [-1, 99, 100, 1, -100, -101] as const;
const FROM_EVEN_COLUMN = [-1, 100, 101, 1, -99, -100] as const;

/** May be off the board. */
export const neighbour = (hex: Hex, direction: Facing): Hex =>
  hex + (columnOf(hex) & 1 ? FROM_ODD_COLUMN : FROM_EVEN_COLUMN)[direction];

export const neighbours = (hex: Hex) => FACINGS.map((direction) => neighbour(hex, direction));

/** The centre's height on the page, in half hexes, which keeps the geometry in whole numbers. */
const halfRowOf = (hex: Hex) => 2 * rowOf(hex) + 1 - (columnOf(hex) & 1);

export function distance(from: Hex, to: Hex): number {
  const across = Math.abs(columnOf(to) - columnOf(from));
  const down = Math.abs(halfRowOf(to) - halfRowOf(from));
  return across + Math.max(0, (down - across) >> 1);
}

/** Degrees clockwise from the facing, 0 up to 360. Rounded so that a line along an arc's edge is exactly on it. */
export function bearing(from: Hex, to: Hex, facing: Facing = 0): number {
  const radians = Math.atan2((columnOf(to) - columnOf(from)) * Math.sqrt(3), halfRowOf(from) - halfRowOf(to));
  return (Math.round((radians * 180e4) / Math.PI) / 1e4 - facing * 60 + 720) % 360;
}

export const directionTo = (from: Hex, to: Hex) => turned(0, Math.round(bearing(from, to) / 60));

export interface LineHex {
  hex: Hex;
  /** Set where the line runs exactly along the edge between two hexes. */
  edge: 'left' | 'right' | null;
}

/** Every hex that the line between two centres touches, in order, without its two ends. Some may be off the board. */
export function lineBetween(from: Hex, to: Hex): LineHex[] {
  // Stretched so that centres and corners are whole numbers: a column is 3 wide, and a row 2 high.
  const [x0, y0] = [3 * columnOf(from), halfRowOf(from)];
  const [dx, dy] = [3 * columnOf(to) - x0, halfRowOf(to) - y0];
  const reach = Math.max(Math.abs(2 * dy), Math.abs(dx) + Math.abs(dy));
  const alongEdges = dy === 0 || Math.abs(dx) === Math.abs(dy);
  const touched: (LineHex & { along: number })[] = [];
  for (
    let column = Math.min(columnOf(from), columnOf(to));
    column <= Math.max(columnOf(from), columnOf(to));
    column++
  ) {
    for (let row = Math.min(rowOf(from), rowOf(to)) - 1; row <= Math.max(rowOf(from), rowOf(to)) + 1; row++) {
      const hex = hexAt(column, row);
      const [x, y] = [3 * column - x0, halfRowOf(hex) - y0];
      const aside = dx * y - dy * x;
      const along = dx * x + 3 * dy * y;
      if (Math.abs(aside) > reach || along <= 0 || along >= dx * dx + 3 * dy * dy) continue;
      touched.push({ hex, along, edge: alongEdges && aside !== 0 ? (aside < 0 ? 'left' : 'right') : null });
    }
  }
  return touched.sort((a, b) => a.along - b.along);
}
