import type { Highlight, MapScene } from '../../game/scene.js';
import { distanceToEdge, type Edge, onBoard } from '../../rules/board/board.js';
import { FACINGS, type Hex, neighbour } from '../../rules/board/hex.js';
import { groupBy } from '../../rules/lists.js';
import { SIDES, type Side } from '../../rules/units/unit.js';
import { circle, fill, INK, type Pen, type Point, polygon, SIDE_COLOURS, stroke, trace } from '../canvas.js';
import { SIDE_INKS } from './counters.js';
import { drawElectronics } from './electronics.js';
import { centreIn, cornerOf, cornersOf, type Frame, hexesIn, inCrop } from './frame.js';
import { objectiveHexes } from './scene.js';
import { letterHexes } from './terrain.js';

export const UNSEEN_SHADE = '#14181f78';

const REACH = {
  // A blue tint would read as water, and a strong one would hide it.
  walk: { tint: '#ffffff4d', line: '#1259d6' },
  run: { tint: '#ffe14d38', line: '#8a6a00' },
  jump: { tint: '#d24dff24', line: '#8a1fb8' },
  boost: { tint: '#ff5a3c2e', line: '#c2270a' },
};
export type Reach = Exclude<Highlight['kind'], 'seen'>;

/** Each way of moving has a sign as well as a colour: a dot, a chevron, a ring or two chevrons. */
export function drawReach(pen: Pen, kinds: readonly Reach[], [x, y]: Point): void {
  const first = (['walk', 'run', 'jump', 'boost'] as const).find((kind) => kinds.includes(kind));
  if (!first) return;
  polygon(pen, cornersOf([x, y], 0.94));
  fill(pen, REACH[first].tint);
  stroke(pen, REACH[first].line, 2.5);
  const cased = (kind: Reach) => {
    stroke(pen, INK.white, 8);
    stroke(pen, REACH[kind].line, 4.5);
  };
  if (kinds.includes('jump')) {
    circle(pen, [x, y], 16);
    cased('jump');
  }
  if (first === 'walk') {
    circle(pen, [x, y], 7.5);
    fill(pen, REACH.walk.line);
    stroke(pen, INK.white, 2);
  } else if (first !== 'jump') {
    for (const tip of first === 'run' ? [y - 5] : [y - 11, y + 1]) {
      // biome-ignore format: a shape
      trace(pen, [[x - 7, tip + 8], [x, tip], [x + 7, tip + 8]]);
      cased(first);
    }
  }
}

export function drawZoneHex(pen: Pen, side: Side, centre: Point): void {
  polygon(pen, cornersOf(centre, 0.97));
  fill(pen, REACH.walk.tint);
  stroke(pen, SIDE_COLOURS[side], 4);
}

function drawObjectiveRing(pen: Pen, side: Side, centre: Point): void {
  polygon(pen, cornersOf(centre, 1.04));
  stroke(pen, SIDE_INKS[side], 11);
  stroke(pen, SIDE_COLOURS[side], 6.5);
}

export function drawHomeEdge(pen: Pen, side: Side, sides: readonly (readonly [Point, Point])[], width = 9): void {
  pen.beginPath();
  for (const [from, to] of sides) {
    pen.moveTo(...from);
    pen.lineTo(...to);
  }
  stroke(pen, SIDE_INKS[side], width + 4);
  stroke(pen, SIDE_COLOURS[side], width);
}

const OUTWARDS: Record<Edge, number[]> = { north: [5, 0, 1], east: [1, 2], south: [2, 3, 4], west: [4, 5] };

/** The hex sides that make up an edge of the board; none if the crop does not reach it. */
export function sidesAlong({ board }: MapScene, { crop }: Frame, edge: Edge): [Point, Point][] {
  return hexesIn(crop)
    .filter((hex) => distanceToEdge(board, hex, edge) === 0)
    .flatMap((hex) =>
      FACINGS.filter((side) => OUTWARDS[edge].includes(side) && !onBoard(board, neighbour(hex, side))).map(
        (side): [Point, Point] => [cornerOf(centreIn(crop, hex), side), cornerOf(centreIn(crop, hex), side + 1)],
      ),
    );
}

/** What is marked on the ground itself, in the terrain's scale. */
export function drawMarks(pen: Pen, scene: MapScene, frame: Frame): void {
  const { crop } = frame;
  const marked = groupBy(scene.highlights ?? [], ({ hex }) => hex);
  const kindsAt = (hex: Hex) => (marked.get(hex) ?? []).map(({ kind }) => kind);
  const showsSight = scene.highlights?.some(({ kind }) => kind === 'seen');
  for (const hex of marked.size ? hexesIn(crop) : []) {
    if (showsSight && !kindsAt(hex).includes('seen')) {
      polygon(pen, cornersOf(centreIn(crop, hex)));
      fill(pen, UNSEEN_SHADE);
    }
    drawReach(
      pen,
      kindsAt(hex).filter((kind) => kind !== 'seen'),
      centreIn(crop, hex),
    );
  }
  for (const { side, hexes } of scene.zones ?? []) {
    const shown = hexes.filter((hex) => inCrop(crop, hex));
    for (const hex of shown) drawZoneHex(pen, side, centreIn(crop, hex));
    letterHexes(pen, scene.board, frame, shown);
  }
  letterHexes(
    pen,
    scene.board,
    frame,
    hexesIn(crop).filter((hex) => kindsAt(hex).some((kind) => kind !== 'seen')),
  );
  drawElectronics(pen, scene, frame);
  for (const side of SIDES) {
    if (scene.homeEdges)
      drawHomeEdge(pen, side, sidesAlong(scene, frame, scene.homeEdges[side]), 6 / Math.min(1, frame.scale));
  }
  for (const { objective, hex } of objectiveHexes(scene)) {
    if (inCrop(crop, hex)) drawObjectiveRing(pen, objective.side, centreIn(crop, hex));
  }
}
