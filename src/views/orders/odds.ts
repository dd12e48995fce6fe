import { placementFault } from '../../battle/edits/setup.js';
import { firingGround, planFor, planSide } from '../../battle/plans/plans.js';
import type { FireOrder } from '../../battle/state/orders.js';
import { withUnit } from '../../battle/state/turn.js';
import type { Game } from '../../game/game.js';
import { COLOURS, type Reply } from '../../game/message.js';
import { type Declaration, declareFire } from '../../rules/attack/declaration.js';
import { expectedDamage } from '../../rules/attack/shot.js';
import { directionTo, FACINGS, type Facing, type Hex } from '../../rules/board/hex.js';
import { heatBudget, SAFE_HEAT } from '../../rules/heat/heat.js';
import { maxBy, sum } from '../../rules/lists.js';
import { afterMove, traceMove } from '../../rules/movement/moves.js';
import { groundRoutes } from '../../rules/movement/routes.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Move, Step } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { isVtol, STOOD_STILL, type Unit } from '../../rules/units/unit.js';
import { exchange } from '../../tactics/policy/suggestions.js';
import { unitName, whereIs } from '../names.js';
import { fieldsOf } from '../pages.js';
import { joined } from '../text.js';
import { actionLines, declarationLines, heatLines } from './firePreview.js';
import { spellMove } from './movePreview.js';
import { boosterRisk } from './risks.js';

const bestCool = ({ id }: Unit): FireOrder => ({ volleys: [{ target: id, weapons: null }] });

const damageTo = ({ shots }: Declaration, { id }: Unit) =>
  sum(shots.map((shot) => (shot.line.target === id ? expectedDamage(shot) : 0)));

/** A VTOL may spend what it has left on height. */
const climbsAfter = (unit: Unit, mp: number): Step[][] =>
  Array.from({ length: isVtol(unit) ? Math.max(0, speedOf(unit).run - mp) + 1 : 1 }, (_, levels) =>
    Array<Step>(levels).fill('up'),
  );

/** The unit in that hex by the move that shoots best from it, or else as if it stood there already. */
function standingIn(
  { battle }: Game,
  unit: Unit,
  target: Unit,
  at: Hex,
  wanted: Facing | undefined,
  order: FireOrder,
): { unit: Unit; how: string } {
  const moves: Move[] = [
    ...groundRoutes(battle, unit, { boosted: true }).flatMap(({ end, steps }): Move[] =>
      end.at === at ? climbsAfter(unit, end.mp).map((ups) => ({ kind: 'ground', steps: [...steps, ...ups] })) : [],
    ),
    ...FACINGS.map((each): Move => ({ kind: 'jump', to: at, facing: each })),
  ];
  const ways = moves.flatMap((move) => {
    const traced = traceMove(battle, unit, move);
    if (!traced.ok || (wanted !== undefined && traced.value.end.facing !== wanted)) return [];
    return {
      unit: afterMove(unit, traced.value),
      boosted: traced.value.boosters.length > 0,
      how: joined(
        '\n',
        `Get there with \`/move path:${spellMove(move)}\` (${traced.value.mode}).`,
        ...boosterRisk(unit, traced.value),
      ),
    };
  });
  const facesIt = (way: { unit: Unit }) => Number(way.unit.facing === directionTo(at, target.at)) / 100;
  const safe = ways.filter(({ boosted }) => !boosted);
  const best = maxBy(
    safe.length > 0 ? safe : ways,
    (way) => declareFire(withUnit(battle, way.unit), way.unit, order).expected + facesIt(way),
  );
  const placed = { ...unit, at, facing: wanted ?? directionTo(at, target.at), prone: false, moved: STOOD_STILL };
  return best ?? { unit: placed, how: 'It cannot get there this round, so this is as if it had stood still there.' };
}

interface Supposition {
  game: Game;
  own: Unit;
  target: Unit;
  from: Hex | undefined;
  facing: Facing | undefined;
}

/** The shots and expected damage both ways. A refusal is in Markdown. */
export function oddsReply({ game, own, target, from, facing }: Supposition): Result<Reply> {
  const { battle } = game;
  const side = planSide(battle, game.orders, own.side);
  const plan = planFor(side, own.id);
  const { field: planned, ...circumstances } = firingGround(side, plan);
  const { given, placed, action } = plan;
  const fire = action?.order ?? given.fire;
  const ordered = fire?.volleys.some((volley) => volley.target === target.id) ? fire : undefined;
  const at = from ?? (facing === undefined ? undefined : placed.at);
  const foes = { ...battle, units: battle.units.filter((other) => other.side !== own.side) };
  const fault = at !== undefined && placementFault(foes, own, at);
  if (fault) return refuse(fault);
  const elsewhere =
    at === undefined ? undefined : standingIn(game, own, target, at, facing, ordered ?? bestCool(target));
  const unit = elsewhere?.unit ?? placed;
  const field = withUnit(planned, unit);
  const standing = !elsewhere && (action?.ordered || action?.unordered) ? action : undefined;
  const supposed = declareFire(field, unit, ordered ?? bestCool(target), circumstances);
  const mine = standing?.declaration ?? supposed;
  const theirs = declareFire(field, target, bestCool(unit), { budget: heatBudget(field.board, target, SAFE_HEAT) });
  const withHeat = (declaration: Declaration) => [
    ...declarationLines(battle, unit, declaration),
    ...heatLines(field, unit, declaration.heat),
  ];
  const dealt = damageTo(mine, target);
  const basis = standing
    ? 'As your orders stand.'
    : `With ${ordered ? 'the weapons that you ordered' : 'the best weapons that stay cool'}.`;
  const leaves =
    !elsewhere && plan.trace.exits && '⚠️ Your move leaves the battle, so these are the shots if it stayed.';
  const summary = `You deal about **${dealt.toFixed(1)}**, and take about **${theirs.expected.toFixed(1)}** from it; **${exchange(field, unit).taken.toFixed(1)}** if every foe fires on you.`;
  return ok({
    embeds: [
      {
        title: `${unitName(unit)} in ${whereIs(unit)}, against ${unitName(target)}`,
        color: COLOURS[unit.side],
        description: joined('\n', summary, joined(' ', basis, elsewhere?.how), leaves),
        fields: [
          ...fieldsOf('Your shots', standing ? actionLines(side, standing) : withHeat(mine)),
          ...fieldsOf('If you fired at it instead', standing && dealt === 0 && !ordered ? withHeat(supposed) : []),
          ...fieldsOf('Its shots', declarationLines(battle, target, theirs, false)),
        ],
      },
    ],
  });
}
