import { HEAT_SCALE, onScale } from '../heat/heat.js';
import { type Modifier, total } from '../modifiers.js';
import { legsOf, type MechLocation } from '../units/anatomy.js';
import { oncePerCondition } from '../units/condition.js';
import { runningMp } from '../units/design.js';
import { addForUnit } from '../units/hooks.js';
import { isLost, legsToSpare, lostLegs, type Mech } from '../units/machine.js';
import { destroyed, hitsOn } from '../units/mounts.js';
import { isImmobile, type Unit } from '../units/unit.js';

export interface Speed {
  walk: number;
  run: number;
  jump: number;
}

export const legActuatorHits = (mech: Mech, leg: MechLocation) =>
  hitsOn(mech, 'upper leg', leg) + hitsOn(mech, 'lower leg', leg) + hitsOn(mech, 'foot', leg);

function walkOnDamagedLegs(mech: Mech): number {
  const spare = legsToSpare(mech);
  if (spare <= 0) return Math.max(0, spare + 1);
  const legs = legsOf(mech.design).filter((leg) => !isLost(mech, leg));
  const hips = legs.filter((leg) => hitsOn(mech, 'hip', leg) > 0);
  if (hips.length === legs.length) return 0;
  let walk = Math.ceil((mech.design.walk - lostLegs(mech)) / 2 ** hips.length);
  // A frozen hip makes the rest of that leg's damage moot.
  for (const leg of legs) if (!hips.includes(leg)) walk -= legActuatorHits(mech, leg);
  return walk;
}

const afterDamage = oncePerCondition((mech: Mech) => ({
  onLegs: walkOnDamagedLegs(mech),
  runs: legsToSpare(mech) > 0,
  jump: mech.design.jump && Math.max(0, mech.design.jump - destroyed(mech, 'jump jet')),
}));

/** The MP that a unit has now, after damage and heat. */
export function speedOf(unit: Unit): Speed {
  if (unit.kind === 'turret' || isImmobile(unit)) return { walk: 0, run: 0, jump: 0 };
  if (unit.kind === 'infantry') return { walk: unit.design.walk, run: unit.design.walk, jump: unit.design.jump };
  if (unit.kind === 'vehicle') {
    const walk = Math.max(0, unit.design.walk - unit.faults.mpLost);
    const cruiseOnly = unit.faults.stunned > 0 || unit.faults.stabilisers.includes('rotor');
    return { walk, run: cruiseOnly ? walk : runningMp(walk), jump: unit.design.jump };
  }
  const extras: Modifier[] = [];
  addForUnit(extras, unit, 'speed');
  const { onLegs, runs, jump } = afterDamage(unit);
  const spurred = onLegs > 0 && runs ? total(extras) : 0;
  const walk = Math.max(0, onLegs - onScale(HEAT_SCALE.mp, unit.heat) + spurred);
  return { walk, run: runs ? runningMp(walk) : walk, jump };
}
