import { MECH_LOCATIONS, type MechLocation, type Slot } from '../rules/design.js';
import { sum } from '../rules/lists.js';
import { isLost, isSlotHit, type Machine, type Mech, newMachine, type Vehicle } from '../rules/machine.js';
import { type Money, share } from './money.js';
import { type Prices, priceOf } from './prices.js';

export interface RepairItem {
  label: string;
  cost: Money;
}

/** Slots that belong to one component share a key. */
function componentKey({ part, index }: Slot, location: MechLocation, slot: number): string {
  if (part === 'weapon' || part === 'ammo') return `${part} ${index}`;
  if (part === 'engine' || part === 'gyro' || part === 'sensors' || part === 'life support') return part;
  return part === 'hatchet' ? `${part} ${location}` : `${location} ${slot}`;
}

function mechComponents(mech: Mech): string[] {
  const { slots, weapons, bins } = mech.design;
  const names = new Map<string, string>();
  for (const location of MECH_LOCATIONS) {
    slots[location].forEach((held, slot) => {
      if (!held || !(isLost(mech, location) || isSlotHit(mech, location, slot))) return;
      const { part, index = -1 } = held;
      const name = part === 'weapon' ? weapons[index]?.weapon : part === 'ammo' ? `${bins[index]?.weapon} bin` : part;
      names.set(componentKey(held, location, slot), name ?? part);
    });
  }
  return [...names.values()];
}

function vehicleComponents({ faults, design }: Vehicle): string[] {
  const systems = {
    engine: faults.engineHit,
    sensors: faults.sensorHits > 0,
    "driver's station": faults.driverHit,
    "commander's station": faults.commanderHit,
    'turret ring': faults.turret === 'locked',
    'motive system': faults.driving > 0 || faults.mpLost > 0 || (faults.immobilised && !faults.engineHit),
  };
  return [
    ...design.weapons.flatMap(({ weapon }, index) => (faults.lostWeapons.includes(index) ? weapon : [])),
    ...faults.stabilisers.map(() => 'stabiliser'),
    ...Object.entries(systems).flatMap(([name, broken]) => (broken ? name : [])),
  ];
}

export const brokenComponents = (machine: Machine): string[] =>
  machine.kind === 'mech' ? mechComponents(machine) : machine.kind === 'vehicle' ? vehicleComponents(machine) : [];

const armourOf = (machine: Machine) => ('armour' in machine ? sum(Object.values(machine.armour)) : 0);

function structureOf(machine: Machine): number {
  if (machine.kind === 'infantry') return machine.troopers;
  return machine.kind === 'turret' ? machine.cf : sum(Object.values(machine.structure));
}

/** Empty for a machine that is whole. The items add up to the bill. */
export function repairItems(machine: Machine, prices: Prices): RepairItem[] {
  const whole = newMachine(machine.design);
  const price = priceOf(machine.design, prices);
  const byPartLost = (noun: string, measure: (machine: Machine) => number, percent: number) => {
    const lost = measure(whole) - measure(machine);
    return lost > 0 ? [{ label: `${lost} ${noun}`, cost: share((price * lost) / measure(whole), percent) }] : [];
  };
  const broken = brokenComponents(machine);
  const components = [...new Set(broken)].map((name) => {
    const count = broken.filter((each) => each === name).length;
    return { label: count > 1 ? `${name} ×${count}` : name, cost: count * share(price, prices.componentShare) };
  });
  const items = [
    ...byPartLost('armour', armourOf, prices.armourShare),
    ...byPartLost(machine.kind === 'infantry' ? 'troopers' : 'structure', structureOf, prices.structureShare),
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

export const saleValue = (machine: Machine, prices: Prices): Money =>
  Math.max(0, share(priceOf(machine.design, prices), prices.saleShare) - repairCost(machine, prices));

/** What upkeep pays for: every bin that is whole is filled, and jams are cleared. Drops whatever is not a machine's. */
export function serviced(used: Machine): Machine {
  const machine = newMachine(used.design);
  if (machine.kind === 'mech' && used.kind === 'mech') {
    for (const location of MECH_LOCATIONS) {
      used.design.slots[location].forEach((held, slot) => {
        const isBroken = isLost(used, location) || isSlotHit(used, location, slot);
        if (isBroken && held?.part === 'ammo' && held.index !== undefined) machine.ammo[held.index] = 0;
      });
    }
    return { ...machine, armour: used.armour, structure: used.structure, criticals: used.criticals };
  }
  if (machine.kind === 'vehicle' && used.kind === 'vehicle') {
    const turret = used.faults.turret === 'locked' ? {} : ({ turret: 'free', turretFacing: 0 } as const);
    const faults = { ...used.faults, ...turret, stunned: 0, jammedWeapons: [] };
    return { ...machine, armour: used.armour, structure: used.structure, faults };
  }
  if (machine.kind === 'infantry' && used.kind === 'infantry') return { ...machine, troopers: used.troopers };
  return machine.kind === 'turret' && used.kind === 'turret' ? { ...machine, cf: used.cf } : machine;
}
