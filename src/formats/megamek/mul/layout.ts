import { indicesOf } from '../../../rules/lists.js';
import { isMechLocation, type Location, MECH_LOCATIONS } from '../../../rules/units/anatomy.js';
import { type Design, vehicleLocations } from '../../../rules/units/design.js';

/** A unit's locations, in the order that a force list numbers them. */
export function mulLocations(design: Design): readonly Location[] {
  if (design.kind === 'mech') return MECH_LOCATIONS;
  return design.kind === 'vehicle' ? ['body', ...vehicleLocations(design)] : ['body'];
}

/** The mounts in a location's slots, in the order that a force list numbers them. Only mechs have real slots. */
export function mulSlots(design: Design, location: Location): readonly (number | null)[] {
  if (design.kind === 'mech') return isMechLocation(location) ? design.slots[location] : [];
  const here = indicesOf(design.mounts).filter(
    (mount) => design.kind === 'turret' || design.mounts[mount]?.location === location,
  );
  const isBin = (mount: number) => Number(design.mounts[mount]?.item === 'ammo');
  return here.sort((a, b) => isBin(b) - isBin(a));
}
