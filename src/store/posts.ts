import { randomBytes } from 'node:crypto';
import { and, asc, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { messageSchema } from '../views/message.js';
import type { Db } from './database.js';
import { pack, unpack } from './json.js';
import { posts } from './schema/outbox.js';

export const postSchema = z.discriminatedUnion('kind', [
  /** `map` is the revision of the step whose map goes with it. */
  z.object({ kind: z.literal('message'), message: messageSchema, map: z.int().optional() }),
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

export function enqueue(db: Db, { id, guildId, channelId }: Address, post: Post): void {
  const nonce = randomBytes(12).toString('base64url');
  db.insert(posts)
    .values({ guildId, channelId, gameId: id ?? null, kind: post.kind, nonce, data: pack(post) })
    .run();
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
  db.select().from(posts).where(eq(posts.channelId, channelId)).orderBy(asc(posts.id)).limit(limit).all();

export const owedChannels = (db: Db): string[] =>
  db
    .selectDistinct({ channelId: posts.channelId })
    .from(posts)
    .all()
    .map(({ channelId }) => channelId);

export function deletePosts(db: Db, rows: readonly PostRow[]): void {
  const ids = rows.map(({ id }) => id);
  db.delete(posts).where(inArray(posts.id, ids)).run();
}

export function abandonChannel(db: Db, channelId: string): void {
  db.delete(posts).where(eq(posts.channelId, channelId)).run();
}
