import { z } from 'zod';

export const RECORD_FORMAT = 'lancepost-record';
export const RECORD_VERSION = 2;

/** An exported battle. Steps, boards and designs stay as they were written, since their hashes are of that text. */
export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.int().min(1).max(RECORD_VERSION),
  finished: z.boolean(),
  /** In the order used. There are several if an ending was undone. */
  seeds: z.array(z.string()),
  /** Who is behind the steps' aliases. One who has been removed is not listed. */
  members: z.array(z.object({ id: z.string(), salt: z.string() })).default([]),
  /** `was` is the hash that a step was posted with, if the record has been sealed again since. It proves nothing. */
  steps: z.array(z.object({ hash: z.string(), was: z.string().optional(), step: z.unknown() })).min(1),
  boards: z.array(z.unknown()),
  /** Version 1 has none: its steps hold their designs. */
  designs: z.array(z.unknown()).default([]),
});
export type BattleRecord = z.infer<typeof recordSchema>;
