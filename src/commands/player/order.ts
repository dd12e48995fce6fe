import { hasPosted } from '../../battle/command/command.js';
import type { UnitOrders } from '../../battle/state/orders.js';
import { commanderOf, membersOf } from '../../battle/state/state.js';
import { type Game, isWithdrawing, playerOf } from '../../game/game.js';
import { button, type Reply, row, turnId } from '../../game/message.js';
import { contextFor } from '../../language/orders/context.js';
import { addresseesOf, MAX_ORDER_LENGTH, type Reading } from '../../language/orders/read.js';
import { salvage } from '../../language/orders/salvage.js';
import { onBoard } from '../../rules/board/board.js';
import { hexName, readHex } from '../../rules/board/hex.js';
import { unitAt } from '../../rules/field.js';
import { defined } from '../../rules/lists.js';
import { required } from '../../rules/result.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { orderWords, unitName } from '../../views/names.js';
import { capitalised, escapeText, joined, listOf } from '../../views/text.js';
import { isGm, PLAYERS, standingGameOf, turnAction } from '../access.js';
import { type Answer, type Context, command } from '../define.js';
import { foeNamed, orderFromWords, readingFromWords } from '../lookup.js';
import { optional, type Suggest, text } from '../options.js';
import { previewOf } from '../previews.js';
import { governingPc, lanceModeOf, underMode } from './lanceMode.js';
import { offerPart } from './offers.js';
import { suggestOrdered, unitsToOrder } from './orderedUnits.js';
import { checkListening, suggestFoes } from './ownUnits.js';
import { saveOrders } from './turnBuffer.js';

const FOUR_ORDERS = ['assault', 'oppose', 'hold', 'advance'] as const;
/** So many labels fit in a button's id. */
const MOST_IN_A_BUTTON = 12;

const standingOf = ({ battle, orders }: Game, { id }: Unit, which: 'standing' | 'backup') =>
  orders[id]?.[which] ?? commanderOf(battle, id)[which === 'backup' ? which : 'order'];

interface Asked {
  words: string;
  target?: string;
  /** Gives other words in their place. */
  again(context: Context, words: string): Answer;
}

/** Each unit's reading. Words that cannot be read are never guessed at. */
export function readOrOffer(
  context: Context,
  game: Game,
  units: Unit[],
  { words, target = '', again }: Asked,
): Reading[] {
  const readings = (text: string) =>
    units.map((unit) => readingFromWords(game, unit, text, standingOf(game, unit, 'standing')));
  const reads = readings(words);
  const failed = reads.findIndex((read) => !read.ok);
  const [unit, read] = [units[failed], reads[failed]];
  if (!unit || read?.ok !== false) return reads.flatMap((each) => (each.ok ? each.value : []));
  const fault = reads.some((each) => each.ok) ? `For ${unit.id}: ${read.error}` : read.error;
  const ids = units.map(({ id }) => id).join(',');
  const plain = FOUR_ORDERS.map((order) =>
    button(capitalised(order), turnId(game, 'order', ids, order, target), 'primary'),
  );
  const rows = units.length > MOST_IN_A_BUTTON ? [] : [row(...plain)];
  const part = salvage(words, (some) => {
    const [first, ...others] = readings(some);
    return first?.ok && others.every((each) => each.ok) ? orderWords(game.battle, first.value.order) : undefined;
  });
  if (part) offerPart(context, game, { fault, part, about: `order ${ids} ${target}`, accept: again }, rows);
  return deny(
    `${escapeText(fault)} Nothing was changed. Say it another way${rows.length > 0 ? ', or pick an order:' : '.'}`,
    rows,
  );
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
  goesOn = false,
): { game: Game; reply: () => Promise<Reply> } {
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
  const recalled = change.standing && !ghosting && !goesOn;
  const saved = members.reduce(
    (sofar, member) => saveOrders(context, sofar, member, { ...change, ...(recalled && { withdraw: false }) }),
    game,
  );
  const { standing, backup } = change;
  const who = `**${listOf(members.map(unitName))}**`;
  const lead = ghosting
    ? `When you don't post, or your target is lost, ${who} will:`
    : `${who} will, from the next move and until told otherwise:`;
  const reply = async () =>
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
      ),
    });
  return { game: saved, reply };
}

/** The confirmations as one reply. */
export const confirmed = (replies: (() => Promise<Reply>)[], note?: string) => async (): Promise<Reply> => {
  const all = await Promise.all(replies.map((reply) => reply()));
  const closing = 'If that is not what you meant, give it again before the round is resolved.';
  return {
    ...all.find(({ components }) => components),
    content: joined('\n', ...all.map(({ content }) => content), closing, note),
  };
};

interface Given {
  unit: string;
  order: string;
  target?: string;
  backup?: string;
}

/** Of several units, words that are addressed by name are for those named. */
function addressed(game: Game, units: Unit[], words: string): Unit[] {
  const [first] = units;
  const ids = first && units.length > 1 ? addresseesOf(words, contextFor(game.battle, first)) : [];
  const named = units.filter((unit) => membersOf(game.battle, unit).some(({ id }) => ids.includes(id)));
  return named.length > 0 ? named : units;
}

function orderUnits(context: Context, given: Given): Answer {
  let game = standingGameOf(context);
  const units = addressed(game, unitsToOrder(context, game, given.unit), given.order);
  const backups = units.map((unit) => {
    if (given.backup === undefined) return undefined;
    if (!unit.robot) deny(`Only a robot has a back-up order, and ${unitName(unit)} is not one.`);
    return orDeny(orderFromWords(game, unit, given.backup, standingOf(game, unit, 'backup')));
  });
  const [first] = units;
  const target =
    given.target && first && readHex(given.target) === undefined
      ? foeNamed(game, first, given.target).id
      : given.target;
  const again = (now: Context, order: string) => orderUnits(now, { ...given, order });
  const readings = readOrOffer(context, game, units, { words: given.order, target, again });
  let note: string | undefined;
  const replies = units.map((unit, index) => {
    const { order, goesOn } = required(readings[index], 'reading');
    const [standing, backup] = [aimedAt(game, unit, order, target), backups[index]];
    // Under Specific Orders a robot is moved by hand, and this is the only way to set its back-up order.
    const pc = governingPc(game, unit);
    const byHand = backup && pc !== undefined && lanceModeOf(game, pc).mode === 'specific';
    if (byHand) note = 'Until then it is under Specific Orders, so `order` is not used.';
    const placed = giveOrder(context, game, unit, byHand ? { backup } : defined({ standing, backup }), goesOn);
    game = placed.game;
    return placed.reply;
  });
  return confirmed(replies, note);
}

const EXAMPLES = [
  ...FOUR_ORDERS.map(capitalised),
  'Follow me',
  'Shoot my target',
  'Fall back',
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
  description: 'Give lance mates a standing order',
  example: '/order unit:A3 order:stay in the trees and shoot the Atlas',
  access: PLAYERS,
  options: {
    unit: text('A lance mate, a list such as A2, A3, a band of mercenaries, or all', { suggest: suggestOrdered }),
    order: text('Assault, Oppose, Hold, Advance, or plain words', { max: MAX_ORDER_LENGTH, suggest: suggestOrders }),
    target: optional(text('The foe; for Advance, the hex', { suggest: suggestFoes })),
    backup: optional(
      text("A robot's order for when its Controller is lost", { max: MAX_ORDER_LENGTH, suggest: suggestOrders }),
    ),
  },
  run: orderUnits,
});

export const orderAction = turnAction({
  name: 'order',
  access: PLAYERS,
  run: (context, [unit = '', order = '', target]) => orderUnits(context, { unit, order, target }),
});
