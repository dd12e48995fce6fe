import type { MapScene, Shot } from '../../game/scene.js';
import type { Hex } from '../../rules/board/hex.js';
import { groupBy, sum } from '../../rules/lists.js';
import { bearingOf, gap, INK, type Point, towards } from '../canvas.js';
import { damageTag, type Tag } from './counters.js';
import { AIM_COLOUR, type ArrowKind, bowed, type Curve } from './lines.js';

export interface Arrow {
  kind: ArrowKind;
  curve: Curve;
  /** Another arrow runs the other way on its left. */
  opposed: boolean;
  tag?: Tag;
}

/** One shot for each shooter and target: a miss only if every weapon missed. */
export function volleysOf(shots: readonly Shot[] = []): Shot[] {
  return [...groupBy(shots, ({ from, to }) => `${from} ${to}`).values()].flatMap((volley) => {
    const hits = volley.flatMap(({ damage }) => damage ?? []);
    return volley.slice(0, 1).map((shot) => ({ ...shot, damage: hits.length ? sum(hits) : null }));
  });
}

/** Counters this close leave no room for a straight arrow between them. */
const CLOSE = 150;
const LANE = 13;

function curveOf(from: Point, to: Point, opposed: boolean): Curve {
  const ahead = bearingOf(from, to);
  if (gap(from, to) < CLOSE) return bowed(towards(from, ahead + 85, 30), towards(to, ahead + 100, 42), 28);
  const inLane = (point: Point) => towards(point, ahead + 90, opposed ? LANE : 0);
  return bowed(inLane(towards(from, ahead, 26)), inLane(towards(to, ahead, -50)), 0);
}

/** Arrows that would meet head on each keep to their right. */
export function arrowsOf({ shots, aims = [] }: MapScene, placeOf: (hex: Hex) => Point): Arrow[] {
  const tag = (text: string, colour: string): Tag => ({ text, colour, ink: INK.white, size: 30 });
  const lines = [
    ...volleysOf(shots).map(({ from, to, damage }) =>
      damage === null
        ? { from, to, kind: 'miss' as const, tag: undefined }
        : { from, to, kind: 'hit' as const, tag: damageTag(damage) },
    ),
    ...aims.map(({ from, to, label }) => ({ from, to, kind: 'aim' as const, tag: tag(label, AIM_COLOUR) })),
  ]
    .filter(({ from, to }) => from !== to)
    .map((line) => ({ ...line, from: placeOf(line.from), to: placeOf(line.to) }));
  const liesOn = (point: Point, from: Point, to: Point) => gap(from, point) + gap(point, to) - gap(from, to) < 1;
  return lines
    .map(({ from, to, kind, tag }) => {
      const opposed = lines.some(
        (other) =>
          Math.abs(Math.abs(bearingOf(from, to) - bearingOf(other.from, other.to)) - 180) < 3 &&
          (liesOn(other.from, from, to) || liesOn(other.to, from, to) || liesOn(from, other.from, other.to)),
      );
      return { kind, tag, opposed, curve: curveOf(from, to, opposed) };
    })
    .sort((a, b) => Number(b.kind === 'miss') - Number(a.kind === 'miss'));
}
