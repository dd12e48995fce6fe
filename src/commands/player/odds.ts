import type { Game } from '../../battle/game.js';
import { plannedField, plannedSpotters } from '../../battle/preview.js';
import { placementFault } from '../../battle/setup.js';
import { viewOf, withUnit } from '../../battle/turn.js';
import { type Circumstances, declareFire } from '../../rules/declaration.js';
import { type Field, unitOf } from '../../rules/field.js';
import { heatBudget, SAFE_HEAT } from '../../rules/heat.js';
import { directionTo, FACINGS, type Facing, type Hex } from '../../rules/hex.js';
import { maxBy } from '../../rules/lists.js';
import { afterMove, traceMove } from '../../rules/movement.js';
import type { Move } from '../../rules/orders.js';
import { groundRoutes } from '../../rules/routes.js';
import { STOOD_STILL, type Unit } from '../../rules/unit.js';
import { deny } from '../../services/refusal.js';
import { exchange } from '../../tactics/suggestions.js';
import { COLOURS } from '../../views/message.js';
import { unitName, whereIs } from '../../views/names.js';
import { declarationLines, heatLines } from '../../views/orders/firePreview.js';
import { spellMove } from '../../views/orders/movePreview.js';
import { fieldsOf } from '../../views/pages.js';
import { PLAYERS, runningGameOf } from '../access.js';
import { command } from '../define.js';
import { foeNamed } from '../lookup.js';
import { facing, hex, optional, text } from '../options.js';
import { ownUnit, suggestFoes, unitOption } from './ownUnits.js';

const volleyAt = (field: Field, unit: Unit, { id }: Unit, circumstances: Circumstances = {}) =>
  declareFire(withUnit(field, unit), unit, { volleys: [{ target: id, weapons: null }] }, circumstances);

/** The unit in that hex by the move that shoots best from it, or else as if it stood there already. */
function standingIn(
  { battle }: Game,
  unit: Unit,
  target: Unit,
  at: Hex,
  wanted: Facing | undefined,
): { unit: Unit; how: string } {
  const fault = placementFault({ ...battle, units: battle.units.filter(({ side }) => side !== unit.side) }, unit, at);
  if (fault) deny(fault);
  const moves: Move[] = [
    ...groundRoutes(battle, unit).flatMap(({ end, steps }): Move[] =>
      end.at === at ? [{ kind: 'ground', steps }] : [],
    ),
    ...FACINGS.map((each): Move => ({ kind: 'jump', to: at, facing: each })),
  ];
  const ways = moves.flatMap((move) => {
    const traced = traceMove(battle, unit, move);
    if (!traced.ok || (wanted !== undefined && traced.value.end.facing !== wanted)) return [];
    return {
      unit: afterMove(unit, traced.value),
      how: `Get there with \`/move path:${spellMove(move)}\` (${traced.value.mode}).`,
    };
  });
  const facesIt = (way: { unit: Unit }) => Number(way.unit.facing === directionTo(at, target.at)) / 100;
  const best = maxBy(ways, (way) => volleyAt(viewOf(battle), way.unit, target).expected + facesIt(way));
  const placed = { ...unit, at, facing: wanted ?? directionTo(at, target.at), prone: false, moved: STOOD_STILL };
  return best ?? { unit: placed, how: 'It cannot get there this round, so this is as if it had stood still there.' };
}

export const odds = command({
  name: 'odds',
  description: 'What if I stood there? The shots and expected damage both ways. It orders nothing',
  example: '/odds target:B1 from:0507',
  access: PLAYERS,
  options: {
    target: text('The foe', { suggest: suggestFoes }),
    from: optional(hex('The hex to try; by default where your planned move ends')),
    facing: optional(facing('The facing to try there; by default the best')),
    unit: unitOption,
  },
  run(context, options) {
    const game = runningGameOf(context);
    const { battle } = game;
    const own = ownUnit(context, game, options.unit);
    const target = foeNamed(game, own, options.target);
    const planned = plannedField(battle, game.orders, own.side);
    const at = options.from ?? (options.facing === undefined ? undefined : unitOf(planned, own.id).at);
    const asPlanned = { unit: { ...unitOf(planned, own.id), fate: null }, how: 'As your orders stand.' };
    const { unit, how } = at === undefined ? asPlanned : standingIn(game, own, target, at, options.facing);
    const field = withUnit(planned, unit);
    const mine = volleyAt(field, unit, target, { spotters: plannedSpotters(field, game.orders, own.side) });
    const theirs = volleyAt(field, target, unit, { budget: heatBudget(field.board, target, SAFE_HEAT) });
    const summary = `You deal about **${mine.expected.toFixed(1)}**, and take about **${theirs.expected.toFixed(1)}** from it; **${exchange(field, unit).taken.toFixed(1)}** if every foe fires on you.`;
    return {
      embeds: [
        {
          title: `${unitName(unit)} in ${whereIs(unit)}, against ${unitName(target)}`,
          color: COLOURS[unit.side],
          description: `${summary}\n${how}`,
          fields: [
            ...fieldsOf('Your shots', [...declarationLines(battle, unit, mine), ...heatLines(field, unit, mine.heat)]),
            ...fieldsOf('Its shots', declarationLines(battle, target, theirs)),
          ],
        },
      ],
    };
  },
});
