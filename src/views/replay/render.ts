import { setImmediate as pause } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import type { Replay } from '../../game/scene.js';
import { directionTo, type Facing } from '../../rules/board/hex.js';
import { required } from '../../rules/result.js';
import {
  between,
  blank,
  circle,
  fill,
  INK,
  type Pen,
  type Point,
  placed,
  polygon,
  stroke,
  towards,
} from '../canvas.js';
import { centreOf, drawAction } from '../map/action.js';
import { counterOf, drawCounter } from '../map/counters.js';
import { type Frame, frameOf, HEADER_HEIGHT } from '../map/frame.js';
import { drawHeader } from '../map/header.js';
import { drawLegend, legendHeight, legendOf } from '../map/legend.js';
import { drawTrail } from '../map/lines.js';
import { drawGround } from '../map/render.js';
import { startFilm } from './film.js';
import { type Cel, type Mover, storyboardOf } from './storyboard.js';

export const REPLAY_FILE = 'replay.gif';

function drawBurst(pen: Pen, at: Point): void {
  polygon(
    pen,
    Array.from({ length: 20 }, (_, point) => towards(at, point * 18, point % 2 ? 48 : 76)),
  );
  fill(pen, '#ffe14d');
  stroke(pen, INK.hit, 5);
}

function drawRing(pen: Pen, at: Point): void {
  circle(pen, at, 60);
  fill(pen, INK.white);
  stroke(pen, INK.black, 5);
}

/** Where a mover has got to, and the way that it came. A jump goes straight, and rises towards the viewer. */
function progressOf({ unit, trail, share, endsFacing }: Mover, frame: Frame) {
  const jumps = trail.mode === 'jump';
  const hexes = jumps ? [...trail.hexes.slice(0, 1), ...trail.hexes.slice(-1)] : trail.hexes;
  const along = share * (hexes.length - 1);
  const passed = hexes.slice(0, Math.floor(along) + 1);
  const [from, to] = [required(passed.at(-1), 'hex behind'), required(hexes[passed.length], 'hex ahead')];
  const at = between(centreOf(frame, from), centreOf(frame, to), along % 1);
  const heading = from === to ? endsFacing : directionTo(from, to);
  const isAgainst = (facing: Facing) => [2, 3, 4].includes((facing - heading + 6) % 6);
  const backs = trail.mode === 'walk' && isAgainst(unit.facing) && isAgainst(endsFacing);
  return {
    at,
    way: [...passed.map((hex) => centreOf(frame, hex)), at],
    facing: jumps || backs ? endsFacing : heading,
    size: jumps ? 1 + 0.35 * Math.sin(share * Math.PI) : 1,
  };
}

function drawCel(pen: Pen, { scene, movers = [], rings = [], bursts = [] }: Cel, frame: Frame): void {
  const inCountersScale = (draw: () => void) => placed(pen, [0, 0], { scale: frame.counterScale }, draw);
  const moving = movers.map((mover) => ({ ...mover, ...progressOf(mover, frame) }));
  const top = HEADER_HEIGHT * frame.pageScale;
  drawHeader(pen, scene, frame);
  pen.save();
  pen.beginPath();
  pen.rect(0, top, frame.width, frame.legendTop - top);
  pen.clip();
  inCountersScale(() => {
    for (const { trail, way } of moving) drawTrail(pen, trail, way);
    for (const hex of rings) drawRing(pen, centreOf(frame, hex));
    for (const hex of bursts) drawBurst(pen, centreOf(frame, hex));
  });
  drawAction(pen, scene, frame);
  inCountersScale(() => {
    for (const { unit, at, facing, size } of moving)
      drawCounter(pen, counterOf({ ...unit, facing }, scene.health?.[unit.id]), at, size);
  });
  pen.restore();
}

/** A GIF. The ground is drawn once, and other work gets a turn between frames. */
export async function renderReplay(replay: Replay): Promise<Buffer> {
  const { scene } = replay;
  const frame = frameOf(scene);
  const legend = legendOf(scene, frame);
  const [width, height] = [frame.width, frame.legendTop + legendHeight(legend, frame)];
  const canvas = createCanvas(width, height);
  const pen = blank(canvas, width, height);
  pen.fillStyle = INK.background;
  pen.fillRect(0, 0, width, height);
  // An objective that follows a unit would mark where that unit is going to be.
  drawGround(pen, { ...scene, objectives: (scene.objectives ?? []).filter((objective) => 'at' in objective) }, frame);
  drawLegend(pen, legend, frame);
  const ground = pen.getImageData(0, 0, width, height);
  const film = startFilm(width, height);
  for (const cel of storyboardOf(replay)) {
    blank(canvas, width, height).putImageData(ground, 0, 0);
    drawCel(pen, cel, frame);
    film.add(pen.getImageData(0, 0, width, height).data, cel.ms);
    await pause();
  }
  blank(canvas, 1, 1);
  return film.finish();
}
