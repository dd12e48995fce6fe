import { legalPart } from '../../battle/activation.js';
import { directiveFor, hasPosted, isPlayerRun } from '../../battle/command.js';
import type { Game } from '../../battle/game.js';
import { hasMoved, movesBeforeFire, plannedSpotters, previewAction, withStandingOrders } from '../../battle/preview.js';
import { commanderOf } from '../../battle/state.js';
import type { Action } from '../../battle/volleys.js';
import type { Field } from '../../rules/field.js';
import { hexName } from '../../rules/hex.js';
import { pathOf, type Trace } from '../../rules/movement.js';
import { type Move, STAY } from '../../rules/orders.js';
import { isActive, type Unit } from '../../rules/unit.js';
import type { MapScene } from '../map/scene.js';
import { COLOURS, type Embed } from '../message.js';
import { fullName, orderWords, targetName, whereIs } from '../names.js';
import { fieldsOf } from '../pages.js';
import { battleScene } from '../scenes.js';
import { percent, userText } from '../text.js';
import { actionLines, type Opening, openingsOf, openingWords } from './firePreview.js';
import { moveLines, speedWords } from './movePreview.js';

/** A unit's orders for this round, worked out by the round's own code. */
export interface Plan {
  game: Game;
  unit: Unit;
  /** Undefined when no move has been ordered. */
  move: Move | undefined;
  trace: Trace;
  /** Undefined for a move that leaves the map, or that the next Fire phase is too far off to foresee. */
  fire: { field: Field; action: Action; openings: Opening[] } | undefined;
}

export function planOf(game: Game, unit: Unit): Plan {
  const { battle, orders } = game;
  const ordered = hasMoved(battle, unit) ? undefined : orders[unit.id]?.move;
  const { move, trace } = legalPart(battle, unit, ordered ?? STAY);
  const plan = { game, unit, move: ordered && move, trace };
  if (battle.phase === 'enemy-move' || (trace.exits && movesBeforeFire(battle, unit)))
    return { ...plan, fire: undefined };
  const { field, action } = previewAction(battle, orders, unit.id);
  const spotters = plannedSpotters(field, orders, unit.side);
  return {
    ...plan,
    fire: { field, action, openings: openingsOf(field, action.unit, { spotters, melee: action.melee }) },
  };
}

const MOST_OPENINGS = 6;

/** What becomes of a unit that has no move. */
function unmovedWords({ battle: stored, orders }: Game, unit: Unit): string {
  const battle = withStandingOrders(stored, orders);
  if (hasMoved(battle, unit)) return 'It has made its move.';
  if (commanderOf(battle, unit.id).withdrawing)
    return `It is **withdrawing**: it will head for the ${battle.homeEdges[unit.side]} edge first, so these odds may change.`;
  if (unit.side === 'players' && hasPosted(orders[unit.id])) return 'No move ordered, so it stands still.';
  const standing = orderWords(battle, directiveFor(battle, unit).order);
  return `No move ordered. Left so, it ${isPlayerRun(battle, unit) ? 'is ghosted' : 'follows its order'}: ${standing}.`;
}

function movementLines({ game, unit, move, trace }: Plan): string[] {
  if (!isActive(unit)) return [];
  const late = game.battle.phase !== 'enemy-move' && !movesBeforeFire(game.battle, unit);
  const when = late ? [`It moves after Fire, so this round's shots are from ${hexName(unit.at)}.`] : [];
  if (move) return [...moveLines(game, unit, move, trace), ...when];
  const prone = unit.prone ? ', prone (`/move stand` gets up)' : '';
  return [`In **${whereIs(unit)}**${prone}: ${speedWords(game, unit)}.`, unmovedWords(game, unit)];
}

export function planEmbed(plan: Plan): Embed {
  const { game, unit, fire } = plan;
  const { say, fire: order } = game.orders[unit.id] ?? {};
  const aimed = order && !fire?.action.switched;
  // With no orders at all it will be moved for its player, so its shots from here would be fiction.
  const foreseen = hasPosted(game.orders[unit.id]) || !movesBeforeFire(game.battle, unit);
  const open = aimed || fire?.action.unit.forfeitsFire ? [] : (fire?.openings.slice(0, MOST_OPENINGS) ?? []);
  return {
    title: `${fullName(unit)}: ${game.battle.round > 0 ? `round ${game.battle.round}` : 'opening'} orders`,
    color: COLOURS[unit.side],
    fields: [
      ...fieldsOf('Move', [...movementLines(plan), ...(say ? [`💬 “${userText(say)}”`] : [])]),
      ...fieldsOf(
        'Targets from there',
        open.map((opening) => `**${targetName(game.battle, opening.target)}**: ${openingWords(opening)}`),
      ),
      ...fieldsOf('Fire', fire && foreseen ? actionLines(game.battle, fire.field, fire.action) : []),
    ],
  };
}

export function trailOf({ unit, trace }: Pick<Plan, 'unit' | 'trace'>): Pick<Required<MapScene>, 'trails' | 'ghosts'> {
  const { id, side } = unit;
  if (trace.mode === 'still') return { trails: [], ghosts: [] };
  return {
    trails: [{ side, mode: trace.mode, hexes: pathOf(trace) }],
    ghosts: [{ id, side, at: trace.end.at, facing: trace.end.facing }],
  };
}

/** The path, and the shots ordered or else open from its end. */
export function planScene(plan: Plan): MapScene {
  const { game, unit, trace, fire } = plan;
  const targets = fire?.action.ordered ? fire.action.declaration.shots.map(({ line }) => line.target) : undefined;
  const open = (fire?.openings ?? [])
    .filter(({ target, chance }) => chance > 0 && (targets?.includes(target) ?? true))
    .slice(0, MOST_OPENINGS);
  const from = fire?.action.unit.at ?? unit.at;
  return battleScene(game.battle, {
    subtitle: `Round ${game.battle.round} · ${unit.id}'s plan`,
    ...trailOf(plan),
    aims: open.map(({ at, chance }) => ({ from, to: at, label: percent(chance) })),
    focus: [...pathOf(trace), ...open.map(({ at }) => at)],
  });
}
