import { GEAR, type GearName } from '../equipment/catalogue.js';
import type { Hooks, ShotFacts, UnitFacts } from '../equipment/rows.js';
import { addTo, type Modifier } from '../modifiers.js';
import { isStealthy } from './jamming.js';
import { gearOf, isGear, launcherServedBy, mountAt, mountsWithHook } from './layout.js';
import type { Machine } from './machine.js';
import { isDestroyed } from './mounts.js';
import type { Unit } from './unit.js';

export interface Hooked<K extends keyof Hooks> {
  mount: number;
  item: GearName;
  hook: NonNullable<Hooks[K]>;
}

const NONE: never[] = [];

/** A machine's working items that have this hook. */
export function hooked<K extends keyof Hooks>(machine: Machine, name: K): Hooked<K>[] {
  const mounts = mountsWithHook(machine.design, name);
  if (mounts.length === 0) return NONE;
  return mounts.flatMap((mount) => {
    const held = mountAt(machine, mount);
    const hook = gearOf(held)?.hooks?.[name];
    return hook && isGear(held) && !isDestroyed(machine, mount) ? { mount, item: held.item, hook } : [];
  });
}

export const unitFacts = (unit: Unit): UnitFacts => ({ heat: unit.heat, stealthy: isStealthy(unit) });

/** Adds what each item makes of a shot from one of its unit's weapons, under the item's name. */
export function addForShot(
  modifiers: Modifier[],
  machine: Machine,
  weapon: number,
  name: 'toHit' | 'cluster',
  shot: ShotFacts,
): void {
  for (const { mount, item, hook } of hooked(machine, name)) {
    if (!GEAR[item].servesOne || launcherServedBy(machine.design, mount) === weapon)
      addTo(modifiers, `item:${item}`, hook(shot));
  }
}

/** Adds what each item makes of its unit's state, under the item's name. */
export function addForUnit(modifiers: Modifier[], unit: Unit, name: 'heat' | 'speed' | 'piloting'): void {
  for (const { item, hook } of hooked(unit, name)) addTo(modifiers, `item:${item}`, hook(unitFacts(unit)));
}
