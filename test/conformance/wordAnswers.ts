import { readOrder } from '../../src/language/orders/read.js';
import { hexName } from '../../src/rules/board/hex.js';

/** `foes` gives each label's unit, nearest first. */
export function answerWords(text: string, foes: Record<string, string>) {
  const read = readOrder(text, { foes: Object.entries(foes).map(([id, name]) => ({ id, name })) });
  if (!read.ok) return { understood: false };
  const { order, target, at } = read.value;
  return {
    understood: true,
    order: order === 'engage' ? 'oppose' : order,
    target,
    at: at === undefined ? undefined : hexName(at),
  };
}
