import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, PngFilter, type SKRSContext2D } from '@napi-rs/canvas';
import type { Side } from '../rules/units/unit.js';

export type Pen = SKRSContext2D;
export type Point = readonly [x: number, y: number];

export const INK = {
  background: '#14181f',
  panel: '#1d232d',
  raised: '#2c3543',
  white: '#ffffff',
  text: '#d9dee7',
  quiet: '#aab4c4',
  faint: '#6c788a',
  black: '#12151b',
  cream: '#fffbea',
  hit: '#c4123f',
} as const;

export const SIDE_COLOURS: Record<Side, string> = { players: '#1259d6', enemy: '#ffa317' };

const FONT = 'Lancepost Bold';
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve(
    '@expo-google-fonts/barlow-semi-condensed/700Bold/BarlowSemiCondensed_700Bold.ttf',
  ),
  FONT,
);

/** Everything outside the font's Latin letters and common punctuation. */
const MISSING_GLYPHS =
  /[^ -~\u00a1-\u00ac\u00ae-\u0113\u0116-\u012b\u012e-\u0131\u0134-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u014d\u0150-\u017e\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u1e80-\u1e85\u1ea0-\u1ef9–—‘’‚“”„•…€™−]/gu;

/** Drops what the font would show as boxes. */
export const printable = (text: string) =>
  text.normalize('NFC').replace(/\s/g, ' ').replace(MISSING_GLYPHS, '').replace(/ +/g, ' ').trim();

export interface TextStyle {
  size: number;
  colour: string;
  align?: 'left' | 'centre' | 'right';
  /** Longer text shrinks by up to a third, and is then cut short. */
  width?: number;
  halo?: string;
}

export const setFont = (pen: Pen, size: number) => {
  pen.font = `${size}px "${FONT}"`;
};

export function widthOf(pen: Pen, text: string, size: number): number {
  setFont(pen, size);
  return pen.measureText(text).width;
}

function fitted(pen: Pen, text: string, size: number, width: number): { text: string; size: number } {
  const natural = widthOf(pen, text, size);
  if (natural <= width) return { text, size };
  const smaller = Math.max(Math.floor((size * width) / natural), Math.ceil(size * 0.66));
  if (widthOf(pen, text, smaller) <= width) return { text, size: smaller };
  let length = Math.ceil((text.length * width * size) / (natural * smaller)) + 4;
  const cut = () => `${text.slice(0, length).trimEnd()}…`;
  while (length > 0 && widthOf(pen, cut(), smaller) > width) length--;
  return { text: cut(), size: smaller };
}

/** From the middle of a capital letter down to the baseline, in font sizes. */
export const BASELINE = 0.35;

/** `y` is the middle of the capitals. */
export function write(pen: Pen, words: string, [x, y]: Point, style: TextStyle): void {
  const { text, size } = style.width ? fitted(pen, words, style.size, style.width) : { text: words, size: style.size };
  setFont(pen, size);
  pen.textAlign = style.align === 'centre' ? 'center' : (style.align ?? 'left');
  if (style.halo) {
    pen.strokeStyle = style.halo;
    pen.lineWidth = size / 5;
    pen.strokeText(text, x, y + size * BASELINE);
  }
  pen.fillStyle = style.colour;
  pen.fillText(text, x, y + size * BASELINE);
}

export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

export function polygon(pen: Pen, points: readonly Point[]): void {
  trace(pen, points);
  pen.closePath();
}

export function circle(pen: Pen, [x, y]: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function box(pen: Pen, [x, y]: Point, width: number, height: number, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dashes?: number[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (dashes) pen.setLineDash(dashes);
  pen.stroke();
  if (dashes) pen.setLineDash([]);
}

/** Draws round an origin of its own. `turn` is in degrees clockwise. */
export function placed(pen: Pen, [x, y]: Point, { scale = 1, turn = 0 }, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.rotate((turn * Math.PI) / 180);
  draw();
  pen.restore();
}

/** The point at a bearing, in degrees clockwise from north. */
export function towards([x, y]: Point, bearing: number, length: number): Point {
  const radians = (bearing * Math.PI) / 180;
  return [x + Math.sin(radians) * length, y - Math.cos(radians) * length];
}

export const between = ([x0, y0]: Point, [x1, y1]: Point, share: number): Point => [
  x0 + (x1 - x0) * share,
  y0 + (y1 - y0) * share,
];
export const gap = ([x0, y0]: Point, [x1, y1]: Point) => Math.hypot(x1 - x0, y1 - y0);
export const bearingOf = ([x0, y0]: Point, [x1, y1]: Point) => (Math.atan2(x1 - x0, y0 - y1) * 180) / Math.PI;

/** Sizing a canvas frees its old pixels at once, where the garbage collector would take its time. */
export function blank(canvas: Canvas, width: number, height: number): Pen {
  const pen = canvas.getContext('2d');
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  pen.reset();
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  return pen;
}

/** For measuring text before a picture's size is known. */
export const ruler: Pen = createCanvas(1, 1).getContext('2d');

const easel = createCanvas(1, 1);

/**
 * Draws a PNG on one shared canvas. It is packed on this thread, whose priority Node's own threads do not share.
 * Flat colours pack smaller without row filters, and harder packing than this saves under a twentieth of the bytes.
 */
export function paint(width: number, height: number, draw: (pen: Pen) => void): Buffer {
  const pen = blank(easel, width, height);
  pen.fillStyle = INK.background;
  pen.fillRect(0, 0, width, height);
  draw(pen);
  return easel.encodeSync('png', { filters: PngFilter.None, compressionLevel: 2 });
}
