import type { MapScene } from '../../game/scene.js';
import { type Board, onBoard } from '../../rules/board/board.js';
import { columnOf, type Hex, hexAt, rowOf } from '../../rules/board/hex.js';
import { isActive } from '../../rules/units/unit.js';
import type { Point } from '../canvas.js';
import { objectiveHexes } from './scene.js';

/** A hex at scale 1. These stay whole numbers at every sixth of that, so tiles land on whole pixels. */
export const RADIUS = 48;
export const HALF_HEIGHT = 42;
const COLUMN_STEP = 72;

/** The width that the header and legend are laid out for: that of a 16-column map at scale 1. */
export const PAGE_WIDTH = 1272;
export const HEADER_HEIGHT = 168;
const PAGE_BOARD_WIDTH = 1176;
const RULER_HEIGHT = 44;
const FOOT_HEIGHT = 18;

const FULL_SIZE = {
  scale: { usual: 1, most: 1.5 },
  page: 1,
  /** A board is enlarged until it fills this many pixels across or down. */
  room: { across: PAGE_BOARD_WIDTH, down: PAGE_WIDTH },
  columns: { fewest: 16, uncropped: 20, margin: 2 },
  rows: { fewest: 17, uncropped: 22, margin: 2 },
};
/** Its hexes have fewer pixels, on a page of 636 or more: two for each point that a phone's Discord gives a picture. */
const CLOSE_UP = {
  scale: { usual: 2 / 3, most: 1 },
  page: 1 / 2,
  room: { across: PAGE_BOARD_WIDTH / 2, down: PAGE_WIDTH / 2 },
  columns: { fewest: 12, uncropped: 12, margin: 2 },
  rows: { fewest: 9, uncropped: 9, margin: 2 },
};
const COMPACT = {
  scale: { usual: 1 / 2, most: 1 },
  page: 1 / 2,
  room: { across: 700, down: 800 },
  columns: { fewest: 10, uncropped: 10, margin: 1 },
  rows: { fewest: 7, uncropped: 7, margin: 1 },
};
const formatOf = ({ closeUp, compact }: MapScene) => (closeUp ? CLOSE_UP : compact ? COMPACT : FULL_SIZE);
const MAX_BOARD_WIDTH = 1900;
const MAX_BOARD_HEIGHT = 2200;

/** Too large for its map to show all of it as a matter of course. */
export const isLarge = ({ width, height }: Board) =>
  width > FULL_SIZE.columns.uncropped || height > FULL_SIZE.rows.uncropped;

/** The columns and rows on show, ends included. */
export interface Crop {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function actionOf(scene: MapScene): Hex[] {
  return [
    ...scene.units.filter(isActive).map((unit) => unit.at),
    ...(scene.trails ?? []).flatMap((trail) => trail.hexes),
    ...[...(scene.shots ?? []), ...(scene.aims ?? [])].flatMap(({ from, to }) => [from, to]),
    ...(scene.ghosts ?? []).map((ghost) => ghost.at),
    ...(scene.highlights ?? []).filter(({ kind }) => kind !== 'seen').map(({ hex }) => hex),
    ...objectiveHexes(scene).map(({ hex }) => hex),
  ];
}

function span(
  places: number[],
  length: number,
  { fewest, uncropped, margin }: typeof FULL_SIZE.rows,
): [number, number] {
  if (length <= uncropped || places.length === 0) return [1, length];
  const [low, high] = [Math.max(1, Math.min(...places) - margin), Math.min(length, Math.max(...places) + margin)];
  const shown = Math.max(fewest, high - low + 1);
  const first = Math.min(Math.max(1, Math.round((low + high + 1 - shown) / 2)), length - shown + 1);
  return [first, first + shown - 1];
}

export function cropOf(scene: MapScene): Crop {
  const { board, focus, whole } = scene;
  const { columns, rows } = formatOf(scene);
  const hexes = whole ? [] : (focus?.length ? focus : actionOf(scene)).filter((hex) => onBoard(board, hex));
  const [left, right] = span(hexes.map(columnOf), board.width, columns);
  const [top, bottom] = span(hexes.map(rowOf), board.height, rows);
  return { left, right, top, bottom };
}

export const inCrop = ({ left, right, top, bottom }: Crop, hex: Hex) =>
  columnOf(hex) >= left && columnOf(hex) <= right && rowOf(hex) >= top && rowOf(hex) <= bottom;

export const isCropped = ({ left, right, top, bottom }: Crop, board: Board) =>
  right - left + 1 < board.width || bottom - top + 1 < board.height;

export function hexesIn({ left, right, top, bottom }: Crop): Hex[] {
  const hexes: Hex[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) hexes.push(hexAt(column, row));
  }
  return hexes;
}

/** From the crop's top left corner, at scale 1. */
export const centreIn = (crop: Crop, hex: Hex): Point => [
  RADIUS + (columnOf(hex) - crop.left) * COLUMN_STEP,
  HALF_HEIGHT * (2 * (rowOf(hex) - crop.top) + 2 - (columnOf(hex) & 1)),
];

const CORNERS: readonly Point[] = [
  [-RADIUS / 2, -HALF_HEIGHT],
  [RADIUS / 2, -HALF_HEIGHT],
  [RADIUS, 0],
  [RADIUS / 2, HALF_HEIGHT],
  [-RADIUS / 2, HALF_HEIGHT],
  [-RADIUS, 0],
];

/** The side that faces direction `n` runs from corner `n` to the next. */
export function cornerOf([x, y]: Point, corner: number, size = 1): Point {
  const [across, down] = CORNERS[corner % 6] ?? [0, 0];
  return [x + across * size, y + down * size];
}

export const cornersOf = (centre: Point, size = 1) => CORNERS.map((_, corner) => cornerOf(centre, corner, size));

/** Where the board lies in the picture, in pixels. */
export interface Frame {
  crop: Crop;
  /** Of the terrain. */
  scale: number;
  /** Of counters and arrows, which shrink less than the terrain so that they stay readable. */
  counterScale: number;
  /** Of the header, rulers and legend. */
  pageScale: number;
  width: number;
  origin: Point;
  boardWidth: number;
  boardHeight: number;
  legendTop: number;
}

export function frameOf(scene: MapScene): Frame {
  const crop = cropOf(scene);
  const across = (crop.right - crop.left) * COLUMN_STEP + 2 * RADIUS;
  const down = (2 * (crop.bottom - crop.top) + 3) * HALF_HEIGHT;
  const { scale: range, page, room } = formatOf(scene);
  const enlarged = Math.min(range.most, room.across / across, room.down / down);
  const fit = Math.min(Math.max(range.usual, enlarged), MAX_BOARD_WIDTH / across, MAX_BOARD_HEIGHT / down);
  const scale = Math.floor(fit * 6) / 6;
  const [boardWidth, boardHeight] = [Math.round(across * scale), Math.round(down * scale)];
  const pageScale = Math.max(page, boardWidth / PAGE_BOARD_WIDTH);
  const width = Math.round(PAGE_WIDTH * pageScale);
  const top = Math.round((HEADER_HEIGHT + RULER_HEIGHT) * pageScale);
  return {
    crop,
    scale,
    counterScale: Math.max(scale, Math.min(0.66 * pageScale, 2.7 * scale)),
    pageScale,
    width,
    origin: [Math.round((width - boardWidth) / 2), top],
    boardWidth,
    boardHeight,
    legendTop: top + boardHeight + Math.round(FOOT_HEIGHT * pageScale),
  };
}

export function pixelOf({ crop, scale, origin }: Frame, hex: Hex): Point {
  const [x, y] = centreIn(crop, hex);
  return [origin[0] + x * scale, origin[1] + y * scale];
}
