import type { Weapon } from './rows.js';
import { ammo, gun, inert } from './weaponRow.js';

const cannon = gun('autocannon');
const ultra = gun('autocannon', { rates: [{ jamsOn: 2, unaskedUpTo: 8 }] });
const rotary = gun('autocannon', {
  rates: [2, 2, 3, 3, 4].map((jamsOn, place) => ({
    jamsOn,
    unaskedUpTo: place < 2 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY,
  })),
  unjams: true,
});
const gauss = gun('gauss');
const hag = gun('gauss', { group: 5, spread: [2, 0, -2], flak: -3 });
const machineGun = gun('machine gun');
const fuelFlamer = gun('fuel flamer');

function shells(piercing: number, salvos: number, bv: number) {
  const half = Math.floor(salvos / 2);
  return ammo(salvos, bv, {
    precision: { salvos: half, leads: 2 },
    'armour-piercing': { salvos: half, toHit: 1, piercing },
  });
}

const shot = (cluster: number) => ({ cluster, damage: 1, group: 1, toHit: -1, flak: -2, pellets: true });
const slugsOrShot = (pellets: number, salvos: number, bv: number) =>
  ammo(salvos, bv, { cluster: { salvos, ...shot(pellets) } });

// biome-ignore format: a table
export const BALLISTIC_ROWS = {
  // heat, damage, minimum range, ranges, slots, BV
  'AC/2':       cannon(1,  2, 4, [8, 16, 24],  1,  37, shells(-4, 45, 5)),
  'AC/5':       cannon(1,  5, 3, [6, 12, 18],  4,  70, shells(-3, 20, 9)),
  'AC/10':      cannon(3, 10, 0, [5, 10, 15],  7, 123, shells(-2, 10, 15)),
  'AC/20':      cannon(7, 20, 0,   [3, 6, 9], 10, 178, shells(-1, 5, 22)),
  'Light AC/2': cannon(1,  2, 0, [6, 12, 18],  1,  30, shells(-4, 45, 4)),
  'Light AC/5': cannon(1,  5, 0, [5, 10, 15],  2,  62, shells(-3, 20, 8)),

  'LB 2-X AC':       cannon(1,  2, 4,  [9, 18, 27],  4,  42, slugsOrShot(2, 45, 5)),
  'LB 5-X AC':       cannon(1,  5, 3,  [7, 14, 21],  5,  83, slugsOrShot(5, 20, 10)),
  'LB 10-X AC':      cannon(2, 10, 0,  [6, 12, 18],  6, 148, slugsOrShot(10, 10, 19)),
  'LB 20-X AC':      cannon(6, 20, 0,   [4, 8, 12], 11, 237, slugsOrShot(20, 5, 30)),
  'Clan LB 2-X AC':  cannon(1,  2, 4, [10, 20, 30],  3,  47, slugsOrShot(2, 45, 6)),
  'Clan LB 5-X AC':  cannon(1,  5, 3,  [8, 15, 24],  4,  93, slugsOrShot(5, 20, 12)),
  'Clan LB 10-X AC': cannon(2, 10, 0,  [6, 12, 18],  5, 148, slugsOrShot(10, 10, 19)),
  'Clan LB 20-X AC': cannon(6, 20, 0,   [4, 8, 12],  9, 237, slugsOrShot(20, 5, 30)),

  'Ultra AC/2':       ultra( 1,  2, 3, [8, 17, 25],  3,  56, ammo(45, 7)),
  'Ultra AC/5':       ultra( 1,  5, 2, [6, 13, 20],  5, 112, ammo(20, 14)),
  'Ultra AC/10':      ultra( 4, 10, 0, [6, 12, 18],  7, 210, ammo(10, 26)),
  'Ultra AC/20':      ultra( 8, 20, 0,  [3, 7, 10], 10, 281, ammo(5, 35)),
  'Clan Ultra AC/2':  ultra( 1,  2, 2, [9, 18, 27],  2,  62, ammo(45, 8)),
  'Clan Ultra AC/5':  ultra( 1,  5, 0, [7, 14, 21],  3, 122, ammo(20, 15)),
  'Clan Ultra AC/10': ultra( 3, 10, 0, [6, 12, 18],  4, 210, ammo(10, 26)),
  'Clan Ultra AC/20': ultra( 7, 20, 0,  [4, 8, 12],  8, 335, ammo(5, 42)),
  'Rotary AC/2':      rotary(1,  2, 0, [6, 12, 18],  3, 118, ammo(45, 15)),
  'Rotary AC/5':      rotary(1,  5, 0, [5, 10, 15],  6, 247, ammo(20, 31)),
  'Clan Rotary AC/2': rotary(1,  2, 0, [8, 17, 25],  4, 161, ammo(45, 20)),
  'Clan Rotary AC/5': rotary(1,  5, 0, [7, 14, 21],  8, 345, ammo(20, 43)),

  'Gauss Rifle':                gauss(1, 15, 2, [7, 15, 22],  7, 320, { explodes: 20, ...inert(8, 40) }),
  'Heavy Gauss Rifle':          gauss(2, [25, 20, 10], 4, [6, 13, 20], 11, 346, { explodes: 25, recoils: true, ...inert(4, 43) }),
  'Improved Heavy Gauss Rifle': gauss(2, 22, 3, [6, 12, 19], 11, 385, { explodes: 30, recoils: true, ...inert(4, 48) }),
  'Light Gauss Rifle':          gauss(1,  8, 3, [8, 17, 25],  5, 159, { explodes: 16, ...inert(16, 20) }),
  Magshot:                      gauss(1,  2, 0,   [3, 6, 9],  2,  15, { explodes: 3, ...inert(50, 2) }),
  'Silver Bullet Gauss Rifle':  gauss(1,  1, 2, [7, 15, 22],  7, 198, { explodes: 20, ...shot(15), ...inert(8, 25) }),
  'Clan AP Gauss Rifle':        gauss(1,  3, 0,   [3, 6, 9],  1,  21, { explodes: 3, ...inert(40, 3), burst: 2 }),
  'Clan Gauss Rifle':           gauss(1, 15, 2, [7, 15, 22],  6, 320, { explodes: 20, ...inert(8, 40) }),
  'Clan HAG/20':                hag(  4,  1, 2, [8, 16, 24],  6, 267, { explodes: 10, cluster: 20, ...inert(6, 33) }),
  'Clan HAG/30':                hag(  6,  1, 2, [8, 16, 24],  8, 401, { explodes: 15, cluster: 30, ...inert(4, 50) }),
  'Clan HAG/40':                hag(  8,  1, 2, [8, 16, 24], 10, 535, { explodes: 20, cluster: 40, ...inert(3, 67) }),

  'Heavy Machine Gun':      machineGun(0, 3, 0, [1, 2, 2], 1, 6, { ...ammo(100, 1), burst: 3 }),
  'Light Machine Gun':      machineGun(0, 1, 0, [2, 4, 6], 1, 5, { ...ammo(200, 1), burst: 1 }),
  'Machine Gun':            machineGun(0, 2, 0, [1, 2, 3], 1, 5, { ...ammo(200, 1), burst: 2 }),
  'Clan Heavy Machine Gun': machineGun(0, 3, 0, [1, 2, 2], 1, 6, { ...ammo(100, 1), burst: 3 }),
  'Clan Light Machine Gun': machineGun(0, 1, 0, [2, 4, 6], 1, 5, { ...ammo(200, 1), burst: 1 }),
  'Clan Machine Gun':       machineGun(0, 2, 0, [1, 2, 3], 1, 5, { ...ammo(200, 1), burst: 2 }),
  'Vehicle Flamer':         fuelFlamer(3, 2, 0, [1, 2, 3], 1, 5, { ...ammo(20, 1), burst: 4 }),
} satisfies Record<string, Weapon>;
