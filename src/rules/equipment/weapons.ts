import { z } from 'zod';

export interface Weapon {
  kind: 'energy' | 'ballistic' | 'missile' | 'small-arms';
  heat: number;
  /** For each missile of a rack, or each trooper of a platoon. */
  damage: number;
  missiles?: number;
  /** Damage lands in groups of this size; without it, all in one place. */
  group?: number;
  minimum: number;
  ranges: readonly [short: number, medium: number, long: number];
  /** Dice rolled against infantry, in place of its damage. */
  burst?: number;
  indirect?: boolean;
  slots: number;
  bv: number;
  ammo?: { perTon: number; bvPerTon: number };
}

type Ranges = Weapon['ranges'];
const ammo = (perTon: number, bvPerTon: number) => ({ ammo: { perTon, bvPerTon } });

const gun =
  (kind: Weapon['kind']) =>
  (heat: number, damage: number, minimum: number, ranges: Ranges, slots: number, bv: number): Weapon => ({
    kind,
    heat,
    damage,
    minimum,
    ranges,
    slots,
    bv,
  });
const energy = gun('energy');
const ballistic = gun('ballistic');
const missile = gun('missile');
const lrm = (missiles: number, heat: number, slots: number, bv: number): Weapon => ({
  ...missile(heat, 1, 6, [7, 14, 21], slots, bv),
  missiles,
  group: 5,
  indirect: true,
});
const srm = (missiles: number, heat: number, slots: number, bv: number): Weapon => ({
  ...missile(heat, 2, 0, [3, 6, 9], slots, bv),
  missiles,
  group: 2,
});
/** Battle Value is for each trooper. */
const smallArms = (damage: number, ranges: Ranges, bv: number): Weapon => ({
  ...gun('small-arms')(0, damage, 0, ranges, 0, bv),
  group: 2,
});

// biome-ignore format: a table
const TABLE = {
  //                             heat damage minimum ranges       slots BV
  'Small Laser':         energy(    1,  3, 0, [1, 2, 3],    1,   9),
  'Medium Laser':        energy(    3,  5, 0, [3, 6, 9],    1,  46),
  'Large Laser':         energy(    8,  8, 0, [5, 10, 15],  2, 123),
  PPC:                   energy(   10, 10, 3, [6, 12, 18],  3, 176),
  Flamer:           { ...energy(    3,  2, 0, [1, 2, 3],    1,   6), burst: 4 },
  'Vehicle Flamer': { ...ballistic( 3,  2, 0, [1, 2, 3],    1,   5), ...ammo(20, 1), burst: 4 },
  'Machine Gun':    { ...ballistic( 0,  2, 0, [1, 2, 3],    1,   5), ...ammo(200, 1), burst: 2 },
  'AC/2':           { ...ballistic( 1,  2, 4, [8, 16, 24],  1,  37), ...ammo(45, 5) },
  'AC/5':           { ...ballistic( 1,  5, 3, [6, 12, 18],  4,  70), ...ammo(20, 9) },
  'AC/10':          { ...ballistic( 3, 10, 0, [5, 10, 15],  7, 123), ...ammo(10, 15) },
  'AC/20':          { ...ballistic( 7, 20, 0, [3, 6, 9],   10, 178), ...ammo(5, 22) },
  //              missiles heat slots BV
  'LRM 5':  { ...lrm( 5, 2, 1,  45), ...ammo(24, 6) },
  'LRM 10': { ...lrm(10, 4, 2,  90), ...ammo(12, 11) },
  'LRM 15': { ...lrm(15, 5, 3, 136), ...ammo(8, 17) },
  'LRM 20': { ...lrm(20, 6, 5, 181), ...ammo(6, 23) },
  'SRM 2':  { ...srm( 2, 2, 1,  21), ...ammo(50, 3) },
  'SRM 4':  { ...srm( 4, 3, 1,  39), ...ammo(25, 5) },
  'SRM 6':  { ...srm( 6, 4, 2,  59), ...ammo(15, 7) },
  // Total Warfare's generic platoons: damage for each trooper who hits.
  'Infantry Rifles':       smallArms(0.52, [1, 2, 3], 1.59),
  'Infantry Machine Guns': smallArms(0.56, [1, 2, 3], 1.7),
  'Infantry Lasers':       smallArms(0.28, [2, 4, 6], 1.43),
  'Infantry Flamers':      smallArms(0.48, [1, 2, 3], 1.28),
  'Infantry SRMs':         smallArms(0.49, [2, 4, 6], 2.03),
} satisfies Record<string, Weapon>;

export type WeaponName = keyof typeof TABLE;
export const WEAPONS: Record<WeaponName, Weapon> = TABLE;
export const WEAPON_NAMES = Object.keys(TABLE) as WeaponName[];
export const weaponNameSchema = z.enum(WEAPON_NAMES);

/** The damage of one shot or salvo, if all of it lands. */
export const fullDamage = (weapon: Weapon) => weapon.damage * (weapon.missiles ?? 1);
