// What the players have asked for and agreed to. None of it is on the books until it is carried out.

import { z } from 'zod';
import { designSchema } from '../rules/units/design.js';

const userId = z.string();

/** Something that only the GM, or a vote, can have done. People and machines are named by their ids. */
export const requestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('buy'), design: designSchema }),
  z.object({ kind: z.literal(['sell', 'repair', 'convert']), asset: z.string() }),
  z.object({ kind: z.literal('fit'), asset: z.string(), module: z.enum(['controller', 'jammer']) }),
  z.object({
    kind: z.literal('retainer'),
    role: z.enum(['pilot', 'commander']),
    name: z.string().optional(),
    asset: z.string().optional(),
  }),
  /** A band is known by its name, in the hall as on the roster. */
  z.object({ kind: z.literal('band'), name: z.string() }),
  z.object({ kind: z.literal('ransom'), person: z.string() }),
  z.object({ kind: z.literal('enlist'), name: z.string().optional(), design: designSchema.optional() }),
  z.object({ kind: z.literal('abandon'), contract: z.string() }),
]);
export type Request = z.infer<typeof requestSchema>;

export const proposalSchema = z.object({
  number: z.int(),
  /** Null once they have had their data removed. */
  player: userId.nullable(),
  channelId: z.string(),
  request: requestSchema,
  /** What it was said to do, and to cost. It is carried out only at that price. */
  memo: z.string(),
  amount: z.int(),
  ayes: z.array(userId),
  noes: z.array(userId),
  /** When the vote closes; null while it waits for the GM. */
  dueAt: z.int().nullable(),
});
export type Proposal = z.infer<typeof proposalSchema>;

/** What a campaign on autopilot is waiting for. */
export const waitSchema = z.object({
  /** The point in the campaign that it belongs to. When that has passed, another is opened. */
  key: z.string(),
  /** Only grows. Buttons carry it. */
  serial: z.int(),
  /** Null while paused, or while a battle's own clock runs. */
  dueAt: z.int().nullable(),
  ready: z.array(userId),
  /** Who has voted for each offer. */
  votes: z.array(z.object({ ayes: z.array(userId) })),
  /** The wait before it ran out with no word from any player. If this one does too, the campaign pauses. */
  followsSilence: z.boolean(),
});
export type Wait = z.infer<typeof waitSchema>;

export const autopilotSchema = z.object({
  /** Where it posts, and fights its missions. */
  channelId: z.string(),
  wait: waitSchema.nullable(),
});

export const DAY = 24 * 60 * 60 * 1000;

export const councilFields = {
  /** Who may spend: the GM alone, or players too, on their own machines and by proposal. */
  spending: z.enum(['gm', 'players']).default('gm'),
  autopilot: autopilotSchema.nullable().default(null),
  /** How long a vote, a wait or a round stays open on autopilot, in milliseconds. */
  period: z.int().default(2 * DAY),
  proposals: z.array(proposalSchema).default([]),
  /** The last number given to a proposal, and to a wait. */
  motions: z.int().default(0),
  waits: z.int().default(0),
};
