// What a mech's Battle Value loses for the things in it that can explode.

import { caseIn } from '../../damage/armour.js';
import { sum } from '../../lists.js';
import { explosiveIn } from '../ammo.js';
import { INWARD, isArm, MECH_LOCATIONS, type MechLocation } from '../anatomy.js';
import { mountAt, partOf } from '../layout.js';
import type { Mech } from '../machine.js';

const FATAL_ENGINE_SLOTS = 3;
const FOR_AMMO = 15;

/** Whether an explosion there would be the end of the mech. */
function isVital(mech: Mech, location: MechLocation): boolean {
  const { design } = mech;
  const inward = INWARD[location];
  // Built-in CASE is only where there is something to explode.
  const guard = caseIn(mech, location);
  if (guard?.vents) return false;
  if (inward && isArm(design, location)) return !guard && isVital(mech, inward);
  if (inward !== 'CT') return true;
  const engine = design.slots[location].filter((mount) => mount !== null && partOf(mountAt(mech, mount)) === 'engine');
  return !guard || engine.length >= FATAL_ENGINE_SLOTS;
}

function hazardOf(mech: Mech, mount: number): number {
  if (explosiveIn(mech, mount) === 0) return 0;
  return mountAt(mech, mount).item === 'ammo' ? FOR_AMMO : 1;
}

/** For each slot. */
export const hazardsIn = (mech: Mech) =>
  sum(
    MECH_LOCATIONS.filter((location) => isVital(mech, location))
      .flatMap((location) => mech.design.slots[location])
      .map((mount) => (mount === null ? 0 : hazardOf(mech, mount))),
  );
