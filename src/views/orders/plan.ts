import { legalPart } from '../../battle/activation.js';
import type { Game } from '../../battle/game.js';
import { movesBeforeFire, previewAction } from '../../battle/preview.js';
import type { Action } from '../../battle/volleys.js';
import type { Field } from '../../rules/field.js';
import { pathOf, type Trace } from '../../rules/movement.js';
import { type Move, STAY } from '../../rules/orders.js';
import { isActive, type Unit } from '../../rules/unit.js';
import type { MapScene } from '../map/scene.js';
import { COLOURS, type Embed } from '../message.js';
import { fullName, targetName, whereIs } from '../names.js';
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
  const ordered = orders[unit.id]?.move;
  const { move, trace } = legalPart(battle, unit, ordered ?? STAY);
  const plan = { game, unit, move: ordered && move, trace };
  if (battle.phase === 'enemy-move' || (trace.exits && movesBeforeFire(battle, unit)))
    return { ...plan, fire: undefined };
  const { field, action } = previewAction(battle, orders, unit.id);
  const spotters = field.units.flatMap((friend) => {
    const { spot, fire } = friend.side === unit.side ? (orders[friend.id] ?? {}) : {};
    return spot ? { unit: friend, target: spot, fired: Boolean(fire?.volleys.length) } : [];
  });
  return {
    ...plan,
    fire: { field, action, openings: openingsOf(field, action.unit, { spotters, melee: action.melee }) },
  };
}

const MOST_OPENINGS = 6;

function movementLines({ game, unit, move, trace }: Plan): string[] {
  if (!isActive(unit)) return [];
  if (move) return moveLines(game, unit, move, trace);
  const left = unit.side === 'players' && game.orders[unit.id] ? ' With shots and no move, it stands still.' : '';
  return [`In **${whereIs(unit)}**${unit.prone ? ', prone' : ''}: ${speedWords(game, unit)}. No move ordered.${left}`];
}

export function planEmbed(plan: Plan): Embed {
  const { game, unit, fire } = plan;
  const { say, fire: order } = game.orders[unit.id] ?? {};
  const aimed = order && !fire?.action.switched;
  const open = aimed ? [] : (fire?.openings.slice(0, MOST_OPENINGS) ?? []);
  return {
    title: `${fullName(unit)}: round ${game.battle.round} orders`,
    color: COLOURS[unit.side],
    fields: [
      ...fieldsOf('Move', [...movementLines(plan), ...(say ? [`💬 “${userText(say)}”`] : [])]),
      ...fieldsOf(
        'Targets from there',
        open.map((opening) => `**${targetName(game.battle, opening.foe.id)}**: ${openingWords(opening)}`),
      ),
      ...fieldsOf('Fire', fire ? actionLines(game.battle, fire.field, fire.action) : []),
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
    .filter(({ foe, chance }) => chance > 0 && (targets?.includes(foe.id) ?? true))
    .slice(0, MOST_OPENINGS);
  const from = fire?.action.unit.at ?? unit.at;
  return battleScene(game.battle, {
    subtitle: `Round ${game.battle.round} · ${unit.id}'s plan`,
    ...trailOf(plan),
    aims: open.map(({ foe, chance }) => ({ from, to: foe.at, label: percent(chance) })),
    focus: [...pathOf(trace), ...open.map(({ foe }) => foe.at)],
  });
}
