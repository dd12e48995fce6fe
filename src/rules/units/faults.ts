import { groupBy } from '../lists.js';
import { LOCATION_NAMES, MECH_LOCATIONS, type MechLocation, type Slot } from './design.js';
import { isLost, type Machine, type Mech, mountOf, type Vehicle } from './machine.js';

const ACTUATORS = new Set(['shoulder', 'upper arm', 'lower arm', 'hand', 'hip', 'upper leg', 'lower leg', 'foot']);

export function slotName(mech: Mech, { part, index = 0 }: Slot): string {
  if (part === 'weapon') return mountOf(mech, index).weapon;
  if (part === 'ammo') return `${mech.design.bins[index]?.weapon} ammo`;
  if (part === 'controller') return 'Controller';
  return ACTUATORS.has(part) ? `${part} actuator` : part;
}

function mechFaults(mech: Mech): string[] {
  const hitsIn = (location: MechLocation) => {
    const slots = mech.criticals.flatMap(
      (hit) => (hit.location === location && mech.design.slots[location][hit.slot]) || [],
    );
    return [...groupBy(slots, (slot) => slotName(mech, slot))].map(
      ([name, hits]) => `${name} hit${hits.length > 1 ? ` ×${hits.length}` : ''} (${location})`,
    );
  };
  return MECH_LOCATIONS.flatMap((location) =>
    isLost(mech, location) ? [`${LOCATION_NAMES[location]} lost`] : hitsIn(location),
  );
}

function vehicleFaults(vehicle: Vehicle): string[] {
  const { faults } = vehicle;
  return [
    faults.engineHit && 'engine hit',
    faults.immobilised ? 'immobile' : faults.mpLost > 0 && `−${faults.mpLost} MP`,
    faults.driving > 0 && `+${faults.driving} to driving rolls`,
    faults.driverHit && 'driver hit',
    faults.commanderHit && 'commander hit',
    faults.stunned > 0 && 'crew stunned',
    faults.sensorHits > 0 && `sensors hit ×${faults.sensorHits}`,
    faults.turret !== 'free' && `turret ${faults.turret}`,
    ...faults.stabilisers.map((location) => `${LOCATION_NAMES[location]} stabiliser hit`),
    ...faults.lostWeapons.map((weapon) => `${mountOf(vehicle, weapon).weapon} lost`),
    ...faults.jammedWeapons.map((weapon) => `${mountOf(vehicle, weapon).weapon} jammed`),
  ].filter((fault) => fault !== false);
}

/** Lasting damage beyond armour and structure, in words. */
export function faultsOf(machine: Machine): string[] {
  if (machine.kind === 'mech') return mechFaults(machine);
  return machine.kind === 'vehicle' ? vehicleFaults(machine) : [];
}
