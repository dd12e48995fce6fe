import type { Munition } from '../../rules/equipment/rows.js';
import { lookUp, vocabularyOf } from '../spelling.js';

const WORDS = vocabularyOf<Munition>({
  standard: 'standard std normal regular slug slugs solid',
  cluster: 'cluster clusters pellet pellets buckshot',
  precision: 'precision',
  'armour-piercing': 'ap armourpiercing armorpiercing piercing',
  inferno: 'inferno infernos infernoes',
  'semi-guided': 'sg semiguided guided',
  lrm: 'lrm lrms',
  srm: 'srm srms',
  'extended range': 'er extendedrange extended',
  'high explosive': 'he highexplosive explosive',
});

/** The munition that is named from `words[start]` on, and how many words name it. */
export function munitionAt(words: string[], start: number): { munition: Munition; length: number } | undefined {
  const [word = '', next = ''] = words.slice(start, start + 2);
  const pair = next.length > 3 ? lookUp(word + next, WORDS) : undefined;
  const munition = pair ?? lookUp(word, WORDS);
  return munition && { munition, length: pair ? 2 : 1 };
}
