import { blob, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The practice table's channel. On Discord, Discord keeps the messages, and these stay empty. */
export const tableMessages = sqliteTable('table_messages', {
  id: integer('id').primaryKey({ autoIncrement: true }),
  /** Grows with every change to any message. */
  version: integer('version').notNull(),
  /** Whose private reply it is; null for a post. */
  owner: text('owner'),
  data: text('data').notNull(),
});

export const tableFiles = sqliteTable(
  'table_files',
  {
    id: text('id').primaryKey(),
    messageId: integer('message_id')
      .notNull()
      .references(() => tableMessages.id, { onDelete: 'cascade' }),
    name: text('name').notNull(),
    description: text('description').notNull(),
    data: blob('data', { mode: 'buffer' }).notNull(),
  },
  (table) => [index('table_files_by_message').on(table.messageId)],
);
