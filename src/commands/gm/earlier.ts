import { deny } from '../../services/refusal.js';
import { earlierGame } from '../../store/earlierGames.js';
import type { StoredGame } from '../../store/games.js';
import { gameOf } from '../access.js';
import type { Context } from '../define.js';
import { integer, optional } from '../options.js';

export const backOption = optional(integer("An earlier battle of this channel's: 1 is the one before this", 1, 999));

export function gameBack(context: Context, back: number | undefined): StoredGame {
  const latest = gameOf(context);
  if (!back) return latest;
  return earlierGame(context.app.db, latest, back) ?? deny('This channel has not had that many battles.');
}
