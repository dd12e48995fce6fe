import { createHash } from 'node:crypto';
import { z } from 'zod';
import { DATA_VERSION, upgraded } from '../formats/upgrades/chain.js';

const current = z.object({ version: z.literal(DATA_VERSION) });

export const isCurrent = (data: unknown) => current.safeParse(data).success;

export const pack = (value: object, replacer?: (key: string, value: unknown) => unknown) =>
  JSON.stringify({ version: DATA_VERSION, ...value }, replacer);

/** Stored data of any version so far, as today's. Throws at any other. */
export function parseStored<S extends z.ZodType>(schema: S, stored: unknown): z.output<S> {
  const data = upgraded(stored);
  current.parse(data);
  return schema.parse(data);
}

export const unpack = <S extends z.ZodType>(schema: S, text: string) => parseStored(schema, JSON.parse(text));

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
