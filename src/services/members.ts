import { type Game, seatsOf } from '../game/game.js';
import type { Message } from '../game/message.js';
import { campaignsOf } from '../store/campaigns.js';
import type { Db } from '../store/database.js';
import { latestGame } from '../store/games.js';
import { loadName, saveName } from '../store/members.js';
import { type Address, owesMention } from '../store/posts.js';
import { withNames } from '../views/mentions.js';

/** Display names, by user id. */
export type Names = Readonly<Record<string, string>>;

function takesPart(db: Db, { guildId, channelId }: Address, userId: string): boolean {
  const game = latestGame(db, channelId);
  return (
    (game !== undefined && (game.gms.includes(userId) || seatsOf(game, userId).length > 0)) ||
    owesMention(db, channelId, userId) ||
    campaignsOf(db, guildId).some(
      ({ gms, people }) => gms.includes(userId) || people.some(({ player }) => player === userId),
    )
  );
}

/** Keeps the names of those whom a message may have to name. Someone who only looks on leaves nothing behind. */
export function rememberNames(db: Db, place: Address, names: Names): void {
  for (const [userId, name] of Object.entries(names)) {
    const known = loadName(db, place.guildId, userId);
    if (known !== name && (known !== undefined || takesPart(db, place, userId)))
      saveName(db, place.guildId, userId, name);
  }
}

/** For someone whose name has not been seen, or has been removed. */
function partOf(game: Game | undefined, userId: string): string {
  const [unit] = game ? seatsOf(game, userId) : [];
  if (unit) return `${unit}'s player`;
  return game?.gms.includes(userId) ? 'the GM' : 'a member';
}

/** Every reply and post passes through this as it leaves. */
export function named<M extends Message>(db: Db, { guildId, channelId }: Address, message: M): M {
  let channel: { game: Game | undefined } | undefined;
  return withNames(message, (userId) => {
    const name = loadName(db, guildId, userId);
    if (name !== undefined) return name;
    channel ??= { game: latestGame(db, channelId) };
    return partOf(channel.game, userId);
  });
}
