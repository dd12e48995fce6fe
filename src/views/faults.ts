import { podOn } from '../rules/attack/lineOfFire.js';
import { HEAT_SCALE, onScale, type Scale } from '../rules/heat/heat.js';
import { groupBy, indicesOf } from '../rules/lists.js';
import {
  LOCATION_NAMES,
  locationCode,
  locationName,
  MECH_LOCATIONS,
  type MechLocation,
} from '../rules/units/anatomy.js';
import { damagedComponents } from '../rules/units/components.js';
import { isLost, type Machine, type Mech, type Vehicle } from '../rules/units/machine.js';
import { criticalsOf, isStuck, mountName } from '../rules/units/mounts.js';
import type { Unit } from '../rules/units/unit.js';

function mechFaults(mech: Mech): string[] {
  const criticals = criticalsOf(mech);
  const hitsIn = (location: MechLocation) => {
    const slots = criticals.filter((hit) => hit.location === location).sort((a, b) => a.slot - b.slot);
    return [...groupBy(slots, ({ slot }) => mountName(mech, mech.design.slots[location][slot] ?? 0))].map(
      ([name, hits]) =>
        `${name} hit${hits.length > 1 ? ` ×${hits.length}` : ''} (${locationCode(mech.design, location)})`,
    );
  };
  return MECH_LOCATIONS.flatMap((location) =>
    isLost(mech, location) ? [`${locationName(mech.design, location)} lost`] : hitsIn(location),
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
  const jams = indicesOf(machine.mounts).flatMap((mount) =>
    isStuck(machine, mount) ? `${mountName(machine, mount)} jammed` : [],
  );
  if (machine.kind === 'mech') return [...mechFaults(machine), ...jams];
  return machine.kind === 'vehicle' ? [...vehicleFaults(machine), ...jams] : jams;
}

/** Those that have not gone with their location. */
export const podsOf = (unit: Unit): string[] =>
  (unit.pods ?? []).flatMap((pod) =>
    podOn({ ...unit, pods: [pod] })
      ? `${pod.kind === 'inarc' ? 'iNarc' : 'Narc'} pod (${locationCode(unit.design, pod.location)})`
      : [],
  );

export function heatEffects(heat: number): string[] {
  const effects: [Scale, (value: number) => string][] = [
    [HEAT_SCALE.mp, (mp) => `−${mp} MP`],
    [HEAT_SCALE.toHit, (modifier) => `+${modifier} to hit`],
    [HEAT_SCALE.shutdown, (number) => (number > 12 ? 'shuts down' : `avoid shutdown on ${number}+`)],
    [HEAT_SCALE.ammo, (number) => `avoid ammo explosion on ${number}+`],
  ];
  return effects.flatMap(([scale, words]) => (onScale(scale, heat) ? [words(onScale(scale, heat))] : []));
}
