// What a line of a MegaMek file says is fitted.

import { LRUCache } from 'lru-cache';
import { type ItemName, isWeaponName, munitionsOf, salvosInATon, WEAPONS } from '../../rules/equipment/catalogue.js';
import type { Munition } from '../../rules/equipment/rows.js';
import { type Location, locationSchema } from '../../rules/units/anatomy.js';
import type { Mount } from '../../rules/units/design.js';
import { isWeapon } from '../../rules/units/layout.js';
import { keyOf } from '../fileText.js';
import { itemSpelled, splitTech, type Tech, twinOf, WHOLE_KEYS } from './spellings.js';

/** `special` ammo is of a munition that we do not have. An item has a `size` when it stands in for another. */
export type Equipment =
  | { item: ItemName; rear: boolean; size?: number }
  | { item: 'ammo'; feeds: ItemName; munition: Munition; salvos: number; special: boolean };

/** An MML's ammo may name two, and the earlier here counts. */
const MUNITION_WORDS: readonly [RegExp, Munition][] = [
  [/inferno/, 'inferno'],
  [/semiguided/, 'semi-guided'],
  [/precision/, 'precision'],
  [/armou?rpiercing/, 'armour-piercing'],
  [/cluster|(?<=\dx?)cl$/, 'cluster'],
  [/extendedrange|(?<=atm\d+)er$/, 'extended range'],
  [/highexplosive|(?<=atm\d+)he$/, 'high explosive'],
  [/(?<=mml\d)lrm/, 'lrm'],
  [/(?<=mml\d)srm/, 'srm'],
];
/** Ammo always suits its launcher's Artemis or a Narc pod. */
const PLAIN_WORDS = /ammo|(?<=narc.*)pods$|(artemis(i?v)?|narc)capable|standard|slug|full|half|proto$/g;
const SPECIAL_WORDS =
  /flak|flechette|tracer|caseless|fragmentation|smoke|w?incendiary|teargas|swarmi?|thunder(?!bolt)(active|augmented|inferno|vibrabomb)?|acid|antitsm|antiradiation|arad|followtheleader|mineclearance|magneticpulse|heatseeking|deadfire|tandemcharge|listenkill|harpoon|coolant|(?<=narc)(explosive|ecm|haywire|nemesis)|(explosive|ecm|haywire|nemesis)(?=i?narc)/g;

function readAmmo(name: string, usual: Tech): Equipment | undefined {
  const count = /\((\d+)\)/.exec(name);
  const half = /\(1\/2 ton\)/i.exec(name);
  // Battle armour's missiles come singly, and Gatling shells by the half ton.
  const isSingle = /^BA(CL|IS)/.test(name);
  const { key, stated } = splitTech(name.replace((count ?? half)?.[0] ?? '', '').replace(/^BA(?=CL|IS)/, ''));
  const loaded = key.replace(PLAIN_WORDS, '');
  let rest = loaded.replace(SPECIAL_WORDS, '');
  const isSpecial = rest !== loaded;
  const named: Munition[] = [];
  for (const [word, munition] of MUNITION_WORDS) {
    if (word.test(rest)) named.push(munition);
    rest = rest.replace(word, '');
  }
  const feeds = itemSpelled(rest.replace(/^g(atling)?(?=ac)/, ''), stated, usual);
  const munitions = feeds ? munitionsOf(feeds) : [];
  const munition = named.find((each) => munitions.includes(each)) ?? munitions[0];
  if (!feeds || !munition) return undefined;
  const ton = salvosInATon(feeds, munition);
  const isHalf = half !== null || /half|g(atling)?ac\d/.test(key) || Number(count?.[1]) === ton / 2;
  const special = isSpecial || named.some((each) => !munitions.includes(each));
  return { item: 'ammo', feeds, munition, salvos: isSingle ? 1 : isHalf ? Math.floor(ton / 2) : ton, special };
}

/** What a file adds to a name: which way it faces, how it is fitted, and its size. */
const REMARKS = /\((r|split|omnipod|[\d.]+ tons?)\)|:omni|:size:[\d.]*|(?<=commsgear):\d+/gi;
export const withoutRemarks = (name: string) => name.replace(REMARKS, '').trim();

function spelledOut(name: string, usual: Tech): Equipment | undefined {
  const bare = withoutRemarks(name);
  if (/ammo|narc.*pods/i.test(bare)) return readAmmo(bare, usual);
  const { key, stated } = splitTech(bare);
  const item = itemSpelled(key, stated, usual);
  return item && { item, rear: /\(r\)/i.test(name) };
}

const LONGEST_NAME = 120;
/** A library has the same few hundred names a quarter of a million times. */
const known = new LRUCache<string, { read: Equipment | undefined }>({ max: 4000 });

/** Reads any of MegaMek's spellings, in a unit of the `usual` technology. Undefined for what is not in the catalogue. */
export function readEquipment(name: string, usual: Tech = 'is'): Equipment | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const key = `${usual} ${name}`;
  const entry = known.get(key) ?? { read: spelledOut(name, usual) };
  known.set(key, entry);
  return entry.read;
}

/** Whether a name is only the first letters of one that we know, or of `-Empty-`. */
export function isCutEquipment(name: string): boolean {
  if (keyOf(name) === 'empty' || readEquipment(name)) return false;
  const { key } = splitTech(name);
  return ['empty', 'is', 'clan', ...WHOLE_KEYS].some((whole) => whole.startsWith(key));
}

/** In MegaMek a bin feeds either technology's weapon, and files lean on that. */
export function withBinsMatched(mounts: readonly Mount[]): Mount[] {
  const isFitted = (item: ItemName) => mounts.some((mount) => mount.item === item);
  return mounts.map((mount) => {
    if (mount.item !== 'ammo' || isFitted(mount.feeds)) return mount;
    const twin = twinOf(mount.feeds);
    return twin && isFitted(twin) ? { ...mount, feeds: twin } : mount;
  });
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
