// Steps from 0.1.0 are large, and hold members' ids under their hashes. They are worked through one at a time, so that
// other commands get their turn, and the caller must keep the game's channel still meanwhile.
import { setImmediate as breathe } from 'node:timers/promises';
import { deflateRawSync } from 'node:zlib';
import { and, eq, sql } from 'drizzle-orm';
import { type Db, lightTransaction } from '../database.js';
import { steps } from '../schema/battles.js';
import { chainHash, eachStepRow, stepRow } from '../steps.js';
import { type Member, maskedAmong, membersOf, namesMember, saveMembers } from './aliases.js';

const stepAt = (gameId: number, revision: number) => and(eq(steps.gameId, gameId), eq(steps.revision, revision));

/** Deflates them, which changes no text. A transaction that replaces or deletes them then has little to overwrite. */
export async function shrinkOldSteps(db: Db, gameId: number): Promise<void> {
  const plain = db
    .select({ revision: steps.revision })
    .from(steps)
    .where(and(eq(steps.gameId, gameId), sql`typeof(${steps.data}) = 'text'`));
  for (const { revision } of plain.all()) {
    const row = stepRow(db, gameId, revision);
    if (row) lightTransaction(db, () => db.update(steps).set({ data: row.data }).where(stepAt(gameId, revision)).run());
    await breathe();
  }
}

async function holdsId(db: Db, gameId: number, userId: string): Promise<boolean> {
  for (const { data } of eachStepRow(db, gameId)) {
    if (!data.startsWith('{"version":1,')) return false;
    if (data.includes(userId) && namesMember(data, userId)) return true;
    await breathe();
  }
  return false;
}

export interface Reseal {
  /** The record's new running hash. */
  hash: string;
  members: Member[];
  rows: { revision: number; deflated: Buffer; hash: string; formerHash: string }[];
}

/** If a step holds this member's id: the record with an alias for every id, so that it is done only once, and new hashes. */
export async function planReseal(db: Db, gameId: number, userId: string): Promise<Reseal | undefined> {
  if (!(await holdsId(db, gameId, userId))) return undefined;
  await shrinkOldSteps(db, gameId);
  const plan: Reseal = { hash: '', members: membersOf(db, gameId), rows: [] };
  for (const { revision, data, hash: formerHash } of eachStepRow(db, gameId)) {
    const text = maskedAmong(plan.members, data);
    plan.hash = chainHash(plan.hash, text);
    plan.rows.push({ revision, deflated: deflateRawSync(text), hash: plan.hash, formerHash });
    await breathe();
  }
  return plan;
}

/** Call it in a transaction. */
export function reseal(db: Db, gameId: number, { members, rows }: Reseal): void {
  saveMembers(db, gameId, members);
  for (const { revision, deflated, hash, formerHash } of rows) {
    db.update(steps)
      .set({ data: sql`${deflated}`, hash, formerHash })
      .where(stepAt(gameId, revision))
      .run();
  }
}
