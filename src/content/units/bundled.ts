import { designKey } from '../../formats/fileText.js';
import { platoon } from '../../formats/megamek/platoons.js';
import { type Design, designName } from '../../rules/units/design.js';
import { mech, turret, vehicle } from './sheets.js';

// Armour is head, centre torso and its rear, side torso and its rear, arm, leg.
// `sinks` counts them all; those that the engine cannot hold are also listed where they sit.
// biome-ignore format: a table
const MECHS = [
  mech('Locust', 'LCT-1V', { tons: 20, walk: 8, sinks: 10, armour: [8, 10, 2, 8, 2, 4, 8] },
    { CT: 'Medium Laser, MG ammo', arms: 'Machine Gun', legs: '2 heat sink' }),
  mech('Stinger', 'STG-3R', { tons: 20, walk: 6, sinks: 10, armour: [4, 6, 4, 6, 2, 4, 5] },
    { CT: 'MG ammo', sides: '3 heat sink, 3 jump jet', arms: 'hand', RA: 'Medium Laser, Machine Gun',
      LA: 'Machine Gun' }),
  mech('Wasp', 'WSP-1A', { tons: 20, walk: 6, sinks: 10, armour: [4, 6, 4, 6, 2, 4, 5] },
    { CT: '2 jump jet', sides: '3 heat sink, jump jet', LT: 'SRM 2 ammo', arms: 'hand', RA: 'Medium Laser',
      legs: 'jump jet', LL: 'SRM 2' }),
  mech('Commando', 'COM-2D', { tons: 25, walk: 6, sinks: 10, armour: [6, 8, 4, 6, 3, 6, 8] },
    { CT: 'SRM 6', sides: '2 heat sink', RT: 'SRM 4 ammo', LT: 'SRM 6 ammo', arms: 'hand', RA: 'SRM 4',
      LA: 'Medium Laser' }),
  mech('Spider', 'SDR-5V', { tons: 30, walk: 8, sinks: 10, armour: [6, 8, 4, 6, 2, 5, 6] },
    { HD: 'heat sink', CT: '2 Medium Laser', sides: '4 jump jet', arms: 'hand' }),
  mech('UrbanMech', 'UM-R60', { tons: 30, walk: 2, sinks: 11, armour: [9, 11, 8, 8, 4, 10, 12] },
    { HD: 'heat sink', CT: '2 jump jet', sides: '2 heat sink', RT: 'AC/10 ammo', RA: 'AC/10', LA: 'Small Laser',
      legs: '2 heat sink' }),
  mech('Jenner', 'JR7-D', { tons: 35, walk: 7, sinks: 10, armour: [7, 10, 3, 8, 4, 4, 6] },
    { HD: 'heat sink', CT: 'jump jet, SRM 4', sides: '2 jump jet', RT: 'SRM 4 ammo', arms: '2 Medium Laser' }),
  mech('Panther', 'PNT-9R', { tons: 35, walk: 4, sinks: 13, armour: [9, 14, 7, 10, 5, 10, 12] },
    { CT: 'SRM 4', sides: '4 heat sink', LT: 'SRM 4 ammo', arms: 'hand', RA: 'PPC', legs: '2 jump jet' }),

  mech('Cicada', 'CDA-2A', { tons: 40, walk: 8, sinks: 10, armour: [9, 11, 6, 6, 3, 4, 6] },
    { CT: 'Small Laser', sides: 'Medium Laser' }),
  mech('Hatchetman', 'HCT-3F', { tons: 45, walk: 4, sinks: 11, armour: [6, 14, 4, 14, 4, 11, 11] },
    { CT: '2 AC/10 ammo', sides: '2 heat sink', RT: 'AC/10', arms: 'hand', RA: 'hatchet, Medium Laser',
      LA: 'Medium Laser', legs: '2 jump jet' }),
  mech('Vindicator', 'VND-1R', { tons: 45, walk: 4, sinks: 16, armour: [9, 18, 9, 16, 6, 14, 18] },
    { HD: 'Medium Laser', CT: '2 jump jet', RT: '5 heat sink', LT: '4 heat sink, LRM 5, LRM 5 ammo',
      RA: 'lower arm, PPC', LA: 'hand, Small Laser', legs: 'jump jet' }),
  mech('Centurion', 'CN9-A', { tons: 50, walk: 4, sinks: 10, armour: [9, 18, 7, 13, 6, 16, 16] },
    { CT: 'Medium Laser, Medium Laser (R)', sides: 'heat sink', RT: '2 AC/10 ammo', LT: 'LRM 10, 2 LRM 10 ammo',
      RA: 'lower arm, AC/10', LA: 'hand' }),
  mech('Hunchback', 'HBK-4G', { tons: 50, walk: 4, sinks: 13, armour: [9, 26, 5, 20, 4, 16, 20] },
    { HD: 'Small Laser', CT: 'heat sink', RT: 'AC/20', LT: '2 AC/20 ammo', arms: 'hand, Medium Laser',
      legs: '2 heat sink' }),
  mech('Griffin', 'GRF-1N', { tons: 55, walk: 5, sinks: 12, armour: [9, 20, 7, 20, 6, 14, 18] },
    { CT: 'heat sink, jump jet', sides: '2 jump jet', RT: 'LRM 10, 2 LRM 10 ammo', arms: 'hand', RA: 'PPC' }),
  mech('Wolverine', 'WVR-6R', { tons: 55, walk: 5, sinks: 12, armour: [8, 20, 8, 20, 6, 16, 16] },
    { HD: 'Medium Laser', CT: 'jump jet', RT: 'heat sink', LT: 'SRM 6, SRM 6 ammo', arms: 'hand',
      RA: 'AC/5, AC/5 ammo', legs: '2 jump jet' }),

  mech('Grand Dragon', 'DRG-1G', { tons: 60, walk: 5, sinks: 12, armour: [9, 27, 12, 16, 8, 14, 18] },
    { CT: 'LRM 10', RT: 'Medium Laser', LT: 'Medium Laser (R), 2 LRM 10 ammo', arms: 'lower arm', RA: 'PPC',
      LA: 'Medium Laser' }),
  mech('Rifleman', 'RFL-3N', { tons: 60, walk: 4, sinks: 10, armour: [6, 22, 4, 15, 2, 15, 12] },
    { CT: 'AC/5 ammo', sides: 'Medium Laser', arms: 'Large Laser, AC/5', LL: 'heat sink' }),
  mech('Catapult', 'CPLT-C1', { tons: 65, walk: 4, sinks: 15, armour: [9, 24, 11, 19, 8, 13, 18] },
    { HD: 'heat sink', CT: '2 Medium Laser', sides: '2 jump jet, Medium Laser, LRM 15 ammo', arms: 'LRM 15',
      legs: '2 heat sink' }),
  mech('Thunderbolt', 'TDR-5S', { tons: 65, walk: 4, sinks: 15, armour: [9, 30, 11, 24, 6, 20, 29] },
    { HD: 'heat sink', CT: '2 LRM 15 ammo', RT: 'LRM 15, SRM 2, SRM 2 ammo', LT: '3 Medium Laser', arms: 'hand',
      RA: 'Large Laser', LA: '2 Machine Gun, MG ammo', legs: '2 heat sink' }),
  mech('Archer', 'ARC-2R', { tons: 70, walk: 4, sinks: 10, armour: [9, 33, 10, 24, 6, 22, 26] },
    { CT: '2 Medium Laser (R)', sides: 'LRM 20, 2 LRM 20 ammo', arms: 'hand, Medium Laser' }),
  mech('Warhammer', 'WHM-6R', { tons: 70, walk: 4, sinks: 18, armour: [9, 22, 9, 17, 8, 20, 15] },
    { HD: 'heat sink', CT: 'MG ammo', RT: 'SRM 6, Medium Laser, Small Laser, Machine Gun, SRM 6 ammo',
      LT: 'Medium Laser, Small Laser, Machine Gun', arms: 'lower arm, heat sink, PPC', legs: '2 heat sink' }),
  mech('Marauder', 'MAD-3R', { tons: 75, walk: 4, sinks: 16, armour: [9, 35, 10, 17, 8, 22, 18] },
    { RT: 'AC/5', LT: 'AC/5 ammo', arms: 'lower arm, PPC, Medium Laser', legs: '2 heat sink' }),
  mech('Orion', 'ON1-K', { tons: 75, walk: 4, sinks: 10, armour: [9, 36, 10, 22, 10, 24, 32] },
    { RT: 'AC/10, 2 AC/10 ammo', LT: 'LRM 15, SRM 4, 2 LRM 15 ammo, SRM 4 ammo', arms: 'lower arm, Medium Laser' }),

  mech('Awesome', 'AWS-8Q', { tons: 80, walk: 3, sinks: 28, armour: [9, 30, 19, 24, 10, 24, 33] },
    { HD: 'Small Laser', CT: '2 heat sink', RT: '3 heat sink, PPC', LT: '5 heat sink, PPC',
      RA: 'lower arm, 5 heat sink, PPC', LA: 'hand', legs: '2 heat sink' }),
  mech('Victor', 'VTR-9S', { tons: 80, walk: 4, sinks: 15, armour: [9, 28, 11, 17, 8, 15, 20] },
    { CT: '2 jump jet', RT: 'heat sink, 3 AC/20 ammo', LT: 'SRM 6, SRM 6 ammo', RA: 'AC/20', LA: 'hand, 2 Medium Laser',
      legs: 'heat sink, jump jet' }),
  mech('Zeus', 'ZEU-6S', { tons: 80, walk: 4, sinks: 17, armour: [9, 26, 9, 18, 6, 22, 24] },
    { CT: 'heat sink, Medium Laser', RT: 'LRM 15 ammo', LT: 'Large Laser, Medium Laser (R)', arms: 'lower arm',
      RA: 'LRM 15', LA: 'AC/5, AC/5 ammo', legs: '2 heat sink' }),
  mech('BattleMaster', 'BLR-1G', { tons: 85, walk: 4, sinks: 18, armour: [9, 40, 11, 28, 8, 24, 26] },
    { RT: 'heat sink, 2 Medium Laser, Medium Laser (R)',
      LT: 'SRM 6, 2 Medium Laser, Medium Laser (R), 2 SRM 6 ammo, MG ammo', arms: 'hand', RA: 'PPC',
      LA: '2 Machine Gun', legs: '2 heat sink' }),
  mech('Atlas', 'AS7-D', { tons: 100, walk: 3, sinks: 20, armour: [9, 47, 14, 32, 10, 34, 41] },
    { HD: 'heat sink', CT: '2 Medium Laser (R)', RT: 'AC/20, 2 AC/20 ammo',
      LT: 'heat sink, LRM 20, SRM 6, 2 LRM 20 ammo, SRM 6 ammo', arms: 'hand, heat sink, Medium Laser',
      legs: '2 heat sink' }),
];

// Armour is front, each side, rear, and then the turret or rotor.
// biome-ignore format: a table
const VEHICLES = [
  vehicle('Scorpion Light Tank', '', { motive: 'tracked', tons: 25, walk: 4, engine: 'combustion', armour: [16, 11, 10, 16] },
    { turret: 'AC/5, Machine Gun', body: 'AC/5 ammo, MG ammo half' }),
  vehicle('Vedette Medium Tank', '', { motive: 'tracked', tons: 50, walk: 5, engine: 'combustion', armour: [20, 18, 20, 20] },
    { front: 'Machine Gun', turret: 'AC/5', body: 'AC/5 ammo, MG ammo' }),
  vehicle('Bulldog Medium Tank', '', { motive: 'tracked', tons: 60, walk: 4, engine: 'combustion', armour: [24, 20, 20, 20] },
    { front: 'Machine Gun', turret: 'Large Laser, 2 SRM 4', body: '2 SRM 4 ammo, MG ammo half' }),
  vehicle('LRM Carrier', '', { motive: 'tracked', tons: 60, walk: 3, engine: 'combustion', armour: [12, 12, 12] },
    { front: '3 LRM 20', body: '4 LRM 20 ammo' }),
  vehicle('Manticore Heavy Tank', '', { motive: 'tracked', tons: 60, walk: 4, engine: 'fusion', armour: [42, 33, 26, 42] },
    { front: 'Medium Laser', turret: 'PPC, LRM 10, SRM 6', body: 'LRM 10 ammo, SRM 6 ammo' }),
  vehicle('Demolisher Heavy Tank', '(Mk. I)', { motive: 'tracked', tons: 80, walk: 3, engine: 'combustion', armour: [40, 30, 20, 40] },
    { turret: '2 AC/20', body: '4 AC/20 ammo' }),
  vehicle('Skulker Wheeled Scout Tank', '', { motive: 'wheeled', tons: 20, walk: 7, engine: 'combustion', armour: [18, 18, 18] },
    { front: 'Medium Laser' }),
  vehicle('Striker Light Tank', '', { motive: 'wheeled', tons: 35, walk: 5, engine: 'combustion', armour: [24, 20, 18, 22] },
    { turret: 'LRM 10, SRM 6', body: 'LRM 10 ammo, 2 SRM 6 ammo' }),
  vehicle('Savannah Master Hovercraft', '', { motive: 'hover', tons: 5, walk: 13, engine: 'fusion', armour: [10, 6, 2] },
    { front: 'Medium Laser' }),
  vehicle('Harasser Missile Platform', '', { motive: 'hover', tons: 25, walk: 10, engine: 'combustion', armour: [5, 5, 4, 5] },
    { turret: '2 SRM 6', body: '2 SRM 6 ammo' }),
  vehicle('Saladin Assault Hover Tank', '', { motive: 'hover', tons: 35, walk: 8, engine: 'combustion', armour: [17, 5, 5] },
    { front: 'AC/20', body: '3 AC/20 ammo' }),
  vehicle('Warrior Attack Helicopter', 'H-7', { motive: 'vtol', tons: 21, walk: 9, engine: 'combustion', armour: [6, 5, 6, 2] },
    { front: 'AC/2, SRM 4', body: 'AC/2 ammo, SRM 4 ammo' }),
  vehicle('Cavalry Attack Helicopter', '', { motive: 'vtol', tons: 25, walk: 10, engine: 'combustion', armour: [20, 13, 8, 2] },
    { front: 'SRM 6, 3 SRM 2', body: 'SRM 6 ammo, SRM 2 ammo' }),
];

const PLATOONS = [
  platoon({ chassis: 'Foot Platoon', model: '(Rifle)' }, 'foot', 'Infantry Rifles', 28),
  platoon({ chassis: 'Foot Platoon', model: '(Flamer)' }, 'foot', 'Infantry Flamers', 28),
  platoon({ chassis: 'Foot Platoon', model: '(SRM)' }, 'foot', 'Infantry SRMs', 24),
  platoon({ chassis: 'Motorized Platoon', model: '(MG)' }, 'motorised', 'Infantry Machine Guns', 28),
  platoon({ chassis: 'Jump Platoon', model: '(Laser)' }, 'jump', 'Infantry Lasers', 21),
];

const TURRETS = [
  turret('Picket Turret', 15, { turret: 'AC/5, 2 Machine Gun', body: 'AC/5 ammo, MG ammo half' }),
  turret('Laser Turret', 40, { turret: 'Large Laser, 2 Medium Laser' }),
  turret('Missile Turret', 40, { turret: '2 LRM 10, SRM 4', body: '2 LRM 10 ammo, SRM 4 ammo' }),
  turret('Bastion Turret', 90, { turret: 'PPC, AC/10', body: '2 AC/10 ammo' }),
];

export const BUNDLED_DESIGNS: readonly Design[] = [...MECHS, ...VEHICLES, ...PLATOONS, ...TURRETS];

const BY_NAME = new Map(BUNDLED_DESIGNS.map((design) => [designKey(designName(design)), design]));

/** By chassis and model, ignoring case and punctuation. */
export const bundledDesign = (name: string): Design | undefined => BY_NAME.get(designKey(name));
