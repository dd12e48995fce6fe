// TAG and Narc pods: what they do for missiles, and what leaving one is worth.

import { distance } from '../board/hex.js';
import { munitionsOf } from '../equipment/catalogue.js';
import { firesIndirectly, powerOf, reachOf } from '../equipment/profile.js';
import { GUIDABLE, type Profile } from '../equipment/rows.js';
import { indicesOf, sum } from '../lists.js';
import { salvosLeft } from '../units/ammo.js';
import { launcherServedBy, mountOf, mountsFor, weaponOf, weaponsOf } from '../units/layout.js';
import { isDestroyed } from '../units/mounts.js';
import type { Unit } from '../units/unit.js';
import type { LineOfFire } from './lineOfFire.js';
import { weaponFault } from './toHit.js';

export const POD_BONUS = 2;

/** Whether this weapon's missiles home on a pod: LRMs, SRMs and MMLs with no Artemis that works. */
export function homesOnPods(unit: Unit, weapon: number): boolean {
  if (!GUIDABLE.includes(weaponOf(unit, weapon).family)) return false;
  return !mountsFor(unit.design, 'fire control').some(
    (mount) => launcherServedBy(unit.design, mount) === weapon && !isDestroyed(unit, mount),
  );
}

/** The share of a salvo's damage that a mark adds, over the rounds that it lasts. */
const SHARES = { narc: 0.4, inarc: 0.6, tag: 0.25 };

/** What marking the target is worth to the launchers that could use it, in points of damage. */
export function markWorth(
  { attacker, victim, at, ecm, pod, allies }: LineOfFire,
  mark: NonNullable<Profile['marks']>,
): number {
  if (!victim || victim.kind === 'infantry' || (mark !== 'tag' && (pod || ecm || victim.kind === 'turret'))) return 0;
  const salvos = allies.flatMap((ally) =>
    indicesOf(weaponsOf(ally.design)).flatMap((weapon) => {
      const { item } = mountOf(ally, weapon);
      const guided = munitionsOf(item).includes('semi-guided') && salvosLeft(ally, item, 'semi-guided') > 0;
      const uses =
        mark === 'tag' ? guided || (firesIndirectly(item) && ally.id !== attacker.id) : homesOnPods(ally, weapon);
      return uses && !weaponFault(ally, weapon) && distance(ally.at, at) <= reachOf(item) ? powerOf(item) : [];
    }),
  );
  return SHARES[mark] * Math.min(30, sum(salvos));
}
