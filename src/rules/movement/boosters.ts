// MASC and superchargers.

import { criticalsOn, hitSlot, wholeSlots } from '../damage/mechDamage.js';
import { hitVehicleEngine } from '../damage/vehicleDamage.js';
import { pickOne } from '../dice.js';
import { type Fight, rollCheck, type Source } from '../fight.js';
import { modifier } from '../modifiers.js';
import { legsOf } from '../units/anatomy.js';
import { runningMp } from '../units/design.js';
import { gearOf, mountAt, mountsFor, slotsOf } from '../units/layout.js';
import { isLost } from '../units/machine.js';
import { isDestroyed, isHittable, mountName, setState, stateOf } from '../units/mounts.js';
import type { Unit } from '../units/unit.js';
import { speedOf } from './speed.js';

/** By the rounds of use that it has not rested off. */
const NUMBERS = [3, 5, 7, 11, 13];

/** What 2d6 must reach for it to work this round. */
export const boostNumber = (unit: Unit, mount: number) => NUMBERS[stateOf(unit, mount).strain ?? 0] ?? 13;

/** Those that work and have a chance, the safest first. */
export function boostersOf(unit: Unit): number[] {
  const fitted = mountsFor(unit.design, 'booster');
  if (fitted.length === 0) return [];
  const usable = fitted.filter((mount) => !isDestroyed(unit, mount) && boostNumber(unit, mount) <= 12);
  return usable.sort((a, b) => boostNumber(unit, a) - boostNumber(unit, b)).slice(0, 2);
}

/** Running MP with none, one or both of MASC and a supercharger. */
export const runWith = (walk: number, boosters: number) =>
  boosters === 0 ? runningMp(walk) : Math.ceil(walk * (boosters === 1 ? 2 : 2.5));

/** Its running MP with so many boosters; by default with all. */
export function boostedRun(unit: Unit, boosters = boostersOf(unit).length): number {
  const { walk, run } = speedOf(unit);
  return run <= walk ? run : runWith(walk, boosters);
}

/** The fewest that give it so many MP; none if it can run that far, or if none would do. */
export function boostersFor(unit: Unit, mp: number): number[] {
  const boosters = boostersOf(unit);
  if (boosters.length === 0) return [];
  const needed = [0, 1, 2].find((count) => count <= boosters.length && mp <= boostedRun(unit, count));
  return boosters.slice(0, needed ?? 0);
}

function fail(fight: Fight, unit: Unit, mount: number, source: Source): void {
  if (gearOf(mountAt(unit, mount))?.strains === 'legs') {
    if (unit.kind !== 'mech') return;
    for (const leg of legsOf(unit.design).filter((each) => !isLost(unit, each))) {
      const slot = pickOne(source.roll, 'slot', wholeSlots(unit, leg));
      if (slot !== undefined) hitSlot(fight, unit, leg, slot, source);
    }
    return;
  }
  const roll = source.roll('critical');
  fight.emit({ type: 'critical-check', unit: unit.id, location: unit.kind === 'mech' ? 'CT' : 'body', roll });
  if (unit.kind === 'vehicle' && criticalsOn(roll) > 0) hitVehicleEngine(fight, unit, source);
  if (unit.kind !== 'mech') return;
  const slots = mountsFor(unit.design, 'engine').flatMap((engine) => slotsOf(unit.design, engine));
  const whole = slots.filter(({ location, slot }) => !isLost(unit, location) && isHittable(unit, location, slot));
  for (const { location, slot } of whole.slice(0, criticalsOn(roll))) hitSlot(fight, unit, location, slot, source);
}

/** Rolls for the boosters that a move uses, and rests the others. Returns whether all of them worked. */
export function engageBoosters(fight: Fight, unit: Unit, used: readonly number[]): boolean {
  let worked = true;
  for (const mount of mountsFor(unit.design, 'booster')) {
    const { strain = 0 } = stateOf(unit, mount);
    const modifiers = [modifier(`item:${mountName(unit, mount)}`, boostNumber(unit, mount))];
    const next = used.includes(mount) ? strain + 1 : strain - 1;
    if (strain > 0 || next > 0) setState(unit, mount, { strain: next > 0 ? next : undefined });
    if (!used.includes(mount)) continue;
    const source = { roll: fight.dice(unit.id, `booster ${mount}`), by: null };
    if (rollCheck(fight, unit, source.roll, { check: 'boost', reason: modifiers[0]?.reason, modifiers })) continue;
    fail(fight, unit, mount, source);
    worked = false;
  }
  return worked;
}
