import { hasPosted } from '../../battle/command/command.js';
import type { UnitOrders } from '../../battle/state/orders.js';
import { commanderOf, membersOf } from '../../battle/state/state.js';
import { type Game, isWithdrawing, playerOf } from '../../game/game.js';
import { button, type Reply, row, turnId } from '../../game/message.js';
import { MAX_ORDER_LENGTH } from '../../language/orders/read.js';
import { onBoard } from '../../rules/board/board.js';
import { hexName, readHex } from '../../rules/board/hex.js';
import { unitAt } from '../../rules/field.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { orderWords, unitName } from '../../views/names.js';
import { capitalised, escapeText, joined, listOf } from '../../views/text.js';
import { isGm, PLAYERS, standingGameOf, turnAction } from '../access.js';
import { type Context, command } from '../define.js';
import { foeNamed, orderFromWords, suggestUnits } from '../lookup.js';
import { optional, type Suggest, text } from '../options.js';
import { previewOf } from '../previews.js';
import { governingPc, lanceModeOf, underMode } from './lanceMode.js';
import { checkListening, orderableBy, ownUnit, suggestFoes } from './ownUnits.js';
import { saveOrders } from './turnBuffer.js';

const FOUR_ORDERS = ['assault', 'oppose', 'hold', 'advance'] as const;

/** Words that cannot be read are never guessed at. */
export function readOrOffer(game: Game, unit: Unit, words: string, target = ''): StandingOrder {
  const read = orderFromWords(game, unit, words);
  if (read.ok) return read.value;
  const offers = FOUR_ORDERS.map((order) =>
    button(capitalised(order), turnId(game, 'order', unit.id, order, target), 'primary'),
  );
  return deny(`${escapeText(read.error)} Nothing was changed. Say it another way, or pick an order:`, [row(...offers)]);
}

function aimedAt(game: Game, unit: Unit, order: StandingOrder, typed: string | undefined): StandingOrder {
  if (!typed) return order;
  const at = readHex(typed);
  if (at === undefined || (order.order !== 'advance' && unitAt(game.battle, at)))
    return { ...order, target: foeNamed(game, unit, typed).id };
  if (!onBoard(game.battle.board, at)) deny(`${hexName(at)} is off the map.`);
  return order.order === 'advance'
    ? { ...order, at }
    : deny(`Only Advance takes a hex. To send it there: \`advance to ${hexName(at)}\`.`);
}

/** For a PC, a standing order is its ghosting instructions. */
export function giveOrder(
  context: Context,
  before: Game,
  unit: Unit,
  change: Pick<UnitOrders, 'standing' | 'backup'>,
): () => Promise<Reply> {
  const { battle } = before;
  checkListening(before, unit);
  const overrules = isGm(context, before) && playerOf(before, unit) !== context.caller.userId;
  const pc = governingPc(before, unit);
  if (overrules && change.standing && pc && lanceModeOf(before, pc).mode === 'specific') {
    deny(
      `${unitName(unit)} is under Specific Orders, so it has no standing order. Give it a \`/move\` and \`/fire\`, or change what it does when ghosted with \`/ghost unit:${pc}\`.`,
    );
  }
  const { game, askOnce } =
    change.standing && !overrules
      ? underMode(before, unit, 'general')
      : { game: before, askOnce: (reply: Reply) => reply };
  const members = membersOf(battle, unit).filter(isActive);
  const ghosting = commanderOf(battle, unit.id).role === 'pc';
  const wasWithdrawing = isWithdrawing(before, unit);
  // A new order replaces a lance mate's withdrawal. Ghosting instructions are only for later.
  const recalled = change.standing && !ghosting;
  members.reduce(
    (sofar, member) => saveOrders(context, sofar, member, { ...change, ...(recalled && { withdraw: false }) }),
    game,
  );
  const { standing, backup } = change;
  const who = `**${listOf(members.map(unitName))}**`;
  const lead = ghosting
    ? `When you don't post, or your target is lost, ${who} will:`
    : `${who} will, from the next move and until told otherwise:`;
  return async () =>
    askOnce({
      content: joined(
        '\n',
        standing && `${lead}\n> ${orderWords(battle, standing)}`,
        backup && `If ${who} loses its Controller:\n> ${orderWords(battle, backup)}`,
        (await previewOf(context, 'remarksOn', { battle, unit, ...change })) ??
          'The bot could not check just now that it can carry that out.',
        standing &&
          recalled &&
          hasPosted(before.orders[unit.id]) &&
          "This round's move and shots, given by hand, come first.",
        standing &&
          wasWithdrawing &&
          (recalled ? 'It stops withdrawing.' : 'It is still withdrawing; `/withdraw cancel:true` ends that.'),
        'If that is not what you meant, give it again before the round is resolved.',
      ),
    });
}

const EXAMPLES = [
  ...FOUR_ORDERS.map(capitalised),
  'Follow me',
  'Engage the enemy at will',
  'Harass the enemy from the flank',
  'Move onto the hill and give covering fire',
  'Charge!',
];

export const suggestOrders: Suggest = (_context, typed) =>
  [
    ...new Set([
      typed.trim(),
      ...EXAMPLES.filter((words) => words.toLowerCase().startsWith(typed.trim().toLowerCase())),
    ]),
  ].map((words) => ({ name: words, value: words }));

export const order = command({
  name: 'order',
  description: 'Give a lance mate a standing order',
  example: '/order unit:A3 order:stay in the trees and shoot the Atlas',
  access: PLAYERS,
  options: {
    unit: text('The lance mate', {
      suggest: suggestUnits((game, context) => orderableBy(context, game).filter(({ id }) => !game.seats[id])),
    }),
    order: text('Assault, Oppose, Hold, Advance, or plain words', { max: MAX_ORDER_LENGTH, suggest: suggestOrders }),
    target: optional(text('The foe; for Advance, the hex', { suggest: suggestFoes })),
    backup: optional(
      text("A robot's order for when its Controller is lost", { max: MAX_ORDER_LENGTH, suggest: suggestOrders }),
    ),
  },
  run(context, options) {
    const game = standingGameOf(context);
    const unit = ownUnit(context, game, options.unit);
    if (options.backup !== undefined && !unit.robot)
      deny(`Only a robot has a back-up order, and ${unitName(unit)} is not one.`);
    const backup = options.backup === undefined ? {} : { backup: orDeny(orderFromWords(game, unit, options.backup)) };
    const target =
      options.target &&
      (readHex(options.target) === undefined ? foeNamed(game, unit, options.target).id : options.target);
    const standing = aimedAt(game, unit, readOrOffer(game, unit, options.order, target), target);
    // Under Specific Orders a robot is moved by hand, and this is the only way to set its back-up order.
    const pc = governingPc(game, unit);
    const byHand = pc !== undefined && lanceModeOf(game, pc).mode === 'specific';
    if (!byHand || !('backup' in backup)) return giveOrder(context, game, unit, { standing, ...backup });
    const confirm = giveOrder(context, game, unit, backup);
    return async () => {
      const reply = await confirm();
      return {
        ...reply,
        content: `${reply.content}\nUntil then it is under Specific Orders, so \`order\` is not used.`,
      };
    };
  },
});

export const orderAction = turnAction({
  name: 'order',
  access: PLAYERS,
  run(context, [id, words = '', target]) {
    const game = standingGameOf(context);
    const unit = ownUnit(context, game, id);
    return giveOrder(context, game, unit, { standing: aimedAt(game, unit, readOrOffer(game, unit, words), target) });
  },
});
