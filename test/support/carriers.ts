// A unit for each row of the catalogue, read from a file as a player's own would be.

import { readBlk } from '../../src/formats/megamek/blk.js';
import { mountFor } from '../../src/formats/megamek/equipment.js';
import { fixedParts } from '../../src/formats/megamek/mechSlots.js';
import { readMtf } from '../../src/formats/megamek/mtf.js';
import { equipmentName, isSystem } from '../../src/formats/megamek/names.js';
import {
  GEAR,
  ITEM_NAMES,
  type ItemName,
  isWeaponName,
  munitionsOf,
  salvosInATon,
  slotsTakenBy,
  WEAPONS,
} from '../../src/rules/equipment/catalogue.js';
import type { Part } from '../../src/rules/equipment/rows.js';
import { required } from '../../src/rules/result.js';
import type { MechLocation } from '../../src/rules/units/anatomy.js';
import { type Design, MODULE_ITEMS, MODULES, withModule } from '../../src/rules/units/design.js';
import { partOf } from '../../src/rules/units/layout.js';
import { ARM, accepted, blk, mtf, times } from '../formats/sampleFiles.js';

const TONS = 50;

/** The slots that one fills, as a file lists them. */
const filling = (item: ItemName) =>
  times(slotsTakenBy(item, TONS) ?? 1, equipmentName(mountFor({ item, rear: false }, 'RT'), undefined));

const binsOfEachKind = (feeds: ItemName) =>
  munitionsOf(feeds).map((munition) =>
    equipmentName({ item: 'ammo', feeds, munition, salvos: salvosInATon(feeds, munition), location: 'LT' }, munition),
  );

/** The line of a file that names an item of each of these parts, and what comes before the name. */
const BUILD_LINES: Partial<Record<Part, string>> = {
  engine: 'Engine:200 ',
  gyro: 'Gyro:',
  cockpit: 'Cockpit:',
  'heat sink': 'Heat Sinks:11 ',
  structure: 'Structure:',
  armour: 'Armor:',
};

/** What an item is no use without. */
function companionsOf(item: ItemName): string[] {
  if (isWeaponName(item)) return WEAPONS[item].marks ? [...times(5, 'LRM 20'), 'IS Ammo LRM-20 Semi-guided'] : [];
  if (item.endsWith(' Array')) return times(2, item.replace(' Array', ''));
  const { servesOne, stealth } = GEAR[item];
  return servesOne ? ['LRM 5', 'IS Ammo LRM-5'] : stealth ? filling('Guardian ECM') : [];
}

export function carrierFile(item: ItemName): string {
  const part = partOf(mountFor({ item, rear: false }, 'RT'));
  const isFrame = part === 'engine' || part === 'gyro' || part === 'cockpit';
  const fixed = fixedParts(isFrame ? { [part]: item } : {});
  const written = (location: MechLocation) =>
    fixed[location].map((each) => (each === null ? '-Empty-' : each.endsWith('actuator') ? each : GEAR[each].part));
  const arm = [...ARM, 'Lower Arm Actuator', 'Hand Actuator'];
  const isBuiltIn = isSystem(mountFor({ item, rear: false }, 'RT'));
  const own = isBuiltIn ? [] : item === 'dead weight' ? ['Spikes'] : filling(item);
  const text = mtf(
    {
      'Left Arm': item === 'Small Laser' ? ARM : [...ARM, 'Small Laser'],
      'Right Arm': part === 'hatchet' ? [...arm, ...own] : arm,
      'Right Torso': [...written('RT'), ...(part === 'hatchet' ? [] : own), ...companionsOf(item)],
      'Left Torso': [...written('LT'), ...binsOfEachKind(item)],
      'Center Torso': written('CT'),
      Head: written('HD'),
      'Left Leg': written('LL'),
      'Right Leg': written('RL'),
    },
    `chassis:Carrier\nmodel:C-${ITEM_NAMES.indexOf(item)}`,
  ).replace('TechBase:Inner Sphere', item.startsWith('Clan ') ? 'TechBase:Mixed (Clan Chassis)' : '$&');
  const line = BUILD_LINES[part];
  if (!line) return text;
  return `${text.replace(new RegExp(`^${line.split(':')[0]}:.*\n`, 'm'), '')}\n${line}${item}\n`;
}

export const isSmallArms = (item: ItemName) => isWeaponName(item) && WEAPONS[item].family === 'small arms';

const SMALL_ARMS: Partial<Record<ItemName, Record<string, string>>> = {
  'Infantry Rifles': {},
  'Infantry Lasers': { Primary: 'Laser Rifle' },
  'Infantry Machine Guns': { Secondary: 'Machine Gun (Portable)' },
  'Infantry Flamers': { Secondary: 'Flamer (Man-Portable)' },
  'Infantry SRMs': { Secondary: 'SRM Launcher (Standard)' },
};

export function carrierUpload(item: ItemName): { name: string; text: string } {
  if (!isSmallArms(item)) return { name: 'carrier.mtf', text: carrierFile(item) };
  const platoon = {
    UnitType: 'Infantry',
    Name: 'Carrier',
    motion_type: 'Leg',
    squad_size: 7,
    squadn: 3,
    Primary: 'Auto-Rifle',
  };
  return {
    name: 'carrier.blk',
    text: blk({ ...platoon, ...required(SMALL_ARMS[item], `a file's words for ${item}`) }),
  };
}

export function carrierOf(item: ItemName): Design {
  // These are fitted to one machine, and are in no file.
  const module = MODULES.find((each) => MODULE_ITEMS[each] === item);
  if (module) return required(withModule(accepted(readMtf(carrierFile('engine'))).design, module), 'a free slot');
  const { text } = carrierUpload(item);
  return isSmallArms(item) ? accepted(readBlk(text)).design : accepted(readMtf(text, item === 'dead weight')).design;
}

export const CARRIERS: readonly Design[] = ITEM_NAMES.map(carrierOf);
