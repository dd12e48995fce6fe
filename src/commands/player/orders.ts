import { directiveFor, hasPosted, isPlayerRun } from '../../battle/command.js';
import { type Game, sideOf } from '../../battle/game.js';
import { hasMoved, movesBeforeFire, plannedTrace, withStandingOrders } from '../../battle/preview.js';
import { combatantsOf, commanderOf } from '../../battle/state.js';
import { findUnit } from '../../rules/field.js';
import { mountOf } from '../../rules/machine.js';
import { afterMove } from '../../rules/movement.js';
import type { Volley } from '../../rules/orders.js';
import { type Side, sideSchema, type Unit } from '../../rules/unit.js';
import { deny } from '../../services/refusal.js';
import { button, COLOURS, type Reply, row, turnId } from '../../views/message.js';
import { boldName, orderWords, targetName, whereIs } from '../../views/names.js';
import { spellMove } from '../../views/orders/movePreview.js';
import { trailOf } from '../../views/orders/plan.js';
import { battleScene } from '../../views/scenes.js';
import { attendanceLines } from '../../views/status.js';
import { capitalised, joined } from '../../views/text.js';
import { currentGameOf, isGm, PLAYERS, runningGameOf, turnAction } from '../access.js';
import { type Context, command } from '../define.js';
import { choice, optional } from '../options.js';
import { lanceOf } from './ownUnits.js';
import { checkOpenFor, saveAttendance, saveOrders } from './turnBuffer.js';

function moveWords({ battle, orders }: Game, unit: Unit): string {
  const move = orders[unit.id]?.move;
  const trace = plannedTrace(battle, orders, unit);
  if (hasMoved(battle, unit)) return `has moved, and is in ${whereIs(unit)}`;
  if (!move && commanderOf(battle, unit.id).withdrawing) return 'withdraws';
  if (!move || trace.mode === 'still') return 'stands still';
  if ('target' in move) return `${move.kind} on ${targetName(battle, move.target)}`;
  const path = move.kind === 'ground' && `\`${spellMove(move)}\``;
  return joined(' ', trace.mode, path, `to ${whereIs(afterMove(unit, trace))}`);
}

function planWords(game: Game, unit: Unit): string {
  const { battle, orders } = game;
  const given = orders[unit.id] ?? {};
  const { fire, melee, spot, eject } = given;
  if (commanderOf(battle, unit.id).broken) return 'broken, and takes no orders';
  if (!hasPosted(given)) {
    const standing = orderWords(battle, directiveFor(battle, unit).order);
    return isPlayerRun(battle, unit) ? `no orders yet; else ghosted: ${standing}` : standing;
  }
  const volleyWords = ({ target, weapons }: Volley) =>
    `${weapons?.map((weapon) => mountOf(unit, weapon).weapon).join(', ') ?? 'best cool weapons'} at ${targetName(battle, target)}`;
  const forfeits = given.move && ('target' in given.move || plannedTrace(battle, orders, unit).exits);
  if (forfeits && movesBeforeFire(battle, unit)) return `${moveWords(game, unit)}; no shots`;
  return joined(
    '; ',
    moveWords(game, unit),
    fire ? fire.volleys.map(volleyWords).join('; ') || 'holds fire' : 'no shots ordered',
    melee && `${melee.attack} at ${targetName(battle, melee.target)}`,
    spot && `spots ${targetName(battle, spot)}`,
    eject && 'ejects',
  );
}

function sidePlans(context: Context, stored: Game, side: Side): Reply {
  const game = { ...stored, battle: withStandingOrders(stored.battle, stored.orders) };
  const { battle, orders } = game;
  const units = combatantsOf(battle).filter((unit) => unit.side === side);
  const plans = units.map((unit) => ({ unit, trace: plannedTrace(battle, orders, unit) }));
  const aims = plans.flatMap(({ unit, trace }) =>
    (orders[unit.id]?.fire?.volleys ?? []).flatMap(({ target }) => {
      const to = typeof target === 'number' ? target : findUnit(battle, target)?.at;
      return to === undefined ? [] : { from: side === 'players' ? trace.end.at : unit.at, to, label: unit.id };
    }),
  );
  const marks = plans.map(trailOf);
  const mine = lanceOf(context, game).some(({ id }) => hasPosted(orders[id]));
  return {
    embeds: [
      {
        title: `${capitalised(side)}: round ${battle.round} plans`,
        color: COLOURS[side],
        description: [
          ...units.map((unit) => `${boldName(unit)}: ${planWords(game, unit)}`),
          '',
          ...attendanceLines(game),
        ]
          .join('\n')
          .trim(),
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
    for (const unit of lanceOf(context, game)) {
      checkOpenFor(game, unit, 'fire');
      game = saveOrders(context, game, unit, CLEARED);
    }
    game = saveAttendance(context, game, { ...game, ready: game.ready.filter((user) => user !== userId) });
    return {
      content: 'Your moves and shots for this round are cleared.',
      ...sidePlans(context, game, sideOf(game, userId) ?? 'players'),
    };
  },
});
