import { distanceToEdge, type Edge } from '../rules/board.js';
import type { Field } from '../rules/field.js';
import { maxBy } from '../rules/lists.js';
import { traceMove } from '../rules/movement.js';
import { type Move, STAY } from '../rules/orders.js';
import { isImmobile, type Unit } from '../rules/unit.js';
import { missionOf } from './mission.js';
import type { Directive } from './planner.js';
import { ram } from './ramming.js';
import { rater } from './ranking.js';
import { canExitAfter, moveOf, type Option, optionsFor, stayingPut } from './reach.js';

function wayOut(field: Field, unit: Unit, edge: Edge, options: Option[]): Move | undefined {
  const exits = options.filter(
    (option) => distanceToEdge(field.board, option.at, edge) === 0 && canExitAfter(unit, option),
  );
  const safest = maxBy(exits, ({ footing, mp }) => footing - mp / 1000);
  const move = safest && moveOf(safest);
  return move?.kind === 'ground' ? { kind: 'ground', steps: [...move.steps, 'exit'] } : undefined;
}

export function chooseMove(field: Field, unit: Unit, directive: Directive): Move {
  if (isImmobile(unit)) return STAY;
  const mission = missionOf(field, unit, directive);
  const { errand, quarry } = mission;
  const options = optionsFor(field, unit, {
    staysInHex: errand.kind === 'hold',
    jumps: directive.order.jump !== false,
  });
  const exit = errand.kind === 'leave' ? wayOut(field, unit, errand.edge, options) : undefined;
  if (exit && traceMove(field, unit, exit).ok) return exit;

  const stay = stayingPut(unit);
  const rate = rater(field, unit, directive, mission, stay);
  let best = rate(stay);
  for (const option of options) {
    const rated = rate(option);
    if (rated.score > best.score) best = rated;
  }
  const collision = errand.kind === 'assault' && quarry && ram(field, unit, directive, quarry, options, best.dealt);
  const move = collision || moveOf(best.option);
  return traceMove(field, unit, move).ok ? move : STAY;
}
