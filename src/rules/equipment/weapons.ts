import { BALLISTIC_ROWS } from './ballistic.js';
import { ENERGY_ROWS } from './energy.js';
import { MISSILE_ROWS } from './missiles.js';
import type { ByBand, Weapon } from './rows.js';
import { gun } from './weaponRow.js';

/** Battle Value is for each trooper. */
const smallArms = (damage: number, ranges: ByBand, bv: number, typed: string) =>
  gun('small arms')(0, damage, 0, ranges, 0, bv, { group: 2, typed });

// biome-ignore format: a table
export const WEAPON_ROWS = {
  ...ENERGY_ROWS,
  ...BALLISTIC_ROWS,
  ...MISSILE_ROWS,
  // Total Warfare's generic platoons: damage for each trooper who hits.
  'Infantry Rifles':       smallArms(0.52, [1, 2, 3], 1.59, 'rifle'),
  'Infantry Machine Guns': smallArms(0.56, [1, 2, 3], 1.7,  'mg mgun machinegun'),
  'Infantry Lasers':       smallArms(0.28, [2, 4, 6], 1.43, 'laser'),
  'Infantry Flamers':      smallArms(0.48, [1, 2, 3], 1.28, 'flamer'),
  'Infantry SRMs':         smallArms(0.49, [2, 4, 6], 2.03, 'srm missile'),
} satisfies Record<string, Weapon>;
