// Which weapons fire when a player names none.

import type { Field } from '../field.js';
import { bestWithin } from '../heat/budget.js';
import { COOL, SAFE_HEAT } from '../heat/heat.js';
import { roomForWeapons } from '../heat/reserve.js';
import { groupBy, maxBy, minBy, sum } from '../lists.js';
import type { Unit } from '../units/unit.js';
import { type Shot, worthOfShot } from './shot.js';

export const heatOf = (shots: readonly Shot[]) => sum(shots.map(({ profile }) => profile.heat));

/** The shot at each of its rates, from one shell up to its own. */
const ratesOf = (shot: Shot) =>
  [...shot.instead.filter(({ profile }) => profile.rate < shot.profile.rate), shot].sort(
    (a, b) => a.profile.rate - b.profile.rate,
  );

/** Each further shell is weighed by itself, so that a gun too hot at its usual rate still fires slowly. */
function within(shots: Shot[], budget: number): Shot[] {
  const loads = shots.map(ratesOf).flatMap((rates) =>
    rates.map((shot, place) => {
      const slower = rates[place - 1];
      const gain = worthOfShot(shot) - (slower ? worthOfShot(slower) : 0);
      return { rates, heat: shot.profile.heat - (slower?.profile.heat ?? 0), gain };
    }),
  );
  const shells = groupBy(bestWithin(loads, budget).fired, ({ rates }) => rates);
  return [...shells].flatMap(([rates, { length }]) => rates[length - 1] ?? []);
}

/** Cool is no heat effect at all. A mech that could then fire nothing may fire its best weapon, short of a shutdown roll. */
function staysCool(field: Field, unit: Unit, shots: Shot[], spent: number): Shot[] {
  const cool = within(shots, roomForWeapons(field, unit, COOL) - spent);
  if (cool.length > 0 || spent > 0) return cool;
  const budget = roomForWeapons(field, unit, Math.min(SAFE_HEAT, Math.max(unit.heat, 2 * COOL - 1)));
  const best = maxBy(
    shots.flatMap(ratesOf).filter(({ profile }) => profile.heat <= budget),
    worthOfShot,
  );
  return best ? [best] : [];
}

/** Gives each free weapon to the target where it does most, and every such target at least one. */
function shareOut(options: Shot[][], choose: (shots: Shot[]) => Shot[]): Shot[] {
  const chosen = choose(options.flatMap((shots) => maxBy(shots, worthOfShot) ?? []));
  for (const line of new Set(options.flat().map((shot) => shot.line))) {
    if (chosen.some((shot) => shot.line === line)) continue;
    const swaps = chosen.flatMap((shot, index) => {
      const instead = options
        .flat()
        .filter((other) => other.weapon === shot.weapon && other.line === line)
        .flatMap(ratesOf)
        .findLast(({ profile }) => profile.heat <= shot.profile.heat);
      const spare = chosen.filter((other) => other.line === shot.line).length > 1;
      return instead && spare ? [{ index, instead, loss: worthOfShot(shot) - worthOfShot(instead) }] : [];
    });
    const swap = minBy(swaps, ({ loss }) => loss);
    if (swap) chosen[swap.index] = swap.instead;
  }
  return chosen;
}

/** `open` has a shot for each weapon and target. `spent` is the heat of the weapons that were named. */
export function chooseShots(field: Field, unit: Unit, open: Shot[], spent: number, budget: number | undefined): Shot[] {
  if (open.length === 0) return [];
  const byWeapon = groupBy(
    open.toSorted((a, b) => a.weapon - b.weapon),
    ({ weapon }) => weapon,
  );
  return shareOut([...byWeapon.values()], (shots) =>
    budget === undefined ? staysCool(field, unit, shots, spent) : within(shots, budget - spent),
  );
}
