import { desc, eq, lte, sql } from 'drizzle-orm';
import { type Game, gameSchema } from '../battle/game.js';
import { restoreBattle, storeBattle, storedBattleSchema } from './boards.js';
import { type Db, prepared } from './database.js';
import { pack, unpack } from './json.js';
import { games } from './schema/battles.js';

const storedGameSchema = gameSchema
  .omit({ id: true, guildId: true, channelId: true })
  .extend({ battle: storedBattleSchema });

function fromRow(db: Db, row: typeof games.$inferSelect | undefined): Game | undefined {
  if (!row) return undefined;
  const stored = unpack(storedGameSchema, row.data);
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
    data: pack({ ...game, battle: storeBattle(db, game.battle) }),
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

export const loadGame = (db: Db, id: number) => fromRow(db, byId(db).get({ id }));

/** The channel's battle, or its last one if that is over. */
export const latestGame = (db: Db, channelId: string) => fromRow(db, latestIn(db).get({ channelId }));

export function insertGame(db: Db, game: Omit<Game, 'id'>): Game {
  const { lastInsertRowid } = db.insert(games).values(toRow(db, game)).run();
  return { ...game, id: Number(lastInsertRowid) };
}

export function saveGame(db: Db, game: Game): Game {
  db.update(games).set(toRow(db, game)).where(eq(games.id, game.id)).run();
  return game;
}

/** Games whose reminder or deadline has come. */
export const dueGames = (db: Db, now: number) =>
  db.select({ id: games.id, channelId: games.channelId }).from(games).where(lte(games.wakeAt, now)).all();
