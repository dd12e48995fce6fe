import { and, desc, eq, ne } from 'drizzle-orm';
import type { Game } from '../game/game.js';
import type { Db } from './database.js';
import { loadGame, type StoredGame } from './games.js';
import { games } from './schema/battles.js';

const otherIds = (db: Db, { id, guildId, channelId }: Game) =>
  db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.guildId, guildId), eq(games.channelId, channelId), ne(games.id, id)))
    .orderBy(desc(games.id))
    .all();

/** The battle that the channel held `back` battles before this one. */
export function earlierGame(db: Db, game: Game, back: number): StoredGame | undefined {
  const row = otherIds(db, game)[back - 1];
  return row && loadGame(db, row.id);
}

/** The most recent of the channel's other battles that is as wanted. */
export function findEarlierGame(db: Db, game: Game, isWanted: (other: Game) => boolean): StoredGame | undefined {
  for (const { id } of otherIds(db, game)) {
    const other = loadGame(db, id);
    if (other && isWanted(other)) return other;
  }
  return undefined;
}
