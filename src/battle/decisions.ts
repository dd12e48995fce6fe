// A record holds every answer that the computer player gave, so that a replay does not depend on how it plays.
import { z } from 'zod';
import { moveSchema } from '../rules/orders.js';
import { type Unit, unitIdSchema } from '../rules/units/unit.js';
import { attackSchema, type Planner } from '../tactics/planner.js';

export const decisionSchema = z.union([
  z.object({ unit: unitIdSchema, move: moveSchema }),
  z.object({ unit: unitIdSchema, spot: unitIdSchema.nullable() }),
  z.object({ unit: unitIdSchema, attack: attackSchema }),
  z.object({ unit: unitIdSchema, canEscape: z.boolean() }),
]);
export type Decision = z.infer<typeof decisionSchema>;

/** A planner that notes each of another's answers in `decisions`. */
export function recording(planner: Planner, decisions: Decision[]): Planner {
  const noted = <D extends Decision>(decision: D) => {
    decisions.push(decision);
    return decision;
  };
  return {
    move: (field, unit, directive) => noted({ unit: unit.id, move: planner.move(field, unit, directive) }).move,
    spot: (field, unit, directive, spotters) =>
      noted({ unit: unit.id, spot: planner.spot(field, unit, directive, spotters) ?? null }).spot ?? undefined,
    attack: (field, unit, directive, context) =>
      noted({ unit: unit.id, attack: planner.attack(field, unit, directive, context) }).attack,
    canEscape: (field, unit) => noted({ unit: unit.id, canEscape: planner.canEscape(field, unit) }).canEscape,
  };
}

/** A planner that gives recorded answers in order, and throws at a question that was not asked then. */
export function replaying(decisions: readonly Decision[]): Planner {
  let asked = 0;
  function next<K extends keyof Planner>(question: K, { id }: Unit): Extract<Decision, Record<K, unknown>> {
    const decision = decisions[asked++];
    const answers = (each: Decision): each is Extract<Decision, Record<K, unknown>> => question in each;
    if (decision?.unit === id && answers(decision)) return decision;
    throw new Error(`decision ${asked} is not the computer's ${question} for ${id}`);
  }
  return {
    move: (_field, unit) => next('move', unit).move,
    spot: (_field, unit) => next('spot', unit).spot ?? undefined,
    attack: (_field, unit) => next('attack', unit).attack,
    canEscape: (_field, unit) => next('canEscape', unit).canEscape,
  };
}
