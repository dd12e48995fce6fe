import { plain } from '../spelling.js';
import { weaponsAt } from '../weapons/words.js';
import { IDIOMS } from './lexicon.js';

/** Slips too short for the speller to risk. */
const SLIPS: Record<string, string> = {
  teh: 'the',
  hte: 'the',
  adn: 'and',
  nad: 'and',
  thru: 'through',
  wit: 'with',
  n: 'and',
  '1st': 'first',
  '2nd': 'second',
  '3rd': 'third',
  elevens: '11',
  twelves: '12',
  tens: '10',
  nines: '9',
  eights: '8',
  sevens: '7',
};

/** "LRM10" is a weapon and its size, and "JR7" is not. */
const sizeApart = (whole: string, name: string, size: string) =>
  name === 'hex' || weaponsAt([name, size], 0, false)?.length === 2 ? `${name} ${size}` : whole;

const POSSESSIVE = /(?<!\b(?:it|he|let|arm|that|there|who|what|whoever|whatever))['’]s\b(?= *([a-z]*))/gi;

/** "The Atlas's AC" is a part of the Atlas, where "Atlas AC" is a target and what to fire at it. */
const owning = (_: string, owned: string) => (weaponsAt([owned.toLowerCase()], 0, false) ? ' its' : '');

/** Lower-case words and numbers. Every pause is a comma. */
export function wordsOf(typed: string): string[] {
  const reworded = IDIOMS.reduce((said, [idiom, meaning]) => said.replace(idiom, meaning), typed);
  const text = plain(reworded.replace(POSSESSIVE, owning))
    .replace(/<=|≤/g, ' at most ')
    .replace(/>=|≥/g, ' at least ')
    .replace(/-+>|=>|→/g, ' then ')
    .replace(/</g, ' under ')
    .replace(/>/g, ' over ')
    .replace(/(?<![\w/-])(\d\d?)s?\+(?!\w)/g, '$1 or more')
    .replace(/[&+]/g, ' and ')
    .replace(/\bw\/o\b/g, 'without')
    .replace(/\bw\//g, 'with ')
    .replace(/@/g, ' at ')
    .replace(/\bb[ -](?=\d{1,2}\b)/g, 'b')
    .replace(/\blb[ -]?(\d+)(?:-x|x(?!\d))(?:[ -]?ac\b)?/g, 'lbx $1')
    .replace(/\b([a-z]{2,})[/-]?(\d+)s?\b/g, sizeApart)
    .replace(/\b(\d\d?)s\b/g, '$1')
    .replace(/(?:\bx|×)(\d)\b/g, ' x $1')
    .replace(/\b(\d)[x×]/g, '$1 x ')
    .replace(/\b(\d)(?=(?:ml|sl|ll|mg|ppc)s?\b)/g, '$1 ')
    .replace(/(?<=\b\d\d?)[-–](?=\d\d?\b)/g, ' to ')
    .replace(/[.;:!?\n—–]|\s-+\s/g, ',');
  return (text.match(/[\p{L}\p{N}]+|,/gu) ?? []).map((word) => (Object.hasOwn(SLIPS, word) && SLIPS[word]) || word);
}
