// Jobs for testing the worker pool.
import { deny } from '../../src/services/refusal.js';

const seen = new WeakSet<object>();

export function recognise({ board }: { board: object }) {
  const known = seen.has(board);
  seen.add(board);
  return { board, known };
}

export const refuse = (words: string) => deny(words);

export function spin(_: object): never {
  for (;;);
}
