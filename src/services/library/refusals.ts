import { cited, designKey } from '../../formats/fileText.js';
import { findByName } from '../../language/names.js';
import { designName } from '../../rules/units/design.js';

interface Named {
  chassis: string;
  model: string;
}

export interface Unplayable extends Named {
  problems: readonly string[];
}

const MOST_REASONS = 3;
const namesOf = (item: Named) => [designName(item), item.chassis, item.model];

/** Undefined if what was typed names something playable, or nothing at all. */
export function whyNot(
  typed: string,
  playable: readonly Named[],
  unplayable: readonly Unplayable[],
): string | undefined {
  const key = designKey(typed);
  const isExact = (item: Named) => namesOf(item).some((name) => designKey(name) === key);
  if (unplayable.length === 0 || key === '' || playable.some(isExact)) return undefined;
  // An exact name must not be taken for a typo of a playable one.
  const exact = unplayable.find(isExact);
  if (!exact && !('unknown' in findByName(typed, playable, namesOf))) return undefined;
  const match = exact ? { found: exact } : findByName(typed, unplayable, namesOf);
  const meant = 'found' in match ? match.found : 'ambiguous' in match ? match.ambiguous[0] : undefined;
  if (!meant) return undefined;
  return `${cited(designName(meant))} is in the library, but cannot be played. ${meant.problems.slice(0, MOST_REASONS).join(' ')}`;
}
