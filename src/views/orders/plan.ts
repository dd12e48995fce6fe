import { isPlayerRun } from '../../battle/command/command.js';
import { firingGround, planFor, planSide, type SidePlan, type UnitPlan } from '../../battle/plans/plans.js';
import { hasMoved, movesBeforeFire } from '../../battle/plans/preview.js';
import type { Game } from '../../game/game.js';
import { COLOURS, type Embed } from '../../game/message.js';
import type { MapScene } from '../../game/scene.js';
import { hexName } from '../../rules/board/hex.js';
import type { Field } from '../../rules/field.js';
import { pathOf } from '../../rules/movement/moves.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { fullName, orderWords, targetName, whereIs } from '../names.js';
import { fieldsOf } from '../pages.js';
import { battleScene } from '../scenes.js';
import { capitalised, percent, userText } from '../text.js';
import { dormantWords } from './contingencies.js';
import { electronicsLines } from './equipment.js';
import { actionLines, type Opening, openingsOf, openingWords } from './firePreview.js';
import { moveLines, speedWords } from './movePreview.js';

/** One unit's plan, with what its panel offers. */
export interface Plan extends UnitPlan {
  game: Game;
  side: SidePlan;
  /** Undefined for a move that leaves the map, or when the next Fire phase is too far off to foresee. */
  fire: { field: Field; openings: Opening[] } | undefined;
}

export function planOf(game: Game, { id, side: on }: Unit): Plan {
  const side = planSide(game.battle, game.orders, on);
  const own = planFor(side, id);
  const plan = { ...own, game, side };
  if (game.battle.phase === 'enemy-move' || (own.trace.exits && movesBeforeFire(game.battle, own.unit)))
    return { ...plan, fire: undefined };
  const { field, ...circumstances } = firingGround(side, own);
  return { ...plan, fire: { field, openings: openingsOf(field, own.placed, circumstances) } };
}

const MOST_OPENINGS = 6;

/** What becomes of a unit that has no move. */
function unmovedWords({ side: { battle }, unit, control, order }: Plan): string {
  if (hasMoved(battle, unit)) return 'It has made its move.';
  if (unit.side === 'players' && control === 'by hand') return 'No move ordered, so it stands still.';
  const guided = isPlayerRun(battle, unit) ? 'is ghosted' : 'follows its order';
  return `No move ordered. Left so, it ${guided}: ${orderWords(battle, order)}.`;
}

function movementLines(plan: Plan): string[] {
  const { game, unit, move, trace, given, withdrawing } = plan;
  if (!isActive(unit)) return [];
  const late = game.battle.phase !== 'enemy-move' && !movesBeforeFire(game.battle, unit);
  const notes = [
    late && `It moves after Fire, so this round's shots are from ${hexName(unit.at)}.`,
    given.move && given.move !== move && '⚠️ The field has changed, and this is all of its move that is still legal.',
    withdrawing && given.move && 'It goes back to **withdrawing** next round.',
    !given.move &&
      `It is **withdrawing** to the ${game.battle.homeEdges[unit.side]} edge, and will steer round friends who order later.`,
  ].filter((note) => typeof note === 'string');
  if (move) return [...moveLines(game, unit, move, trace), ...notes];
  const prone = unit.prone ? ', prone (`/move stand` gets up)' : '';
  return [`In **${whereIs(unit)}**${prone}: ${speedWords(game, unit)}.`, unmovedWords(plan)];
}

/** What a fire order holds in reserve. */
function reserveLines({ side: { battle }, given, action }: Plan): string[] {
  const { fire } = given;
  return [
    ...(action ? dormantWords(battle, given, action) : []).map((words) => `${capitalised(words)}.`),
    ...(fire?.backup === undefined ? [] : [`Second choice: ${targetName(battle, fire.backup)}.`]),
    ...(fire?.intent ? [`If nothing can hit: ${orderWords(battle, fire.intent)}.`] : []),
  ];
}

export function planEmbed(plan: Plan): Embed {
  const { game, side, unit, placed, fire, action, given } = plan;
  const aimed = given.fire && !action?.switched;
  const open = aimed || placed.forfeitsFire ? [] : (fire?.openings.slice(0, MOST_OPENINGS) ?? []);
  const { say } = game.orders[unit.id] ?? {};
  return {
    title: `${fullName(unit)}: ${game.battle.round > 0 ? `round ${game.battle.round}` : 'opening'} orders`,
    color: COLOURS[unit.side],
    fields: [
      ...fieldsOf('Move', [
        ...movementLines(plan),
        ...(isActive(unit) ? electronicsLines(fire?.field ?? side.field, placed) : []),
        ...(say ? [`💬 “${userText(say)}”`] : []),
      ]),
      ...fieldsOf(
        'Targets from there',
        open.map((opening) => `**${targetName(game.battle, opening.target)}**: ${openingWords(opening)}`),
      ),
      ...fieldsOf('Fire', fire && action ? [...actionLines(side, action), ...reserveLines(plan)] : []),
    ],
  };
}

export function trailOf({
  unit,
  trace,
}: Pick<UnitPlan, 'unit' | 'trace'>): Pick<Required<MapScene>, 'trails' | 'ghosts'> {
  const { id, side } = unit;
  if (trace.mode === 'still') return { trails: [], ghosts: [] };
  return {
    trails: [{ side, mode: trace.mode, hexes: pathOf(trace) }],
    ghosts: [{ id, side, at: trace.end.at, facing: trace.end.facing }],
  };
}

/** The path, and the shots ordered or else open from its end. */
export function planScene(plan: Plan): MapScene {
  const { game, unit, trace, placed, fire, action } = plan;
  const targets = action?.ordered ? action.declaration.shots.map(({ line }) => line.target) : undefined;
  const open = (fire?.openings ?? [])
    .filter(({ target, chance }) => chance > 0 && (targets?.includes(target) ?? true))
    .slice(0, MOST_OPENINGS);
  return battleScene(game.battle, {
    subtitle: `Round ${game.battle.round} · ${unit.id}'s plan`,
    ...trailOf(plan),
    aims: open.map(({ at, chance }) => ({ from: placed.at, to: at, label: percent(chance) })),
    focus: [...pathOf(trace), ...open.map(({ at }) => at)],
  });
}
