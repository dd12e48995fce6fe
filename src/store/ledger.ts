import { and, asc, eq, getTableColumns, max, sum } from 'drizzle-orm';
import type { Change } from '../campaign/changes.js';
import { type Entry, entryKindSchema } from '../campaign/ledger.js';
import type { Money } from '../campaign/money.js';
import { required } from '../rules/result.js';
import type { Db } from './database.js';
import { packWithDesigns, unpackWithDesigns } from './designs.js';
import { campaigns, ledger } from './schema/campaigns.js';
import { storedChangeSchema } from './shapes.js';

const of = (campaignId: number) => eq(ledger.campaignId, campaignId);

const guildOf = (db: Db, id: number) =>
  required(
    db.select({ guildId: campaigns.guildId }).from(campaigns).where(eq(campaigns.id, id)).get(),
    `campaign ${id}`,
  ).guildId;

export const balanceOf = (db: Db, campaignId: number): Money =>
  Number(
    db
      .select({ total: sum(ledger.amount) })
      .from(ledger)
      .where(of(campaignId))
      .get()?.total ?? 0,
  );

/** Oldest first. */
export function entriesOf(db: Db, campaignId: number): Entry[] {
  const { change: _change, campaignId: _campaignId, ...columns } = getTableColumns(ledger);
  const rows = db.select(columns).from(ledger).where(of(campaignId)).orderBy(asc(ledger.number)).all();
  let balance = 0;
  return rows.map((row) => {
    balance += row.amount;
    return { ...row, kind: entryKindSchema.parse(row.kind), balance };
  });
}

/** Returns the entry's number. */
export function appendEntry(
  db: Db,
  campaignId: number,
  entry: Omit<Entry, 'number' | 'balance'>,
  change?: Change,
): number {
  const last = db
    .select({ number: max(ledger.number) })
    .from(ledger)
    .where(of(campaignId))
    .get();
  const number = (last?.number ?? 0) + 1;
  db.insert(ledger)
    .values({
      ...entry,
      campaignId,
      number,
      change: change ? packWithDesigns(db, guildOf(db, campaignId), change) : null,
    })
    .run();
  return number;
}

export function changeOf(db: Db, campaignId: number, number: number): Change | undefined {
  const row = db
    .select({ change: ledger.change })
    .from(ledger)
    .where(and(of(campaignId), eq(ledger.number, number)))
    .get();
  return row?.change ? unpackWithDesigns(db, storedChangeSchema, row.change) : undefined;
}
