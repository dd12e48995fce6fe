import { randomBytes } from 'node:crypto';
import { and, asc, eq, ne, sql } from 'drizzle-orm';
import { z } from 'zod';
import { messageSchema } from '../game/message.js';
import { type Db, prepared } from './database.js';
import { pack, unpack } from './json.js';
import { posts } from './schema/outbox.js';

export const postSchema = z.discriminatedUnion('kind', [
  /** `map` is the revision of the step whose map goes with it, and `replay` of the one whose replay is added afterwards. */
  z.object({ kind: z.literal('message'), message: messageSchema, map: z.int().optional(), replay: z.int().optional() }),
  /** Owed to a report that has been delivered. No other post waits for it. */
  z.object({ kind: z.literal('replay'), messageId: z.string(), revision: z.int() }),
  /** A round's status post, which is pinned, and whose delivery starts the deadline. `turn` is the game's. */
  z.object({ kind: z.literal('status'), message: messageSchema, map: z.int(), turn: z.int() }),
  /** Brings the status post up to date with the game as it is when this is sent. */
  z.object({ kind: z.literal('refresh'), redraw: z.boolean() }),
]);
export type Post = z.infer<typeof postSchema>;

/** A game is an address. So is a bare channel, for posts that no undo should cancel. */
export interface Address {
  id?: number;
  guildId: string;
  channelId: string;
}

const statements = prepared((db) => {
  const { placeholder: given } = sql;
  const channelId = given('channelId');
  const row = {
    channelId,
    guildId: given('guildId'),
    gameId: given('gameId'),
    kind: given('kind'),
    nonce: given('nonce'),
    data: given('data'),
  };
  return {
    add: db.insert(posts).values(row).prepare(),
    owed: db
      .select()
      .from(posts)
      .where(and(eq(posts.channelId, channelId), ne(posts.kind, 'replay')))
      .orderBy(asc(posts.id))
      .limit(given('limit'))
      .prepare(),
    replay: db
      .select()
      .from(posts)
      .where(and(eq(posts.channelId, channelId), eq(posts.kind, 'replay')))
      .orderBy(asc(posts.id))
      .limit(1)
      .prepare(),
    remove: db
      .delete(posts)
      .where(eq(posts.id, given('id')))
      .prepare(),
  };
});

export function enqueue(db: Db, { id, guildId, channelId }: Address, post: Post): void {
  const nonce = randomBytes(12).toString('base64url');
  statements(db).add.run({ guildId, channelId, gameId: id ?? null, kind: post.kind, nonce, data: pack(post) });
}

export function cancelPosts(db: Db, { id, channelId }: Required<Address>): void {
  db.delete(posts)
    .where(and(eq(posts.channelId, channelId), eq(posts.gameId, id)))
    .run();
}

export type PostRow = typeof posts.$inferSelect;

export const readPost = ({ data }: PostRow): Post => unpack(postSchema, data);

/** The first of the posts that a channel is owed, oldest first. */
export const owedPosts = (db: Db, channelId: string, limit: number): PostRow[] =>
  statements(db).owed.all({ channelId, limit });

export const owedReplay = (db: Db, channelId: string): PostRow | undefined => statements(db).replay.get({ channelId });

export const owesMention = (db: Db, channelId: string, userId: string): boolean =>
  db
    .select({ id: posts.id })
    .from(posts)
    .where(and(eq(posts.channelId, channelId), sql`instr(${posts.data}, ${`<@${userId}>`})`))
    .get() !== undefined;

export const owedChannels = (db: Db): string[] =>
  db
    .selectDistinct({ channelId: posts.channelId })
    .from(posts)
    .all()
    .map(({ channelId }) => channelId);

export function deletePosts(db: Db, rows: readonly PostRow[]): void {
  for (const { id } of rows) statements(db).remove.run({ id });
}

export function abandonChannel(db: Db, channelId: string): void {
  db.delete(posts).where(eq(posts.channelId, channelId)).run();
}
