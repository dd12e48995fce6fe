import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Posts that are owed. A channel's go out in the order of their ids. */
export const posts = sqliteTable(
  'posts',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    guildId: text('guild_id').notNull(),
    channelId: text('channel_id').notNull(),
    gameId: integer('game_id'),
    kind: text('kind').notNull(),
    nonce: text('nonce').notNull(),
    data: text('data').notNull(),
  },
  (table) => [index('posts_by_channel').on(table.channelId, table.id)],
);
