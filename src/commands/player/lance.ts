import { hasPosted } from '../../battle/command/command.js';
import { type LanceMode, lanceModeSchema, type Orders, type UnitOrders } from '../../battle/state/orders.js';
import { dueRound } from '../../battle/state/reinforcements.js';
import { type Game, playerOf, seatsOf } from '../../game/game.js';
import type { Reply } from '../../game/message.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { joined, listOf } from '../../views/text.js';
import { openGameOf, PLAYERS, sameGameOf } from '../access.js';
import { type Action, type Context, command } from '../define.js';
import { choice } from '../options.js';
import { governingPc, lanceModeOf, MODE_HELP, modeName } from './lanceMode.js';
import { checkNotWaiting } from './ownUnits.js';
import { saveAttendance } from './turnBuffer.js';

const fieldedPcs = (game: Game, user: string) => seatsOf(game, user).filter((id) => !dueRound(game.battle, id));

/** The turn buffer without the lance mates' orders of the other kind. */
function ordersUnder(game: Game, user: string, mode: LanceMode): Orders {
  const orders = { ...game.orders };
  for (const unit of game.battle.units) {
    if (playerOf(game, unit) !== user || governingPc(game, unit) === undefined || !orders[unit.id]) continue;
    const { standing, backup, withdraw, ...byHand } = orders[unit.id] ?? {};
    orders[unit.id] = { ...(mode === 'general' ? { standing } : byHand), backup, withdraw };
  }
  for (const pc of fieldedPcs(game, user)) orders[pc] = { ...orders[pc], lanceMode: mode };
  return orders;
}

function chooseMode(context: Context, game: Game, mode: LanceMode): Reply {
  const { userId } = context.caller;
  const pcs = fieldedPcs(game, userId);
  if (pcs.length === 0) checkNotWaiting(context, game);
  if (pcs.length === 0) deny('Only a player with a mech leads a lance. Take one with `/join`.');
  for (const { mode: chosen, locked } of pcs.map((pc) => lanceModeOf(game, pc))) {
    if (chosen && locked && chosen !== mode)
      deny(`Your lance is under ${modeName(chosen)} for this whole battle. You can choose again in the next.`);
  }
  const confirmedLances = [...new Set([...game.confirmedLances, ...pcs])];
  const orders = ordersUnder(game, userId, mode);
  saveAttendance(context, game, { ...game, orders, confirmedLances });
  const isOrdered = (given: UnitOrders | undefined) => hasPosted(given) || given?.standing !== undefined;
  const dropped = game.battle.units.filter(({ id }) => isOrdered(game.orders[id]) && !isOrdered(orders[id]));
  return {
    content: joined(
      '\n',
      `**${modeName(mode)}** for the rest of this battle: ${MODE_HELP[mode]}.`,
      dropped.length > 0 &&
        `⚠️ The orders that you had given ${listOf(dropped.map(unitName))} were of the other kind, and are dropped.`,
    ),
  };
}

export const lance = command({
  name: 'lance',
  description: 'Choose Specific or General Orders for your lance mates, for this whole battle',
  access: PLAYERS,
  options: {
    mode: choice('specific: you move and fire them. general: you give them orders in words', lanceModeSchema.options),
  },
  run: (context, { mode }) => chooseMode(context, openGameOf(context), mode),
});

export const lanceAction: Action = {
  name: 'lance',
  access: PLAYERS,
  run: (context, [gameId, mode]) =>
    chooseMode(context, sameGameOf(context, gameId), lanceModeSchema.catch('general').parse(mode)),
};
