import type { Facing } from '../../rules/board/hex.js';
import { hasModule, isStealthy } from '../../rules/units/jamming.js';
import { newMachine, pointsLeft } from '../../rules/units/machine.js';
import { isVtol, type Side, type Unit } from '../../rules/units/unit.js';
import {
  box,
  circle,
  fill,
  INK,
  type Pen,
  type Point,
  placed,
  polygon,
  SIDE_COLOURS,
  stroke,
  towards,
  trace,
  widthOf,
  write,
} from '../canvas.js';
import { stamp } from './sprites.js';

export const COUNTER_RADIUS = 36;
export const NOSE_LENGTH = 60;

export type CounterKind = Unit['kind'] | 'quad' | 'vtol';
export const counterKindOf = (unit: Unit): CounterKind =>
  isVtol(unit) ? 'vtol' : unit.kind === 'mech' && unit.design.form === 'quad' ? 'quad' : unit.kind;
export const hasFacing = (kind: CounterKind) => kind !== 'infantry' && kind !== 'turret';

export interface Counter {
  id: string;
  side: Side;
  kind: CounterKind;
  facing: Facing;
  /** The share of its armour and structure that is left. */
  health?: number;
}

export const wholePoints = ({ design }: Unit) => pointsLeft(newMachine(design));
export const healthOf = (unit: Unit) => pointsLeft(unit) / wholePoints(unit);

export const counterOf = (unit: Unit, health = healthOf(unit)) => ({ ...unit, kind: counterKindOf(unit), health });

const ORIGIN: Point = [0, 0];
export const SIDE_INKS: Record<Side, string> = { players: INK.white, enemy: INK.black };

/** The players' counters are round and the enemy's square, each drawn out to a nose if it has a facing. */
function outline(pen: Pen, side: Side, nosed: boolean): void {
  if (side === 'players') {
    const shoulder = nosed ? Math.acos(33 / 57) : 0;
    pen.beginPath();
    pen.arc(0, 0, 33, shoulder - Math.PI / 2, 1.5 * Math.PI - shoulder);
    if (nosed) pen.lineTo(0, -57);
    pen.closePath();
    // biome-ignore format: a shape
  } else if (nosed)
    polygon(pen, [
      [0, -56],
      [31, -16],
      [31, 29],
      [-31, 29],
      [-31, -16],
    ]);
  else box(pen, [-29, -27], 58, 54, 2);
}

function rimmed(pen: Pen, colour: string): void {
  stroke(pen, INK.white, 5);
  fill(pen, colour);
}

/** What shows from under the counter, and tells its kind. */
const FITTINGS: Record<CounterKind, (pen: Pen) => void> = {
  mech: () => {},
  quad: (pen) => {
    for (const turn of [60, 135, 225, 300]) {
      placed(pen, ORIGIN, { turn }, () => {
        box(pen, [-9, -57], 18, 36, 6);
        rimmed(pen, INK.black);
      });
    }
  },
  vehicle: (pen) => {
    for (const x of [-47, 27]) {
      box(pen, [x, -28], 20, 64, 7);
      rimmed(pen, INK.black);
      pen.fillStyle = INK.quiet;
      for (let y = -21; y < 30; y += 9.5) pen.fillRect(x + 3, y, 14, 3);
    }
  },
  vtol: (pen) => {
    circle(pen, ORIGIN, 51);
    fill(pen, '#ffffff70');
    stroke(pen, INK.black, 2);
    for (const turn of [45, 135]) {
      placed(pen, ORIGIN, { turn }, () => {
        box(pen, [-6, -57], 12, 114, 6);
        rimmed(pen, INK.black);
      });
    }
  },
  infantry: (pen) => {
    for (const x of [-22, 22, 0]) {
      const y = x ? -39 : -46;
      box(pen, [x - 11, y + 7], 22, 22, 8);
      rimmed(pen, INK.black);
      circle(pen, [x, y], 7);
      rimmed(pen, INK.black);
    }
  },
  turret: (pen) => {
    const battlements = Array.from({ length: 8 }, (_, merlon) => merlon * 45).flatMap((bearing) => [
      towards(ORIGIN, bearing - 14, 40),
      towards(ORIGIN, bearing - 11, 50),
      towards(ORIGIN, bearing + 11, 50),
      towards(ORIGIN, bearing + 14, 40),
    ]);
    polygon(pen, battlements);
    rimmed(pen, '#3b4350');
  },
};

function drawBody(pen: Pen, side: Side, kind: CounterKind): void {
  const nosed = hasFacing(kind);
  outline(pen, side, nosed);
  stroke(pen, '#00000030', 16);
  stroke(pen, side === 'players' ? INK.black : INK.white, side === 'players' ? 9 : 11);
  fill(pen, SIDE_COLOURS[side]);
  stroke(pen, SIDE_INKS[side], 4.5);
  if (!nosed) return;
  // biome-ignore format: a shape
  polygon(pen, side === 'players' ? [[0, -57], [19, -30], [-19, -30]] : [[0, -56], [19, -31], [-19, -31]]);
  fill(pen, SIDE_INKS[side]);
}

/** Past the nose, with its shadow. */
const BODY_REACH: Point = [68, 68];

/** Few mechs outlive the loss of half their points, so the bar is red from there. */
export function drawHealth(pen: Pen, health: number, [x, y]: Point): void {
  box(pen, [x - 29, y - 8], 58, 16, 4);
  fill(pen, INK.black);
  stroke(pen, INK.white, 2);
  pen.fillStyle = health > 0.75 ? '#3ddc6e' : health > 0.5 ? '#ffe14d' : '#ff4d5e';
  pen.fillRect(x - 26, y - 5, Math.max(4, 52 * health), 10);
}

export function drawCounter(pen: Pen, { id, side, kind, facing, health = 1 }: Counter, at: Point, scale = 1): void {
  const turn = hasFacing(kind) ? facing * 60 : 0;
  const draw = (sprite: Pen) =>
    placed(sprite, ORIGIN, { turn }, () => {
      FITTINGS[kind](sprite);
      drawBody(sprite, side, kind);
    });
  placed(pen, at, { scale }, () => {
    stamp(pen, { name: `counter ${side} ${kind} ${turn}`, reach: BODY_REACH, draw }, ORIGIN);
    write(pen, id, ORIGIN, { size: 38, colour: SIDE_INKS[side], align: 'centre', width: 54 });
    if (health < 1) drawHealth(pen, health, [0, 25]);
  });
}

export function drawGhost(pen: Pen, { id, side, kind, facing }: Counter, at: Point, scale = 1): void {
  placed(pen, at, { scale, turn: hasFacing(kind) ? facing * 60 : 0 }, () => {
    outline(pen, side, hasFacing(kind));
    stroke(pen, INK.white, 10);
    fill(pen, '#ffffffe0');
    pen.lineCap = 'butt';
    stroke(pen, side === 'players' ? SIDE_COLOURS.players : '#b56400', 5, [11, 6]);
    // biome-ignore format: a shape
    polygon(pen, [[0, -58], [18, -32], [-18, -32]]);
    if (hasFacing(kind)) fill(pen, SIDE_COLOURS[side]);
  });
  const colour = side === 'players' ? SIDE_COLOURS.players : INK.black;
  placed(pen, at, { scale }, () => write(pen, id, ORIGIN, { size: 36, colour, align: 'centre', width: 52 }));
}

export function drawWreck(pen: Pen, { id, side }: Pick<Counter, 'id' | 'side'>, at: Point, scale = 1): void {
  placed(pen, at, { scale: scale * 0.8 }, () => {
    for (const bearing of [45, 135]) {
      trace(pen, [towards(ORIGIN, bearing, 54), towards(ORIGIN, bearing, -54)]);
      stroke(pen, INK.white, 18);
      stroke(pen, INK.hit, 13);
    }
    outline(pen, side, false);
    fill(pen, '#3a3e46');
    stroke(pen, SIDE_COLOURS[side], 4);
    write(pen, id, ORIGIN, { size: 34, colour: INK.quiet, align: 'centre', width: 50 });
  });
}

export interface Tag {
  text: string;
  colour: string;
  ink: string;
  size: number;
}

export const tagSize = (pen: Pen, { text, size }: Tag): Point => [
  Math.max(size * 1.45, widthOf(pen, text, size) + size * 0.7),
  size * 1.35,
];

export function drawTag(pen: Pen, tag: Tag, [x, y]: Point): void {
  const [width, height] = tagSize(pen, tag);
  box(pen, [x - width / 2, y - height / 2], width, height, tag.size * 0.3);
  fill(pen, tag.colour);
  stroke(pen, tag.ink, 2.5);
  write(pen, tag.text, [x, y], { size: tag.size, colour: tag.ink, align: 'centre' });
}

export const sideTag = (side: Side, text: string, size: number): Tag => ({
  text,
  colour: SIDE_COLOURS[side],
  ink: SIDE_INKS[side],
  size,
});

export const damageTag = (points: number): Tag => ({
  text: points ? `−${points}` : '0',
  colour: INK.hit,
  ink: INK.white,
  size: 30,
});

export const stateTag = (text: string): Tag => ({ text, colour: INK.black, ink: '#ffe066', size: 22 });

export const STATES = [
  { name: 'Prone', tag: 'PRONE', holds: (unit: Unit) => unit.prone },
  { name: 'Shut down', tag: 'OFF', holds: (unit: Unit) => unit.shutdown },
  { name: 'Unconscious', tag: 'KO', holds: (unit: Unit) => unit.unconscious },
  { name: 'Jammer', tag: 'JAM', holds: (unit: Unit) => hasModule(unit, 'jammer') },
  { name: 'Stealth on', tag: 'STL', holds: isStealthy },
  { name: 'Narc pod', tag: 'NARC', holds: (unit: Unit) => Boolean(unit.pods?.length) },
  { name: 'Marked by TAG', tag: 'TAG', holds: (unit: Unit) => Boolean(unit.taggedBy?.length) },
];

export const elevationTag = (elevation: number): Tag => ({
  text: `ALT ${elevation}`,
  colour: '#d6f1ff',
  ink: INK.black,
  size: 20,
});
