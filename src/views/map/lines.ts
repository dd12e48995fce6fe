import type { Trail } from '../../game/scene.js';
import type { Side } from '../../rules/units/unit.js';
import {
  bearingOf,
  between,
  circle,
  fill,
  gap,
  INK,
  type Pen,
  type Point,
  placed,
  polygon,
  SIDE_COLOURS,
  stroke,
  towards,
  trace,
} from '../canvas.js';
import { SIDE_INKS } from './counters.js';

/** A line that is straight when `control` is its middle. */
export interface Curve {
  start: Point;
  control: Point;
  end: Point;
}

export const pointOn = ({ start, control, end }: Curve, share: number) =>
  between(between(start, control, share), between(control, end, share), share);

/** Bowed to the right of its direction of travel. */
export const bowed = (start: Point, end: Point, bow: number): Curve => ({
  start,
  control: towards(between(start, end, 0.5), bearingOf(start, end) + 90, 2 * bow),
  end,
});

function drawJump(pen: Pen, side: Side, start: Point, end: Point): void {
  const length = gap(start, end);
  const arc = bowed(start, end, Math.min(36, length / 8) * (end[0] > start[0] ? -1 : 1));
  const dots = Math.max(2, Math.round(length / 21));
  for (let dot = 1; dot <= dots; dot++) {
    circle(pen, pointOn(arc, dot / dots), 6.5);
    fill(pen, SIDE_COLOURS[side]);
    stroke(pen, SIDE_INKS[side], 2.2);
  }
}

function drawChevrons(pen: Pen, side: Side, from: Point, to: Point): void {
  const count = Math.max(1, Math.round(gap(from, to) / 28));
  for (let chevron = 0; chevron < count; chevron++) {
    placed(pen, between(from, to, (chevron + 0.5) / count), { turn: bearingOf(from, to) }, () => {
      // biome-ignore format: a shape
      trace(pen, [[-5, 3], [0, -3], [5, 3]]);
      stroke(pen, SIDE_INKS[side], 3);
    });
  }
}

export function drawTrail(pen: Pen, { side, mode }: Omit<Trail, 'hexes'>, points: Point[]): void {
  const [start, end] = [points[0], points.at(-1)];
  if (!start || !end || points.every((point) => gap(start, point) === 0)) return;
  if (mode === 'jump') drawJump(pen, side, start, end);
  else {
    const width = mode === 'run' ? 12 : 6.5;
    trace(pen, points);
    stroke(pen, SIDE_INKS[side], width + 4);
    stroke(pen, SIDE_COLOURS[side], width);
  }
  if (mode === 'run') {
    points.forEach((to, index) => {
      const from = points[index - 1];
      if (from && gap(from, to) > 0) drawChevrons(pen, side, from, to);
    });
  }
  circle(pen, start, 11.5);
  fill(pen, SIDE_COLOURS[side]);
  stroke(pen, SIDE_INKS[side], 2.5);
  circle(pen, start, 4.5);
  fill(pen, SIDE_INKS[side]);
}

export const AIM_COLOUR = '#6a2bb8';

const ARROWS = {
  hit: { colour: INK.hit, casing: INK.white, width: 7, dashes: undefined },
  miss: { colour: INK.white, casing: INK.black, width: 4, dashes: [13, 13] },
  aim: { colour: AIM_COLOUR, casing: INK.white, width: 5, dashes: undefined },
};
export type ArrowKind = keyof typeof ARROWS;

export function drawArrow(pen: Pen, kind: ArrowKind, { start, control, end }: Curve): void {
  const { colour, casing, width, dashes } = ARROWS[kind];
  const back = bearingOf(end, control);
  const neck = towards(end, back, 24);
  const shaft = () => {
    trace(pen, [start]);
    pen.quadraticCurveTo(...control, ...neck);
  };
  shaft();
  stroke(pen, casing, width + 4, dashes);
  polygon(pen, [end, towards(neck, back + 80, 11), towards(neck, back - 80, 11)]);
  stroke(pen, casing, 4);
  fill(pen, colour);
  shaft();
  stroke(pen, colour, width, dashes);
}
