// What a pilot can learn. Each is a row whose hooks show in a number under its name. A name is stored, so never changes.

import { z } from 'zod';
import type { WeaponName } from '../equipment/catalogue.js';
import type { ShotFacts } from '../equipment/rows.js';
import { addTo, type Modifier } from '../modifiers.js';

/** What each hook is told. */
interface Facts {
  /** One of its shots. */
  shot: ShotFacts & { favourite: WeaponName | undefined };
  /** All of its shots, with what its heat adds to them. */
  gunnery: { jumped: boolean; heat: number };
  /** Its kicks, punches, pushes, charges and deaths from above. */
  melee: object;
  piloting: object;
  /** Every attack on it. */
  defence: { woods: number };
  /** The Discipline of those whom it leads. */
  command: object;
}

type Ability = { does: string } & { [K in keyof Facts]?: (facts: Facts[K]) => number };

export const ABILITIES = {
  'Old Faithful': {
    does: '−1 to hit with one favourite kind of weapon',
    shot: ({ profile, favourite }) => -Number(profile.weapon === favourite),
  },
  'Long Eye': { does: '−1 to hit at long range', shot: ({ band }) => -Number(band === 2) },
  'Soft Landing': { does: '−1 to hit after jumping', gunnery: ({ jumped }) => -Number(jumped) },
  'Cold Blood': { does: 'heat adds 1 less to hit', gunnery: ({ heat }) => -Math.min(1, heat) },
  'Pit Fighter': { does: '−1 to hit in melee', melee: () => -1 },
  'Sea Legs': { does: '−1 to piloting rolls', piloting: () => -1 },
  Woodwise: { does: '+1 to be hit while in woods', defence: ({ woods }) => Number(woods > 0) },
  'Lance Leader': { does: '+1 Discipline for those whom they lead', command: () => 1 },
} as const satisfies Record<string, Ability>;

export type AbilityName = keyof typeof ABILITIES;
export const ABILITY_NAMES = Object.keys(ABILITIES) as AbilityName[];
export const abilitySchema = z.enum(ABILITY_NAMES);

const rows: Record<AbilityName, Ability> = ABILITIES;

/** Adds what each of a pilot's abilities makes of these facts, under the ability's name. */
export function addForPilot<K extends keyof Facts>(
  modifiers: Modifier[],
  { abilities }: { abilities?: readonly AbilityName[] | undefined },
  hook: K,
  facts: Facts[K],
): void {
  for (const name of abilities ?? []) {
    const hooks: { [H in keyof Facts]?: (facts: Facts[H]) => number } = rows[name];
    addTo(modifiers, `ability:${name}`, hooks[hook]?.(facts) ?? 0);
  }
}
