import { sum } from '../rules/lists.js';
import type { Unit } from '../rules/units/unit.js';
import { type Money, share } from './money.js';
import type { Prices } from './prices.js';
import { worthOf } from './repairs.js';

export interface Shares {
  claimed: Unit[];
  /** Those that the employer keeps. */
  forfeited: Unit[];
  /** For the part of its share that no whole machine made up, at the price of a sale. */
  cash: Money;
}

/** The company takes the best machines that fit within its share of what they are all worth, as they are. */
export function shareSalvage(spoils: readonly Unit[], percent: number, prices: Prices): Shares {
  const worth = (unit: Unit) => worthOf(unit, prices);
  let owed = share(sum(spoils.map(worth)), percent);
  const taken = spoils
    .toSorted((a, b) => worth(b) - worth(a))
    .filter((unit) => {
      const fits = worth(unit) <= owed;
      if (fits) owed -= worth(unit);
      return fits;
    });
  return {
    claimed: spoils.filter((unit) => taken.includes(unit)),
    forfeited: spoils.filter((unit) => !taken.includes(unit)),
    cash: share(owed, prices.saleShare),
  };
}
