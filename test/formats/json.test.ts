import { expect, it } from 'vitest';
import { z } from 'zod';
import { parseFields } from '../../src/formats/json.js';

const schema = z.object({
  version: z.literal(2),
  event: z.discriminatedUnion('type', [z.object({ type: z.literal('moved') }), z.object({ type: z.literal('fell') })]),
});

it.each([
  [{ version: '2', event: { type: 'fell' } }, 'version: must be a number, without quotes.'],
  [{ version: 2, event: { type: 'Fell' } }, 'event.type: must be one of: moved, fell.'],
])('says in plain words what is wrong with %j', (data, problem) =>
  expect(parseFields(schema, data)).toEqual({ ok: false, error: [problem] }),
);
