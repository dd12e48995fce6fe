import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { blank, type Pen, type Point, placed } from '../canvas.js';
import { RADIUS } from './frame.js';

/** From a hex's centre, far enough for what overhangs its sides. */
const HEX_REACH = RADIUS + 10;

const sprites = new LRUCache<string, Canvas>({
  maxSize: 24 * 2 ** 20,
  sizeCalculation: ({ width, height }) => 4 * width * height,
});

/** A picture that is drawn once for each name and scale, since copying pixels costs a fraction of stroking curves. */
export interface Sprite {
  /** Everything that `draw` depends on. */
  name: string;
  /** How far it extends from the origin, across and down. */
  reach: Point;
  draw: (pen: Pen) => void;
}

function copy(pen: Pen, { name, reach, draw }: Sprite, [x, y]: Point, scale: number): void {
  const key = `${name} ${scale}`;
  const [across, down] = [Math.ceil(reach[0] * scale), Math.ceil(reach[1] * scale)];
  let canvas = sprites.get(key);
  if (!canvas) {
    canvas = createCanvas(2 * across, 2 * down);
    const spritePen = blank(canvas, canvas.width, canvas.height);
    placed(spritePen, [across, down], { scale }, () => draw(spritePen));
    sprites.set(key, canvas);
  }
  pen.drawImage(canvas, Math.round(x) - across, Math.round(y) - down);
}

/** Stamps a sprite on the nearest whole pixel, at the pen's scale. The pen must not be turned. */
export function stamp(pen: Pen, sprite: Sprite, [x, y]: Point): void {
  const { a: scale, e: left, f: top } = pen.getTransform();
  pen.save();
  pen.resetTransform();
  copy(pen, sprite, [left + x * scale, top + y * scale], scale);
  pen.restore();
}

/** The same for a hex, of which there are thousands, with a pen that is not scaled. */
export const stampHex = (pen: Pen, name: string, [x, y]: Point, scale: number, draw: Sprite['draw']) =>
  copy(pen, { name, reach: [HEX_REACH, HEX_REACH], draw }, [x * scale, y * scale], scale);
