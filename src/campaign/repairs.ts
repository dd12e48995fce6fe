import type { GearName } from '../rules/equipment/catalogue.js';
import { defined, groupBy, sum } from '../rules/lists.js';
import { dropLostAmmo } from '../rules/units/ammo.js';
import { isMechLocation, locationName, MECH_LOCATIONS } from '../rules/units/anatomy.js';
import { type Component, damagedComponents } from '../rules/units/components.js';
import { isGear, partOf } from '../rules/units/layout.js';
import { isLost, type Machine, newMachine } from '../rules/units/machine.js';
import { type Money, share } from './money.js';
import { MATERIAL_FACTORS, type Prices, priceOf } from './prices.js';

export interface RepairItem {
  label: string;
  cost: Money;
}

export const brokenComponents = (machine: Machine): string[] => damagedComponents(machine).map(({ name }) => name);

const armourOf = (machine: Machine) => ('armour' in machine ? sum(Object.values(machine.armour)) : 0);

function structureOf(machine: Machine): number {
  if (machine.kind === 'infantry') return machine.troopers;
  return machine.kind === 'turret' ? machine.cf : sum(Object.values(machine.structure));
}

/** What its armour or structure is made of, when that is not the standard kind. */
function materialOf({ design }: Machine, layer: 'armour' | 'structure'): GearName | undefined {
  return design.mounts.filter(isGear).find((mount) => partOf(mount) === layer)?.item;
}

function lostLocations(machine: Machine): string[] {
  const lost = machine.kind === 'mech' ? MECH_LOCATIONS.filter((location) => isLost(machine, location)) : [];
  return lost.map((location) => locationName(machine.design, location));
}

/** Each limb has actuators of the same names, so one in a limb that is still there says which. */
function labelOf(machine: Machine, { name, location }: Component): string {
  if (machine.kind !== 'mech' || !location || !isMechLocation(location) || !name.endsWith(' actuator')) return name;
  return isLost(machine, location) ? name : `${name} (${locationName(machine.design, location)})`;
}

/** Empty for a machine that is whole. The items add up to the bill. */
export function repairItems(machine: Machine, prices: Prices): RepairItem[] {
  const whole = newMachine(machine.design);
  const price = priceOf(machine.design, prices);
  const byPartLost = (
    layer: 'armour' | 'structure',
    measure: typeof armourOf,
    percent: number,
    anew: string[] = [],
  ) => {
    const lost = measure(whole) - measure(machine);
    if (lost <= 0) return [];
    const material = materialOf(machine, layer);
    const noun = machine.kind === 'infantry' ? 'troopers' : (material ?? layer);
    const factor = (material && MATERIAL_FACTORS[material]) ?? 1;
    const label = `${lost} ${noun}${anew.length > 0 ? ` (new ${anew.join(', ')})` : ''}`;
    return [{ label, cost: share((price * lost) / measure(whole), percent * factor) }];
  };
  const parts = groupBy(damagedComponents(machine), (component) => labelOf(machine, component));
  const components = [...parts].map(([name, alike]) => ({
    label: alike.length > 1 ? `${name} ×${alike.length}` : name,
    cost: sum(alike.map(({ worth }) => share(price, worth * prices.componentShare))),
  }));
  const items = [
    ...byPartLost('armour', armourOf, prices.armourShare),
    ...byPartLost('structure', structureOf, prices.structureShare, lostLocations(machine)),
    ...components,
  ];
  const excess = costOf(items) - share(price, prices.repairCap);
  return excess > 0 ? [...items, { label: `${prices.repairCap}% cap`, cost: -excess }] : items;
}

export const costOf = (items: readonly RepairItem[]): Money => sum(items.map(({ cost }) => cost));

export const repairCost = (machine: Machine, prices: Prices) => costOf(repairItems(machine, prices));

export const isDamaged = (machine: Machine) => {
  const whole = newMachine(machine.design);
  const isDented = armourOf(machine) < armourOf(whole) || structureOf(machine) < structureOf(whole);
  return isDented || brokenComponents(machine).length > 0;
};

/** Its price, less its repairs. */
export const worthOf = (machine: Machine, prices: Prices): Money =>
  Math.max(0, priceOf(machine.design, prices) - repairCost(machine, prices));

export const saleValue = (machine: Machine, prices: Prices): Money =>
  Math.max(0, share(priceOf(machine.design, prices), prices.saleShare) - repairCost(machine, prices));

/** What upkeep pays for: every bin that is whole is filled, and jams are cleared. Drops whatever is not a machine's. */
export function serviced(used: Machine): Machine {
  const machine = newMachine(used.design);
  machine.mounts = used.mounts.map(({ hits, munition }) => defined({ hits, munition }));
  if (machine.kind === 'mech' && used.kind === 'mech') {
    const mech = { ...machine, armour: used.armour, structure: used.structure };
    dropLostAmmo(mech);
    return mech;
  }
  if (machine.kind === 'vehicle' && used.kind === 'vehicle') {
    const turret = used.faults.turret === 'locked' ? {} : ({ turret: 'free', turretFacing: 0 } as const);
    return {
      ...machine,
      armour: used.armour,
      structure: used.structure,
      faults: { ...used.faults, ...turret, stunned: 0 },
    };
  }
  if (machine.kind === 'infantry' && used.kind === 'infantry') return { ...machine, troopers: used.troopers };
  return machine.kind === 'turret' && used.kind === 'turret' ? { ...machine, cf: used.cf } : machine;
}

/** As new, with the munitions that its owner chose. */
export const mended = (used: Machine): Machine => ({
  ...newMachine(used.design),
  mounts: used.mounts.map(({ munition }) => defined({ munition })),
});
