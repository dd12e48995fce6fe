// The rate at which the computer fires a gun, and what its risks cost.

import type { LineOfFire } from '../../rules/attack/lineOfFire.js';
import { canClear, clearable, clearingModifiers } from '../../rules/attack/shooting.js';
import { aimShot, readyProfiles, type Shot, worthOfShot } from '../../rules/attack/shot.js';
import { maxBy } from '../../rules/lists.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { pilotingModifiers } from '../../rules/movement/piloting.js';
import type { Twist } from '../../rules/orders.js';
import { salvosFor } from '../../rules/units/ammo.js';
import type { Unit } from '../../rules/units/unit.js';
import { fallPrice, punchOf } from '../estimate/unitValue.js';
import { TUNING } from '../tuning.js';

/** The last few salvos are kept for shots that may land. */
export function ammoPrice(unit: Unit, weapon: number, damage: number, rate: number): number {
  const volleys = salvosFor(unit, weapon) / rate;
  return volleys > 25 ? 0 : damage * TUNING.thrift * (volleys > 12 ? 0.5 : volleys > 6 ? 1 : 1.5);
}

/** What a jam, or a fall from the recoil, is likely to cost. */
export function riskPrice({ line: { attacker }, weapon, profile, recoil }: Shot): number {
  const jam = profile.jamsOn > 0 ? 1 - chanceOf(profile.jamsOn + 1) : 0;
  const fall = recoil ? 1 - chanceOf(total(pilotingModifiers(attacker)) + recoil.value) : 0;
  return jam * TUNING.jam * punchOf(attacker, weapon) + fall * fallPrice(attacker);
}

/** The shot at the rate that pays best, with `spare` heat to spend before the rest of its weapons suffer. */
export function aimAtBestRate(line: LineOfFire, weapon: number, twist: Twist, spare: number): Shot | undefined {
  const rates = new Set(readyProfiles(line.attacker, weapon).map(({ rate }) => rate));
  const shots = [...rates].flatMap((rate) => {
    const aimed = aimShot(line, weapon, { twist, loadings: [{ weapon, rate }] });
    return aimed.ok ? aimed.value : [];
  });
  if (shots.length < 2) return shots[0];
  return maxBy(shots, (shot) => {
    const { heat, rate } = shot.profile;
    const prices = riskPrice(shot) + ammoPrice(line.attacker, weapon, shot.mean, rate) + Math.max(0, heat - spare);
    return worthOfShot(shot) - prices;
  });
}

/** What a round of holding fire is worth to a unit with a jam that it could clear. */
export function restWorth(unit: Unit): number {
  const [weapon] = clearable(unit);
  if (weapon === undefined || !canClear(unit) || salvosFor(unit, weapon) === 0) return 0;
  return chanceOf(total(clearingModifiers(unit))) * TUNING.jam * punchOf(unit, weapon);
}
