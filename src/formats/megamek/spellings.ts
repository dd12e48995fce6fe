// Brings MegaMek's many spellings of an item, and the catalogue's own name for it, to one key.

import { ITEM_NAMES, type ItemName, isWeaponName, WEAPONS } from '../../rules/equipment/catalogue.js';
import { keyOf } from '../fileText.js';

const LASER_WORD = /improved|heavy|xpulse|pulse|small|medium|large|micro|laser|vsp|er/g;

/** Applied in order. */
const RULES: readonly [RegExp, string][] = [
  [/(auto|assault)cannon/, 'ac'],
  [/machinegun/, 'mg'],
  [/antimissilesys(tem)?/, 'ams'],
  [/gaussrifle/, 'gauss'],
  [/hyperassaultgauss/, 'hag'],
  [/(?<=.)(actuator|armou?r|structure|suite|fcs|unit|(missile)?beacon)$/, ''],
  [/med(?=laser|pulse)/, 'medium'],
  [/(variablespeed(pulse)?|vsp)(laser)?$/, 'vsplaser'],
  [/^lac/, 'lightac'],
  [/^rac/, 'rotaryac'],
  [/^uac/, 'ultraac'],
  [/^lbxac(\d+)/, 'lb$1x'],
  [/^(?:lb)?(\d+)x(ac)?/, 'lb$1x'],
  [/^rl(auncher)?(?=\d)/, 'rocketlauncher'],
  [/^tbolt/, 'thunderbolt'],
  [/^os(.+)/, '$1os'],
  [/^streak(?=\d)/, 'streaksrm'],
];

function spellingKey(plain: string): string {
  const key = RULES.reduce((text, [pattern, standard]) => text.replace(pattern, standard), plain);
  // The words of a laser's name come in any order.
  const words = key.match(LASER_WORD) ?? [];
  return words.join('') === key ? words.sort().join('') : key;
}

/** The spellings that no rule leads to, without their `IS` or `Clan`. A Clan twin shares them. */
const ODD_NAMES: Partial<Record<ItemName, string>> = {
  PPC: 'Particle Cannon, Particle Projector Cannon',
  'Heavy PPC': 'HPPC',
  'Light PPC': 'LPPC',
  'Snub-Nose PPC': 'SNPPC, Snub-Nosed PPC',
  'Small VSP Laser': 'SVSPL',
  'Medium VSP Laser': 'MVSPL',
  'Large VSP Laser': 'LVSPL',
  Magshot: 'Magshot GR, Magshot Gauss Rifle',
  'Silver Bullet Gauss Rifle': 'SBGR, SB Gauss',
  'Clan AP Gauss Rifle': 'Anti-Personnel Gauss',
  'Vehicle Flamer': 'Flamer (Vehicle)',
  iNarc: 'Improved Narc',
  engine: 'Fusion Engine',
  gyro: 'Standard Gyro',
  cockpit: 'Standard Cockpit',
  'heat sink': 'Single Heat Sink',
  'jump jet': 'Vehicle Jump Jet, VJJ',
  'Triple-Strength Myomer': 'TSM, Triple-Strength',
  'Ferro-Fibrous': 'Ferro Fibre',
  'Light Ferro-Fibrous': 'Light Ferro',
  'Reflective Armour': 'Laser Reflective',
  'Guardian ECM': 'ECM Suite (Guardian)',
  'C3 Master': 'C3 Computer, C3 Master Computer, C3 Master with TAG, C3 Computer (Master)',
  'C3 Slave': 'C3 Computer (Slave)',
  C3i: 'Improved C3 CPU, C3i Computer, Improved C3 Computer',
  'A-Pod': 'Anti-Personnel Pod, AP Pod, Anti-Personnel Pods (A-Pods)',
  'B-Pod': 'Anti-BattleArmor Pods (B-Pods)',
  'Machine Gun Array': 'MGA',
  'Light Machine Gun Array': 'LMGA',
  'Heavy Machine Gun Array': 'HMGA',
  Searchlight: 'Mounted Searchlight, Searchlight (Mounted)',
  Cargo: 'Liquid Cargo, Cargo (Liquid), Troop Space',
  'Lift Hoist': 'Lift Hoist/Arresting Hoist',
  'Communications Equipment': 'Comms Gear',
  'Environmental Sealing': 'Environmental Sealing (Mech), Environmental Sealing (Mek)',
  'MASH Equipment': 'MASH Core Component',
  'Remote Sensor Dispenser': 'Remote Sensors/Dispenser',
  'Trailer Hitch': 'Hitch',
};

export type Tech = 'is' | 'clan';
type Versions = Partial<Record<Tech, ItemName>>;

const VERSIONS = new Map<string, Versions>();
const versionsOf = (item: ItemName) => VERSIONS.get(spellingKey(keyOf(item.replace(/^Clan /, ''))));

for (const item of ITEM_NAMES) {
  if (item === 'dead weight' || (isWeaponName(item) && WEAPONS[item].family === 'small arms')) continue;
  const versions = Object.assign(versionsOf(item) ?? {}, { [item.startsWith('Clan ') ? 'clan' : 'is']: item });
  for (const name of [item.replace(/^Clan /, ''), ...(ODD_NAMES[item]?.split(', ') ?? [])])
    VERSIONS.set(spellingKey(keyOf(name)), versions);
}

/** The same item as the other technology builds it. */
export function twinOf(item: ItemName): ItemName | undefined {
  const versions = versionsOf(item);
  return versions?.is === item ? versions.clan : versions?.is;
}

/** With no prefix, MegaMek takes these for the Inner Sphere's, whoever built the unit. */
const INNER_SPHERE_WHEN_BARE = /^((er)?flamer|(light|heavy)?mg|[ls]rm\d+)$/;
/** The Clans' are no different. Any other Clan weapon with no row of its own is not in the catalogue. */
const SHARED_WEAPONS: readonly ItemName[] = ['Small Laser', 'Vehicle Flamer'];

/** A name as a key, without the technology that it states at either end. */
export function splitTech(name: string): { key: string; stated: Tech | undefined } {
  const whole = keyOf(name.replace(/[([](clan|is|inner sphere)[)\]]/gi, ''));
  const prefix = /^(clan(?!ti|gel)|cl(?!aw)|is)/.exec(whole)?.[0] ?? '';
  const mark = prefix || /[([](clan|is|inner sphere)[)\]]/i.exec(name)?.[1];
  return { key: whole.slice(prefix.length), stated: mark ? (/^c/i.test(mark) ? 'clan' : 'is') : undefined };
}

/** `usual` is the technology of the unit, which decides a name that states none. */
export function itemSpelled(plain: string, stated: Tech | undefined, usual: Tech): ItemName | undefined {
  const key = spellingKey(plain);
  const { is, clan } = VERSIONS.get(key) ?? {};
  if (stated === 'is') return is;
  if (stated === 'clan') return clan ?? (is && (!isWeaponName(is) || SHARED_WEAPONS.includes(is)) ? is : undefined);
  return usual === 'clan' && !INNER_SPHERE_WHEN_BARE.test(key) ? (clan ?? is) : (is ?? clan);
}

/** The catalogue's names as keys, written out in full and with what may follow them. */
export const WHOLE_KEYS = ITEM_NAMES.flatMap((item) =>
  [item, ...(ODD_NAMES[item]?.split(', ') ?? [])].flatMap((name) => {
    const { key } = splitTech(name);
    return [`${key}ammo`, `ammo${key}`, key.replace(/^ac/, 'autocannon'), `${spellingKey(key)}ammo`];
  }),
);
