import { controllersIn } from '../../battle/command/command.js';
import { commanderOf } from '../../battle/state/state.js';
import type { Game } from '../../game/game.js';
import { distance } from '../../rules/board/hex.js';
import { foesOf } from '../../rules/field.js';
import { maxBy, minBy } from '../../rules/lists.js';
import { traceMove } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import type { Unit } from '../../rules/units/unit.js';
import { exchange, suggestMoves } from '../../tactics/policy/suggestions.js';
import { spellMove } from './movePreview.js';
import { planOf } from './plan.js';

export interface Advice {
  text: string;
  line: string;
  /** The button that opens a panel of other choices. */
  panel?: string;
}

/** The moves that the tutorial's briefing and the README describe, which are legal from its starting hexes. */
const OPENING_MOVES: Record<string, string> = { A1: 'FFRFFFF', A2: 'NE, NE, NE, NE, NE, SE - land facing SE' };

/** Dice with which a newcomer who follows the hints wins in a few rounds. */
export const TUTORIAL_SEED = 'tutorial 2';

const isTutorialOpening = ({ battle, seed }: Game) => seed === TUTORIAL_SEED && battle.round === 1;

/** Of the Move panel's suggestions, the first with a shot, or else the one that ends nearest to a foe. */
function goodMove({ battle }: Game, unit: Unit): Move | undefined {
  const ends = suggestMoves(battle, unit, controllersIn(battle).has(unit.id)).flatMap(({ move }) => {
    const traced = traceMove(battle, unit, move);
    return traced.ok ? { move, at: traced.value.end.at, facing: traced.value.end.facing } : [];
  });
  const best =
    ends.find(({ at, facing }) => exchange(battle, { ...unit, at, facing }).dealt > 0) ??
    minBy(ends, ({ at }) => Math.min(...foesOf(battle, unit).map((foe) => distance(at, foe.at))));
  return best?.move;
}

function goodTarget(game: Game, unit: Unit) {
  const foes = planOf(game, unit).fire?.openings.filter(
    ({ target, chance }) => typeof target === 'string' && chance > 0,
  );
  return maxBy(foes ?? [], ({ declaration }) => declaration.expected)?.target;
}

/** A sound next order for a unit, unless it has all that it needs. The first round is taught a part at a time. */
export function adviceFor({ game, unit }: { game: Game; unit: Unit }): Advice | undefined {
  const { battle, orders } = game;
  const given = orders[unit.id] ?? {};
  if (given.fire || given.melee || (given.withdraw ?? commanderOf(battle, unit.id).withdrawing)) return undefined;
  const opening = !given.move && isTutorialOpening(game) && OPENING_MOVES[unit.id];
  const move = given.move || opening ? undefined : goodMove(game, unit);
  const path = opening || (move && spellMove(move));
  if (!path) {
    const foe = goodTarget(game, unit);
    return foe ? { text: 'Shoot:', line: `/fire ${foe}`, panel: 'Fire' } : undefined;
  }
  if (battle.round <= 1) return { text: `Round ${battle.round}. Move:`, line: `/move ${path}`, panel: 'Move' };
  const foe = goodTarget({ ...game, orders: { ...orders, [unit.id]: { ...given, move } } }, unit);
  return {
    text: `Round ${battle.round}. A whole turn fits in one line:`,
    line: `/turn ${path}${foe ? `, shoot ${foe}` : ''}`,
    panel: 'Move',
  };
}
