import { z } from 'zod';

export const RECORD_FORMAT = 'lancepost-record';
export const RECORD_VERSION = 1;

/** An exported battle. Steps and boards stay as they were written, since their hashes are of that text. */
export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  finished: z.boolean(),
  /** In the order used. There are several if an ending was undone. */
  seeds: z.array(z.string()),
  steps: z.array(z.object({ hash: z.string(), step: z.unknown() })).min(1),
  boards: z.array(z.unknown()),
});
export type BattleRecord = z.infer<typeof recordSchema>;
