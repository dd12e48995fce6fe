import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Kept apart from the battles on them, by content, so that a map is stored and parsed once. */
export const boards = sqliteTable('boards', {
  hash: text('hash').primaryKey(),
  data: text('data').notNull(),
});

export const games = sqliteTable(
  'games',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    guildId: text('guild_id').notNull(),
    channelId: text('channel_id').notNull(),
    /** When the clock next has something to do for this game. */
    wakeAt: integer('wake_at'),
    data: text('data').notNull(),
  },
  (table) => [
    index('games_by_channel').on(table.channelId, table.id),
    index('games_by_wake').on(table.wakeAt),
    index('games_by_guild').on(table.guildId),
  ],
);

/** Every map that a battle has been on, so that a map can be deleted with the last of them. Triggers fill it. */
export const boardUses = sqliteTable(
  'board_uses',
  {
    gameId: integer('game_id')
      .notNull()
      .references(() => games.id, { onDelete: 'cascade' }),
    hash: text('hash').notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.hash] })],
);

/** The record. Rows are only ever added, but for `resealRecord`. */
export const steps = sqliteTable(
  'steps',
  {
    gameId: integer('game_id')
      .notNull()
      .references(() => games.id),
    revision: integer('revision').notNull(),
    kind: text('kind').notNull(),
    /** The round and phase that the step began in. */
    key: text('key').notNull(),
    hash: text('hash').notNull(),
    data: text('data').notNull(),
    /** The hash that it was posted with, if the record has been sealed again since. */
    formerHash: text('former_hash'),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.revision] }),
    index('steps_by_key').on(table.gameId, table.key),
  ],
);

/** Who is behind each alias in a record. It is outside the hashes, so a row can go and leave them true. */
export const aliases = sqliteTable(
  'aliases',
  {
    gameId: integer('game_id')
      .notNull()
      .references(() => games.id, { onDelete: 'cascade' }),
    userId: text('user_id').notNull(),
    salt: text('salt').notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.userId] })],
);

/** Interactions that changed something, so that a repeat changes nothing. */
export const interactions = sqliteTable(
  'interactions',
  { id: text('id').primaryKey(), guildId: text('guild_id').notNull(), at: integer('at').notNull() },
  (table) => [index('interactions_by_age').on(table.at)],
);
