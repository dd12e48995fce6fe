import { box, fill, INK, type Pen, type Point, polygon, stroke, trace, write } from '../canvas.js';
import { outOf, type Points } from './facts.js';
import { DANGER } from './panel.js';

/** One location on a figure. */
export interface Plate {
  name: string;
  outline: readonly Point[];
  /** The middle of its figures. */
  at: Point;
  armour: Points;
  structure?: Points;
  lost: boolean;
}

export const GAUGE = { whole: '#2f7d5b', worn: '#a8741a', failing: '#b8323f' };
const BONE = '#e6d8ab';

function gaugeColour([left, full]: Points): string {
  return left * 3 > full * 2 ? GAUGE.whole : left * 3 > full ? GAUGE.worn : GAUGE.failing;
}

function drawStructure(pen: Pen, structure: Points, [x, y]: Point): void {
  const exposed = structure[0] < structure[1];
  box(pen, [x - 45, y - 19], 90, 38, 19);
  fill(pen, exposed ? INK.hit : BONE);
  stroke(pen, exposed ? INK.white : INK.background, 2);
  write(pen, outOf(structure), [x, y], {
    size: 28,
    colour: exposed ? INK.white : INK.black,
    align: 'centre',
    width: 78,
  });
}

/** The colour drains from a plate as its armour goes. */
export function drawPlate(pen: Pen, { name, outline, at: [x, y], armour, structure, lost }: Plate): void {
  const heights = outline.map((point) => point[1]);
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  pen.save();
  polygon(pen, outline);
  stroke(pen, INK.panel, 12);
  fill(pen, lost ? INK.background : INK.raised);
  pen.clip();
  if (lost) {
    for (let down = top; down < bottom + 400; down += 26) {
      trace(pen, [
        [x - 200, down],
        [x + 200, down - 400],
      ]);
      stroke(pen, '#5a1a2a', 5);
    }
  } else if (armour[0] > 0) {
    const depth = ((bottom - top) * armour[0]) / Math.max(...armour);
    pen.fillStyle = gaugeColour(armour);
    pen.fillRect(x - 400, bottom - depth, 800, depth);
  }
  pen.restore();
  polygon(pen, outline);
  stroke(pen, lost || (armour[0] === 0 && armour[1] > 0) ? DANGER : INK.quiet, 3);

  const middle = structure || lost ? y : y + 18;
  write(pen, name, [x, middle - 38], { size: 26, colour: INK.text, align: 'centre' });
  const colour = lost ? DANGER : INK.white;
  write(pen, lost ? 'LOST' : outOf(armour), [x, middle], { size: 42, colour, align: 'centre', width: 96 });
  if (structure && !lost) drawStructure(pen, structure, [x, y + 44]);
}

export const mirrored = (points: readonly Point[]) => points.map(([x, y]): Point => [-x, y]);

/** A whole outline from its right half, which runs from top to bottom. */
export const symmetric = (half: readonly Point[]) => [...half, ...mirrored(half).reverse()];

/** Decoration that joins the plates. */
export function drawStrut(pen: Pen, outline: readonly Point[]): void {
  polygon(pen, outline);
  fill(pen, '#3d4859');
}

export function drawPlateKey(pen: Pen, [x, y]: Point): void {
  write(pen, 'Armour', [x + 60, y], { size: 30, colour: INK.white, align: 'centre' });
  box(pen, [x, y + 23], 120, 36, 18);
  fill(pen, BONE);
  write(pen, 'Structure', [x + 60, y + 41], { size: 25, colour: INK.black, align: 'centre' });
}
