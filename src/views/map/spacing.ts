import type { Facing, Hex } from '../../rules/board/hex.js';
import { minBy } from '../../rules/lists.js';
import { required } from '../../rules/result.js';
import { bearingOf, gap, type Point, towards } from '../canvas.js';
import { COUNTER_RADIUS, NOSE_LENGTH } from './counters.js';

interface Area {
  centre: Point;
  size: Point;
  /** How much it matters that this stays uncovered. */
  weight: number;
}

const shared = (a: number, b: number, apart: number) => Math.max(0, Math.min(a, b, (a + b) / 2 - Math.abs(apart)));

const overlap = (centre: Point, size: Point, area: Omit<Area, 'weight'>) =>
  shared(size[0], area.size[0], centre[0] - area.centre[0]) * shared(size[1], area.size[1], centre[1] - area.centre[1]);

const LABEL_WEIGHT = 40;
const LABEL_GAP = 5;

/** Keeps labels inside the picture, and off the counters and each other. */
export class Spacing {
  readonly #taken: Area[] = [];

  constructor(private readonly bounds: Omit<Area, 'weight'>) {}

  reserve(centre: Point, size: Point, weight: number): void {
    this.#taken.push({ centre, size, weight });
  }

  /** Takes the spot that covers least; the earlier of two that are as good. */
  claim(spots: readonly Point[], [width, height]: Point): Point {
    const size: Point = [width + LABEL_GAP, height + LABEL_GAP];
    const cost = (centre: Point) => {
      let covered = LABEL_WEIGHT * (size[0] * size[1] - overlap(centre, size, this.bounds));
      for (const area of this.#taken) covered += area.weight * overlap(centre, size, area);
      return Math.round(covered);
    };
    const best = required(spots.find((spot) => cost(spot) === 0) ?? minBy(spots, cost), 'spot for a label');
    this.reserve(best, size, LABEL_WEIGHT);
    return best;
  }
}

const NUDGES = 30;

/** Pushes apart counters that would hide each other: nose to nose, or larger than the hexes of a scaled-down board. */
export function spreadOut(wanted: readonly { hex: Hex; at: Point; facing: Facing | null }[]): Map<Hex, Point> {
  const counters = wanted.map((counter) => ({ ...counter }));
  const reach = (facing: Facing | null, bearing: number) =>
    facing !== null && Math.cos(((bearing - facing * 60) * Math.PI) / 180) > 0.9 ? NOSE_LENGTH - 6 : COUNTER_RADIUS;
  for (let nudge = 0, crowded = true; crowded && nudge < NUDGES; nudge++) {
    crowded = false;
    for (const a of counters) {
      for (const b of counters) {
        if (a.hex >= b.hex || gap(a.at, b.at) > 2 * NOSE_LENGTH) continue;
        const away = bearingOf(a.at, b.at);
        const push = (reach(a.facing, away) + reach(b.facing, away + 180) - gap(a.at, b.at)) / 2;
        if (push < 0.5) continue;
        [a.at, b.at] = [towards(a.at, away, -push), towards(b.at, away, push)];
        crowded = true;
      }
    }
  }
  return new Map(counters.map(({ hex, at }) => [hex, at]));
}
