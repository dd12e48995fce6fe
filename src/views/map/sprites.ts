import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { blank, type Pen, type Point, placed } from '../canvas.js';
import { RADIUS } from './frame.js';

/** From a hex's centre, far enough for what overhangs its sides. */
const HEX_REACH = RADIUS + 10;

/** A sprite's pixels, and where their top left corner lies from its origin. */
interface Cut {
  canvas: Canvas;
  corner: Point;
}

const cuts = new LRUCache<string, Cut>({
  maxSize: 24 * 2 ** 20,
  sizeCalculation: ({ canvas }) => 4 * canvas.width * canvas.height,
});
const scrap = createCanvas(1, 1);

/** A picture that is drawn once for each name and scale, since copying pixels costs a fraction of stroking curves. */
export interface Sprite {
  /** Everything that `draw` depends on. */
  name: string;
  /** How far it extends from the origin, across and down. */
  reach: Point;
  draw: (pen: Pen) => void;
}

/** Trimmed to its ink: a blank pixel costs as much to copy as any other, and a slope fills a tenth of its hex. */
function cutOut({ reach, draw }: Sprite, scale: number): Cut {
  const [across, down] = [Math.ceil(reach[0] * scale), Math.ceil(reach[1] * scale)];
  const pen = blank(scrap, 2 * across, 2 * down);
  placed(pen, [across, down], { scale }, () => draw(pen));
  const pixels = pen.getImageData(0, 0, scrap.width, scrap.height);
  const { data, width, height } = pixels;
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  const canvas = createCanvas(right - left + 1, bottom - top + 1);
  canvas.getContext('2d').putImageData(pixels, -left, -top);
  return { canvas, corner: [left - across, top - down] };
}

function copy(pen: Pen, sprite: Sprite, [x, y]: Point, scale: number): void {
  const key = `${sprite.name} ${scale}`;
  let cut = cuts.get(key);
  if (!cut) {
    cut = cutOut(sprite, scale);
    cuts.set(key, cut);
  }
  pen.drawImage(cut.canvas, Math.round(x) + cut.corner[0], Math.round(y) + cut.corner[1]);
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
