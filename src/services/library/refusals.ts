import { cited, designKey } from '../../formats/fileText.js';
import { inBrief } from '../../formats/megamek/unitFile.js';
import { findByName } from '../../language/names.js';
import { designName } from '../../rules/units/design.js';
import { type Named, namesOfDesign } from '../../rules/units/designNames.js';

export interface Unplayable extends Named {
  problems: readonly string[];
}

const MOST_REASONS = 3;

/** Undefined if what was typed names something playable, or nothing at all. */
export function whyNot(
  typed: string,
  playable: readonly Named[],
  unplayable: readonly Unplayable[],
): string | undefined {
  const key = designKey(typed);
  const isExact = (item: Named) => namesOfDesign(item).some((name) => designKey(name) === key);
  if (unplayable.length === 0 || key === '' || playable.some(isExact)) return undefined;
  // An exact name must not be taken for a typo of a playable one.
  const exact = unplayable.find(isExact);
  if (!exact && !('unknown' in findByName(typed, playable, namesOfDesign))) return undefined;
  const match = exact ? { found: exact } : findByName(typed, unplayable, namesOfDesign);
  const meant = 'found' in match ? match.found : 'ambiguous' in match ? match.ambiguous[0] : undefined;
  if (!meant) return undefined;
  return `${cited(designName(meant))} is in the library, but cannot be played. ${inBrief(meant.problems, MOST_REASONS)}`;
}
