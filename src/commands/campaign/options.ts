import { z } from 'zod';
import { natureSchema } from '../../battle/state/state.js';
import { type Money, readMoney } from '../../campaign/money.js';
import { choice, integer, type Option, optional, text } from '../options.js';

/** Short enough for a roster line on a phone. */
export const NAME = { max: 40 };

export function money(description: string): Option<Money> {
  const typed = text(description, { max: 30 });
  const schema = z
    .preprocess((value) => (typeof value === 'number' ? String(value) : value), typed.schema)
    .transform((amount, check) => {
      const read = readMoney(amount);
      if (read.ok) return read.value;
      check.addIssue({ code: 'custom', message: read.error });
      return z.NEVER;
    });
  return { ...typed, schema };
}

export const SKILL_OPTIONS = {
  gunnery: optional(integer('Gunnery; lower is better, and 4 is usual', 0, 8)),
  piloting: optional(integer('Piloting; lower is better, and 5 is usual', 0, 8)),
};

export const tacticsOption = optional(integer('Tactics, added to initiative against a BOSS; 0 is usual', 0, 12));

export const TEMPER_OPTIONS = {
  nature: optional(choice('What they do when they disobey', natureSchema.options)),
  discipline: optional(integer('They obey on 1d12 at or under this', 3, 11)),
  morale: optional(integer('They stand firm on 1d12 at or under this', 3, 11)),
};

/** The parts of a typed list. */
export const partsOf = (list: string) =>
  list
    .split(/[,;\n]|\s(?:and|\+|&)\s/i)
    .map((part) => part.trim())
    .filter(Boolean);
