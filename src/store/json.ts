import { createHash } from 'node:crypto';
import { z } from 'zod';
import { DATA_VERSION, upgraded } from '../formats/upgrades/chain.js';

const versioned = z.looseObject({ version: z.literal(DATA_VERSION) });

export const pack = (value: object) => JSON.stringify({ version: DATA_VERSION, ...value });

export const unpack = <S extends z.ZodType>(schema: S, text: string): z.output<S> =>
  schema.parse(versioned.parse(upgraded(JSON.parse(text))));

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
