// A whole Fire phase between pieces, with each side's fire shared out as well as it can be.

import type { Glance } from '../estimate/sightTable.js';
import { VETERAN } from '../tuning.js';
import { harm, linesBetween, type Pose } from './pieces.js';

/** What is left of the worth of fire on a target that is already likely to be finished. */
const OVERKILL = 0.2;

/** Damage is worth more the nearer it comes to taking a unit out, and little beyond that. */
function lossFrom(aimed: number, life: number): number {
  const telling = Math.min(aimed, life);
  return telling * (1 + (VETERAN.focus * telling) / life) + OVERKILL * (aimed - telling);
}

/** `harms` has a row for each gun and a column for each target. A gun with nothing to fire at has target -1. */
export function shareOut(harms: readonly number[][], targets: readonly Pose[]): { loss: number; chosen: number[] } {
  const aimed = targets.map(() => 0);
  const chosen = harms.map(() => -1);
  const lossOf = (target: number, extra: number) =>
    lossFrom((aimed[target] ?? 0) + extra, targets[target]?.piece.life || 1);
  // The second pass lets the first to choose join in with the rest.
  for (let pass = 0; pass < 2; pass++) {
    harms.forEach((row, gun) => {
      const was = chosen[gun] ?? -1;
      if (was >= 0) aimed[was] = (aimed[was] ?? 0) - (row[was] ?? 0);
      let [best, most] = [-1, 0];
      for (let target = 0; target < row.length; target++) {
        const gain = row[target] ? lossOf(target, row[target] ?? 0) - lossOf(target, 0) : 0;
        if (gain > most) [best, most] = [target, gain];
      }
      chosen[gun] = best;
      if (best >= 0) aimed[best] = (aimed[best] ?? 0) + (row[best] ?? 0);
    });
  }
  return { loss: aimed.reduce((all, _, target) => all + lossOf(target, 0), 0), chosen };
}

/** What each of our pieces can do to each of theirs, and each of theirs to each of ours. */
export function harmsBetween(glance: Glance, ours: readonly Pose[], theirs: readonly Pose[]) {
  const taken = theirs.map((): number[] => []);
  const dealt = ours.map((own) =>
    theirs.map((foe, index) => {
      const [out, back] = linesBetween(glance, own.footing, foe.footing);
      taken[index]?.push(harm(foe, own, back));
      return harm(own, foe, out);
    }),
  );
  return { dealt, taken };
}

/** What each side stands to lose. */
export function exchangeOf(glance: Glance, ours: readonly Pose[], theirs: readonly Pose[]) {
  const { dealt, taken } = harmsBetween(glance, ours, theirs);
  return { dealt: shareOut(dealt, theirs).loss, taken: shareOut(taken, ours).loss };
}
