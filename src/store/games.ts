import { desc, eq, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Game, gameSchema } from '../game/game.js';
import { required } from '../rules/result.js';
import { restoreBattle, storeBattle } from './boards.js';
import { type Db, prepared } from './database.js';
import { packWithDesigns } from './designs.js';
import { cachedReader } from './rowCache.js';
import { games } from './schema/battles.js';
import { storedBattleSchema } from './shapes.js';

/** What may befall a game once it is over. */
const afterwardsSchema = z.object({
  /** The members who have downloaded its whole record, with both sides' orders. */
  exportedBy: z.array(z.string()).optional(),
  /** On a channel's newest game: the earlier one that was reopened in its place. */
  yieldsTo: z.int().optional(),
});
export type StoredGame = Game & z.infer<typeof afterwardsSchema>;

const storedGameSchema = gameSchema
  .omit({ id: true, guildId: true, channelId: true })
  .extend({ battle: storedBattleSchema, ...afterwardsSchema.shape });

const parsedGame = cachedReader(storedGameSchema);

function fromRow(db: Db, row: typeof games.$inferSelect | undefined): StoredGame | undefined {
  if (!row) return undefined;
  const stored = parsedGame(db, row.id, row.data);
  return {
    ...stored,
    id: row.id,
    guildId: row.guildId,
    channelId: row.channelId,
    battle: restoreBattle(db, stored.battle),
  };
}

function toRow(db: Db, { guildId, channelId, id: _id, ...game }: Omit<Game, 'id'> & { id?: number }) {
  const { remindAt, dueAt } = game.clock;
  return {
    guildId,
    channelId,
    wakeAt: remindAt ?? dueAt,
    data: packWithDesigns(db, guildId, { ...game, battle: storeBattle(db, game.battle) }),
  };
}

const byId = prepared((db) =>
  db
    .select()
    .from(games)
    .where(eq(games.id, sql.placeholder('id')))
    .prepare(),
);
const latestIn = prepared((db) =>
  db
    .select()
    .from(games)
    .where(eq(games.channelId, sql.placeholder('channelId')))
    .orderBy(desc(games.id))
    .limit(1)
    .prepare(),
);

export const guildOfGame = (db: Db, id: number) =>
  required(db.select({ guildId: games.guildId }).from(games).where(eq(games.id, id)).get(), `game ${id}`).guildId;

export const loadGame = (db: Db, id: number) => fromRow(db, byId(db).get({ id }));

const newestGame = (db: Db, channelId: string) => fromRow(db, latestIn(db).get({ channelId }));

/** The channel's battle, or its last one if that is over. */
export function latestGame(db: Db, channelId: string): StoredGame | undefined {
  const newest = newestGame(db, channelId);
  return newest?.yieldsTo === undefined ? newest : loadGame(db, newest.yieldsTo);
}

/** Makes this the channel's battle again, until another is set up. Any later one must be over. */
export function makeLatest(db: Db, { id, channelId }: Game): void {
  const { yieldsTo: _, ...newest } = required(newestGame(db, channelId), `a game in ${channelId}`);
  saveGame(db, { ...newest, ...(newest.id !== id && { yieldsTo: id }) });
}

export function insertGame(db: Db, game: Omit<Game, 'id'>): Game {
  const { lastInsertRowid } = db.insert(games).values(toRow(db, game)).run();
  return { ...game, id: Number(lastInsertRowid) };
}

export function saveGame(db: Db, game: StoredGame): Game {
  db.update(games).set(toRow(db, game)).where(eq(games.id, game.id)).run();
  return game;
}

/** Games whose reminder or deadline has come. */
export const dueGames = (db: Db, now: number) =>
  db.select({ id: games.id, channelId: games.channelId }).from(games).where(lte(games.wakeAt, now)).all();
