// A unit for each row of the catalogue, read from a file as a player's own would be.

import { readBlk } from '../../src/formats/megamek/blk.js';
import { equipmentName } from '../../src/formats/megamek/equipment.js';
import { readMtf } from '../../src/formats/megamek/mtf.js';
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
import { required } from '../../src/rules/result.js';
import type { Design } from '../../src/rules/units/design.js';
import { ARM, accepted, blk, mtf, times } from '../formats/sampleFiles.js';

const TONS = 50;

/** The slots that one fills, as a file lists them. */
const filling = (item: ItemName) => times(slotsTakenBy(item, TONS) ?? 1, item);

const binsOfEachKind = (feeds: ItemName) =>
  munitionsOf(feeds).map((munition) =>
    equipmentName({ item: 'ammo', feeds, munition, salvos: salvosInATon(feeds, munition), location: 'LT' }, munition),
  );

export function carrierFile(item: ItemName): string {
  const heading = `chassis:Carrier\nmodel:C-${ITEM_NAMES.indexOf(item)}`;
  if (accepted(readMtf(mtf())).design.mounts.some((mount) => mount.item === item) && !isWeaponName(item))
    return mtf({}, heading);
  const inArm = !isWeaponName(item) && GEAR[item].part === 'hatchet';
  const arm = [...ARM, 'Lower Arm Actuator', 'Hand Actuator'];
  return mtf(
    {
      'Left Arm': ARM,
      'Right Arm': inArm ? [...arm, ...filling(item)] : arm,
      'Right Torso': inArm ? [] : filling(item),
      'Left Torso': binsOfEachKind(item),
      Head: [
        'Life Support',
        'Sensors',
        'Cockpit',
        item === 'Small Laser' ? '-Empty-' : 'Small Laser',
        'Sensors',
        'Life Support',
      ],
    },
    heading,
  );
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
  const { text } = carrierUpload(item);
  return isSmallArms(item) ? accepted(readBlk(text)).design : accepted(readMtf(text)).design;
}

export const CARRIERS: readonly Design[] = ITEM_NAMES.map(carrierOf);
