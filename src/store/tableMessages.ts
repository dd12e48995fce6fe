import { randomUUID } from 'node:crypto';
import { eq, gt, isNull, lte, max, ne, or } from 'drizzle-orm';
import { z } from 'zod';
import { type Attachment, messageSchema } from '../game/message.js';
import { type Db, transaction } from './database.js';
import { pack, unpack } from './json.js';
import { games } from './schema/battles.js';
import { tableFiles, tableMessages } from './schema/table.js';

const MESSAGES_KEPT = 200;

const bodySchema = z.object({
  message: messageSchema,
  at: z.int(),
  /** For a private reply, what its owner typed or pressed. */
  prompt: z.string().optional(),
  refused: z.boolean().default(false),
  edited: z.boolean().default(false),
});
type Body = z.input<typeof bodySchema>;

export interface TableMessage extends z.infer<typeof bodySchema> {
  id: number;
  version: number;
  owner: string | null;
  files: { id: string; name: string; description: string }[];
}

function fromRow(db: Db, { data, ...row }: typeof tableMessages.$inferSelect): TableMessage {
  const { id, name, description, messageId } = tableFiles;
  const files = db.select({ id, name, description }).from(tableFiles).where(eq(messageId, row.id)).all();
  return { ...row, ...unpack(bodySchema, data), files };
}

export const latestVersion = (db: Db) =>
  db
    .select({ version: max(tableMessages.version) })
    .from(tableMessages)
    .get()?.version ?? 0;

function replaceFiles(db: Db, messageId: number, files: readonly Attachment[]): void {
  db.delete(tableFiles).where(eq(tableFiles.messageId, messageId)).run();
  for (const { name, data, description = '' } of files)
    db.insert(tableFiles).values({ id: randomUUID(), messageId, name, description, data }).run();
}

/** Returns its id, and lets the oldest message go. */
export const addMessage = (db: Db, owner: string | null, body: Body, files: readonly Attachment[] = []): number =>
  transaction(db, () => {
    const row = { version: latestVersion(db) + 1, owner, data: pack(bodySchema.parse(body)) };
    const id = Number(db.insert(tableMessages).values(row).run().lastInsertRowid);
    replaceFiles(db, id, files);
    db.delete(tableMessages)
      .where(lte(tableMessages.id, id - MESSAGES_KEPT))
      .run();
    return id;
  });

/** False if there is no such message. Without `files`, it keeps those that it has. */
export const changeMessage = (db: Db, id: number, change: Partial<Body>, files?: readonly Attachment[]): boolean =>
  transaction(db, () => {
    const row = db.select().from(tableMessages).where(eq(tableMessages.id, id)).get();
    if (!row) return false;
    const data = pack(bodySchema.parse({ ...unpack(bodySchema, row.data), ...change }));
    db.update(tableMessages)
      .set({ version: latestVersion(db) + 1, data })
      .where(eq(tableMessages.id, id))
      .run();
    if (files) replaceFiles(db, id, files);
    return true;
  });

/** Everyone's messages that were added or changed after a version, oldest first. */
export const messagesSince = (db: Db, version: number): TableMessage[] =>
  db
    .select()
    .from(tableMessages)
    .where(gt(tableMessages.version, version))
    .orderBy(tableMessages.id)
    .all()
    .map((row) => fromRow(db, row));

/** The posts, and this member's own replies, oldest first. */
export const idsSeenBy = (db: Db, member: string): number[] =>
  db
    .select({ id: tableMessages.id })
    .from(tableMessages)
    .where(or(isNull(tableMessages.owner), eq(tableMessages.owner, member)))
    .orderBy(tableMessages.id)
    .all()
    .map(({ id }) => id);

export const owners = (db: Db): string[] =>
  db
    .selectDistinct({ owner: tableMessages.owner })
    .from(tableMessages)
    .orderBy(tableMessages.owner)
    .all()
    .flatMap(({ owner }) => owner ?? []);

export const loadFile = (db: Db, id: string) => db.select().from(tableFiles).where(eq(tableFiles.id, id)).get();

export const holdsOtherServers = (db: Db, guildId: string) =>
  db.select({ id: games.id }).from(games).where(ne(games.guildId, guildId)).limit(1).get() !== undefined;
