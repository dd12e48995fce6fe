import type { ArmourFace, MechLocation } from '../units/design.js';
import { isLost, type Mech } from '../units/machine.js';

export const INWARD: Partial<Record<MechLocation, MechLocation>> = {
  RA: 'RT',
  RL: 'RT',
  LA: 'LT',
  LL: 'LT',
  RT: 'CT',
  LT: 'CT',
};
export const REAR_FACE: Partial<Record<MechLocation, ArmourFace>> = { CT: 'CTR', RT: 'RTR', LT: 'LTR' };
const ARM_OF: Partial<Record<MechLocation, MechLocation>> = { RT: 'RA', LT: 'LA' };

/** What one hit did to one location. */
export interface Dent {
  location: MechLocation;
  face: ArmourFace;
  armour: number;
  structure: number;
  /** The location itself, then the arm that went with it. */
  lost: MechLocation[];
}

/** Returns what was lost: a side torso takes its arm with it. */
export function loseLocation(mech: Mech, location: MechLocation): MechLocation[] {
  mech.structure[location] = 0;
  mech.armour[location] = 0;
  mech.armour[REAR_FACE[location] ?? location] = 0;
  const arm = ARM_OF[location];
  return arm && !isLost(mech, arm) ? [location, ...loseLocation(mech, arm)] : [location];
}

/** Armour, then structure, then inward. An explosion starts `inside` the armour and stays there. */
export function applyDamage(
  mech: Mech,
  first: MechLocation,
  points: number,
  from: 'front' | 'rear' | 'inside',
): Dent[] {
  const dents: Dent[] = [];
  let left = points;
  for (let location: MechLocation | undefined = first; location && left > 0; location = INWARD[location]) {
    if (isLost(mech, location)) continue;
    const face = (from === 'rear' && REAR_FACE[location]) || location;
    const armour = from === 'inside' ? 0 : Math.min(left, mech.armour[face]);
    const structure = Math.min(left - armour, mech.structure[location]);
    mech.armour[face] -= armour;
    mech.structure[location] -= structure;
    left -= armour + structure;
    dents.push({ location, face, armour, structure, lost: isLost(mech, location) ? loseLocation(mech, location) : [] });
  }
  return dents;
}

export const isCored = (mech: Mech) => isLost(mech, 'HD') || isLost(mech, 'CT');
