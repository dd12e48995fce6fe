import type { MapScene } from '../../game/scene.js';
import { terrainAt } from '../../rules/board/board.js';
import type { Hex } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import type { Objective } from '../../rules/objectives.js';
import { isActive, isAirborne, type Unit } from '../../rules/units/unit.js';
import {
  bearingOf,
  circle,
  fill,
  gap,
  INK,
  type Pen,
  type Point,
  placed,
  printable,
  stroke,
  towards,
  trace,
  write,
} from '../canvas.js';
import { type Arrow, arrowsOf } from './arrows.js';
import {
  COUNTER_RADIUS,
  type Counter,
  counterKindOf,
  counterOf,
  damageTag,
  drawCounter,
  drawGhost,
  drawTag,
  drawWreck,
  elevationTag,
  hasFacing,
  NOSE_LENGTH,
  STATES,
  sideTag,
  stateTag,
  type Tag,
  tagSize,
} from './counters.js';
import { drawFarUnits } from './faraway.js';
import { type Frame, inCrop, pixelOf } from './frame.js';
import { drawArrow, drawTrail, pointOn } from './lines.js';
import { liesOnField, objectiveHexes } from './scene.js';
import { Spacing, spreadOut } from './spacing.js';
import { type Sprite, stamp } from './sprites.js';
import { letterHexes, levelLabel } from './terrain.js';
import { conifer } from './tiles.js';

const BADGE_RADIUS = 17;
const BADGE: Sprite = {
  name: 'badge',
  reach: [BADGE_RADIUS + 3, BADGE_RADIUS + 3],
  draw(pen) {
    circle(pen, [0, 0], BADGE_RADIUS);
    fill(pen, INK.cream);
    stroke(pen, INK.black, 2.5);
  },
};

const woodsSign = (woods: number): Sprite => ({
  name: `woods ${woods}`,
  reach: BADGE.reach,
  draw(pen) {
    for (const aside of woods === 2 ? [-5.5, 5.5] : [0]) conifer(pen, [aside, -1], woods === 2 ? 0.58 : 0.7);
  },
});

/** In counters' scale. */
export function centreOf(frame: Frame, hex: Hex): Point {
  const [x, y] = pixelOf(frame, hex);
  return [x / frame.counterScale, y / frame.counterScale];
}

/** Spots for a label that just touches a counter, from a bearing on round. */
const spotsAround = ([x, y]: Point, [width, height]: Point, first: number): Point[] =>
  [0, 14].flatMap((further) =>
    [0, 180, 30, -30, 150, 210, 60, -60, 120, 240, 90, -90].map((turn): Point => {
      const [across, down] = towards([0, 0], first + turn, 1);
      const reach = COUNTER_RADIUS - 5 + further;
      return [x + across * (reach + width / 2), y + down * (reach + height / 2)];
    }),
  );

function spotsAlong({ curve, opposed }: Arrow): Point[] {
  const length = gap(curve.start, curve.end);
  const best = Math.max(0.45, 1 - 80 / length);
  const shares = Array.from({ length: 17 }, (_, index) => 0.1 + index / 20).sort(
    (a, b) => Math.abs(a - best) - Math.abs(b - best),
  );
  const right = bearingOf(curve.start, curve.end) + 90;
  return (opposed ? [16, 0, 36, 60, -18] : [0, 18, -18, 36, -36, 60]).flatMap((aside) =>
    [best, ...shares].map((share) => towards(pointOn(curve, share), right, aside)),
  );
}

function objectiveTag(objective: Objective): Tag {
  const progress = objective.kind === 'hold' ? ` ${objective.held}/${objective.rounds}` : '';
  const way = objective.kind === 'escort' ? ` ${objective.edge}` : '';
  return sideTag(objective.side, `${objective.kind}${progress}${way}`.toUpperCase(), 22);
}

/** A counter hides its hex, so a badge repeats the height and cover that it stands in. */
function drawBadges(pen: Pen, scene: MapScene, unit: Unit, at: Point, spacing: Spacing): void {
  const { level, water, woods } = terrainAt(scene.board, unit.at);
  const badge = () => {
    const size: Point = [2 * BADGE_RADIUS, 2 * BADGE_RADIUS];
    const spot = spacing.claim(spotsAround(at, size, 270), size);
    stamp(pen, BADGE, spot);
    return spot;
  };
  const grounded = !isAirborne(unit);
  for (const text of [level !== 0 && levelLabel(level), grounded && water && `D${water}`]) {
    if (text) write(pen, text, badge(), { size: 22, colour: INK.black, align: 'centre', width: 29 });
  }
  if (grounded && woods) stamp(pen, woodsSign(woods), badge());
}

function spacingOf(frame: Frame, counters: { counter: Counter; at: Point }[], arrows: Arrow[]): Spacing {
  const [width, height] = [frame.width / frame.counterScale, frame.boardHeight / frame.counterScale];
  const top = frame.origin[1] / frame.counterScale;
  const spacing = new Spacing({ centre: [width / 2, top + height / 2], size: [width, height + 30] });
  for (const { counter, at } of counters) {
    spacing.reserve(at, [50, 40], 40);
    spacing.reserve(at, [60, 60], 1);
    if (hasFacing(counter.kind)) spacing.reserve(towards(at, counter.facing * 60, NOSE_LENGTH - 14), [26, 26], 20);
  }
  for (const { curve } of arrows)
    spacing.reserve(towards(curve.end, bearingOf(curve.end, curve.control), 12), [26, 26], 10);
  return spacing;
}

function drawTrails(pen: Pen, scene: MapScene, frame: Frame): void {
  const trails = scene.trails ?? [];
  placed(pen, [0, 0], { scale: frame.counterScale }, () => {
    for (const trail of trails)
      drawTrail(
        pen,
        trail,
        trail.hexes.map((hex) => centreOf(frame, hex)),
      );
  });
  const crossed = trails.flatMap(({ mode, hexes }) => (mode === 'jump' ? [] : hexes));
  const shown = new Set(crossed.filter((hex) => inCrop(frame.crop, hex)));
  placed(pen, frame.origin, { scale: frame.scale }, () => letterHexes(pen, scene.board, frame, shown, true));
}

function drawPieces(pen: Pen, scene: MapScene, frame: Frame): void {
  const shown = ({ at }: { at: Hex }) => inCrop(frame.crop, at);
  const units = scene.units.filter(isActive).filter(shown);
  const ghosts = (scene.ghosts ?? []).filter(shown).map((ghost) => {
    const unit = findUnit(scene, ghost.id);
    return { ...ghost, kind: unit ? counterKindOf(unit) : ('mech' as const) };
  });
  const pieces = units.map((unit) => counterOf(unit, scene.health?.[unit.id]));
  const counters = [...pieces, ...ghosts];
  const places = spreadOut(
    counters.map(({ at, kind, facing }) => ({
      hex: at,
      at: centreOf(frame, at),
      facing: hasFacing(kind) ? facing : null,
    })),
  );
  const placeOf = (hex: Hex) => places.get(hex) ?? centreOf(frame, hex);
  const arrows = arrowsOf(scene, placeOf);
  const spacing = spacingOf(
    frame,
    counters.map((counter) => ({ counter, at: placeOf(counter.at) })),
    arrows,
  );

  const filled = new Set(places.keys());
  for (const wreck of scene.units.filter(liesOnField).filter(shown)) {
    const at = centreOf(frame, wreck.at);
    if (filled.has(wreck.at)) drawWreck(pen, wreck, spacing.claim(spotsAround(at, [36, 36], 135), [36, 36]), 0.6);
    else {
      drawWreck(pen, wreck, at);
      spacing.reserve(at, [44, 36], 10);
    }
    filled.add(wreck.at);
  }
  for (const [hex, at] of places) {
    if (gap(at, centreOf(frame, hex)) < COUNTER_RADIUS) continue;
    trace(pen, [at, centreOf(frame, hex)]);
    stroke(pen, INK.black, 4);
  }
  for (const { kind, curve } of arrows) drawArrow(pen, kind, curve);
  for (const piece of pieces) drawCounter(pen, piece, placeOf(piece.at));
  for (const ghost of ghosts) drawGhost(pen, ghost, placeOf(ghost.at));

  const pin = (tag: Tag, spots: (size: Point) => Point[]) => {
    const size = tagSize(pen, tag);
    drawTag(pen, tag, spacing.claim(spots(size), size));
  };
  if (!scene.closeUp) drawFarUnits(pen, scene, frame, spacing);
  for (const unit of units) {
    const toll = scene.tolls?.[unit.id];
    if (toll) pin(damageTag(toll), (size) => spotsAround(placeOf(unit.at), size, 30));
    const states = STATES.filter(({ holds }) => holds(unit)).map(({ tag }) => tag);
    if (states.length) pin(stateTag(states.join(' · ')), (size) => spotsAround(placeOf(unit.at), size, 180));
    if (isAirborne(unit)) pin(elevationTag(unit.elevation), (size) => spotsAround(placeOf(unit.at), size, 90));
  }
  for (const arrow of arrows) {
    if (arrow.tag) pin({ ...arrow.tag, text: printable(arrow.tag.text) }, () => spotsAlong(arrow));
  }
  for (const { objective, hex } of objectiveHexes(scene)) {
    if (shown({ at: hex })) pin(objectiveTag(objective), (size) => spotsAround(placeOf(hex), size, 0));
  }
  for (const unit of units) drawBadges(pen, scene, unit, placeOf(unit.at), spacing);
}

/** Moves, units and shots. */
export function drawAction(pen: Pen, scene: MapScene, frame: Frame): void {
  drawTrails(pen, scene, frame);
  placed(pen, [0, 0], { scale: frame.counterScale }, () => drawPieces(pen, scene, frame));
}
