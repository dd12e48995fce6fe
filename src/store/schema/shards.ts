import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** One row: which of Discord's shards, and so which servers, this database belongs to. */
export const shardLayout = sqliteTable('shard_layout', { data: text('data').notNull() });
