import type { MapScene } from '../../game/scene.js';
import { FACING_NAMES, FACINGS, hexAt } from '../../rules/board/hex.js';
import { SIDES } from '../../rules/units/unit.js';
import { fill, INK, type Pen, type Point, placed, polygon, printable, towards, write } from '../canvas.js';
import { drawCounter } from './counters.js';
import { type Frame, HEADER_HEIGHT, PAGE_WIDTH, pixelOf } from './frame.js';
import { SIDE_NAMES } from './scene.js';
import { stamp } from './sprites.js';

const TITLE_WIDTH = 750;

function drawCompass(pen: Pen, centre: Point): void {
  for (const facing of FACINGS) {
    const bearing = facing * 60;
    for (const turn of [-30, 30]) {
      polygon(pen, [centre, towards(centre, bearing, 45), towards(centre, bearing + turn, 15)]);
      fill(pen, turn > 0 ? INK.faint : facing === 0 ? INK.white : INK.quiet);
    }
    const at = towards(centre, bearing, facing % 3 ? 76 : 62);
    write(pen, FACING_NAMES[facing], at, { size: 27, colour: INK.white, align: 'centre' });
  }
}

export function drawHeader(pen: Pen, { title, subtitle }: MapScene, frame: Frame): void {
  placed(pen, [0, 0], { scale: frame.pageScale }, () => {
    pen.fillStyle = INK.panel;
    pen.fillRect(0, 0, PAGE_WIDTH + 1, HEADER_HEIGHT);
    write(pen, printable(title) || 'Battlefield', [48, 53], { size: 60, colour: INK.white, width: TITLE_WIDTH });
    write(pen, printable(subtitle), [48, 121], { size: 38, colour: INK.quiet, width: TITLE_WIDTH });
    SIDES.forEach((side, row) => {
      const y = 51 + row * 68;
      drawCounter(pen, { id: side === 'players' ? 'A' : 'B', side, kind: 'mech', facing: 1 }, [848, y], 0.6);
      write(pen, SIDE_NAMES[side], [895, y - 1], { size: 36, colour: INK.white });
    });
    stamp(pen, { name: 'compass', reach: [96, 84], draw: (sprite) => drawCompass(sprite, [0, 0]) }, [1148, 85]);
  });
}

/** Column and row numbers round the board, thinned out where they would touch. */
export function drawRulers(pen: Pen, frame: Frame): void {
  const { crop, origin, pageScale, scale, boardWidth } = frame;
  const every = [1, 2, 5, 10].find((step) => step * 72 * scale >= 36 * pageScale) ?? 10;
  const number = (value: number, at: Point) => {
    if (value % every) return;
    write(pen, String(value).padStart(2, '0'), at, { size: 28 * pageScale, colour: INK.quiet, align: 'centre' });
  };
  for (let column = crop.left; column <= crop.right; column++) {
    number(column, [pixelOf(frame, hexAt(column, crop.top))[0], origin[1] - 22 * pageScale]);
  }
  for (let row = crop.top; row <= crop.bottom; row++) {
    number(row, [origin[0] - 24 * pageScale, pixelOf(frame, hexAt(crop.left, row))[1]]);
    number(row, [origin[0] + boardWidth + 24 * pageScale, pixelOf(frame, hexAt(crop.right, row))[1]]);
  }
}
