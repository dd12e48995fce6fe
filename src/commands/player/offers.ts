import { LRUCache } from 'lru-cache';
import type { Game } from '../../game/game.js';
import { button, type Row, row, turnId } from '../../game/message.js';
import type { Salvage } from '../../language/orders/salvage.js';
import { deny } from '../../services/refusal.js';
import { sha256 } from '../../store/json.js';
import { escapeText, joined, listOf, userText } from '../../views/text.js';
import { PLAYERS, turnAction } from '../access.js';
import type { Answer, Context } from '../define.js';

/** A refusal stores nothing, and a button's id is too short for the words, so an offer lasts only while the bot runs. */
const offers = new LRUCache<string, { userId: string; accept: (context: Context) => Answer }>({
  max: 2000,
  ttl: 3_600_000,
});

interface Offer {
  fault: string;
  /** Its value is the reading, in Markdown. */
  part: Salvage<string>;
  /** Tells this offer from the caller's others. */
  about: string;
  /** Gives the part that was read, checking everything afresh. */
  accept(context: Context, text: string): Answer;
}

/** Refuses the whole, shows the part that was read, quotes the rest, and offers that part by a button. */
export function offerPart(
  { caller: { userId } }: Context,
  game: Game,
  { fault, part, about, accept }: Offer,
  more: Row[] = [],
): never {
  const key = sha256([game.id, game.turn, userId, about, part.text].join('\n')).slice(0, 16);
  offers.set(key, { userId, accept: (context) => accept(context, part.text) });
  return deny(
    joined(
      '\n',
      `${escapeText(fault)} Nothing was changed.`,
      `I did not follow ${listOf(part.unread.map((piece) => `“${userText(piece)}”`))}. The rest reads as:`,
      `> ${part.value}`,
      'Accept that much, or say it another way.',
    ),
    [row(button('Accept that much', turnId(game, 'accept', key), 'good')), ...more],
  );
}

export const acceptAction = turnAction({
  name: 'accept',
  access: PLAYERS,
  run(context, [key = '']) {
    const offer = offers.get(key);
    return offer?.userId === context.caller.userId
      ? offer.accept(context)
      : deny(
          'That offer has lapsed, so nothing was changed: one lasts an hour, or until the bot restarts. Give the order again.',
        );
  },
});
