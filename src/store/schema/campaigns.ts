import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { games } from './battles.js';

export const campaigns = sqliteTable(
  'campaigns',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    guildId: text('guild_id').notNull(),
    /** When the clock next has something to do for a campaign on autopilot. */
    wakeAt: integer('wake_at'),
    data: text('data').notNull(),
  },
  (table) => [index('campaigns_by_guild').on(table.guildId, table.id), index('campaigns_by_wake').on(table.wakeAt)],
);

/** Triggers keep a row and its sums as written for as long as its campaign lasts. Only who it names can change. */
export const ledger = sqliteTable(
  'ledger',
  {
    campaignId: integer('campaign_id')
      .notNull()
      .references(() => campaigns.id),
    number: integer('number').notNull(),
    at: integer('at').notNull(),
    by: text('by'),
    kind: text('kind').notNull(),
    /** In thousandths of a Mil. */
    amount: integer('amount').notNull(),
    memo: text('memo').notNull(),
    gameId: integer('game_id').references(() => games.id),
    reverses: integer('reverses'),
    /** What it did to the roster, which a reversal undoes. */
    change: text('change'),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.number] }),
    uniqueIndex('ledger_reversed_once').on(table.campaignId, table.reverses),
  ],
);

/** A game has a row for as long as it stands settled, so it cannot be settled twice. */
export const settlements = sqliteTable('settlements', {
  gameId: integer('game_id')
    .primaryKey()
    .references(() => games.id),
  data: text('data').notNull(),
});
