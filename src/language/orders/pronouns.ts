// Whom "it" means, since a move, shots and a blow are each aimed by themselves.

import type { Wish } from './stages.js';
import type { OrderContext } from './units.js';

const attacks = ({ fires, using, details, order }: Wish) =>
  fires || using || details?.melee || details?.alpha || order === 'spot';
const saysIt = ({ phrase }: Wish) => !phrase?.negated && phrase?.things.some(({ is }) => is === 'it');

/** Aims "shoot it" at the foe last named, as in "run at B2 and shoot it" or "kick B2, lasers at him". */
export function withPronounsAimed(wishes: Wish[], { foes }: OrderContext, namedBefore: unknown[] = []): Wish[] {
  const foeAmong = (...named: unknown[]) => named.flatMap((each) => foes.find(({ id }) => id === each)?.id ?? [])[0];
  let foe = foeAmong(...namedBefore);
  return wishes.map((wish) => {
    const { targets = [], details } = wish;
    if (targets.length > 0) foe = targets.length === 1 ? foeAmong(...targets) : undefined;
    else if (details?.from) foe = foeAmong(details.from);
    return foe && targets.length === 0 && attacks(wish) && saysIt(wish) ? { ...wish, targets: [foe] } : wish;
  });
}
