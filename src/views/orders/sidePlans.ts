import { planSide } from '../../battle/plans/plans.js';
import { type Game, playerOf, sideOf } from '../../game/game.js';
import { button, COLOURS, type Reply, row, turnId } from '../../game/message.js';
import { isHelpless, type Side, type Unit, type UnitId } from '../../rules/units/unit.js';
import { unitName } from '../names.js';
import { battleScene } from '../scenes.js';
import { attendanceLines } from '../status.js';
import { capitalised, listOf } from '../text.js';
import { trailOf } from './plan.js';
import { planLines, planWords } from './summary.js';

/** A side's plans. `own` are the reader's units, which they are offered the means to change. */
export function sidePlans({ game, side, own }: { game: Game; side: Side; own: readonly UnitId[] }): Reply {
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
  const mine = units.some(
    ({ unit, control, withdrawing }) => own.includes(unit.id) && (control === 'by hand' || withdrawing),
  );
  return {
    embeds: [
      {
        title: `${capitalised(side)}: ${battle.round > 0 ? `round ${battle.round}` : 'opening'} plans`,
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

/** What a player who says that they are ready has ordered, and a warning for any unit left without orders. */
export function readyPlans({ game, user }: { game: Game; user: string }) {
  const plan = planSide(game.battle, game.orders, sideOf(game, user) ?? 'players');
  const own = plan.units.filter(({ unit }) => playerOf(game, unit) === user);
  const silent = own.flatMap(({ unit, control, withdrawing }) =>
    control === 'ghosted' && !withdrawing && !isHelpless(unit) ? unit : [],
  );
  return {
    warning:
      silent.length > 0 &&
      `⚠️ ${listOf(silent.map(unitName))} ${silent.length > 1 ? 'have' : 'has'} no move or shots, and will follow your ghosting instructions.`,
    embeds: own.length > 0 ? [{ color: COLOURS.plain, description: planLines(plan, own).join('\n') }] : [],
  };
}

/** One unit's round, for its sheet. Undefined if it is out of the fight. */
export function roundWords({ game, unit }: { game: Game; unit: Unit }) {
  const side = planSide(game.battle, game.orders, unit.side);
  const own = side.units.find((plan) => plan.unit.id === unit.id);
  return own && { control: own.control, order: own.order, words: planWords(side, own) };
}
