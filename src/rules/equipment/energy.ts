import type { Weapon } from './rows.js';
import { gun, inert } from './weaponRow.js';

const laser = gun('laser');
const pulse = gun('pulse laser', { toHit: -2 });
const variable = gun('pulse laser', { toHit: [-3, -2, -1] });
const ppc = gun('ppc');
const flamer = gun('flamer');
const plasma = gun('plasma');
const tag = gun('tag', { marks: 'tag' });

// biome-ignore format: a table
export const ENERGY_ROWS = {
  // heat, damage, minimum range, ranges, slots, BV
  'ER Small Laser':                   laser( 2,  3, 0,   [2, 4, 5], 1,  17),
  'ER Medium Laser':                  laser( 5,  5, 0,  [4, 8, 12], 1,  62),
  'ER Large Laser':                   laser(12,  8, 0, [7, 14, 19], 2, 163),
  'Small Laser':                      laser( 1,  3, 0,   [1, 2, 3], 1,   9),
  'Medium Laser':                     laser( 3,  5, 0,   [3, 6, 9], 1,  46),
  'Large Laser':                      laser( 8,  8, 0, [5, 10, 15], 2, 123),
  'Clan ER Micro Laser':              laser( 1,  2, 0,   [1, 2, 4], 1,   7),
  'Clan ER Small Laser':              laser( 2,  5, 0,   [2, 4, 6], 1,  31),
  'Clan ER Medium Laser':             laser( 5,  7, 0, [5, 10, 15], 1, 108),
  'Clan ER Large Laser':              laser(12, 10, 0, [8, 15, 25], 1, 248),
  'Clan Heavy Small Laser':           laser( 3,  6, 0,   [1, 2, 3], 1,  15, { toHit: 1 }),
  'Clan Heavy Medium Laser':          laser( 7, 10, 0,   [3, 6, 9], 2,  76, { toHit: 1 }),
  'Clan Heavy Large Laser':           laser(18, 16, 0, [5, 10, 15], 3, 244, { toHit: 1 }),
  'Clan Improved Heavy Small Laser':  laser( 3,  6, 0,   [1, 2, 3], 1,  19, { explodes: 3 }),
  'Clan Improved Heavy Medium Laser': laser( 7, 10, 0,   [3, 6, 9], 2,  93, { explodes: 5 }),
  'Clan Improved Heavy Large Laser':  laser(18, 16, 0, [5, 10, 15], 3, 296, { explodes: 8 }),

  'Small Pulse Laser':          pulse( 2,  3, 0,   [1, 2, 3], 1,  12, { burst: 2 }),
  'Medium Pulse Laser':         pulse( 4,  6, 0,   [2, 4, 6], 1,  48),
  'Large Pulse Laser':          pulse(10,  9, 0,  [3, 7, 10], 2, 119),
  'Small X-Pulse Laser':        pulse( 3,  3, 0,   [2, 4, 5], 1,  21, { burst: 2 }),
  'Medium X-Pulse Laser':       pulse( 6,  6, 0,   [3, 6, 9], 1,  71),
  'Large X-Pulse Laser':        pulse(14,  9, 0, [5, 10, 15], 2, 178),
  'Clan ER Small Pulse Laser':  pulse( 3,  5, 0,   [2, 4, 6], 1,  36, { toHit: -1, burst: 1 }),
  'Clan ER Medium Pulse Laser': pulse( 6,  7, 0,  [5, 9, 14], 2, 117, { toHit: -1 }),
  'Clan ER Large Pulse Laser':  pulse(13, 10, 0, [7, 15, 23], 3, 272, { toHit: -1 }),
  'Clan Micro Pulse Laser':     pulse( 1,  3, 0,   [1, 2, 3], 1,  12, { burst: 2 }),
  'Clan Small Pulse Laser':     pulse( 2,  3, 0,   [2, 4, 6], 1,  24, { burst: 2 }),
  'Clan Medium Pulse Laser':    pulse( 4,  7, 0,  [4, 8, 12], 1, 111),
  'Clan Large Pulse Laser':     pulse(10, 10, 0, [6, 14, 20], 2, 265),

  'Small VSP Laser':  variable( 3,  [5, 4, 3], 0,  [2, 4, 6], 1,  22),
  'Medium VSP Laser': variable( 7,  [9, 7, 5], 0,  [2, 5, 9], 2,  56),
  'Large VSP Laser':  variable(10, [11, 9, 7], 0, [4, 8, 15], 4, 123),

  'ER PPC':        ppc(15, 10, 0, [7, 14, 23], 3, 229),
  'Heavy PPC':     ppc(15, 15, 3, [6, 12, 18], 4, 317),
  'Light PPC':     ppc( 5,  5, 3, [6, 12, 18], 2,  88),
  PPC:             ppc(10, 10, 3, [6, 12, 18], 3, 176),
  'Snub-Nose PPC': ppc(10, [10, 8, 5], 0, [9, 13, 15], 2, 165),
  'Clan ER PPC':   ppc(15, 15, 0, [7, 14, 23], 2, 412),

  'ER Flamer':          flamer( 4,  2, 0,   [3, 5, 7], 1,  16, { burst: 2 }),
  Flamer:               flamer( 3,  2, 0,   [1, 2, 3], 1,   6, { burst: 4 }),
  'Clan ER Flamer':     flamer( 4,  2, 0,   [3, 5, 7], 1,  16, { burst: 2 }),
  'Clan Flamer':        flamer( 3,  2, 0,   [1, 2, 3], 1,   6, { burst: 4 }),
  'Plasma Rifle':       plasma(10, 10, 0, [5, 10, 15], 2, 210, { plasma: 1, ...inert(10, 26) }),
  'Clan Plasma Cannon': plasma( 7,  0, 0, [6, 12, 18], 1, 170, { plasma: 2, ...inert(10, 21) }),
  TAG:                  tag(    0,  0, 0,  [5, 9, 15], 1,   0),
  'Clan Light TAG':     tag(    0,  0, 0,   [3, 6, 9], 1,   0),
  'Clan TAG':           tag(    0,  0, 0,  [5, 9, 15], 1,   0),
} satisfies Record<string, Weapon>;
