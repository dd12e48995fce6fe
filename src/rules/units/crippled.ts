import { armsOf, legsOf, type MechLocation, vehicleLocationSchema } from './anatomy.js';
import { mechStructure } from './design.js';
import { weaponsOf } from './layout.js';
import { isLost, lostLegs } from './machine.js';
import { hitsOn, isDestroyed } from './mounts.js';
import type { MechUnit, Unit } from './unit.js';

const limbsOf = ({ design }: MechUnit) => [...armsOf(design), ...legsOf(design)];

export const hasLostLimb = (unit: Unit) => unit.kind === 'mech' && limbsOf(unit).some((limb) => isLost(unit, limb));

function isCrippledMech(mech: MechUnit): boolean {
  const whole = mechStructure(mech.design);
  const breached = (locations: readonly MechLocation[]) =>
    locations.filter((location) => mech.structure[location] < whole[location]).length;
  const engine = hitsOn(mech, 'engine');
  return (
    isLost(mech, 'LT') ||
    isLost(mech, 'RT') ||
    lostLegs(mech) > 0 ||
    (engine > 0 && engine + hitsOn(mech, 'gyro') >= 2) ||
    hitsOn(mech, 'sensors') >= 2 ||
    breached(['CT', 'LT', 'RT']) >= 2 ||
    breached(limbsOf(mech)) >= 3 ||
    (mech.structure.CT <= 5 && breached(['CT']) > 0) ||
    mech.pilot.hits >= 4
  );
}

/** After Total Warfare's crippling damage. A lost leg, or a centre torso one good hit from gone, counts too. */
export function isCrippled(unit: Unit): boolean {
  const weapons = weaponsOf(unit.design);
  if (weapons.length > 0 && weapons.every((_, weapon) => isDestroyed(unit, weapon))) return true;
  switch (unit.kind) {
    case 'mech':
      return isCrippledMech(unit);
    case 'vehicle':
      return vehicleLocationSchema.options.some(
        (side) => unit.armour[side] === 0 && (unit.design.armour[side] ?? 0) > 0,
      );
    case 'infantry':
      return unit.troopers <= unit.design.troopers / 4;
    case 'turret':
      return false;
  }
}
