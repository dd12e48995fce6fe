import { type Game, playerOf } from '../../battle/game.js';
import { leaderOf } from '../../battle/muster.js';
import { commanderOf, membersOf } from '../../battle/state.js';
import { MAX_ORDER_LENGTH } from '../../formats/words/read.js';
import { onBoard } from '../../rules/board.js';
import { activeOn, unitAt } from '../../rules/field.js';
import { hexName, readHex } from '../../rules/hex.js';
import { escortOf } from '../../rules/objectives.js';
import { isBespoke, type StandingOrder, type UnitOrders } from '../../rules/orders.js';
import { isActive, type Unit } from '../../rules/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { button, type Reply, row, turnId } from '../../views/message.js';
import { orderWords, unitName } from '../../views/names.js';
import { capitalised, escapeText, joined, listOf, percent } from '../../views/text.js';
import { isGm, PLAYERS, standingGameOf, turnAction } from '../access.js';
import { type Context, command } from '../define.js';
import { foeNamed, orderFromWords, suggestUnits } from '../lookup.js';
import { optional, type Suggest, text } from '../options.js';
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

function remarksOn({ battle }: Game, unit: Unit, order: StandingOrder): string {
  const { role, discipline, nature } = commanderOf(battle, unit.id);
  const aimless =
    order.order === 'advance' &&
    order.at === undefined &&
    !order.terrain &&
    !battle.objectives.some(({ side, state }) => side === unit.side && state === 'open');
  const led = [order.follow, leaderOf(battle, unit)].some((id) =>
    activeOn(battle, unit.side).some((friend) => friend.id === id),
  );
  const leaderless = order.order === 'follow' && !led;
  const escort = escortOf(battle, unit.id);
  const rolls =
    battle.rules.commandRolls && (role === 'npc' || role === 'mercenary') && !unit.robot && unit.kind !== 'turret';
  return joined(
    '\n',
    aimless && '⚠️ Its side has no objective to Advance on. Give it a hex, as in `advance to 0507`.',
    order.order === 'advance' && order.at === undefined && escort && `It will leave by the ${escort.edge} edge.`,
    leaderless && '⚠️ It has no leader in the fight to follow. Name a friend, as in `follow A2`.',
    unit.kind === 'turret' && 'A turret always Holds, so only the target counts.',
    rolls &&
      `Discipline ${discipline}${nature ? `, ${capitalised(nature)}` : ''}: it obeys ${percent(discipline / 12)} of the time, less if sent out of cover or at a larger mech.`,
    rolls && role === 'mercenary' && isBespoke(order) && '⚠️ A bespoke order is −1 for a mercenary.',
  );
}

/** For a PC, a standing order is its ghosting instructions. */
export function giveOrder(
  context: Context,
  before: Game,
  unit: Unit,
  change: Pick<UnitOrders, 'standing' | 'backup'>,
): Reply {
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
  const wasWithdrawing = before.orders[unit.id]?.withdraw ?? commanderOf(battle, unit.id).withdrawing;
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
  return askOnce({
    content: joined(
      '\n',
      standing && `${lead}\n> ${orderWords(battle, standing)}`,
      backup && `If ${who} loses its Controller:\n> ${orderWords(battle, backup)}`,
      standing && remarksOn(game, unit, standing),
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
    return giveOrder(context, game, unit, byHand && 'backup' in backup ? backup : { standing, ...backup });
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
