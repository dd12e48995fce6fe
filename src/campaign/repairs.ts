import { WEAPONS } from '../rules/equipment/weapons.js';
import { groupBy, sum } from '../rules/lists.js';
import { type Design, MECH_LOCATIONS, type MechLocation, type Slot } from '../rules/units/design.js';
import { isLost, isSlotHit, type Machine, type Mech, newMachine, type Vehicle } from '../rules/units/machine.js';
import { type Money, share } from './money.js';
import { type Prices, priceOf } from './prices.js';

export interface RepairItem {
  label: string;
  cost: Money;
}

interface Component {
  name: string;
  /** How many small parts, such as an actuator or a heat sink, it is worth. */
  worth: number;
}

/** Parts that are a large share of a machine's price: what each hit is worth, and how many hits destroy one. */
const VITALS: Partial<Record<Slot['part'], { perHit: number; hits: number }>> = {
  engine: { perHit: 5, hits: 3 },
  gyro: { perHit: 5, hits: 2 },
  cockpit: { perHit: 5, hits: 1 },
};
const WRECKED_MOTIVE_SYSTEM = 5;

const vitalWorth = (part: Slot['part'], hits = Number.POSITIVE_INFINITY) => {
  const vital = VITALS[part];
  return vital ? vital.perHit * Math.min(hits, vital.hits) : 1;
};

/** A weapon's bulk is a fair guide to its price. */
const weaponComponent = ({ weapon }: Design['weapons'][number]): Component => ({
  name: weapon,
  worth: Math.max(1, WEAPONS[weapon].slots),
});

/** Slots that belong to one component share a key. */
function componentKey({ part, index }: Slot, location: MechLocation, slot: number): string {
  if (part === 'weapon' || part === 'ammo') return `${part} ${index}`;
  if (part === 'engine' || part === 'gyro' || part === 'sensors' || part === 'life support') return part;
  return part === 'hatchet' ? `${part} ${location}` : `${location} ${slot}`;
}

function mechComponents(mech: Mech): Component[] {
  const { slots, weapons, bins } = mech.design;
  const broken = MECH_LOCATIONS.flatMap((location) =>
    slots[location].flatMap((held, slot) =>
      held && (isLost(mech, location) || isSlotHit(mech, location, slot))
        ? { ...held, key: componentKey(held, location, slot) }
        : [],
    ),
  );
  return [...groupBy(broken, ({ key }) => key).values()].flatMap((hits) =>
    hits.slice(0, 1).map(({ part, index = -1 }) => {
      const weapon = part === 'weapon' && weapons[index];
      if (weapon) return weaponComponent(weapon);
      return { name: part === 'ammo' ? `${bins[index]?.weapon} bin` : part, worth: vitalWorth(part, hits.length) };
    }),
  );
}

function vehicleComponents({ faults, design }: Vehicle): Component[] {
  const isWrecked = faults.immobilised && !faults.engineHit;
  const systems = {
    engine: faults.engineHit ? vitalWorth('engine') : 0,
    sensors: Number(faults.sensorHits > 0),
    "driver's station": Number(faults.driverHit),
    "commander's station": Number(faults.commanderHit),
    'turret ring': Number(faults.turret === 'locked'),
    'motive system': isWrecked ? WRECKED_MOTIVE_SYSTEM : Number(faults.driving > 0 || faults.mpLost > 0),
  };
  return [
    ...design.weapons.filter((_, index) => faults.lostWeapons.includes(index)).map(weaponComponent),
    ...faults.stabilisers.map(() => ({ name: 'stabiliser', worth: 1 })),
    ...Object.entries(systems).flatMap(([name, worth]) => (worth > 0 ? { name, worth } : [])),
  ];
}

const componentsOf = (machine: Machine): Component[] =>
  machine.kind === 'mech' ? mechComponents(machine) : machine.kind === 'vehicle' ? vehicleComponents(machine) : [];

export const brokenComponents = (machine: Machine): string[] => componentsOf(machine).map(({ name }) => name);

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
  const components = [...groupBy(componentsOf(machine), ({ name }) => name)].map(([name, alike]) => ({
    label: alike.length > 1 ? `${name} ×${alike.length}` : name,
    cost: sum(alike.map(({ worth }) => share(price, worth * prices.componentShare))),
  }));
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
