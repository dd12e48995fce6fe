import type { WeaponName } from '../../../rules/equipment/weapons.js';
import { required } from '../../../rules/result.js';
import {
  type Design,
  type Location,
  MECH_LOCATIONS,
  type Slot,
  vehicleLocations,
} from '../../../rules/units/design.js';

/** A unit's locations, in the order that a force list numbers them. */
export function mulLocations(design: Design): readonly Location[] {
  if (design.kind === 'mech') return MECH_LOCATIONS;
  return design.kind === 'vehicle' ? ['body', ...vehicleLocations(design)] : ['body'];
}

/** A location's slots, in the order that a force list numbers them. Only mechs have real ones. */
export function mulSlots(design: Design, location: Location): readonly (Slot | null)[] {
  if (design.kind === 'mech') return isMechLocation(location) ? design.slots[location] : [];
  const here = (part: 'weapon' | 'ammo', items: readonly { location: Location }[]) =>
    items.flatMap((item, index) => (design.kind === 'turret' || item.location === location ? { part, index } : []));
  return [...here('ammo', design.bins), ...here('weapon', design.weapons)];
}

export const isMechLocation = (location: Location): location is (typeof MECH_LOCATIONS)[number] =>
  MECH_LOCATIONS.some((known) => known === location);

/** The weapon in a slot, or the one whose ammo it holds. */
export function weaponIn(design: Design, { part, index }: Slot): WeaponName | undefined {
  if (index === undefined) return undefined;
  return required((part === 'ammo' ? design.bins : design.weapons)[index], `${part} ${index}`).weapon;
}
