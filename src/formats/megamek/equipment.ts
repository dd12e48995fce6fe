// MegaMek's spellings of the catalogue's rows.

import {
  ITEM_NAMES,
  ITEMS,
  type ItemName,
  isWeaponName,
  munitionsOf,
  salvosInATon,
  WEAPONS,
} from '../../rules/equipment/catalogue.js';
import { MUNITIONS, type Munition } from '../../rules/equipment/rows.js';
import { type Location, locationSchema } from '../../rules/units/anatomy.js';
import type { Mount } from '../../rules/units/design.js';
import { gearOf, isWeapon } from '../../rules/units/layout.js';
import { keyOf } from '../fileText.js';

/** What a file says is fitted. `special` ammo is of a munition that we do not have. */
export type Equipment =
  | { item: ItemName; rear: boolean }
  | { item: 'ammo'; feeds: ItemName; munition: Munition; salvos: number; special: boolean };

const spellingKey = (name: string) =>
  keyOf(name)
    .replace('autocannon', 'ac')
    .replace(/actuator$/, '');

const ITEM_KEYS = new Map(
  ITEM_NAMES.filter((item) => !isWeaponName(item) || WEAPONS[item].family !== 'small arms').flatMap((item) =>
    [item, ...(ITEMS[item].files ?? [])].map((name) => [spellingKey(name), item] as const),
  ),
);

const SPECIAL_AMMO =
  /inferno|flak|flechette|precision|armou?rpiercing|tracer|caseless|fragmentation|smoke|incendiary|teargas|swarmi?|thunder(active|augmented|inferno|vibrabomb)?|acid|antitsm|antiradiation|followtheleader|mineclearance|magneticpulse|semiguided|heatseeking|deadfire|tandemcharge|listenkill|(artemisv?|narc)capable|coolant/;

function readAmmo(key: string): Equipment | undefined {
  const named = MUNITIONS.find((munition) => !['lrm', 'srm'].includes(munition) && key.includes(keyOf(munition)));
  const plain = key.replace(named ? keyOf(named) : SPECIAL_AMMO, '');
  const load = /(half|full|100|200)(ammo)?$/.exec(plain)?.[1];
  const feeds = ITEM_KEYS.get(plain.replace('ammo', '').replace(load ?? '', ''));
  const [usual, ...others] = feeds ? munitionsOf(feeds) : [];
  if (!feeds || !usual) return undefined;
  const munition = others.find((each) => each === named) ?? usual;
  const ton = salvosInATon(feeds, munition);
  const salvos = load === 'half' || load === '100' ? Math.floor(ton / 2) : ton;
  return { item: 'ammo', feeds, munition, salvos, special: plain !== key && munition !== named };
}

/** Reads any of MegaMek's spellings of a piece of equipment. Undefined for what we cannot play. */
export function readEquipment(name: string): Equipment | undefined {
  const key = spellingKey(name.replace(/\(r\)|\(split\)|\(omnipod\)|:omni/gi, '')).replace(/^is/, '');
  if (key.includes('ammo')) return readAmmo(key);
  const item = ITEM_KEYS.get(key);
  return item && { item, rear: /\(r\)/i.test(name) };
}

/** Whether a name is only the first letters of one that we know, or of `-Empty-`. */
export function isCutEquipment(name: string): boolean {
  const key = keyOf(name).replace(/^is?(a(m(mo?)?)?)?(?![a-z])|^is(ammo)?/, '');
  const known = [
    'empty',
    ...[...ITEM_KEYS.keys()].flatMap((item) => [`${item}ammo`, `${item}actuator`, item.replace(/^ac/, 'autocannon')]),
  ];
  return key !== 'empty' && !readEquipment(name) && known.some((whole) => whole.startsWith(key));
}

export function mountFor(equipment: Equipment, location: Location): Mount {
  if (equipment.item === 'ammo') {
    const { feeds, munition, salvos } = equipment;
    return { item: 'ammo', location, feeds, munition, salvos };
  }
  const { item, rear } = equipment;
  const place = { location, ...(rear && { rear }) };
  return isWeaponName(item) ? { item, ...place } : { item, ...place };
}

function rankOf(mount: Mount): [group: number, place: number, name: string] {
  if (isWeapon(mount)) return [0, -WEAPONS[mount.item].bv, ''];
  if (mount.item === 'ammo') return [1, 0, ''];
  return [2, locationSchema.options.indexOf(mount.location), mount.item];
}

/** The main gun is weapon 1. The rest is in an order that editions of a unit share, however their slots are laid out. */
export function inSheetOrder(a: Mount, b: Mount): number {
  const [one, other] = [rankOf(a), rankOf(b)];
  return one[0] - other[0] || one[1] - other[1] || (one[2] < other[2] ? -1 : Number(one[2] > other[2]));
}

/** MegaMek's own name for a mount, as a force list has it. */
export function equipmentName(mount: Mount, munition: Munition | undefined): string {
  if (isWeapon(mount)) return mount.item.replace(/^AC\//, 'Autocannon/');
  if (mount.item !== 'ammo')
    return isSystem(mount) ? 'System' : mount.item.replace(/\b[a-z]/g, (first) => first.toUpperCase());
  const { feeds, salvos } = mount;
  if (feeds === 'Vehicle Flamer') return 'IS Vehicle Flamer Ammo';
  if (feeds === 'Machine Gun')
    return salvos === salvosInATon(feeds, 'standard') ? 'IS Ammo MG - Full' : 'IS Machine Gun Ammo - Half';
  return `IS Ammo ${feeds.replace(/ (?=\d+$)/, '-')}${munition && munition !== 'standard' ? ` - ${munition}` : ''}`;
}

const isSystem = (mount: Mount) => gearOf(mount)?.slots === 'unit' || mount.item.endsWith(' actuator');
