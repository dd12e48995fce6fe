// Which of its weapons an order has a unit use, and how freely.

import { usableWeapons } from '../../rules/attack/firing.js';
import { readyProfiles } from '../../rules/attack/shot.js';
import { SAFE_HEAT } from '../../rules/heat/heat.js';
import type { Loading } from '../../rules/orders.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import type { Unit } from '../../rules/units/unit.js';
import type { StandingOrder } from '../standingOrder.js';
import { readied } from './readied.js';

/** From here a shutdown cannot be avoided. */
const CERTAIN_SHUTDOWN = 30;

/** The order with its chosen weapons turned into those to spare. With none of them left, it uses what it has. */
export function armed(unit: Unit, order: StandingOrder): StandingOrder {
  const { weapons, spare = [] } = order;
  if (!weapons) return order;
  const left = usableWeapons(readied(unit)).map((weapon) => mountOf(unit, weapon).item);
  if (!left.some((name) => weapons.includes(name))) return order;
  return { ...order, spare: [...spare, ...left.filter((name) => !weapons.includes(name))] };
}

/** An alpha strike that stands is made whenever the unit has cooled enough to be in no danger of shutting down. */
export const strikesAlpha = (unit: Unit, { alpha }: StandingOrder) => alpha === true && unit.heat <= SAFE_HEAT;

export const heatLimit = (unit: Unit, order: StandingOrder) =>
  order.maxHeat ?? (strikesAlpha(unit, order) ? CERTAIN_SHUTDOWN - 1 : SAFE_HEAT);

/** The order's munitions and rates, for each weapon that has the ammo for them. */
export const loadingsOf = (unit: Unit, { loadings = [] }: StandingOrder): Loading[] =>
  weaponsOf(unit.design).flatMap(({ item }, weapon) => {
    const told = loadings.find((each) => each.weapon === item);
    const loading = told && { ...told, weapon };
    return loading && readyProfiles(unit, weapon, loading).length > 0 ? loading : [];
  });
