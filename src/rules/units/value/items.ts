// What single items add to Battle Value, or multiply it by.

import { GEAR, ITEMS, type ItemName, isWeaponName, salvosInATon, WEAPONS } from '../../equipment/catalogue.js';
import type { Term, Worth } from '../../equipment/rows.js';
import { groupBy, sum } from '../../lists.js';
import type { Design } from '../design.js';
import { binsOf, gearOf, isGear } from '../layout.js';

type Half = 'defence' | 'offence';

/** Two of an item do no more than one. */
export const worthsIn = ({ mounts }: Design): Worth[] => [
  ...new Set(mounts.flatMap((mount) => gearOf(mount)?.bv ?? [])),
];

export const factorFor = (design: Design, term: Term) =>
  worthsIn(design).reduce((factor, { times }) => factor * (times?.[term] ?? 1), 1);

function itemValue(design: Design, item: ItemName, half: Half): number {
  if (isWeaponName(item)) return half === 'offence' ? WEAPONS[item].bv : 0;
  const value = GEAR[item].bv?.[half] ?? 0;
  if (typeof value === 'number') return value;
  return 'tons' in design ? value(design.tons) * factorFor(design, 'blade') : 0;
}

/** All that is not a weapon, with ammo, which is never worth more than what fires it. */
export function gearValue(design: Design, half: Half): number {
  const ammo = [...groupBy(binsOf(design), ({ feeds }) => feeds)].map(([item, bins]) => {
    const load = sum(bins.map(({ salvos, munition }) => salvos / salvosInATon(item, munition)));
    const fed = design.mounts.filter((mount) => mount.item === item).length;
    return Math.min(load * (ITEMS[item].ammo?.bv ?? 0), fed * itemValue(design, item, half));
  });
  return sum([...ammo, ...design.mounts.filter(isGear).map(({ item }) => itemValue(design, item, half))]);
}
