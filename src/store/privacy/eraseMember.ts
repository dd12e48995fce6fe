import { and, eq, exists, inArray, or, type SQLWrapper, sql } from 'drizzle-orm';
import type { Db } from '../database.js';
import { aliases, games } from '../schema/battles.js';
import { campaigns, ledger, settlements } from '../schema/campaigns.js';
import { members } from '../schema/members.js';
import { posts } from '../schema/outbox.js';
import { dropAlias, FORMER_MEMBER } from './aliases.js';
import { type Reseal, reseal } from './oldSteps.js';

/** The fields of stored JSON that hold members' ids. */
const LISTS = ['gms', 'ready', 'away', 'exportedBy', 'pings', 'ayes', 'noes'];
const HOLDERS = ['player', 'owner'];

const holds = (column: SQLWrapper, userId: string) => sql`instr(${column}, ${userId})`;

const withoutMentions = (text: string, userId: string, alias?: string) =>
  text.replace(/\\*<@!?([\w-]+)\\*>/g, (mention, id) => {
    if (id !== userId) return mention;
    return alias ? mention.replace(id, alias) : FORMER_MEMBER;
  });

/** The same change is made to a roster and to every earlier copy of it, so that a reversal still finds them equal. */
function scrubbed(json: string, userId: string, alias?: string): string {
  const without = (key: string, value: unknown): unknown => {
    if (Array.isArray(value)) return LISTS.includes(key) ? value.filter((id) => id !== userId) : value;
    if (key === 'seats' && value) return Object.fromEntries(Object.entries(value).filter(([, id]) => id !== userId));
    if (typeof value !== 'string') return value;
    if (key === 'custom_id') return value.replace(/(?<=:)[^:]+/g, (part) => (part === userId ? '' : part));
    return HOLDERS.includes(key) && value === userId ? null : withoutMentions(value, userId, alias);
  };
  return JSON.stringify(JSON.parse(json, without));
}

/** Whether a game or its aliases may hold this member's id. */
export function gameHolds(db: Db, gameId: number, userId: string): boolean {
  const aliased = db
    .select()
    .from(aliases)
    .where(and(eq(aliases.gameId, gameId), eq(aliases.userId, userId)));
  const found = db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.id, gameId), or(holds(games.data, userId), exists(aliased))));
  return found.get() !== undefined;
}

/** Takes a member out of a game and its record. `resealed` is from `planReseal`. */
export function eraseFromGame(db: Db, gameId: number, userId: string, resealed?: Reseal): void {
  if (resealed) reseal(db, gameId, resealed);
  const hash = resealed?.hash;
  // Text on the field must go on matching the last step's, or the next round would not replay.
  const alias = dropAlias(db, gameId, userId);
  const game = eq(games.id, gameId);
  const row = db.select().from(games).where(game).get();
  if (row && (hash || row.data.includes(userId))) {
    const data = JSON.stringify({ ...JSON.parse(scrubbed(row.data, userId, alias)), ...(hash && { hash }) });
    db.update(games).set({ data }).where(game).run();
  }
}

function eraseFromSettlements(db: Db, guildId: string, userId: string): void {
  const battles = db.select({ id: games.id }).from(games).where(eq(games.guildId, guildId));
  const settled = and(inArray(settlements.gameId, battles), holds(settlements.data, userId));
  for (const { gameId, data } of db.select().from(settlements).where(settled).all()) {
    db.update(settlements)
      .set({ data: scrubbed(data, userId) })
      .where(eq(settlements.gameId, gameId))
      .run();
  }
}

function eraseFromLedgers(db: Db, guildId: string, userId: string): void {
  const companies = db.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.guildId, guildId));
  const words = sql`concat(${ledger.by}, ${ledger.memo}, ${ledger.change})`;
  const entries = db
    .select()
    .from(ledger)
    .where(and(inArray(ledger.campaignId, companies), holds(words, userId)));
  for (const { campaignId, number, by, memo, change } of entries.all()) {
    db.update(ledger)
      .set({
        by: by === userId ? null : by,
        memo: withoutMentions(memo, userId),
        change: change && scrubbed(change, userId),
      })
      .where(and(eq(ledger.campaignId, campaignId), eq(ledger.number, number)))
      .run();
  }
}

/** Takes a member out of all that a server has besides its games: companies, ledgers, settlements, owed posts and names. */
export function eraseFromServer(db: Db, guildId: string, userId: string): void {
  for (const table of [campaigns, posts]) {
    const rows = db
      .select({ id: table.id, data: table.data })
      .from(table)
      .where(and(eq(table.guildId, guildId), holds(table.data, userId)));
    for (const { id, data } of rows.all()) {
      db.update(table)
        .set({ data: scrubbed(data, userId) })
        .where(eq(table.id, id))
        .run();
    }
  }
  eraseFromLedgers(db, guildId, userId);
  eraseFromSettlements(db, guildId, userId);
  db.delete(members)
    .where(and(eq(members.guildId, guildId), eq(members.userId, userId)))
    .run();
}
