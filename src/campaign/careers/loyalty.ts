// How a retainer's Discipline and Morale move with how they are treated.

import { scoreSchema } from '../../battle/state/state.js';
import type { Person } from '../company.js';

export const CAUSES = {
  victory: { morale: 1, discipline: 0 },
  defeat: { morale: -1, discipline: 0 },
  'a share of the bonus': { morale: 0, discipline: 1 },
  'wages unpaid': { morale: 0, discipline: -1 },
  'left on the field': { morale: -1, discipline: -1 },
  'left a prisoner': { morale: -1, discipline: -1 },
};
export type Cause = keyof typeof CAUSES;

const within = (score: number) =>
  Math.max(scoreSchema.minValue ?? score, Math.min(scoreSchema.maxValue ?? score, score));

/** A player's character has no scores to move. */
export function moved(person: Person, causes: readonly Cause[]): Person {
  const { temper } = person;
  if (!temper) return person;
  const by = (score: 'morale' | 'discipline') =>
    within(causes.reduce((all, cause) => all + CAUSES[cause][score], temper[score]));
  return { ...person, temper: { ...temper, morale: by('morale'), discipline: by('discipline') } };
}
