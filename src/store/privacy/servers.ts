import { eq, inArray, notInArray } from 'drizzle-orm';
import { union } from 'drizzle-orm/sqlite-core';
import type { Db } from '../database.js';
import { boards, boardUses, designs, designUses, games, interactions, steps } from '../schema/battles.js';
import { campaigns, ledger, settlements } from '../schema/campaigns.js';
import { departures, members } from '../schema/members.js';
import { posts } from '../schema/outbox.js';

/** Every server that has something stored. */
export function storedServers(db: Db): string[] {
  const of = (table: typeof games | typeof campaigns | typeof members | typeof posts) =>
    db.select({ guildId: table.guildId }).from(table);
  return union(of(games), of(campaigns), of(members), of(posts))
    .all()
    .map(({ guildId }) => guildId);
}

export const gamesOf = (db: Db, guildId: string) =>
  db.select({ id: games.id, channelId: games.channelId }).from(games).where(eq(games.guildId, guildId)).all();

/** When each server was first seen to have removed the bot. */
export const departedServers = (db: Db) =>
  new Map(
    db
      .select()
      .from(departures)
      .all()
      .map(({ guildId, since }) => [guildId, since]),
  );

export function noteDeparture(db: Db, guildId: string, since: number): void {
  db.insert(departures).values({ guildId, since }).run();
}

export function cancelDeparture(db: Db, guildId: string): void {
  db.delete(departures).where(eq(departures.guildId, guildId)).run();
}

/** Call it in a transaction. A map or a design stays if another server has used the same one. */
export function eraseServer(db: Db, guildId: string): void {
  // A ledger's trigger lets its rows go only after their campaign.
  db.$client.pragma('defer_foreign_keys = ON');
  for (const { id } of db
    .delete(campaigns)
    .where(eq(campaigns.guildId, guildId))
    .returning({ id: campaigns.id })
    .all()) {
    db.delete(ledger).where(eq(ledger.campaignId, id)).run();
  }
  const battles = db.select({ id: games.id }).from(games).where(eq(games.guildId, guildId));
  for (const table of [settlements, steps]) db.delete(table).where(inArray(table.gameId, battles)).run();
  for (const table of [games, posts, interactions, members, departures, designUses]) {
    db.delete(table).where(eq(table.guildId, guildId)).run();
  }
  db.delete(boards)
    .where(notInArray(boards.hash, db.select({ hash: boardUses.hash }).from(boardUses)))
    .run();
  db.delete(designs)
    .where(notInArray(designs.hash, db.select({ hash: designUses.hash }).from(designUses)))
    .run();
}
