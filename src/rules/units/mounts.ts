// The state of a machine's mounts: what is hit, and what still works.

import type { Gear, Part } from '../equipment/rows.js';
import { defined } from '../lists.js';
import { isMechLocation, type Location, type MechLocation } from './anatomy.js';
import { lostLocations } from './condition.js';
import { gearOf, mountAt, mountsFor, type SlotPlace, slotsOf } from './layout.js';
import { isLost, type Machine, type Mech, type MountState, WHOLE } from './machine.js';

export const stateOf = ({ mounts }: Machine, mount: number): MountState => mounts[mount] ?? WHOLE;

/** A field set to undefined goes back to how it left the factory. */
export function setState(machine: Machine, mount: number, change: MountState): void {
  machine.mounts = machine.mounts.with(mount, defined({ ...stateOf(machine, mount), ...change }));
}

const placeAmong = ({ design }: Mech, mount: number, location: MechLocation, slot: number) =>
  slotsOf(design, mount).findIndex((place) => place.location === location && place.slot === slot);

export function isSlotHit(mech: Mech, location: MechLocation, slot: number): boolean {
  const mount = mech.design.slots[location][slot] ?? null;
  return mount !== null && stateOf(mech, mount).hits?.includes(placeAmong(mech, mount, location, slot)) === true;
}

/** Does nothing to an empty slot. */
export function setSlotHit(mech: Mech, location: MechLocation, slot: number, hit = true): void {
  const mount = mech.design.slots[location][slot] ?? null;
  if (mount === null) return;
  const place = placeAmong(mech, mount, location, slot);
  const hits = [...(stateOf(mech, mount).hits ?? []).filter((other) => other !== place), ...(hit ? [place] : [])];
  setState(mech, mount, { hits: hits.length > 0 ? hits.sort((a, b) => a - b) : undefined });
}

export const criticalsOf = (mech: Mech): SlotPlace[] =>
  mech.mounts.flatMap(({ hits = [] }, mount) => hits.flatMap((place) => slotsOf(mech.design, mount)[place] ?? []));

/** Its slots that are hit, or went with their location. */
export function hitsTaken(machine: Machine, mount: number): number {
  const { hits } = stateOf(machine, mount);
  if (machine.kind !== 'mech') return hits?.length ?? 0;
  if (!hits && lostLocations(machine) === 0) return 0;
  const slots = slotsOf(machine.design, mount);
  let taken = 0;
  for (let place = 0; place < slots.length; place++) {
    const at = slots[place];
    if (at && (isLost(machine, at.location) || hits?.includes(place))) taken++;
  }
  return taken > 0 && gearOf(mountAt(machine, mount))?.solid ? 0 : taken;
}

export function isStuck(machine: Machine, mount: number): boolean {
  const { jammed, misfed } = stateOf(machine, mount);
  return jammed === true || misfed === true;
}

/** Whether a critical hit can land on a slot. */
export function isHittable(mech: Mech, location: MechLocation, slot: number): boolean {
  const mount = mech.design.slots[location][slot] ?? null;
  return mount !== null && !gearOf(mountAt(mech, mount))?.solid && !isSlotHit(mech, location, slot);
}

export const isDestroyed = (machine: Machine, mount: number) => {
  const taken = hitsTaken(machine, mount);
  return taken > 0 && taken >= (gearOf(mountAt(machine, mount))?.endures ?? 1);
};

/** Hits taken by a part, in one location or in all. The actuators of a lost limb are past counting. */
export function hitsOn(machine: Machine, part: Part, only?: Location): number {
  const isEntire = lostLocations(machine) === 0;
  let hits = 0;
  for (const mount of mountsFor(machine.design, part)) {
    if (isEntire && !stateOf(machine, mount).hits) continue;
    const { location } = mountAt(machine, mount);
    if (only !== undefined && only !== location) continue;
    const isGone = machine.kind === 'mech' && isMechLocation(location) && isLost(machine, location);
    hits += isGone ? (stateOf(machine, mount).hits?.length ?? 0) : hitsTaken(machine, mount);
  }
  return hits;
}

/** How many of a part still work, in some locations or in all. */
export function working(machine: Machine, part: Part, locations?: readonly Location[]): number {
  let count = 0;
  for (const mount of mountsFor(machine.design, part)) {
    if ((!locations || locations.includes(mountAt(machine, mount).location)) && !isDestroyed(machine, mount)) count++;
  }
  return count;
}

/** The rows of those of a part that still work. */
export const workingGear = (machine: Machine, part: Part): Gear[] =>
  mountsFor(machine.design, part)
    .map((mount) => (isDestroyed(machine, mount) ? undefined : gearOf(mountAt(machine, mount))))
    .filter((gear) => gear !== undefined);

export const destroyed = (machine: Machine, part: Part) =>
  mountsFor(machine.design, part).length - working(machine, part);

/** "PPC", "LRM 10 ammo", "LB 10-X AC cluster ammo". */
export function mountName(machine: Machine, mount: number): string {
  const held = mountAt(machine, mount);
  if (held.item !== 'ammo') return held.item;
  const munition = stateOf(machine, mount).munition ?? held.munition;
  return `${held.feeds}${munition === 'standard' ? '' : ` ${munition}`} ammo`;
}
