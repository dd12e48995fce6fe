// Defences fire by themselves, so a limit on heat is kept only if room is left for them.

import { distance } from '../board/hex.js';
import { GEAR, WEAPONS } from '../equipment/catalogue.js';
import { reachOf } from '../equipment/profile.js';
import { FAMILIES } from '../equipment/rows.js';
import { type Field, foesOf } from '../field.js';
import { sum } from '../lists.js';
import { salvosFor, salvosLeft } from '../units/ammo.js';
import { hooked } from '../units/hooks.js';
import { weaponsOf } from '../units/layout.js';
import { isDestroyed } from '../units/mounts.js';
import { isHelpless, type Unit } from '../units/unit.js';
import { heatBudget } from './heat.js';

/** The anti-missile systems that could fire now. */
export const defencesOf = (unit: Unit) =>
  isHelpless(unit) ? [] : hooked(unit, 'intercept').filter(({ item }) => salvosLeft(unit, item) > 0);

const launchersOn = (unit: Unit, foe: Unit) =>
  weaponsOf(foe.design).filter(
    ({ item }, weapon) =>
      FAMILIES[WEAPONS[item].family].kind === 'missile' &&
      distance(unit.at, foe.at) <= reachOf(item) &&
      !isDestroyed(foe, weapon) &&
      salvosFor(foe, weapon) > 0,
  ).length;

/** The most heat that its defences could make this round: one system for each loaded launcher in range. */
export function defenceHeat(field: Field, unit: Unit): number {
  const defences = defencesOf(unit);
  if (defences.length === 0) return 0;
  const launchers = sum(foesOf(field, unit).map((foe) => launchersOn(unit, foe)));
  const heats = defences.map(({ item }) => GEAR[item].heat ?? 0).sort((a, b) => b - a);
  return sum(heats.slice(0, launchers));
}

/** The weapon heat that a unit can make and end the round at `limit` or below, even if its defences fire. */
export const roomForWeapons = (field: Field, unit: Unit, limit: number) =>
  heatBudget(field.board, unit, limit - defenceHeat(field, unit));
