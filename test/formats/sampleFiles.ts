import type { Result } from '../../src/rules/result.js';

// Invented units and maps, in MegaMek's formats.

export const ARM = ['Shoulder', 'Upper Arm Actuator'];
const LEG = ['Hip', 'Upper Leg Actuator', 'Lower Leg Actuator', 'Foot Actuator'];
export const times = (count: number, item: string) => Array<string>(count).fill(item);
const ENGINE = times(3, 'Fusion Engine');

const SLOTS = {
  'Left Arm': [...ARM, 'Lower Arm Actuator', 'Hand Actuator', 'Medium Laser', 'Medium Laser'],
  'Right Arm': [...ARM, ...times(3, 'ISPPC')],
  'Left Torso': ['SRM 4', 'IS Ammo SRM-4', 'Small Laser (R)'],
  'Right Torso': ['Machine Gun', 'IS Machine Gun Ammo - Half', 'Heat Sink'],
  'Center Torso': [...ENGINE, ...times(4, 'Gyro'), ...ENGINE],
  Head: ['Life Support', 'Sensors', 'Cockpit', '-Empty-', 'Sensors', 'Life Support'],
  'Left Leg': [...LEG, 'Jump Jet'],
  'Right Leg': [...LEG, 'Jump Jet'],
};

const MECH_FIGURES = `Config:Biped
TechBase:Inner Sphere
Mass:50
Engine:200 Fusion Engine
Structure:Standard
Myomer:Standard
Heat Sinks:11 Single
Walk MP:4
Jump MP:2
Armor:Standard(Inner Sphere)
LA Armor:11
RA Armor:12
LT Armor:13
RT Armor:14
CT Armor:20
HD Armor:9
LL Armor:15
RL Armor:16
RTL Armor:3
RTR Armor:4
RTC Armor:5

Weapons:1
PPC, Right Arm
`;

export function mtf(slots: Partial<typeof SLOTS> = {}, heading = 'chassis:Héron\nmodel:HRN-1'): string {
  const locations = Object.entries({ ...SLOTS, ...slots }).map(([name, held]) =>
    [`${name}:`, ...held, ...times(12 - held.length, '-Empty-'), ''].join('\n'),
  );
  return [heading, '', MECH_FIGURES, ...locations].join('\n');
}

export const blk = (blocks: Record<string, string | number | (string | number)[]>) =>
  Object.entries(blocks)
    .map(([name, values]) => [`<${name}>`, ...[values].flat(), `</${name}>`, ''].join('\n'))
    .join('\n');

export const TANK = {
  UnitType: 'Tank',
  Name: 'Badger Tank',
  Model: '(AC)',
  motion_type: 'Tracked',
  cruiseMP: 4,
  engine_type: 1,
  armor: [20, 15, 14, 10, 18],
  'Body Equipment': ['ISAC5 Ammo', 'ISMG Ammo (100)'],
  'Front Equipment': 'IS Machine Gun',
  'Turret Equipment': 'Autocannon/5',
  tonnage: '40.0',
};

/** Each hex is given as its level and terrain; the rest are clear. */
export function boardFile(width: number, height: number, hexes: Record<string, string> = {}): string {
  const lines = Array.from({ length: width * height }, (_, index) => {
    const name = [(index % width) + 1, Math.floor(index / width) + 1].map((n) => String(n).padStart(2, '0')).join('');
    return `hex ${name} ${hexes[name] ?? '0 ""'} ""`;
  });
  return [`size ${width} ${height}`, ...lines, 'end', ''].join('\n');
}

export const forceFile = (inside = '', name = 'chassis="Hunchback" model="HBK-4G"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<unit>\n<entity ${name}>\n${inside}\n</entity>\n</unit>\n`;

/** A MegaMek scenario of bundled units and maps. A setting that is undefined is left out. */
export const mms = (settings: Record<string, string | undefined> = {}) =>
  Object.entries({
    MMSVersion: '1',
    Name: 'Dawn Raid',
    Description: 'Break through, before the relief = two more mechs arrives.',
    BoardWidth: '2',
    Maps: 'heron-ford,rotate:kestrel-pass',
    Factions: 'Raiders,Militia',
    Location_Raiders: 'W',
    Location_Militia: 'E',
    Unit_Raiders_1: 'Hunchback HBK-4G,Zoë Okafor,3,4',
    Unit_Raiders_2: 'Vedette Medium Tank,Ito,4,5',
    Unit_Militia_1: 'Griffin GRF-1N,Halloran,4,5,NW,25,16',
    Unit_Militia_2: 'Locust LCT-1V,Brandt,5,6',
    Unit_Militia_2_DeploymentRound: '3',
    ...settings,
  })
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}\n`))
    .join('');

export function accepted<T>(result: Result<T, string | string[]>): T {
  if (!result.ok) throw new Error([result.error].flat().join('\n'));
  return result.value;
}

export const problemsOf = (result: Result<unknown, string[]>) => (result.ok ? '' : result.error.join('\n'));
