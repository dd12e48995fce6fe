import { WEAPON_NAMES, WEAPONS, type WeaponName } from '../../rules/equipment/weapons.js';
import type { Part } from '../../rules/units/design.js';
import { keyOf } from '../fileText.js';

export type Equipment =
  | { part: 'weapon'; weapon: WeaponName; rear: boolean }
  | { part: 'ammo'; weapon: WeaponName; salvos: number; special: boolean }
  | { part: Exclude<Part, 'weapon' | 'ammo'> };

const OTHER_SPELLINGS: Partial<Record<WeaponName, string[]>> = {
  PPC: ['Particle Cannon', 'Particle Projector Cannon'],
  'Machine Gun': ['MG'],
  'Vehicle Flamer': ['Flamer (Vehicle)'],
  'AC/2': ['Autocannon/2'],
  'AC/5': ['Autocannon/5'],
  'AC/10': ['Autocannon/10'],
  'AC/20': ['Autocannon/20'],
};

const WEAPON_KEYS = new Map(
  WEAPON_NAMES.filter((weapon) => WEAPONS[weapon].kind !== 'small-arms').flatMap((weapon) =>
    [weapon, ...(OTHER_SPELLINGS[weapon] ?? [])].map((name) => [keyOf(name), weapon] as const),
  ),
);

const PARTS: Record<Exclude<Part, 'weapon' | 'ammo'>, string[]> = {
  engine: ['Fusion Engine'],
  gyro: ['Standard Gyro'],
  cockpit: ['Standard Cockpit'],
  sensors: [],
  'life support': [],
  shoulder: ['Shoulder Actuator'],
  'upper arm': ['Upper Arm Actuator'],
  'lower arm': ['Lower Arm Actuator'],
  hand: ['Hand Actuator'],
  hip: ['Hip Actuator'],
  'upper leg': ['Upper Leg Actuator'],
  'lower leg': ['Lower Leg Actuator'],
  foot: ['Foot Actuator'],
  'heat sink': ['Single Heat Sink'],
  'jump jet': ['Vehicle Jump Jet'],
  hatchet: [],
  controller: [],
  jammer: [],
};

const PART_KEYS = new Map(
  (Object.keys(PARTS) as (keyof typeof PARTS)[]).flatMap((part) =>
    [part, ...PARTS[part]].map((name) => [keyOf(name), part] as const),
  ),
);

const SPECIAL_AMMO =
  /inferno|flak|flechette|precision|armou?rpiercing|tracer|caseless|fragmentation|smoke|incendiary|teargas|swarmi?|thunder(active|augmented|inferno|vibrabomb)?|acid|antitsm|antiradiation|followtheleader|mineclearance|magneticpulse|semiguided|heatseeking|deadfire|tandemcharge|listenkill|(artemisv?|narc)capable|coolant/;

function readAmmo(key: string): Equipment | undefined {
  const plain = key.replace(SPECIAL_AMMO, '');
  const load = /(half|full|100|200)(ammo)?$/.exec(plain)?.[1];
  const weapon = WEAPON_KEYS.get(plain.replace('ammo', '').replace(load ?? '', ''));
  const ammo = weapon && WEAPONS[weapon].ammo;
  if (!weapon || !ammo) return undefined;
  const salvos = load === 'half' || load === '100' ? Math.floor(ammo.perTon / 2) : ammo.perTon;
  return { part: 'ammo', weapon, salvos, special: plain !== key };
}

/** Reads any of MegaMek's spellings of a piece of equipment. Undefined for what we cannot play. */
export function readEquipment(name: string): Equipment | undefined {
  const key = keyOf(name.replace(/\(r\)|\(split\)|\(omnipod\)|:omni/gi, '')).replace(/^is/, '');
  if (key.includes('ammo')) return readAmmo(key);
  const weapon = WEAPON_KEYS.get(key);
  if (weapon) return { part: 'weapon', weapon, rear: /\(r\)/i.test(name) };
  const part = PART_KEYS.get(key);
  return part && { part };
}

/** Whether a name is only the first letters of one that we know, or of `-Empty-`. */
export function isCutEquipment(name: string): boolean {
  const key = keyOf(name).replace(/^is?(a(m(mo?)?)?)?(?![a-z])|^is(ammo)?/, '');
  const known = ['empty', ...PART_KEYS.keys(), ...[...WEAPON_KEYS.keys()].map((weapon) => `${weapon}ammo`)];
  return key !== 'empty' && !readEquipment(name) && known.some((whole) => whole.startsWith(key));
}

/** The order of a record sheet: the main gun is weapon 1. */
export const mainGunsFirst = (a: { weapon: WeaponName }, b: { weapon: WeaponName }) =>
  WEAPONS[b.weapon].bv - WEAPONS[a.weapon].bv;
