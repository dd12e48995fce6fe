import { and, asc, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { decisionSchema } from '../battle/decisions.js';
import { battleEventSchema } from '../battle/state/events.js';
import { ordersSchema } from '../battle/state/orders.js';
import type { Battle } from '../battle/state/state.js';
import { rollSchema } from '../rules/dice.js';
import { restoreBattle, storeBattle, storedBattleSchema } from './boards.js';
import type { Db } from './database.js';
import { pack, sha256, unpack } from './json.js';
import { FORMER_MEMBER, masked, membersOf, namesMember, unmasked, withAliasesAs } from './privacy/aliases.js';
import { steps } from './schema/battles.js';

export const storedStepSchema = z.object({
  /** `setup` is the battle as it was started; `advance` a round or a part of one; `edit` and `undo` are the GM's. */
  kind: z.enum(['setup', 'advance', 'edit', 'undo']),
  engine: z.int(),
  /** The round and phase that it began in, which also keys its dice. */
  key: z.string(),
  /** The SHA-256 of the seed in force. */
  seedHash: z.string(),
  /** Who caused it; null for the clock. As stored, and for a member who has been removed, it is an alias. */
  by: z.string().nullable(),
  /** What the GM did, in the words that were posted. */
  note: z.string().default(''),
  orders: ordersSchema.default({}),
  retakes: z.record(z.string(), z.int()).default({}),
  decisions: z.array(decisionSchema).default([]),
  rolls: z.array(rollSchema).default([]),
  events: z.array(battleEventSchema).default([]),
  /** The state that it led to. */
  battle: storedBattleSchema,
});

export type Step = Omit<z.output<typeof storedStepSchema>, 'battle'> & { battle: Battle };
export type RecordedStep = Step & { hash: string };

/** Each step's hash covers its stored text and the hash before it. */
export const chainHash = (previous: string, text: string) => sha256(`${previous}\n${text}`);

/** Returns the record's new running hash. */
export function appendStep(db: Db, gameId: number, previousHash: string, step: Step): string {
  const data = masked(db, gameId, pack({ ...step, battle: storeBattle(db, step.battle) }));
  const hash = chainHash(previousHash, data);
  db.insert(steps).values({ gameId, revision: step.battle.revision, kind: step.kind, key: step.key, hash, data }).run();
  return hash;
}

function fromRow(db: Db, { gameId, data, hash }: typeof steps.$inferSelect): RecordedStep {
  const step = unpack(storedStepSchema, unmasked(data, membersOf(db, gameId)));
  return { ...step, note: withAliasesAs(step.note, FORMER_MEMBER), hash, battle: restoreBattle(db, step.battle) };
}

export function loadStep(db: Db, gameId: number, revision: number): RecordedStep | undefined {
  const row = db
    .select()
    .from(steps)
    .where(and(eq(steps.gameId, gameId), eq(steps.revision, revision)))
    .get();
  return row && fromRow(db, row);
}

/** Every time that this round and phase has been played, oldest first. More than one means an undo. */
export const takesOf = (db: Db, gameId: number, key: string): RecordedStep[] =>
  db
    .select()
    .from(steps)
    .where(and(eq(steps.gameId, gameId), eq(steps.key, key), eq(steps.kind, 'advance')))
    .all()
    .sort((a, b) => a.revision - b.revision)
    .map((row) => fromRow(db, row));

/** The whole record as stored, for export. */
export const stepRows = (db: Db, gameId: number) =>
  db.select().from(steps).where(eq(steps.gameId, gameId)).orderBy(asc(steps.revision)).all();

/**
 * Steps from 0.1.0 hold members' ids under their hashes. If one holds this member's, every id in the record gives way
 * to an alias, so that it is done only once, and the hashes are made again. Returns the new running hash.
 */
export function resealRecord(db: Db, gameId: number, userId: string): string | undefined {
  const suspects = db
    .select({ data: steps.data })
    .from(steps)
    .where(and(eq(steps.gameId, gameId), sql`instr(${steps.data}, ${userId})`))
    .all();
  if (!suspects.some(({ data }) => namesMember(data, userId))) return undefined;
  let hash = '';
  for (const row of stepRows(db, gameId)) {
    const data = masked(db, gameId, row.data);
    hash = chainHash(hash, data);
    db.update(steps)
      .set({ data, hash, formerHash: row.hash })
      .where(and(eq(steps.gameId, gameId), eq(steps.revision, row.revision)))
      .run();
  }
  return hash;
}
