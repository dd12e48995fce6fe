import { and, desc, eq, lt } from 'drizzle-orm';
import type { Game } from '../battle/game.js';
import type { Db } from './database.js';
import { loadGame } from './games.js';
import { games } from './schema/battles.js';

/** The battle that the channel held `back` battles before this one. */
export function earlierGame(db: Db, { id, guildId, channelId }: Game, back: number): Game | undefined {
  const row = db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.guildId, guildId), eq(games.channelId, channelId), lt(games.id, id)))
    .orderBy(desc(games.id))
    .limit(1)
    .offset(back - 1)
    .get();
  return row && loadGame(db, row.id);
}
