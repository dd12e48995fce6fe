import { GifEncoder } from '@napi-rs/canvas';

/** The encoder picks a frame's colours from one pixel in this many. */
const SAMPLING = 20;

/** The smallest box round the pixels that differ, in which all the others are clear. At least one pixel. */
function changeBetween(last: Uint32Array, next: Uint32Array, width: number) {
  let [left, right, top, bottom] = [width, 0, -1, 0];
  for (let y = 0, at = 0; at < next.length; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (next[at] === last[at]) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (top < 0) top = y;
      bottom = y;
    }
  }
  if (top < 0) [left, top] = [0, 0];
  const [across, down] = [right - left + 1, bottom - top + 1];
  const pixels = new Uint32Array(across * down);
  for (let y = 0; y < down; y++) {
    for (let x = 0, at = (top + y) * width + left; x < across; x++, at++) {
      if (next[at] !== last[at]) pixels[y * across + x] = next[at] ?? 0;
    }
  }
  return { pixels, left, top, across, down };
}

/** A GIF that loops. Each frame holds only what has changed, which is a small part of the bytes and the time. */
export function startFilm(width: number, height: number) {
  const encoder = new GifEncoder(width, height, { repeat: 0, quality: SAMPLING });
  let last: Uint32Array = new Uint32Array(width * height);
  return {
    add(rgba: Uint8ClampedArray, ms: number): void {
      const next = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
      const { pixels, left, top, across, down } = changeBetween(last, next, width);
      encoder.addFrame(new Uint8Array(pixels.buffer), across, down, { delay: ms, left, top });
      last = next;
    },
    finish: () => encoder.finish(),
  };
}
