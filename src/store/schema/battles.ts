import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { customType, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Text that is stored deflated, which makes a round a seventh of its size. 0.1.0 stored it plain. */
const deflatedText = customType<{ data: string; driverData: string | Buffer }>({
  dataType: () => 'text',
  toDriver: (plain) => deflateRawSync(plain),
  fromDriver: (stored) => (typeof stored === 'string' ? stored : inflateRawSync(stored).toString()),
});

/** Kept apart from the battles on them, by content, so that a map is stored and parsed once. */
export const boards = sqliteTable('boards', {
  hash: text('hash').primaryKey(),
  data: text('data').notNull(),
});

/** Kept by content too, for battles, records, companies and ledgers alike. */
export const designs = sqliteTable('designs', {
  hash: text('hash').primaryKey(),
  data: text('data').notNull(),
});

/** Every design that a server has stored, so that a design can be deleted with the last of them. */
export const designUses = sqliteTable(
  'design_uses',
  { guildId: text('guild_id').notNull(), hash: text('hash').notNull() },
  (table) => [primaryKey({ columns: [table.guildId, table.hash] })],
);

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

/** The record. Its text is only ever added to, but for `privacy/oldSteps.ts`. */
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
    data: deflatedText('data').notNull(),
    /** The hash that it was posted with, if the record has been sealed again since. */
    formerHash: text('former_hash'),
    /** If it changed no state, and so holds none: the revision of the step that holds it. */
    stateAt: integer('state_at'),
    /** A copy of a round's seed hash and orders, which are read again each time that the round is played. */
    take: deflatedText('take'),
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
