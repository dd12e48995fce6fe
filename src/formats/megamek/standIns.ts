// What plays in place of equipment that is not in the catalogue.

import { ITEMS } from '../../rules/equipment/catalogue.js';
import { type Equipment, readEquipment, withoutRemarks } from './equipment.js';
import { splitTech, type Tech } from './spellings.js';

/** A part of a name, what its nearest relative has there, and its slots (by the rack, if it has one) where they differ. */
type Relative = readonly [part: RegExp, instead: string, slots?: number | Record<string, number>];

// biome-ignore format: a table
const RELATIVES: readonly Relative[] = [
  [/^doubleheatsink(prototype|freezer)|^prototypedoubleheatsink/, 'heatsink', 3],
  [/^[12]?compactheatsinks?/,          'heatsink'],
  [/^prototypeimprovedjumpjet/,        'jumpjet'],
  [/(?<=^lbxac\d+)prototype/,          '', { 2: 5, 5: 5, 10: 7, 20: 12 }],
  [/(?<=^ultraac\d+)prototype/,        '', { 2: 4, 5: 6, 10: 8, 20: 11 }],
  [/(?<=^streaksrm\d)prototype/,       '', 2],
  [/^improved(?=ac|autocannon)/,       '', { 2: 1, 5: 2, 10: 6, 20: 9 }],
  [/^improved(?=ppc)/,                 '', 2],
  [/^gaussrifleprototype/,             'gaussrifle', 8],
  [/^(?:enhanced|n)lrm/,               'lrm', { 5: 2, 10: 4, 15: 6, 20: 9 }],
  [/^e(?:xtended)?lrm/,                'lrm', { 5: 1, 10: 4, 15: 6, 20: 8 }],
  [/^ammo(enhanced|extended)lrm/,      'ammolrm'],
  [/i(?:mproved)?atm/,                 'atm'],
  [/^hypervelocity(?=a)|^hv(?=ac)/,    '', { 2: 2, 5: 4, 10: 6 }],
  [/^ammohvac/,                        'ammoac'],
  [/^largereengineered/,               'large', 5],
  [/^mediumreengineered/,              'medium', 2],
  [/reengineered|chem(ical)?(?=laser$)/, ''],
  [/^(binarylaser.*|blazer.*)/,        'largelaser', 4],
  [/^bombastlaser/,                    'largelaser', 3],
  [/^enhancedppc|^wolverineerppc/,     'erppc', 3],
  [/^heavyflamer/,                     'vehicleflamer'],
  [/^(watchdog|nova).*/,               'ecm'],
  [/^(electronicwarfare|ew)equipment/, 'guardianecm', 4],
  [/^c3(masterboosted|boostedmaster).*/, 'c3master', 6],
  [/^c3(boostedsystem|boosted|emergency).*/, 'c3slave', 2],
  [/^(small|medium|large)vibroblade|^(mace|chainsaw)$/, 'hatchet'],
  [/(?<=\d)i(?=os$)/,                  ''],
  [/prototype|primitive|^improved|(?<=^ammo)improved|(?<=\d)p$/, ''],
  // A Clan weapon that only the Inner Sphere has a row for, or the other way about.
  [/^/, ''],
];

/** Armoured components, and weapons in turrets, sponsons and pintles. */
const FITTING = /\((armou?red|t|st|pt)\)/gi;
const FITTING_NAMES: Record<string, string> = { t: 'turret mounts', st: 'sponson mounts', pt: 'pintle mounts' };

/** Slots of armour, structure and myomer take no criticals, so they are as good as empty. */
const FILLER =
  /reactive|ferro|endo|hardened|reinforced|ablati|heatdissipating|impactresistant|vehicularstealth|tsm|triplestrength/;

export interface StandIn {
  /** What is not played, as the file names it. */
  name: string;
  playsAs: string;
  equipment: Equipment | null;
}

function relativeOf(name: string, usual: Tech): Equipment | undefined {
  const { key, stated = usual } = splitTech(withoutRemarks(name));
  for (const [part, instead, slots] of RELATIVES) {
    const read = part.test(key) ? readEquipment(key.replace(part, instead), stated) : undefined;
    if (!read) continue;
    if (read.item === 'ammo') return read;
    const own = ITEMS[read.item].slots;
    const given = typeof slots === 'object' ? slots[/\d+/.exec(key)?.[0] ?? ''] : slots;
    const size = given ?? (typeof own === 'number' ? own : undefined);
    return { item: read.item, rear: /\(r\)/i.test(name), ...(size && { size }) };
  }
  return undefined;
}

/** For a name that `readEquipment` does not know. */
export function standInFor(given: string, usual: Tech): StandIn {
  const plain = given.replace(FITTING, '');
  const fitting = given.match(FITTING)?.[0].slice(1, -1).toLowerCase();
  const fitted = fitting && readEquipment(plain, usual);
  if (fitted) return { name: FITTING_NAMES[fitting] ?? 'armoured components', playsAs: 'ordinary', equipment: fitted };
  const name = withoutRemarks(plain);
  if (FILLER.test(splitTech(name).key)) return { name, playsAs: 'empty slots', equipment: null };
  const equipment = relativeOf(plain, usual);
  if (!equipment) return { name, playsAs: 'dead weight', equipment: { item: 'dead weight', rear: false } };
  return { name, playsAs: equipment.item === 'ammo' ? `${equipment.feeds} ammo` : equipment.item, equipment };
}
