import { WEAPONS } from '../../rules/equipment/catalogue.js';
import { dropLostAmmo } from '../../rules/units/ammo.js';
import { type Location, MECH_LOCATIONS, type VehicleLocation } from '../../rules/units/anatomy.js';
import { vehicleLocations } from '../../rules/units/design.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { isLost, type Machine, type Mech, type Vehicle, type VehicleFaults } from '../../rules/units/machine.js';
import { isDestroyed, isSlotHit, isStuck, mountName, setSlotHit, setState } from '../../rules/units/mounts.js';
import type { Unit } from '../../rules/units/unit.js';

/** One critical hit that a GM can give or take away. */
export interface Switch {
  name: string;
  location?: Location;
  /** A mech's, from 1. */
  slot?: number;
  broken: boolean;
  /** Changes the machine that it was listed from. */
  set(broken: boolean): void;
}

function mechSwitches(mech: Mech): Switch[] {
  return MECH_LOCATIONS.filter((location) => !isLost(mech, location)).flatMap((location) =>
    mech.design.slots[location].flatMap((mount, slot): Switch[] => {
      if (mount === null) return [];
      const set = (broken: boolean) => {
        setSlotHit(mech, location, slot, broken);
        dropLostAmmo(mech);
      };
      return [{ name: mountName(mech, mount), location, slot: slot + 1, broken: isSlotHit(mech, location, slot), set }];
    }),
  );
}

/** Outside a mech, an item has no slots: it is whole or lost. Its ammo is set by itself. */
const itemSwitches = (machine: Machine): Switch[] =>
  machine.design.mounts.flatMap(({ item, location }, mount) => {
    const set = (broken: boolean) => setState(machine, mount, { hits: broken ? [0] : undefined });
    return item === 'ammo' ? [] : { name: item, location, broken: isDestroyed(machine, mount), set };
  });

/** A critical hit jams a vehicle's weapons. An Ultra or a Rotary jams by itself, on anything. */
const jamSwitches = (machine: Machine): Switch[] =>
  weaponsOf(machine.design).flatMap(({ item, location }, mount) => {
    const misfeeds = WEAPONS[item].rates !== undefined;
    if (!misfeeds && machine.kind !== 'vehicle') return [];
    const set = (jams: boolean) =>
      setState(machine, mount, { jammed: (jams && !misfeeds) || undefined, misfed: (jams && misfeeds) || undefined });
    return { name: `${item} jam`, location, broken: isStuck(machine, mount), set };
  });

/** A GM can take a pod off, and only a launcher puts one on. */
const podSwitches = (unit: Unit): Switch[] =>
  (unit.pods ?? []).map((pod) => ({
    name: `${pod.kind === 'inarc' ? 'iNarc' : 'Narc'} pod`,
    location: pod.location,
    broken: true,
    set() {
      unit.pods = unit.pods?.filter((other) => other.kind !== pod.kind || other.location !== pod.location);
    },
  }));

function vehicleSwitches({ faults, design, armour }: Vehicle): Switch[] {
  const fault = (name: string, broken: boolean, on: Partial<VehicleFaults>, off: Partial<VehicleFaults>): Switch => ({
    name,
    broken,
    set: (breaks) => Object.assign(faults, breaks ? on : off),
  });
  const stabiliser = (location: VehicleLocation): Switch => {
    const others = () => faults.stabilisers.filter((each) => each !== location);
    const set = (broken: boolean) =>
      Object.assign(faults, { stabilisers: broken ? [...others(), location] : others() });
    return { name: 'stabiliser', location, broken: faults.stabilisers.includes(location), set };
  };
  const { driving, mpLost, sensorHits } = faults;
  const worn = mpLost > 0 || driving > 0;
  const slowed = { mpLost: Math.min(design.walk, mpLost + 1), driving: driving + 1 };
  return [
    fault('engine', faults.engineHit, { engineHit: true, immobilised: true }, { engineHit: false, immobilised: false }),
    fault('immobile', faults.immobilised, { immobilised: true }, { immobilised: faults.engineHit }),
    fault('driver', faults.driverHit, { driverHit: true }, { driverHit: false }),
    fault('commander', faults.commanderHit, { commanderHit: true }, { commanderHit: false }),
    fault('crew stunned', faults.stunned > 0, { stunned: 1 }, { stunned: 0 }),
    // These two can be hit again while broken.
    ...[false, ...(worn ? [true] : [])].map((broken) => fault('motive', broken, slowed, { mpLost: 0, driving: 0 })),
    ...[0, 1, 2, 3].map((hit) => fault('sensors', hit < sensorHits, { sensorHits: sensorHits + 1 }, { sensorHits: 0 })),
    ...(armour.turret === undefined
      ? []
      : [fault('turret lock', faults.turret !== 'free', { turret: 'locked' }, { turret: 'free' })]),
    ...vehicleLocations(design).map(stabiliser),
  ];
}

export function switchesOf(unit: Unit): Switch[] {
  const own =
    unit.kind === 'mech'
      ? mechSwitches(unit)
      : unit.kind === 'vehicle'
        ? [...vehicleSwitches(unit), ...itemSwitches(unit)]
        : [];
  return [...own, ...jamSwitches(unit), ...podSwitches(unit)];
}
