import type { Orders, UnitOrders } from './state/orders.js';
import type { Battle } from './state/state.js';

/** What a unit was told to do, without what it says, and whatever order the parts were typed in. */
const fingerprint = ({ move, fire, melee, spot, eject, standing, backup, withdraw, stealth }: UnitOrders = {}) =>
  JSON.stringify([move, fire, melee, spot, eject, standing, backup, withdraw, stealth]);

/** After an undo, each different set of orders that a unit has been given for a step has dice of its own. */
export function retakesOf({ units }: Battle, earlier: readonly Orders[], orders: Orders): Record<string, number> {
  const numbered = units.map(({ id }) => {
    const tried = [...new Set([...earlier, orders].map((take) => fingerprint(take[id])))];
    return [id, tried.indexOf(fingerprint(orders[id]))] as const;
  });
  return Object.fromEntries(numbered.filter(([, take]) => take > 0));
}
