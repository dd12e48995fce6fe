import { type Board, CLEAR, followsRoad, onBoard, type Terrain, terrainAt } from '../../rules/board/board.js';
import { FACINGS, type Facing, type Hex, hexName, neighbour, neighbours } from '../../rules/board/hex.js';
import {
  BASELINE,
  between,
  fill,
  INK,
  type Pen,
  type Point,
  placed,
  polygon,
  setFont,
  stroke,
  towards,
} from '../canvas.js';
import { centreIn, cornerOf, type Frame, HALF_HEIGHT, hexesIn } from './frame.js';
import { stampHex } from './sprites.js';
import { drawTile, tileOf } from './tiles.js';

const CONTOUR = '#4b3a26';
const SHORE = '#e9f3e4';
const LETTERING = '#27301f';
/** Below this scale, lettering in a hex is too small to read. */
const LETTERED_SCALE = 0.5;

export const levelLabel = (level: number) => `L${String(level).replace('-', '−')}`;

/** A bridge stands over whatever lies lowest beside it. */
export function groundAt(board: Board, hex: Hex): Terrain {
  const terrain = terrainAt(board, hex);
  if (!terrain.bridge) return terrain;
  const around = neighbours(hex)
    .filter((next) => onBoard(board, next))
    .map((next) => terrainAt(board, next))
    .filter((next) => !next.bridge);
  const level = Math.min(terrain.level, ...around.map((next) => next.level));
  return { ...CLEAR, level, water: around.some((next) => next.water !== null) ? 1 : null };
}

/** A bar along one side of the hex at the origin, between two distances from that side; outwards is positive. */
function band(pen: Pen, side: Facing, inner: number, outer: number, colour: string): void {
  const [near, far] = [1 + inner / HALF_HEIGHT, 1 + outer / HALF_HEIGHT];
  polygon(pen, [
    cornerOf([0, 0], side, near),
    cornerOf([0, 0], side + 1, near),
    cornerOf([0, 0], side + 1, far),
    cornerOf([0, 0], side, far),
  ]);
  fill(pen, colour);
}

/** The side of a hex that stands above its neighbour. Teeth mark a drop of two levels or more. */
export function drawSlope(pen: Pen, side: Facing, drop: number): void {
  band(pen, side, 0, 7, '#2a200f26');
  band(pen, side, -4.5, 0, '#fffbeab0');
  band(pen, side, -1.5, 2, CONTOUR);
  if (drop < 2) return;
  const along = (share: number) => between(cornerOf([0, 0], side), cornerOf([0, 0], side + 1), share);
  for (const start of [0, 0.25, 0.5, 0.75]) {
    polygon(pen, [along(start), along(start + 0.25), towards(along(start + 0.125), side * 60, 11)]);
    fill(pen, CONTOUR);
  }
}

export function drawRoad(pen: Pen, exits: readonly Facing[], bridge: boolean): void {
  const centre: Point = [0, 0];
  const ends = exits.map((exit) => between(cornerOf(centre, exit), cornerOf(centre, exit + 1), 0.5));
  const [first, second] = ends;
  pen.beginPath();
  if (first && second && ends.length === 2) {
    pen.moveTo(...first);
    pen.quadraticCurveTo(...centre, ...second);
  } else {
    // Each arm runs a little past the centre, so that a junction has no notch.
    for (const end of first ? ends : [towards(centre, 90, 18), towards(centre, 270, 18)]) {
      pen.moveTo(...between(end, centre, 1.18));
      pen.lineTo(...end);
    }
  }
  pen.lineCap = 'butt';
  if (bridge) stroke(pen, '#33281c', 40);
  stroke(pen, bridge ? '#d8b98a' : '#6f7275', bridge ? 34 : 27);
  stroke(pen, '#c9cbca', 23);
  stroke(pen, '#ffffff', 2, [7, 7]);
  pen.lineCap = 'round';
}

function exitsOf(board: Board, hex: Hex): Facing[] {
  const { road } = terrainAt(board, hex);
  return FACINGS.filter((exit) => (road ? road & (1 << exit) : followsRoad(board, hex, exit)));
}

function heightsOf({ level, water, building }: Terrain): string {
  const parts = [level !== 0 && levelLabel(level), water !== null && `D${water}`, building && `H${building.height}`];
  return parts.filter(Boolean).join(' ');
}

/** Hexes' names and heights. With `haloed`, they stand out from whatever has been drawn over the ground. */
export function letterHexes(pen: Pen, board: Board, frame: Frame, hexes: Iterable<Hex>, haloed = false): void {
  if (frame.scale < LETTERED_SCALE) return;
  const size = frame.scale < 0.8 ? 19 : 18;
  setFont(pen, size);
  pen.textAlign = 'center';
  pen.lineWidth = 3.5;
  for (const hex of hexes) {
    const terrain = terrainAt(board, hex);
    const tile = tileOf(groundAt(board, hex));
    const [x, y] = centreIn(frame.crop, hex);
    const letter = (text: string, middle: number, halo: boolean) => {
      if (halo) {
        pen.strokeStyle = tile.colour;
        pen.strokeText(text, x, middle + size * BASELINE);
      }
      pen.fillText(text, x, middle + size * BASELINE);
    };
    pen.fillStyle = tile.dark ? INK.white : LETTERING;
    const underCliff = (side: Facing) => terrainAt(board, neighbour(hex, side)).level > terrain.level + 1;
    letter(hexName(hex), y - 29, haloed || underCliff(0));
    const heights = heightsOf(terrain);
    if (heights) letter(heights, y + 29, haloed || underCliff(3) || terrain.woods === 2);
  }
}

/** Everything on the board that stays put, with the crop's top left corner at the origin. */
export function drawTerrain(pen: Pen, board: Board, frame: Frame): void {
  const { crop, scale } = frame;
  const hexes = hexesIn(crop);
  const ground = new Map(hexes.map((hex) => [hex, groundAt(board, hex)]));
  for (const [hex, terrain] of ground) {
    const tile = tileOf(terrain);
    stampHex(pen, `${tile.colour} ${tile.feature}`, centreIn(crop, hex), scale, (sprite) => drawTile(sprite, tile));
  }
  for (const [hex, terrain] of ground) {
    const centre = centreIn(crop, hex);
    for (const side of FACINGS) {
      const next = ground.get(neighbour(hex, side));
      if (!next) continue;
      const drop = Math.min(2, terrain.level - next.level);
      if (drop > 0) stampHex(pen, `slope ${side} ${drop}`, centre, scale, (sprite) => drawSlope(sprite, side, drop));
      else if (drop === 0 && terrain.water !== null && next.water === null) {
        stampHex(pen, `shore ${side}`, centre, scale, (sprite) => band(sprite, side, -1.75, 1.75, SHORE));
      }
    }
  }
  for (const hex of hexes) {
    const { road, bridge, building } = terrainAt(board, hex);
    if (!bridge && (road === null || building)) continue;
    const exits = exitsOf(board, hex);
    stampHex(pen, `road ${exits} ${bridge}`, centreIn(crop, hex), scale, (sprite) => drawRoad(sprite, exits, bridge));
  }
  placed(pen, [0, 0], { scale }, () => letterHexes(pen, board, frame, hexes));
}
