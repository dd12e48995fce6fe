import { isCored } from '../damage/armour.js';
import { type Machine, pointsLeft } from './machine.js';
import { destroyed } from './mounts.js';
import { FATAL_PILOT_HITS, isVtol } from './unit.js';

/** Too far gone to take the field. */
export function isWreck(machine: Machine): boolean {
  switch (machine.kind) {
    case 'mech':
      return isCored(machine) || destroyed(machine, 'engine') + destroyed(machine, 'cockpit') > 0;
    case 'vehicle':
      return Object.values(machine.structure).includes(0) || (isVtol(machine) && machine.faults.immobilised);
    default:
      return pointsLeft(machine) === 0;
  }
}

export const isUnfit = (machine: Machine, pilotHits: number) => isWreck(machine) || pilotHits >= FATAL_PILOT_HITS;
