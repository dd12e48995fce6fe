import type { Ammo, Ballistics, Family, Weapon } from './rows.js';
import { ammo, gun } from './weaponRow.js';

const LONG = { damage: 1, minimum: 6, ranges: [7, 14, 21], group: 5, indirect: true } as const;
const SHORT = { damage: 2, minimum: 0, ranges: [3, 6, 9], group: 2, indirect: false } as const;

type Loads = (salvos: number) => Ammo['munitions'];
const semiGuided: Loads = (salvos) => ({ 'semi-guided': { salvos, seeksTag: true } });
const infernos: Loads = (salvos) => ({ inferno: { salvos, ...SHORT, inferno: true } });

/** A launcher with no salvos to a ton fires once. */
const rack =
  (family: Family, flight: Ballistics, others?: Loads) =>
  (cluster: number, heat: number, slots: number, bv: number, salvos?: number, ammoBv = 0): Weapon => ({
    family,
    cluster,
    heat,
    slots,
    bv,
    ...flight,
    ...(salvos ? ammo(salvos, ammoBv, others?.(salvos)) : { oneShot: true }),
  });

const lrm = rack('lrm', LONG, semiGuided);
const clanLrm = rack('lrm', { ...LONG, minimum: 0 }, semiGuided);
const srm = rack('srm', SHORT, infernos);
const streak = rack('streak', { ...SHORT, streak: true });
const clanStreak = rack('streak', { ...SHORT, ranges: [4, 8, 12], streak: true });
const streakLrm = rack('streak', { ...LONG, minimum: 0, indirect: false, streak: true });
const mrm = rack('mrm', { damage: 1, minimum: 0, ranges: [3, 8, 15], group: 5, toHit: 1 });
const atm = rack('atm', { damage: 2, minimum: 4, ranges: [5, 10, 15], group: 5, artemis: true }, (salvos) => ({
  'extended range': { salvos, damage: 1, ranges: [9, 18, 27] },
  'high explosive': { salvos, damage: 3, minimum: 0, ranges: [3, 6, 9] },
}));

const thunderbolt = (damage: number, heat: number, slots: number, bv: number, salvos: number, ammoBv: number) =>
  gun('thunderbolt')(heat, damage, 5, [6, 12, 18], slots, bv, {
    indirect: true,
    armsLate: true,
    ...ammo(salvos, ammoBv),
  });

const mml = (
  cluster: number,
  heat: number,
  slots: number,
  bv: number,
  long: number,
  ammoBv: number,
  short: number,
): Weapon => ({
  family: 'mml',
  cluster,
  heat,
  slots,
  bv,
  ...LONG,
  ammo: {
    bv: ammoBv,
    munitions: { lrm: { salvos: long }, srm: { salvos: short, ...SHORT }, ...infernos(short), ...semiGuided(long) },
  },
});

const rockets = gun('rocket', { group: 5, toHit: 1, oneShot: true });
const beacon = gun('narc');
const pods = (marks: 'narc' | 'inarc', salvos: number, blast: number) => ({
  marks,
  ammo: { ...ammo(salvos, 0).ammo, blast },
});

// biome-ignore format: a table
export const MISSILE_ROWS = {
  // missiles (a Thunderbolt's damage), heat, slots, BV; the salvos and BV of a ton; an MML's salvos of SRMs
  'LRM 5':       lrm(     5, 2, 1,  45, 24,  6),
  'LRM 10':      lrm(    10, 4, 2,  90, 12, 11),
  'LRM 15':      lrm(    15, 5, 3, 136,  8, 17),
  'LRM 20':      lrm(    20, 6, 5, 181,  6, 23),
  'Clan LRM 5':  clanLrm( 5, 2, 1,  55, 24,  7),
  'Clan LRM 10': clanLrm(10, 4, 1, 109, 12, 14),
  'Clan LRM 15': clanLrm(15, 5, 2, 164,  8, 21),
  'Clan LRM 20': clanLrm(20, 6, 4, 220,  6, 27),
  'SRM 2':       srm(     2, 2, 1,  21, 50,  3),
  'SRM 4':       srm(     4, 3, 1,  39, 25,  5),
  'SRM 6':       srm(     6, 4, 2,  59, 15,  7),
  'SRM 4 (OS)':  srm(     4, 3, 1,   8),
  'SRM 6 (OS)':  srm(     6, 4, 2,  12),
  'Clan SRM 2':  srm(     2, 2, 1,  21, 50,  3),
  'Clan SRM 4':  srm(     4, 3, 1,  39, 25,  5),
  'Clan SRM 6':  srm(     6, 4, 1,  59, 15,  7),

  'Streak SRM 2':           streak(     2, 2, 1,  30, 50,  4),
  'Streak SRM 4':           streak(     4, 3, 1,  59, 25,  7),
  'Streak SRM 6':           streak(     6, 4, 2,  89, 15, 11),
  'Streak SRM 2 (OS)':      streak(     2, 2, 1,   6),
  'Clan Streak SRM 2':      clanStreak( 2, 2, 1,  40, 50,  5),
  'Clan Streak SRM 4':      clanStreak( 4, 3, 1,  79, 25, 10),
  'Clan Streak SRM 6':      clanStreak( 6, 4, 2, 118, 15, 15),
  'Clan Streak SRM 4 (OS)': clanStreak( 4, 3, 1,  16),
  'Clan Streak LRM 5':      streakLrm(  5, 2, 1,  86, 24, 11),
  'Clan Streak LRM 10':     streakLrm( 10, 4, 2, 173, 12, 22),
  'Clan Streak LRM 15':     streakLrm( 15, 5, 3, 259,  8, 32),
  'Clan Streak LRM 20':     streakLrm( 20, 6, 5, 345,  6, 43),

  'MRM 10':         mrm(        10,  4, 2,  56, 24,  7),
  'MRM 20':         mrm(        20,  6, 3, 112, 12, 14),
  'MRM 30':         mrm(        30, 10, 5, 168,  8, 21),
  'MRM 40':         mrm(        40, 12, 7, 224,  6, 28),
  'Clan ATM 3':     atm(         3,  2, 2,  53, 20, 14),
  'Clan ATM 6':     atm(         6,  4, 3, 105, 10, 26),
  'Clan ATM 9':     atm(         9,  6, 4, 147,  7, 36),
  'Clan ATM 12':    atm(        12,  8, 5, 212,  5, 52),
  'Thunderbolt 5':  thunderbolt( 5,  3, 1,  64, 12,  8),
  'Thunderbolt 10': thunderbolt(10,  5, 2, 127,  6, 16),
  'Thunderbolt 15': thunderbolt(15,  7, 3, 229,  4, 29),
  'Thunderbolt 20': thunderbolt(20,  8, 5, 305,  3, 38),
  'MML 3':          mml(         3,  2, 2,  29, 40,  4, 33),
  'MML 5':          mml(         5,  3, 3,  45, 24,  6, 20),
  'MML 7':          mml(         7,  4, 4,  67, 17,  8, 14),
  'MML 9':          mml(         9,  5, 5,  86, 13, 11, 11),

  // heat, damage, minimum range, ranges, slots, BV
  'Rocket Launcher 10': rockets(3, 1, 0, [5, 11, 18], 1, 18, { cluster: 10 }),
  'Rocket Launcher 15': rockets(4, 1, 0,  [4, 9, 15], 2, 23, { cluster: 15 }),
  'Rocket Launcher 20': rockets(5, 1, 0,  [3, 7, 12], 3, 24, { cluster: 20 }),
  Narc:                 beacon( 0, 0, 0,   [3, 6, 9], 2, 30, pods('narc', 6, 2)),
  iNarc:                beacon( 0, 0, 0,  [4, 9, 15], 3, 75, pods('inarc', 4, 3)),
  'Clan Narc':          beacon( 0, 0, 0,  [4, 8, 12], 1, 30, pods('narc', 6, 2)),
} satisfies Record<string, Weapon>;
