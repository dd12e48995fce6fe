import { awaitsOpening } from '../../battle/state/state.js';
import { type Game, isWithdrawing, sideOf } from '../../game/game.js';
import { type Side, sideSchema } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { joined, listOf } from '../../views/text.js';
import { currentGameOf, isGm, PLAYERS, runningGameOf, turnAction } from '../access.js';
import { type Context, command } from '../define.js';
import { choice, optional } from '../options.js';
import { previewOf } from '../previews.js';
import { lanceOf } from './ownUnits.js';
import { checkOpenFor, saveAttendance, saveOrders } from './turnBuffer.js';

const plansOf = (context: Context, game: Game, side: Side) => ({
  game,
  side,
  own: lanceOf(context, game).map(({ id }) => id),
});

export const orders = command({
  name: 'orders',
  description: "See your side's plans, and clear your own",
  access: PLAYERS,
  options: { side: optional(choice('Which side; only the GM may look at the other', sideSchema.options)) },
  run(context, { side }) {
    const game = runningGameOf(context);
    const own = sideOf(game, context.caller.userId);
    if (side && side !== own && !isGm(context, game)) deny("The other side's orders are sealed.");
    const asked = plansOf(context, game, side ?? own ?? (game.battle.phase === 'orders' ? 'players' : 'enemy'));
    return () => context.app.planning.run('sidePlans', asked, context.caller);
  },
});

const CLEARED = {
  move: undefined,
  fire: undefined,
  melee: undefined,
  ifAdjacent: undefined,
  withdrawIf: undefined,
  spot: undefined,
  eject: undefined,
  say: undefined,
};

export const clearAction = turnAction({
  name: 'clear',
  access: PLAYERS,
  run(context) {
    let game = currentGameOf(context);
    const { userId } = context.caller;
    const lance = lanceOf(context, game);
    const leaving = lance.filter((unit) => isWithdrawing(game, unit));
    for (const unit of lance) {
      checkOpenFor(game, unit, awaitsOpening(game.battle) ? 'move' : 'fire');
      game = saveOrders(context, game, unit, { ...CLEARED, ...(leaving.includes(unit) && { withdraw: false }) });
    }
    game = saveAttendance(context, game, { ...game, ready: game.ready.filter((user) => user !== userId) });
    const asked = plansOf(context, game, sideOf(game, userId) ?? 'players');
    return async () => ({
      content: joined(
        ' ',
        'Your moves and shots for this round are cleared.',
        leaving.length > 0 && `The withdrawal of ${listOf(leaving.map(unitName))} is called off.`,
      ),
      ...(await previewOf(context, 'sidePlans', asked)),
    });
  },
});
