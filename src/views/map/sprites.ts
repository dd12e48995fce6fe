import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { blank, type Pen, type Point, placed } from '../canvas.js';
import { RADIUS } from './frame.js';

/** At 50 kB for a sprite at scale 1, about 20 MB. */
const MAX_SPRITES = 400;
/** From a hex's centre, far enough for what overhangs its sides. */
const REACH = RADIUS + 10;

const sprites = new Map<string, Canvas>();

/** Stamps a picture of one hex, centred on a whole pixel. `draw` works round the origin, once for each name and scale. */
export function stamp(pen: Pen, name: string, [x, y]: Point, scale: number, draw: (pen: Pen) => void): void {
  const key = `${name} ${scale}`;
  const middle = Math.ceil(REACH * scale);
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= MAX_SPRITES) sprites.clear();
    sprite = createCanvas(2 * middle, 2 * middle);
    const spritePen = blank(sprite, sprite.width, sprite.height);
    placed(spritePen, [middle, middle], { scale }, () => draw(spritePen));
    sprites.set(key, sprite);
  }
  pen.drawImage(sprite, Math.round(x * scale) - middle, Math.round(y * scale) - middle);
}
