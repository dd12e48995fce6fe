import { HEAT_SCALE, onScale, type Scale } from '../rules/heat/heat.js';
import { groupBy } from '../rules/lists.js';
import { LOCATION_NAMES, MECH_LOCATIONS, type MechLocation } from '../rules/units/anatomy.js';
import { damagedComponents } from '../rules/units/components.js';
import { isLost, type Machine, type Mech, type Vehicle } from '../rules/units/machine.js';
import { criticalsOf, mountName } from '../rules/units/mounts.js';

function mechFaults(mech: Mech): string[] {
  const criticals = criticalsOf(mech);
  const hitsIn = (location: MechLocation) => {
    const slots = criticals.filter((hit) => hit.location === location).sort((a, b) => a.slot - b.slot);
    return [...groupBy(slots, ({ slot }) => mountName(mech, mech.design.slots[location][slot] ?? 0))].map(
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
    ...damagedComponents(vehicle).flatMap(({ name, mount }) => (mount === undefined ? [] : `${name} lost`)),
  ].filter((fault) => fault !== false);
}

/** Lasting damage beyond armour and structure, in words. */
export function faultsOf(machine: Machine): string[] {
  const jams = machine.mounts.flatMap(({ jammed }, mount) => (jammed ? `${mountName(machine, mount)} jammed` : []));
  if (machine.kind === 'mech') return [...mechFaults(machine), ...jams];
  return machine.kind === 'vehicle' ? [...vehicleFaults(machine), ...jams] : jams;
}

export function heatEffects(heat: number): string[] {
  const effects: [Scale, (value: number) => string][] = [
    [HEAT_SCALE.mp, (mp) => `−${mp} MP`],
    [HEAT_SCALE.toHit, (modifier) => `+${modifier} to hit`],
    [HEAT_SCALE.shutdown, (number) => (number > 12 ? 'shuts down' : `avoid shutdown on ${number}+`)],
    [HEAT_SCALE.ammo, (number) => `avoid ammo explosion on ${number}+`],
  ];
  return effects.flatMap(([scale, words]) => (onScale(scale, heat) ? [words(onScale(scale, heat))] : []));
}
