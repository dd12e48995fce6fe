// What is where in a design. It is worked out once for each, as heat and speed ask many times a round.

import { GEAR, isWeaponName, WEAPONS } from '../equipment/catalogue.js';
import { type Gear, GUIDABLE, type Hooks, type Part } from '../equipment/rows.js';
import { groupBy, indicesOf } from '../lists.js';
import { oncePer } from '../remembered.js';
import { required } from '../result.js';
import { type Location, MECH_LOCATIONS, type MechLocation } from './anatomy.js';
import type { Bin, Design, GearMount, Mount, WeaponMount } from './design.js';

export interface SlotPlace {
  location: MechLocation;
  /** From 0. */
  slot: number;
}

interface Layout {
  weapons: WeaponMount[];
  byPart: Map<Part, number[]>;
  rows: Map<Part, Gear[]>;
  byHook: Map<keyof Hooks, number[]>;
  slots: SlotPlace[][];
  locations: Location[][];
  /** The launcher that each item which serves one is linked to. */
  served: Map<number, number>;
}

export const isWeapon = (mount: Mount): mount is WeaponMount => isWeaponName(mount.item);
export const isGear = (mount: Mount): mount is GearMount => gearOf(mount) !== undefined;

const GEAR_BY_NAME: ReadonlyMap<string, Gear> = new Map(Object.entries(GEAR));

/** Undefined for a weapon or a bin. */
export const gearOf = ({ item }: Mount): Gear | undefined => GEAR_BY_NAME.get(item);

export const partOf = (mount: Mount): Part => gearOf(mount)?.part ?? (mount.item === 'ammo' ? 'ammo' : 'weapon');

function linked(mounts: readonly Mount[]): Map<number, number> {
  const served = new Map<number, number>();
  const launchers = new Set(
    indicesOf(mounts).filter((index) => {
      const mount = mounts[index];
      return mount && isWeapon(mount) && GUIDABLE.includes(WEAPONS[mount.item].family);
    }),
  );
  for (const anywhere of [false, true]) {
    mounts.forEach((mount, index) => {
      if (!gearOf(mount)?.servesOne || served.has(index)) return;
      const launcher = [...launchers].find((each) => anywhere || mounts[each]?.location === mount.location);
      if (launcher !== undefined && launchers.delete(launcher)) served.set(index, launcher);
    });
  }
  return served;
}

function layOut(design: Design): Layout {
  const { mounts } = design;
  const slots = mounts.map((): SlotPlace[] => []);
  for (const location of MECH_LOCATIONS) {
    for (const [slot, mount] of design.kind === 'mech' ? design.slots[location].entries() : [])
      if (mount !== null) slots[mount]?.push({ location, slot });
  }
  const byPart = groupBy(indicesOf(mounts), (mount) => partOf(mountAt({ design }, mount)));
  const rows = groupBy(
    mounts.map(gearOf).filter((gear) => gear !== undefined),
    ({ part }) => part,
  );
  const byHook = new Map<keyof Hooks, number[]>();
  mounts.forEach((mount, index) => {
    const hooks = gearOf(mount)?.hooks;
    if (!hooks) return;
    for (const hook of Object.keys(hooks) as (keyof Hooks)[]) byHook.set(hook, [...(byHook.get(hook) ?? []), index]);
  });
  const locations = mounts.map(({ location }, index) => {
    const all: Location[] = [location];
    for (const place of slots[index] ?? []) if (!all.includes(place.location)) all.push(place.location);
    return all;
  });
  return { weapons: mounts.filter(isWeapon), byPart, rows, byHook, slots, locations, served: linked(mounts) };
}

const layoutOf = oncePer(layOut);

const NONE: readonly never[] = [];

/** A weapon's place in this list is also its place among the mounts. */
export const weaponsOf = (design: Design): readonly WeaponMount[] => layoutOf(design).weapons;

export const mountsFor = (design: Design, part: Part): readonly number[] => layoutOf(design).byPart.get(part) ?? NONE;
export const mountsWithHook = (design: Design, hook: keyof Hooks): readonly number[] =>
  layoutOf(design).byHook.get(hook) ?? NONE;

/** Undefined for an item that serves no one launcher. */
export const launcherServedBy = (design: Design, mount: number) => layoutOf(design).served.get(mount);

/** The rows of all of a part that it was built with. */
export const gearFor = (design: Design, part: Part): readonly Gear[] => layoutOf(design).rows.get(part) ?? NONE;

export const slotsOf = (design: Design, mount: number): readonly SlotPlace[] =>
  required(layoutOf(design).slots[mount], 'mount', mount);

/** Its own location and, for an item split over several, the others that hold a part of it. */
export const locationsOf = ({ design }: { design: Design }, mount: number): readonly Location[] =>
  required(layoutOf(design).locations[mount], 'mount', mount);

export const mountAt = ({ design }: { design: Design }, mount: number) =>
  required(design.mounts[mount], 'mount', mount);

export const mountOf = ({ design }: { design: Design }, weapon: number) =>
  required(weaponsOf(design)[weapon], 'weapon', weapon);
export const weaponOf = (machine: { design: Design }, weapon: number) => WEAPONS[mountOf(machine, weapon).item];

export function binAt(machine: { design: Design }, mount: number): Bin {
  const bin = mountAt(machine, mount);
  return required(bin.item === 'ammo' ? bin : null, 'bin', mount);
}

export const binsOf = (design: Design) => mountsFor(design, 'ammo').map((mount) => binAt({ design }, mount));
