// Whether the munition and rate that a player typed can be fired.

import { munitionsOf } from '../../rules/equipment/catalogue.js';
import { profilesOf } from '../../rules/equipment/profile.js';
import { defined } from '../../rules/lists.js';
import type { Loading } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { salvosFor } from '../../rules/units/ammo.js';
import { mountOf, weaponOf } from '../../rules/units/layout.js';
import type { Machine } from '../../rules/units/machine.js';
import type { Load } from './terms.js';

export const asksFor = ({ munition, rate }: Load) => munition !== undefined || rate !== undefined;

export const mostShots = (machine: Machine, weapon: number) => 1 + (weaponOf(machine, weapon).rates?.length ?? 0);

/** Whether it is built for that, whatever is in its bins. */
export const canEverFire = (machine: Machine, weapon: number, { munition, rate }: Load) =>
  (munition === undefined || munitionsOf(mountOf(machine, weapon).item).includes(munition)) &&
  (rate === undefined || mostShots(machine, weapon) > 1);

const either = (choices: string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
const ratesUpTo = (most: number) => either(Array.from({ length: most }, (_, less) => `x${less + 1}`));

function loadingOf(machine: Machine, weapon: number, { munition, rate: typed }: Load): Result<Loading> {
  const { item } = mountOf(machine, weapon);
  const kinds = [...new Set(profilesOf(item).map((profile) => profile.munition))];
  if (munition && !(kinds.includes(munition) && salvosFor(machine, weapon, munition) > 0)) {
    const carried = munitionsOf(item).filter((kind) => salvosFor(machine, weapon, kind) > 0);
    const fault = kinds.includes(munition)
      ? `This unit has no ${munition} ammo for its ${item}.`
      : `The ${item} cannot fire ${munition} ammo.`;
    const none = weaponOf(machine, weapon).ammo ? 'It has no ammo left.' : 'It has no choice of munition.';
    return refuse(`${fault} ${carried.length > 0 ? `Choose ${either(carried)}.` : none}`);
  }
  const most = mostShots(machine, weapon);
  // One with no ammo at all is held, as it would be with no rate.
  const loaded = Math.min(most, salvosFor(machine, weapon, munition)) || most;
  const rate = typed === 'most' ? loaded : typed;
  if (rate !== undefined && (rate < 1 || rate > loaded)) {
    const fault = rate >= 1 && rate <= most ? 'has too little ammo for' : 'cannot fire';
    return refuse(
      `The ${item} ${fault} ${rate} shots in a round. ${most > 1 ? `Choose ${ratesUpTo(loaded)}.` : 'It fires 1.'}`,
    );
  }
  return ok({
    weapon,
    ...defined({ munition: kinds.length > 1 ? munition : undefined, rate: most > 1 ? rate : undefined }),
  });
}

/** `earlier`, with the load given to those of the weapons that can take it. It is refused if none can. */
export function loadingsFor(machine: Machine, weapons: number[], load: Load, earlier: Loading[]): Result<Loading[]> {
  if (!asksFor(load)) return ok(earlier);
  const isBuilt = (weapon: number) => Number(canEverFire(machine, weapon, load));
  const tried = weapons.toSorted((a, b) => isBuilt(b) - isBuilt(a)).map((weapon) => loadingOf(machine, weapon, load));
  const [first] = tried;
  if (first && !first.ok && !tried.some((each) => each.ok)) return first;
  const loadings = new Map(earlier.map((loading) => [loading.weapon, loading]));
  for (const loading of tried.flatMap((each) => (each.ok && asksFor(each.value) ? each.value : []))) {
    const was = loadings.get(loading.weapon);
    if ((['munition', 'rate'] as const).some((key) => was?.[key] && loading[key] && was[key] !== loading[key])) {
      const { item } = mountOf(machine, loading.weapon);
      return refuse(
        `#${loading.weapon + 1} ${item} is told to fire in two ways. Use sheet numbers, as in 1 cluster, 2 slug.`,
      );
    }
    loadings.set(loading.weapon, { ...was, ...loading });
  }
  return ok([...loadings.values()].sort((a, b) => a.weapon - b.weapon));
}
