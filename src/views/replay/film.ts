import { GifEncoder } from '@napi-rs/canvas';

/** Of a frame, besides clear. */
const MOST_COLOURS = 255;

function nearestTo(colour: number, palette: readonly number[]): number {
  let [nearest, least] = [colour, 2 ** 30];
  for (const other of palette) {
    const red = (colour & 255) - (other & 255);
    const green = ((colour >> 8) & 255) - ((other >> 8) & 255);
    const blue = ((colour >> 16) & 255) - ((other >> 16) & 255);
    const difference = red * red + green * green + blue * blue;
    if (difference >= least) continue;
    nearest = other;
    least = difference;
  }
  return nearest;
}

/**
 * Gives the rarest colours, which are those of smoothed edges, the nearest of the commonest. The encoder keeps so few exactly.
 * Given more, it samples them, misses one as small as a counter's green bar, and leaves that grey for the rest of the film.
 */
function flatten(pixels: Int32Array): void {
  const runs: { colour: number; start: number; end: number }[] = [];
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start] ?? 0;
    while (end < pixels.length && pixels[end] === colour) end++;
    if (colour === 0) continue;
    runs.push({ colour, start, end });
    counts.set(colour, (counts.get(colour) ?? 0) + end - start);
  }
  const rare = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const kept = rare.splice(0, MOST_COLOURS);
  const standIns = new Map(rare.map((colour) => [colour, nearestTo(colour, kept)]));
  for (const { colour, start, end } of runs) {
    const standIn = standIns.get(colour);
    if (standIn) pixels.fill(standIn, start, end);
  }
}

/** The smallest box round the pixels that differ, in which all the others are clear. At least one pixel. */
function changeBetween(last: Int32Array, next: Int32Array, width: number) {
  const changed: { y: number; first: number; final: number }[] = [];
  const bytesOf = (pixels: Int32Array, y: number) =>
    Buffer.from(pixels.buffer, pixels.byteOffset + 4 * y * width, 4 * width);
  for (let y = 0; y * width < next.length; y++) {
    if (bytesOf(next, y).equals(bytesOf(last, y))) continue;
    let [first, final] = [0, width - 1];
    while (next[y * width + first] === last[y * width + first]) first++;
    while (next[y * width + final] === last[y * width + final]) final--;
    changed.push({ y, first, final });
  }
  if (changed.length === 0) changed.push({ y: 0, first: 0, final: 0 });
  const [left, top] = [Math.min(...changed.map(({ first }) => first)), Math.min(...changed.map(({ y }) => y))];
  const across = Math.max(...changed.map(({ final }) => final)) - left + 1;
  const down = Math.max(...changed.map(({ y }) => y)) - top + 1;
  const pixels = new Int32Array(across * down);
  for (const { y, first, final } of changed) {
    for (let x = first, at = y * width + first; x <= final; x++, at++) {
      if (next[at] !== last[at]) pixels[(y - top) * across + x - left] = next[at] ?? 0;
    }
  }
  return { pixels, left, top, across, down };
}

/** A GIF that loops. Each frame holds only what has changed, which is a small part of the bytes and the time. */
export function startFilm(width: number, height: number) {
  const encoder = new GifEncoder(width, height, { repeat: 0 });
  let last: Int32Array = new Int32Array(width * height);
  return {
    add(rgba: Uint8ClampedArray, ms: number): void {
      const next = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
      const { pixels, left, top, across, down } = changeBetween(last, next, width);
      flatten(pixels);
      encoder.addFrame(new Uint8Array(pixels.buffer), across, down, { delay: ms, left, top });
      last = next;
    },
    finish: () => encoder.finish(),
  };
}
