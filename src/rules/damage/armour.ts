import type { Cause, Gear, HitFacts } from '../equipment/rows.js';
import { type ArmourFace, HANGS_FROM, INWARD, type Location, type MechLocation, REAR_FACE } from '../units/anatomy.js';
import { hooked } from '../units/hooks.js';
import { gearOf, mountAt, mountsFor } from '../units/layout.js';
import { isLost, type Machine, type Mech } from '../units/machine.js';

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
  const arm = HANGS_FROM[location];
  return arm && !isLost(mech, arm) ? [location, ...loseLocation(mech, arm)] : [location];
}

const UNTOUCHED = { lost: 0, spent: 0 };

/** What a layer with `had` points loses to a hit, and how much of the hit that uses up. */
export function wear(machine: Machine, layer: HitFacts['layer'], had: number, points: number, cause: Cause = 'other') {
  if (had === 0 || points === 0) return UNTOUCHED;
  const loss = hooked(machine, 'damageTaken').reduce(
    (sofar, { hook }) => hook({ points: sofar, layer, cause }),
    points,
  );
  if (loss <= had) return { lost: loss, spent: points };
  // A hit that is softened stays so, but one that is doubled is doubled only against this layer.
  return { lost: had, spent: loss > points ? Math.ceil((had * points) / loss) : points - (loss - had) };
}

/** Armour, then structure, then inward. */
export function applyDamage(
  mech: Mech,
  first: MechLocation,
  points: number,
  from: 'front' | 'rear',
  cause: Cause = 'other',
): Dent[] {
  const dents: Dent[] = [];
  let left = points;
  for (let location: MechLocation | undefined = first; location && left > 0; location = INWARD[location]) {
    if (isLost(mech, location)) continue;
    const face = (from === 'rear' && REAR_FACE[location]) || location;
    const armour = wear(mech, 'armour', mech.armour[face], left, cause);
    const structure = wear(mech, 'structure', mech.structure[location], left - armour.spent);
    mech.armour[face] -= armour.lost;
    mech.structure[location] -= structure.lost;
    left -= armour.spent + structure.spent;
    const lost = isLost(mech, location) ? loseLocation(mech, location) : [];
    dents.push({ location, face, armour: armour.lost, structure: structure.lost, lost });
  }
  return dents;
}

/** The CASE that guards a location, if any. */
export function caseIn(machine: Machine, location?: Location): Pick<Gear, 'vents'> | undefined {
  const fitted = mountsFor(machine.design, 'case').map((mount) => mountAt(machine, mount));
  const here = fitted.find((mount) => location === undefined || mount.location === location);
  return here ? gearOf(here) : machine.design.clan ? {} : undefined;
}

function vented(mech: Mech, location: MechLocation, points: number): Dent {
  const face = REAR_FACE[location] ?? location;
  const most = REAR_FACE[location] ? points - 1 : Math.min(points - 1, Math.ceil(mech.design.armour[face] / 2));
  const armour = Math.min(mech.armour[face], most);
  mech.armour[face] -= armour;
  mech.structure[location]--;
  return { location, face, armour, structure: 1, lost: isLost(mech, location) ? loseLocation(mech, location) : [] };
}

/** An explosion starts inside the armour, and goes inward until it is spent or meets CASE. */
export function applyBlast(mech: Mech, first: MechLocation, points: number): Dent[] {
  const dents: Dent[] = [];
  let left = points;
  for (let location: MechLocation | undefined = first; location && left > 0; location = INWARD[location]) {
    const guard = caseIn(mech, location);
    if (!isLost(mech, location)) {
      if (guard?.vents) return [...dents, vented(mech, location, left)];
      const { lost: structure, spent } = wear(mech, 'structure', mech.structure[location], left);
      mech.structure[location] -= structure;
      left -= spent;
      dents.push({
        location,
        face: location,
        armour: 0,
        structure,
        lost: isLost(mech, location) ? loseLocation(mech, location) : [],
      });
    }
    if (guard) break;
  }
  return dents;
}

export const isCored = (mech: Mech) => isLost(mech, 'HD') || isLost(mech, 'CT');
