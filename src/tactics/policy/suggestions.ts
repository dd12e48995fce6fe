import { declareFire } from '../../rules/attack/declaration.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { type Field, foesOf } from '../../rules/field.js';
import { heatBudget, SAFE_HEAT } from '../../rules/heat/heat.js';
import { maxBy, sum } from '../../rules/lists.js';
import { traceMove } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import { jammedTest } from '../../rules/units/jamming.js';
import { isImmobile, type Unit } from '../../rules/units/unit.js';
import { BLOCKED, glanceOn } from '../estimate/sightTable.js';
import type { Directive } from '../planner.js';
import { moveOf } from '../search/moveOptions.js';
import { Ranking, type Rated } from '../search/ranking.js';
import { stopsFor } from '../search/reach.js';
import { OPPOSE_NEAREST, type StandingOrder } from '../standingOrder.js';
import { groundTest } from './ground.js';
import { missionOf } from './mission.js';

export interface Suggestion {
  label: string;
  move: Move;
}

const MOST_SUGGESTIONS = 4;

/**
 * Up to four good moves that end in different hexes, for a player's buttons. Each label is true of its move.
 * None loses the unit its robots, unless every move would.
 */
export function suggestMoves(field: Field, unit: Unit, runsRobots = false): Suggestion[] {
  const foes = foesOf(field, unit);
  if (isImmobile(unit) || foes.length === 0) return [];
  const stops = stopsFor(field, unit);
  const ratedFor = (order: StandingOrder, flight: Directive['flight'] = null) => {
    const directive = { order, flight, leader: null, ghost: true, claimed: [] };
    return new Ranking(field, unit, directive, missionOf(field, unit, directive), stops).all();
  };
  const opposing = ratedFor(OPPOSE_NEAREST);
  const gapAt = (at: Hex) => Math.min(...foes.map((foe) => distance(at, foe.at)));
  const closer = ({ option }: Rated) => gapAt(unit.at) - gapAt(option.at);
  const inCover = groundTest(field, unit, 'cover');
  const glance = glanceOn(field.board);
  const isHidden = (at: Hex) =>
    foes.every((foe) => glance(stanceOf(field.board, unit, at), stanceOf(field.board, foe)) === BLOCKED);
  const sheltered = new Set(stops.map(({ at }) => at).filter((at) => inCover(at) || isHidden(at)));
  const danger = opposing[0]?.taken ?? 0;
  const kinds: [label: string, candidates: Rated[], merit: (rated: Rated) => number][] = [
    ['Best shot', opposing.filter(({ dealt }) => dealt > 0), ({ score, dealt }) => score + dealt],
    [
      'Take cover',
      opposing.filter(({ option, taken }) => taken <= danger && sheltered.has(option.at)),
      ({ score, taken }) => score - 3 * taken,
    ],
    ['Close in', ratedFor({ order: 'assault' }).filter((rated) => closer(rated) > 0), ({ score }) => score],
    ['Fall back', ratedFor(OPPOSE_NEAREST, 'retreat').filter((rated) => closer(rated) < 0), ({ score }) => score],
    [
      'Stand up',
      ratedFor({ order: 'hold' }).filter(({ option }) => unit.prone && !option.prone && option.at === unit.at),
      ({ score }) => score,
    ],
  ];
  const jammed = runsRobots ? stops.map(({ at }) => at).filter(jammedTest(field, unit)) : [];
  const ruledOut = new Set<Hex>(jammed.length < stops.length ? jammed : []);
  const suggestions: Suggestion[] = [];
  for (const [label, candidates, merit] of kinds) {
    const best = maxBy(
      candidates.filter(({ option }) => !ruledOut.has(option.at)),
      merit,
    );
    if (!best || !traceMove(field, unit, moveOf(best.option)).ok) continue;
    ruledOut.add(best.option.at);
    suggestions.push({ label, move: moveOf(best.option) });
  }
  return suggestions.slice(0, MOST_SUGGESTIONS);
}

/**
 * The weapon damage to expect both ways from where the unit stands: its best volley that stays cool,
 * and every foe's fire on it, short of a shutdown roll.
 */
export function exchange(field: Field, unit: Unit): { dealt: number; taken: number } {
  const placed = { ...field, units: field.units.map((each) => (each.id === unit.id ? unit : each)) };
  const at = ({ id }: Unit) => ({ volleys: [{ target: id, weapons: null }] });
  const foes = foesOf(placed, unit);
  return {
    dealt: Math.max(0, ...foes.map((foe) => declareFire(placed, unit, at(foe)).expected)),
    taken: sum(
      foes.map(
        (foe) => declareFire(placed, foe, at(unit), { budget: heatBudget(field.board, foe, SAFE_HEAT) }).expected,
      ),
    ),
  };
}
