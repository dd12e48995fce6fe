import type { Hex } from '../../rules/hex.js';
import { minBy } from '../../rules/lists.js';
import { required } from '../../rules/result.js';
import { bearingOf, gap, type Point, towards } from '../canvas.js';

interface Area {
  centre: Point;
  size: Point;
  /** How much it matters that this stays uncovered. */
  weight: number;
}

function overlap(a: Omit<Area, 'weight'>, b: Omit<Area, 'weight'>): number {
  const along = (axis: 0 | 1) =>
    Math.max(
      0,
      Math.min(
        a.size[axis],
        b.size[axis],
        (a.size[axis] + b.size[axis]) / 2 - Math.abs(a.centre[axis] - b.centre[axis]),
      ),
    );
  return along(0) * along(1);
}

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
      let covered = LABEL_WEIGHT * (size[0] * size[1] - overlap({ centre, size }, this.bounds));
      for (const area of this.#taken) covered += area.weight * overlap({ centre, size }, area);
      return Math.round(covered);
    };
    const best = required(minBy(spots, cost), 'spot for a label');
    this.reserve(best, size, LABEL_WEIGHT);
    return best;
  }
}

const NUDGES = 30;

/** On a scaled-down board counters are larger than their hexes, so neighbours are pushed apart. */
export function spreadOut(centres: ReadonlyMap<Hex, Point>, apart: number): Map<Hex, Point> {
  const counters = [...centres].map(([hex, at]) => ({ hex, at }));
  for (let nudge = 0, crowded = true; crowded && nudge < NUDGES; nudge++) {
    crowded = false;
    for (const a of counters) {
      for (const b of counters) {
        const push = (apart - gap(a.at, b.at)) / 2;
        if (a.hex >= b.hex || push < 0.5) continue;
        const away = bearingOf(a.at, b.at);
        [a.at, b.at] = [towards(a.at, away, -push), towards(b.at, away, push)];
        crowded = true;
      }
    }
  }
  return new Map(counters.map(({ hex, at }) => [hex, at]));
}
