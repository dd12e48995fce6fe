import type { Ammo, ByBand, Family, Weapon } from './rows.js';

const gun =
  (family: Family, extras: Partial<Weapon> = {}) =>
  (
    heat: number,
    damage: Weapon['damage'],
    minimum: number,
    ranges: ByBand,
    slots: number,
    bv: number,
    more: Partial<Weapon> = {},
  ): Weapon => ({
    family,
    heat,
    damage,
    minimum,
    ranges,
    slots,
    bv,
    ...extras,
    ...more,
  });
const laser = gun('laser');
const ppc = gun('ppc');
const autocannon = gun('autocannon');

const ammo = (salvos: number, bv: number, others: Ammo['munitions'] = {}) => ({
  ammo: { bv, munitions: { standard: { salvos }, ...others } },
});

const pellets = (cluster: number, salvos: number, bv: number) =>
  ammo(salvos, bv, { cluster: { salvos, cluster, damage: 1, group: 1, toHit: -1, flak: -2 } });

const lrm = (cluster: number, heat: number, slots: number, bv: number, salvos: number, ammoBv: number) =>
  gun('lrm')(heat, 1, 6, [7, 14, 21], slots, bv, { cluster, group: 5, indirect: true, ...ammo(salvos, ammoBv) });
const srm = (cluster: number, heat: number, slots: number, bv: number, salvos: number, ammoBv: number) =>
  gun('srm')(heat, 2, 0, [3, 6, 9], slots, bv, { cluster, group: 2, ...ammo(salvos, ammoBv) });

/** Battle Value is for each trooper. */
const smallArms = (damage: number, ranges: ByBand, bv: number, typed: string) =>
  gun('small arms')(0, damage, 0, ranges, 0, bv, { group: 2, typed });

// biome-ignore format: a table
export const WEAPON_ROWS = {
  //                  heat damage minimum ranges slots BV
  'Small Laser':    laser( 1,  3, 0, [1, 2, 3],   1,   9),
  'Medium Laser':   laser( 3,  5, 0, [3, 6, 9],   1,  46),
  'Large Laser':    laser( 8,  8, 0, [5, 10, 15], 2, 123),
  'ER Large Laser': laser(12,  8, 0, [7, 14, 19], 2, 163),
  PPC:              ppc(  10, 10, 3, [6, 12, 18], 3, 176, { files: ['Particle Cannon', 'Particle Projector Cannon'] }),
  Flamer:           gun('flamer')(     3, 2, 0, [1, 2, 3], 1, 6, { burst: 4 }),
  'Vehicle Flamer': gun('fuel flamer')(3, 2, 0, [1, 2, 3], 1, 5, { burst: 4, ...ammo(20, 1), files: ['Flamer (Vehicle)'] }),
  'Machine Gun':    gun('machine gun')(0, 2, 0, [1, 2, 3], 1, 5, { burst: 2, ...ammo(200, 1), files: ['MG'] }),
  'AC/2':       autocannon(1,  2, 4, [8, 16, 24],  1,  37, ammo(45, 5)),
  'AC/5':       autocannon(1,  5, 3, [6, 12, 18],  4,  70, ammo(20, 9)),
  'AC/10':      autocannon(3, 10, 0, [5, 10, 15],  7, 123, ammo(10, 15)),
  'AC/20':      autocannon(7, 20, 0, [3, 6, 9],   10, 178, ammo(5, 22)),
  'LB 10-X AC': autocannon(2, 10, 0, [6, 12, 18],  6, 148, { ...pellets(10, 10, 19), files: ['LBX AC 10'], typed: 'lb10 lbx10 lb10x lbx lb' }),
  //     missiles heat slots BV, and the salvos and BV of a ton
  'LRM 5':  lrm( 5, 2, 1,  45, 24,  6),
  'LRM 10': lrm(10, 4, 2,  90, 12, 11),
  'LRM 15': lrm(15, 5, 3, 136,  8, 17),
  'LRM 20': lrm(20, 6, 5, 181,  6, 23),
  'SRM 2':  srm( 2, 2, 1,  21, 50,  3),
  'SRM 4':  srm( 4, 3, 1,  39, 25,  5),
  'SRM 6':  srm( 6, 4, 2,  59, 15,  7),
  // Total Warfare's generic platoons: damage for each trooper who hits.
  'Infantry Rifles':       smallArms(0.52, [1, 2, 3], 1.59, 'rifle'),
  'Infantry Machine Guns': smallArms(0.56, [1, 2, 3], 1.7,  'mg mgun machinegun'),
  'Infantry Lasers':       smallArms(0.28, [2, 4, 6], 1.43, 'laser'),
  'Infantry Flamers':      smallArms(0.48, [1, 2, 3], 1.28, 'flamer'),
  'Infantry SRMs':         smallArms(0.49, [2, 4, 6], 2.03, 'srm missile'),
} satisfies Record<string, Weapon>;
