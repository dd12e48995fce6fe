// The names that MegaMek knows our items by, for the files that we write.

import { type GearName, type ItemName, isWeaponName, salvosInATon } from '../../rules/equipment/catalogue.js';
import type { Munition, Part } from '../../rules/equipment/rows.js';
import type { Bin, Mount } from '../../rules/units/design.js';
import { partOf } from '../../rules/units/layout.js';

/** These go by their plain names. */
const PLAIN =
  /^((Small|Medium|Large) Laser|PPC|(Vehicle )?Flamer|Machine Gun|[LS]RM \d+|Sword|Retractable Blade|Supercharger|Searchlight|Cargo|Lift Hoist|Improved Jump Jet|Laser Heat Sink|Remote Sensor Dispenser|Environmental Sealing|Light Active Probe|.* Equipment|Infantry .*)$/;

/** What the rest of a name becomes, after `IS` or `CL` and before its spaces are taken out. */
const SHORTENED: readonly [RegExp, string][] = [
  [/Machine Gun Array/, 'MGA'],
  [/^(L|H)\w+ MGA/, '$1MGA'],
  [/Machine Gun/, 'MG'],
  [/^Light AC/, 'LAC'],
  [/^LB (\d+)-X AC/, 'LBXAC$1'],
  [/^Narc/, 'NarcBeacon'],
  [/^iNarc/, 'ImprovedNarc'],
  [/^Magshot/, 'MagshotGR'],
  [/^Snub-Nose /, 'SN'],
  [/^Silver Bullet /, 'SB'],
  [/^Laser AMS/, 'LaserAntiMissileSystem'],
  [/^C3.*/, '$&Unit'],
  [/ECM$/, 'ECMSuite'],
  [/^A-Pod/, 'AntiPersonnelPod'],
];

const ODD: Partial<Record<GearName, string>> = {
  'heat sink': 'Heat Sink',
  'jump jet': 'Jump Jet',
  hatchet: 'Hatchet',
  'Artemis V': 'CLArtemisV',
  'Targeting Computer': 'ISTargeting Computer',
  'Triple-Strength Myomer': 'TSM',
  'Composite Structure': 'IS Composite',
  'Ferro-Lamellor': 'Clan Ferro-Lamellor',
  'Trailer Hitch': 'Hitch',
  Controller: 'Controller',
  jammer: 'Jammer',
};
/** One row of ours is both technologies' item. */
const CLAN_MADE: Partial<Record<ItemName, string>> = {
  MASC: 'CLMASC',
  CASE: 'CLCASE',
  'CASE II': 'CLCASEII',
  'Artemis IV': 'CLArtemisIV',
  'Targeting Computer': 'CLTargeting Computer',
};

function itemName(item: ItemName): string {
  const odd = isWeaponName(item) ? undefined : ODD[item];
  if (odd || PLAIN.test(item)) return odd ?? item;
  if (item.startsWith('AC/')) return item.replace('AC', 'Autocannon');
  if (/Endo|Ferro|Armour/.test(item)) return `IS ${item.replace(' Armour', '')}`;
  const short = SHORTENED.reduce((name, [long, brief]) => name.replace(long, brief), item.replace(/^Clan /, ''));
  return `${item.startsWith('Clan ') ? 'CL' : 'IS'}${short.replace(/ (?!\()|[/-]/g, '')}`;
}

/** What comes before the word "Ammo", and after it. */
const MUNITION_NAMES: Record<Munition, readonly [before: string, after: string]> = {
  standard: ['', ''],
  cluster: [' CL', ''],
  'extended range': [' ER', ''],
  'high explosive': [' HE', ''],
  lrm: [' LRM', ''],
  srm: [' SRM', ''],
  inferno: [' SRM', ' Inferno'],
  'semi-guided': [' LRM', ' Semi-guided'],
  precision: ['', ' - Precision'],
  'armour-piercing': ['', ' - Armor-Piercing'],
};

function ammoName({ feeds, salvos }: Bin, munition: Munition): string {
  const isClan = feeds.startsWith('Clan ');
  const [before, after] = MUNITION_NAMES[munition];
  if (feeds.endsWith('Machine Gun')) {
    const load = salvos === salvosInATon(feeds, 'standard') ? 'Full' : 'Half';
    return feeds === 'Machine Gun' && load === 'Full'
      ? 'IS Ammo MG - Full'
      : `${isClan ? '' : 'IS '}${feeds} Ammo - ${load}`;
  }
  if (/^(Clan )?(AC\/|[LS]RM )/.test(feeds)) {
    const rack = feeds.replace(/^Clan /, '').replace(' ', '-');
    return isClan ? `Clan Ammo ${rack}${after && ` (Clan)${after}`}` : `IS Ammo ${rack}${after}`;
  }
  if (feeds.endsWith('Narc')) return isClan ? 'CLNarc Pods' : `IS${feeds} Pods`;
  if (feeds === 'Vehicle Flamer') return 'IS Vehicle Flamer Ammo';
  const weapon = itemName(feeds).replace('AntiMissileSystem', 'AMS');
  return `${weapon.replace(/(?<!AP)GaussRifle/, 'Gauss')}${before} Ammo${after}`;
}

const SYSTEMS: readonly Part[] = ['engine', 'gyro', 'cockpit', 'sensors', 'life support'];
/** A part that every mech has, which a force list knows by its slot alone. */
export const isSystem = (mount: Mount) => SYSTEMS.includes(partOf(mount)) || mount.item.endsWith(' actuator');

/** MegaMek's own name for a mount, as a force list has it. `munition` is what a bin holds now. */
export function equipmentName(mount: Mount, munition: Munition | undefined, clan = false): string {
  if (mount.item === 'ammo') return ammoName(mount, munition ?? mount.munition);
  if (isSystem(mount) || mount.item === 'dead weight') return 'System';
  return (clan && CLAN_MADE[mount.item]) || itemName(mount.item);
}
