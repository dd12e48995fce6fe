import { z } from 'zod';
import { type Reason, reasonSchema } from './reasons.js';

export const modifierSchema = z.object({ reason: reasonSchema, value: z.int() });
/** A number keeps its reasons: previews, the computer player and the report all read the same list. */
export type Modifier = z.infer<typeof modifierSchema>;

export const modifier = (reason: Reason, value: number): Modifier => ({ reason, value });

export function total(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}

/** A reason that adds nothing is left out. */
export function addTo(modifiers: Modifier[], reason: Reason, value: number): void {
  if (value !== 0) modifiers.push({ reason, value });
}

const WAYS_TO_REACH = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1];

/** The chance that 2d6 reaches a target number. */
export const chanceOf = (target: number) => (WAYS_TO_REACH[Math.max(0, target)] ?? 0) / 36;
