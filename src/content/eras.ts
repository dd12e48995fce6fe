import type { Design } from '../rules/units/design.js';
import { CLAN_DESIGNS } from './units/clans.js';
import { INNER_SPHERE_DESIGNS } from './units/innerSphere.js';
import { DESIGNS_OF_3025 } from './units/successionWars.js';

export const ERAS = ['3025', '3050', '3067', '3075', 'clan'] as const;
export type Era = (typeof ERAS)[number];

const PLATOONS = DESIGNS_OF_3025.filter(({ kind }) => kind === 'infantry');

/** Machines of 3025 are left out, so that a force of a later era looks like one. */
const innerSphereUpTo = (last: number) => [...INNER_SPHERE_DESIGNS.filter(({ year = 0 }) => year <= last), ...PLATOONS];

/** What a generated force or a band from the hall is drawn from. A change to a list changes what each seed gives. */
export const DESIGNS_BY_ERA: Record<Era, readonly Design[]> = {
  3025: DESIGNS_OF_3025,
  3050: innerSphereUpTo(3059),
  3067: innerSphereUpTo(3067),
  3075: innerSphereUpTo(3079),
  clan: [...CLAN_DESIGNS, ...PLATOONS],
};
