import { salvage } from '../../language/orders/salvage.js';
import { describeTurn } from '../../language/turns/describe.js';
import { ordersIn } from '../../language/turns/post.js';
import { MAX_TURN_LENGTH } from '../../language/turns/read.js';
import { deny } from '../../services/refusal.js';
import { orderWords } from '../../views/names.js';
import { orderWarnings } from '../../views/orders/warnings.js';
import { escapeText, joined, userText } from '../../views/text.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { type Answer, type Context, command, type MessageCommand } from '../define.js';
import { text } from '../options.js';
import { offerPart } from './offers.js';
import { ownUnit, unitOption } from './ownUnits.js';
import { orderByHand } from './turnBuffer.js';
import { ordersFor, turnFromWords } from './typedTurn.js';

function giveTurn(context: Context, words: string, named: string | undefined, lead?: string): Answer {
  const game = currentGameOf(context);
  const unit = ownUnit(context, game, named);
  const read = turnFromWords(game, unit, words);
  if (!read.ok) {
    const part =
      words.length > MAX_TURN_LENGTH
        ? undefined
        : salvage(words, (some) => {
            const turn = turnFromWords(game, unit, some);
            return turn.ok ? userText(describeTurn(turn.value, (id) => id)) : undefined;
          });
    if (!part) return deny(`${escapeText(read.error)} Nothing was changed.`);
    return offerPart(context, game, {
      fault: read.error,
      part,
      about: `turn ${unit.id}`,
      accept: (now, some) => giveTurn(now, some, unit.id),
    });
  }
  const { under } = read.value;
  const change = ordersFor(context, game, unit, read.value);
  const earlier = game.orders[unit.id];
  const notes = joined(
    ' ',
    lead,
    under && `The move is for: ${orderWords(game.battle, under)}.`,
    under?.withdraw && 'It goes on withdrawing until `/withdraw cancel:true`.',
    ...(under ? orderWarnings(game.battle, unit, under) : []),
    !('move' in change) && earlier?.move && 'Your earlier move stands.',
    !change.fire && earlier?.fire && 'Your earlier shots are dropped.',
  );
  return orderByHand(context, game, unit, change, 'fire', notes);
}

export const turn = command({
  name: 'turn',
  description: 'Give a whole turn in one line: move, shots and melee',
  example: '/turn text:FFRF, fire AC/5 and ML at the Locust, otherwise the Panther, kick if adjacent',
  access: PLAYERS,
  options: {
    text: text('FFRF, shoot B1. Or: to 0816 facing B4, everything on 9 or less, max heat 8', { max: MAX_TURN_LENGTH }),
    unit: unitOption,
  },
  run: (context, options) => giveTurn(context, options.text, options.unit),
});

export const useAsMyOrders: MessageCommand = {
  name: 'Use as my orders',
  description:
    'Read a post of your own as a `/turn`: the lines after `Orders:`, in spoilers or quoted, and not the story',
  access: PLAYERS,
  run(context, { authorId, content }) {
    if (authorId !== context.caller.userId) deny('Only a post of your own can be your orders. Or use `/turn`.');
    const words =
      ordersIn(content) ??
      deny(
        'That post has no orders marked. Put them after `Orders:`, in `||spoilers||`, or on lines that begin with `>`.',
      );
    return giveTurn(context, words, undefined, `From your post: “${userText(words)}”.`);
  },
};
