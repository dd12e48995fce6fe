import { type Saying, saying } from '../patterns.js';
import {
  ADDRESS,
  ASIDES,
  FIRST_PERSON,
  OWNED_WEAPONS,
  PARAPHRASES,
  PITFALLS,
  REASONS,
  SECOND_THOUGHTS,
} from './address.js';
import { HEAT_CEILINGS, NUMBER_CEILINGS } from './ceilings.js';
import { CONDITIONS, SPOTTING, TWISTS } from './conditions.js';
import { FALLING_BACK, PACE, RANGES, WAYPOINTS } from './ranges.js';
import { RULES, SEQUENCE } from './targets.js';
import { ALPHA, OPENING_FIRE, WEAPON_LISTS } from './weapons.js';

/** In the order that they are tried: each sees what the earlier ones left. */
export const SAYINGS: readonly Saying[] = [
  saying('(the|that|this|those|these|a|an|your) =(U|W)|<!(for)> my =(W)|hex =(H)', ''),
  saying('one =(hex|hexes|step|round|turn)', '1'),
  OWNED_WEAPONS,
  ...REASONS,
  ...FIRST_PERSON,
  ...SECOND_THOUGHTS,
  ...TWISTS,
  ...WEAPON_LISTS,
  ...RULES,
  ...ADDRESS,
  ...CONDITIONS,
  ...SPOTTING,
  ...HEAT_CEILINGS,
  ...RANGES,
  ...NUMBER_CEILINGS,
  ...ALPHA,
  ...OPENING_FIRE,
  ...SEQUENCE,
  ...FALLING_BACK,
  ...WAYPOINTS,
  ...PACE,
  ...PARAPHRASES,
  ...ASIDES,
  ...PITFALLS,
];

/** Words that only a saying gives a meaning to. They are spelt rightly, so they are not taken for slips. */
export const SAYING_WORDS = new Set(SAYINGS.flatMap(({ words }) => words));
