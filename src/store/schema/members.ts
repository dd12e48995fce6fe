import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** What each member was last seen to be called in a server. It is shown where Discord would show a bare id. */
export const members = sqliteTable(
  'members',
  {
    guildId: text('guild_id').notNull(),
    userId: text('user_id').notNull(),
    name: text('name').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] })],
);

/** Servers that have removed the bot, and when it first knew. */
export const departures = sqliteTable('departures', {
  guildId: text('guild_id').primaryKey(),
  since: integer('since').notNull(),
});
