import { type Location, MECH_LOCATIONS, vehicleLocations } from '../../rules/units/design.js';
import { slotName } from '../../rules/units/faults.js';
import {
  isLost,
  isSlotHit,
  type Machine,
  type Mech,
  type Vehicle,
  type VehicleFaults,
} from '../../rules/units/machine.js';

/** Something that a critical hit can break. */
export interface Component {
  name: string;
  location?: Location;
  /** A mech's, from 1. */
  slot?: number;
  broken: boolean;
  /** Changes the machine that it was listed from. */
  set(broken: boolean): void;
}

function mechComponents(mech: Mech): Component[] {
  return MECH_LOCATIONS.filter((location) => !isLost(mech, location)).flatMap((location) =>
    mech.design.slots[location].flatMap((held, slot): Component[] => {
      if (!held) return [];
      const set = (broken: boolean) => {
        mech.criticals = mech.criticals.filter((hit) => hit.location !== location || hit.slot !== slot);
        if (broken) mech.criticals.push({ location, slot });
        if (broken && held.part === 'ammo') mech.ammo[held.index ?? 0] = 0;
      };
      return [{ name: slotName(mech, held), location, slot: slot + 1, broken: isSlotHit(mech, location, slot), set }];
    }),
  );
}

function vehicleComponents({ faults, design, armour }: Vehicle): Component[] {
  const fault = (
    name: string,
    broken: boolean,
    on: Partial<VehicleFaults>,
    off: Partial<VehicleFaults>,
  ): Component => ({
    name,
    broken,
    set: (breaks) => Object.assign(faults, breaks ? on : off),
  });
  const listed = <K extends 'lostWeapons' | 'jammedWeapons' | 'stabilisers'>(
    list: K,
    item: VehicleFaults[K][number],
    name: string,
    location: Location,
  ): Component => {
    const others = () => faults[list].filter((each) => each !== item);
    const set = (broken: boolean) => Object.assign(faults, { [list]: broken ? [...others(), item] : others() });
    return { name, location, broken: others().length < faults[list].length, set };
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
    ...vehicleLocations(design).map((location) => listed('stabilisers', location, 'stabiliser', location)),
    ...design.weapons.flatMap(({ weapon, location }, index) => [
      listed('lostWeapons', index, weapon, location),
      listed('jammedWeapons', index, `${weapon} jam`, location),
    ]),
  ];
}

export const componentsOf = (machine: Machine): Component[] =>
  machine.kind === 'mech' ? mechComponents(machine) : machine.kind === 'vehicle' ? vehicleComponents(machine) : [];
