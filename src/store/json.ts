import { createHash } from 'node:crypto';
import { z } from 'zod';

/** Stored JSON carries this. Raise it, with an upgrade in `unpack`, when a schema's defaults cannot bridge a change. */
const STORE_VERSION = 1;

const versioned = z.looseObject({ version: z.literal(STORE_VERSION) });

export const pack = (value: object) => JSON.stringify({ version: STORE_VERSION, ...value });

export const unpack = <S extends z.ZodType>(schema: S, text: string): z.output<S> =>
  schema.parse(versioned.parse(JSON.parse(text)));

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
