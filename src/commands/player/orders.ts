import { planSide } from '../../battle/plans/plans.js';
import { type Game, isWithdrawing, sideOf } from '../../game/game.js';
import { button, COLOURS, type Reply, row, turnId } from '../../game/message.js';
import { type Side, sideSchema } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { trailOf } from '../../views/orders/plan.js';
import { planLines } from '../../views/orders/summary.js';
import { battleScene } from '../../views/scenes.js';
import { attendanceLines } from '../../views/status.js';
import { capitalised, joined, listOf } from '../../views/text.js';
import { currentGameOf, isGm, PLAYERS, runningGameOf, turnAction } from '../access.js';
import { type Context, command } from '../define.js';
import { choice, optional } from '../options.js';
import { lanceOf } from './ownUnits.js';
import { checkOpenFor, saveAttendance, saveOrders } from './turnBuffer.js';

function sidePlans(context: Context, game: Game, side: Side): Reply {
  const plan = planSide(game.battle, game.orders, side);
  const { battle, units } = plan;
  const aims = units.flatMap(({ unit, action }) =>
    action?.ordered || action?.unordered
      ? [...new Set(action.declaration.shots.map(({ line }) => line.at))].map((to) => ({
          from: action.unit.at,
          to,
          label: unit.id,
        }))
      : [],
  );
  const marks = units.map(trailOf);
  const own = lanceOf(context, game).map(({ id }) => id);
  const mine = units.some(
    ({ unit, control, withdrawing }) => own.includes(unit.id) && (control === 'by hand' || withdrawing),
  );
  return {
    embeds: [
      {
        title: `${capitalised(side)}: round ${battle.round} plans`,
        color: COLOURS[side],
        description: [...planLines(plan), '', ...attendanceLines(game)].join('\n').trim(),
      },
    ],
    ...(mine && {
      components: [
        row(
          button('Change', turnId(game, 'panel', 'move'), 'primary'),
          button('Clear my orders', turnId(game, 'clear'), 'danger'),
        ),
      ],
    }),
    picture: {
      kind: 'map',
      scene: battleScene(battle, {
        subtitle: `Round ${battle.round} · plans`,
        trails: marks.flatMap(({ trails }) => trails),
        ghosts: marks.flatMap(({ ghosts }) => ghosts),
        aims,
      }),
    },
  };
}

export const orders = command({
  name: 'orders',
  description: "See your side's plans, and clear your own",
  access: PLAYERS,
  options: { side: optional(choice('Which side; only the GM may look at the other', sideSchema.options)) },
  run(context, { side }) {
    const game = runningGameOf(context);
    const own = sideOf(game, context.caller.userId);
    if (side && side !== own && !isGm(context, game)) deny("The other side's orders are sealed.");
    return sidePlans(context, game, side ?? own ?? (game.battle.phase === 'orders' ? 'players' : 'enemy'));
  },
});

const CLEARED = {
  move: undefined,
  fire: undefined,
  melee: undefined,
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
      checkOpenFor(game, unit, 'fire');
      game = saveOrders(context, game, unit, { ...CLEARED, ...(leaving.includes(unit) && { withdraw: false }) });
    }
    game = saveAttendance(context, game, { ...game, ready: game.ready.filter((user) => user !== userId) });
    return {
      content: joined(
        ' ',
        'Your moves and shots for this round are cleared.',
        leaving.length > 0 && `The withdrawal of ${listOf(leaving.map(unitName))} is called off.`,
      ),
      ...sidePlans(context, game, sideOf(game, userId) ?? 'players'),
    };
  },
});
