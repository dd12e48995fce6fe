// What an order's ceilings hold back.

import { WEAPONS } from '../equipment/catalogue.js';
import type { Profile } from '../equipment/rows.js';
import type { Field } from '../field.js';
import { bestWithin } from '../heat/budget.js';
import { roomForWeapons } from '../heat/reserve.js';
import type { Ceilings } from '../orders.js';
import type { Reason } from '../reasons.js';
import { ok, type Result, refuse, required } from '../result.js';
import type { Unit } from '../units/unit.js';
import type { LineOfFire } from './lineOfFire.js';
import { type Aim, aimShot, type Shot, worthOfShot } from './shot.js';

/** Only those that are set. */
export const ceilingsOf = ({ maxHeat, maxNumber, maxAmmoNumber, fireWithin }: Ceilings): Ceilings => ({
  ...(maxHeat !== undefined && { maxHeat }),
  ...(maxNumber !== undefined && { maxNumber }),
  ...(maxAmmoNumber !== undefined && { maxAmmoNumber }),
  ...(fireWithin !== undefined && { fireWithin }),
});

export const isCeiling = (why: Reason) => /^over-(number|ammo-number|range|heat):/.test(why);

const WITH_AMMO = new Set(
  Object.entries(WEAPONS).flatMap(([name, { ammo, oneShot }]) => (ammo || oneShot ? name : [])),
);

/** The ceiling, heat aside, that holds a shot. */
export function ceilingOn(ceilings: Ceilings, profile: Profile, range: number, number: number): Reason | undefined {
  const { maxNumber, maxAmmoNumber, fireWithin } = ceilings;
  if (fireWithin !== undefined && range > fireWithin) return `over-range:${fireWithin}`;
  if (maxNumber !== undefined && number > maxNumber) return `over-number:${maxNumber}`;
  if (maxAmmoNumber !== undefined && number > maxAmmoNumber && WITH_AMMO.has(profile.weapon))
    return `over-ammo-number:${maxAmmoNumber}`;
  return undefined;
}

/** A shot that can hit and that no ceiling holds. A lesser munition is loaded if only that comes under them. */
export function aimToHit(line: LineOfFire, weapon: number, aim: Aim, ceilings: Ceilings): Result<Shot, Reason> {
  const aimed = aimShot(line, weapon, aim);
  if (!aimed.ok) return aimed;
  if (aimed.value.number > 12) return refuse(`would-need:${aimed.value.number}`);
  const held = ceilingOn(ceilings, aimed.value.profile, line.range, aimed.value.number);
  if (aimed.value.instead.length === 0) return held ? refuse(held) : aimed;
  const [best, ...instead] = [aimed.value, ...aimed.value.instead].filter(
    ({ profile, number }) => !ceilingOn(ceilings, profile, line.range, number),
  );
  return best ? ok({ ...best, instead }) : refuse(required(held, 'ceiling'));
}

/** The best of these shots that a ceiling on heat leaves room for. */
export function underHeat(field: Field, unit: Unit, shots: Shot[], { maxHeat }: Ceilings): Shot[] {
  if (maxHeat === undefined) return shots;
  // A shot that was asked for is fired if there is room, even when it is worth nothing.
  const loads = shots.map((shot) => ({ shot, heat: shot.profile.heat, gain: worthOfShot(shot) + 0.001 }));
  return bestWithin(loads, roomForWeapons(field, unit, maxHeat)).fired.map(({ shot }) => shot);
}
