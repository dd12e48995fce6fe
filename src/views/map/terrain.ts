import { type Board, CLEAR, followsRoad, onBoard, type Terrain, terrainAt } from '../../rules/board.js';
import { FACINGS, type Facing, type Hex, hexName, neighbour, neighbours } from '../../rules/hex.js';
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
import { stampTile, tileOf } from './tiles.js';

const CONTOUR = '#4b3a26';
const LETTERING = '#27301f';
/** Below this scale, lettering in a hex is too small to read. */
const LETTERED_SCALE = 0.5;

export const levelLabel = (level: number) => `L${String(level).replace('-', '−')}`;

/** A bridge stands over whatever lies lowest beside it. */
function groundAt(board: Board, hex: Hex): Terrain {
  const terrain = terrainAt(board, hex);
  if (!terrain.bridge) return terrain;
  const around = neighbours(hex)
    .filter((next) => onBoard(board, next))
    .map((next) => terrainAt(board, next))
    .filter((next) => !next.bridge);
  const level = Math.min(terrain.level, ...around.map((next) => next.level));
  return { ...CLEAR, level, water: around.some((next) => next.water !== null) ? 1 : null };
}

/** A bar along one side of a hex, between two distances from that side; outwards is positive. */
function band(pen: Pen, centre: Point, side: Facing, inner: number, outer: number, colour: string): void {
  const [near, far] = [1 + inner / HALF_HEIGHT, 1 + outer / HALF_HEIGHT];
  polygon(pen, [
    cornerOf(centre, side, near),
    cornerOf(centre, side + 1, near),
    cornerOf(centre, side + 1, far),
    cornerOf(centre, side, far),
  ]);
  fill(pen, colour);
}

/** The side of a hex that stands above its neighbour. Teeth mark a drop of two levels or more. */
export function drawSlope(pen: Pen, centre: Point, side: Facing, drop: number): void {
  band(pen, centre, side, 0, 7, '#2a200f26');
  band(pen, centre, side, -4.5, 0, '#fffbeab0');
  band(pen, centre, side, -1.5, 2, CONTOUR);
  if (drop < 2) return;
  const along = (share: number) => between(cornerOf(centre, side), cornerOf(centre, side + 1), share);
  for (const start of [0, 0.25, 0.5, 0.75]) {
    polygon(pen, [along(start), along(start + 0.25), towards(along(start + 0.125), side * 60, 12)]);
    fill(pen, CONTOUR);
  }
}

export function drawRoad(pen: Pen, centre: Point, exits: readonly Facing[], bridge: boolean): void {
  const ends = exits.map((exit) => between(cornerOf(centre, exit), cornerOf(centre, exit + 1), 0.5));
  const [first = towards(centre, 270, 14), second = ends.length ? centre : towards(centre, 90, 14)] = ends;
  pen.beginPath();
  pen.moveTo(...first);
  if (ends.length === 2) pen.quadraticCurveTo(...centre, ...second);
  else {
    pen.lineTo(...centre);
    for (const end of [second, ...ends.slice(2)]) {
      pen.lineTo(...end);
      pen.lineTo(...centre);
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
  const size = frame.scale < 0.8 ? 19 : 17;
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
    letter(hexName(hex), y - 29, haloed);
    const heights = heightsOf(terrain);
    if (heights) letter(heights, y + 29, haloed || terrain.woods === 2);
  }
}

/** Everything on the board that stays put, with the crop's top left corner at the origin. */
export function drawTerrain(pen: Pen, board: Board, frame: Frame): void {
  const { crop, scale } = frame;
  const hexes = hexesIn(crop);
  const ground = new Map(hexes.map((hex) => [hex, groundAt(board, hex)]));
  pen.imageSmoothingEnabled = false;
  for (const [hex, terrain] of ground) {
    const [x, y] = centreIn(crop, hex);
    stampTile(pen, tileOf(terrain), [x * scale, y * scale], scale);
  }
  placed(pen, [0, 0], { scale }, () => {
    for (const [hex, terrain] of ground) {
      const centre = centreIn(crop, hex);
      for (const side of FACINGS) {
        const next = ground.get(neighbour(hex, side));
        if (!next) continue;
        if (next.level < terrain.level) drawSlope(pen, centre, side, terrain.level - next.level);
        else if (terrain.water !== null && next.water === null && next.level === terrain.level) {
          band(pen, centre, side, -1.75, 1.75, '#e9f3e4');
        }
      }
    }
    for (const hex of hexes) {
      const { road, bridge, building } = terrainAt(board, hex);
      if (bridge || (road !== null && !building)) drawRoad(pen, centreIn(crop, hex), exitsOf(board, hex), bridge);
    }
    letterHexes(pen, board, frame, hexes);
  });
}
