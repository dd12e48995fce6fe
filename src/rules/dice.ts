import seedrandom from 'seedrandom';
import { z } from 'zod';
import { sum } from './lists.js';

export type Purpose =
  | 'to-hit'
  | 'cluster'
  | 'location'
  | 'critical'
  | 'slot'
  | 'motive'
  | 'burst'
  | 'plasma'
  | 'interception'
  | 'venting'
  | 'boost'
  | 'unjam'
  | 'piloting'
  | 'fall'
  | 'injury'
  | 'consciousness'
  | 'wake'
  | 'shutdown'
  | 'restart'
  | 'ammo'
  | 'ejection'
  | 'hex'
  | 'discipline'
  | 'morale'
  | 'initiative'
  | 'nature'
  | 'score';

/** Rolls some dice, 2d6 unless told, and gives their total. */
export type Roller = (purpose: Purpose, count?: number, sides?: number) => number;

/** Dice belong to a unit and to what it is doing, so that an unrelated order changes no roll. */
export type Dice = (unit: string, doing: string) => Roller;

export const rollSchema = z.object({ key: z.string(), sides: z.int().min(1), faces: z.array(z.int()) });
export type Roll = z.infer<typeof rollSchema>;

/** What a roll's key must give. Anyone who knows the seed can check it. */
export function facesFor(seed: string, key: string, count: number, sides: number): number[] {
  const random = seedrandom(`${key}|${seed}`);
  const faces: number[] = [];
  while (faces.length < count) faces.push(1 + Math.floor(random() * sides));
  return faces;
}

export interface Cup {
  dice: Dice;
  /** Every roll made so far, for the record. */
  rolls: Roll[];
}

/**
 * Dice for one step of a battle.
 * `retakes` numbers each unit's orders after an undo: orders that changed get fresh dice.
 */
export function diceCup(seed: string, step: string, retakes: Readonly<Record<string, number>> = {}): Cup {
  const rolls: Roll[] = [];
  const occurrences = new Map<string, number>();
  const dice: Dice =
    (unit, doing) =>
    (purpose, count = 2, sides = 6) => {
      const stem = `${step}/${unit}${retakes[unit] ? `~${retakes[unit]}` : ''}/${doing}/${purpose}`;
      const occurrence = (occurrences.get(stem) ?? 0) + 1;
      occurrences.set(stem, occurrence);
      const key = `${stem}/${occurrence}`;
      const faces = facesFor(seed, key, count, sides);
      rolls.push({ key, sides, faces });
      return sum(faces);
    };
  return { dice, rolls };
}

/** One of several, evenly. */
export const pickOne = <T>(roll: Roller, purpose: Purpose, items: readonly T[]): T | undefined =>
  items.length < 2 ? items[0] : items[roll(purpose, 1, items.length) - 1];
