import { commanderOf } from '../../battle/state/state.js';
import { MAX_ORDER_LENGTH } from '../../language/orders/read.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { PLAYERS, standingGameOf } from '../access.js';
import { type Answer, type Context, command } from '../define.js';
import { text } from '../options.js';
import { confirmed, giveOrder, readOrOffer, suggestOrders } from './order.js';
import { ownUnit, unitOption } from './ownUnits.js';

function instruct(context: Context, words: string, named: string | undefined): Answer {
  const game = standingGameOf(context);
  const unit = ownUnit(context, game, named);
  if (commanderOf(game.battle, unit.id).role !== 'pc')
    deny(`${unitName(unit)} is not a player's own mech. Use \`/order\`.`);
  const [reading] = readOrOffer(context, game, [unit], { words, again: (now, some) => instruct(now, some, unit.id) });
  return confirmed([giveOrder(context, game, unit, { standing: reading?.order }).reply]);
}

export const ghost = command({
  name: 'ghost',
  description: "Say what your mech does when you don't post, or your target is lost",
  example: '/ghost instructions:stay in the woods, keep heat under 5',
  access: PLAYERS,
  options: {
    instructions: text('Plain words, as for /order; also "keep heat under 5", "save the AC ammo"', {
      max: MAX_ORDER_LENGTH,
      suggest: suggestOrders,
    }),
    unit: unitOption,
  },
  run: (context, { instructions, unit }) => instruct(context, instructions, unit),
});
