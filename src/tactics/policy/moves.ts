import { distanceToEdge, type Edge } from '../../rules/board/board.js';
import { distance } from '../../rules/board/hex.js';
import { type Field, friendsOf } from '../../rules/field.js';
import { maxBy } from '../../rules/lists.js';
import { traceMove } from '../../rules/movement/moves.js';
import { type Move, STAY } from '../../rules/orders.js';
import { isImmobile, type Unit } from '../../rules/units/unit.js';
import { veteranChoice } from '../lookahead/veteran.js';
import type { Directive } from '../planner.js';
import { grounded } from '../search/distanceCharts.js';
import { canExitAfter, moveOf, type Stop } from '../search/moveOptions.js';
import { Ranking } from '../search/ranking.js';
import { stopsFor } from '../search/reach.js';
import { missionOf } from './mission.js';
import { ram } from './ramming.js';
import { rangeBand } from './ranges.js';
import { throughWaypoint } from './waypoints.js';

const IN_SUPPORT = 8;

function wayOut(field: Field, unit: Unit, edge: Edge, stops: Stop[]): Move | undefined {
  const exits = stops
    .filter(({ at }) => distanceToEdge(field.board, at, edge) === 0)
    .flatMap(({ options }) => options.filter((option) => canExitAfter(unit, option)));
  const safest = maxBy(exits, ({ footing, mp }) => footing - mp / 100);
  const move = safest && moveOf(safest);
  return move?.kind === 'ground' ? { kind: 'ground', steps: [...move.steps, 'exit'] } : undefined;
}

/** A mech that is slow enough to need all its MP to get up may still do so. */
const walksOnly = (unit: Unit, stops: Stop[]): Stop[] =>
  stops
    .map((stop) => ({
      ...stop,
      options: stop.options.filter(({ mode, travelled }) => mode !== 'run' || (unit.prone && travelled === 0)),
    }))
    .filter(({ options }) => options.length > 0);

export function chooseMove(field: Field, mover: Unit, directive: Directive): Move {
  const unit = directive.order.jump === false ? grounded(mover) : mover;
  if (isImmobile(unit)) return STAY;
  const mission = missionOf(field, unit, directive);
  const { errand, quarry } = mission;
  const { order, waypoints = [] } = directive;
  const reach = stopsFor(field, unit, {
    staysInHex: errand.kind === 'hold',
    // A player's own mech is not risked unasked.
    boosts: !directive.ghost,
  });
  const stops = order.run === false ? walksOnly(unit, reach) : reach;
  const exit = errand.kind === 'leave' ? wayOut(field, unit, errand.edge, stops) : undefined;
  const leaving = exit && traceMove(field, unit, exit);
  if (exit && leaving?.ok && (order.run !== false || leaving.value.mode !== 'run')) return exit;
  const route = errand.kind === 'go' && errand.to === waypoints[0] ? [...waypoints, order.at ?? []].flat() : [];
  const onward = rangeBand(field, unit, order, mission) ? undefined : throughWaypoint(field, unit, order, route, stops);
  if (onward) return onward;

  const ranking = new Ranking(field, unit, directive, mission, stops);
  const looksAhead = directive.skill === 'veteran' && !directive.flight && errand.kind !== 'demolish';
  const best = looksAhead ? veteranChoice(field, unit, directive, mission, ranking.all(), chooseMove) : ranking.best();
  // With a free hand, it does not throw itself into the midst of its quarry's friends.
  const isAlone = (foe: Unit) => friendsOf(field, foe).every(({ at }) => distance(at, foe.at) > IN_SUPPORT);
  const collision =
    (errand.kind === 'assault' || (errand.kind === 'engage' && quarry && isAlone(quarry))) &&
    quarry &&
    ram(field, unit, directive, quarry, stops, best.dealt);
  const move = collision || moveOf(best.option);
  return traceMove(field, unit, move).ok ? move : STAY;
}
