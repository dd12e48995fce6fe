// A list of weapons, word by word.

import { WEAPONS } from '../../rules/equipment/catalogue.js';
import type { Munition } from '../../rules/equipment/rows.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { type Location, locationCode, locationName } from '../../rules/units/anatomy.js';
import type { Design, WeaponMount } from '../../rules/units/design.js';
import { lookUp, plain, quoted, readNumber, vocabularyOf } from '../spelling.js';
import { munitionAt } from './munitions.js';
import { type NamedWeapons, weaponsAt } from './words.js';

export type MountTest = (mount: WeaponMount, design: Design) => boolean;

/** How to fire a weapon, as it was typed. */
export interface Load {
  munition?: Munition;
  rate?: number | 'most';
}

export type Term = { text: string } & (
  | { kind: 'weapon'; named: NamedWeapons }
  | { kind: 'place'; test: MountTest }
  | { kind: 'load'; load: Load }
  | { kind: 'number'; value: number }
  | { kind: 'mark'; mark: string }
);

const VOCABULARY = vocabularyOf({
  all: 'all alpha alphastrike everything every',
  but: 'but except without minus bar excluding',
  no: 'no not dont hold save skip',
  comma: ', ; + & . and plus then also',
  in: '( @ in on from',
  dash: '- to through thru',
  times: 'x * ×',
  one: 'a an single',
  two: 'both pair',
  double: 'double doubletap',
  most: 'full fullauto max maximum',
  shots: 'shot shots round rounds times tap',
  rate: 'rate rof',
  left: 'left',
  right: 'right',
  arm: 'arm arms',
  torso: 'torso torsos chest',
  leg: 'leg legs',
  centre: 'centre center central ct',
  head: 'head hd',
  turret: 'turret',
  rear: 'rear r back',
  front: 'front forward fwd',
  la: 'la',
  ra: 'ra',
  lt: 'lt',
  rt: 'rt',
  rl: 'rl',
  fll: 'fll',
  frl: 'frl',
  rll: 'rll',
  rrl: 'rrl',
  os: 'os oneshot',
  filler: `the my of with for or just only fire shoot use please weapon weapons gun guns strike mounted mount facing side
    rack racks launcher launchers number numbers infantry ammo munition munitions using loaded mode auto burst at`,
});

const within =
  (word: string): MountTest =>
  ({ location }, design) =>
    locationName(design, location).includes(word);
const at =
  (code: string): MountTest =>
  ({ location }, design) =>
    [location, locationCode(design, location)].includes(code.toUpperCase());
const facesRear: MountTest = (mount, design) => mount.rear || within('rear')(mount, design);
const SIDES: readonly Location[] = ['left', 'right'];

const PLACES: Record<string, MountTest> = {
  ...Object.fromEntries(
    ['left', 'right', 'arm', 'torso', 'leg', 'centre', 'head', 'turret'].map((word) => [word, within(word)]),
  ),
  ...Object.fromEntries(['la', 'ra', 'lt', 'rt', 'rl', 'fll', 'frl', 'rll', 'rrl'].map((code) => [code, at(code)])),
  rear: facesRear,
  front: (mount, design) => !facesRear(mount, design) && !SIDES.includes(mount.location),
  os: ({ item }) => WEAPONS[item].oneShot === true,
};

const wordsOf = (text: string): string[] =>
  plain(text)
    .replace(/[–—]/g, '-')
    .replace(/lb[ -]?(\d+)(?:-x|x(?!\d))(?:[ -]?ac\b)?/g, 'lbx $1')
    .replace(/thunderbolt/g, 'tbolt')
    .replace(/(?<=\d)x(?=[a-z])|(?<=[a-z])(?<!lb)x(?=\d)/g, ' x ')
    .replace(/\b(all|alpha|everything)\s*-(?!\s*strike)/g, '$1 but ')
    .replace(/(?<=[a-z])\s*-|-(?=[a-z])|(?<=\b(?:med|lg|sm))\./g, ' ')
    .match(/\d+|\p{L}+|[,;+&.(@*×-]/gu) ?? [];

export const isMark = (term: Term | undefined, mark: string) => term?.kind === 'mark' && term.mark === mark;

/** An MML's munitions have the names of weapons. */
const takesMissiles = (term: Term | undefined) =>
  term?.kind === 'weapon' && term.named.names.every((name) => WEAPONS[name].family === 'mml');

function termAt(words: string[], index: number, before: Term[]): [term: Term | undefined, length: number] | undefined {
  const text = words[index] ?? '';
  const spanning = (length: number) => words.slice(index, index + length).join(' ');
  const loaded = VOCABULARY.has(text) ? undefined : munitionAt(words, index);
  const named = weaponsAt(words, index, !VOCABULARY.has(text) && !loaded);
  const said = before.findLast((term) => !isMark(term, 'in'));
  const isAmmo =
    loaded && named?.length === 1 && (takesMissiles(said) || (said?.kind === 'number' && words[index + 1] === 'ammo'));
  if (named && !isAmmo) return [{ kind: 'weapon', named, text: spanning(named.length) }, named.length];
  if (loaded)
    return [{ kind: 'load', load: { munition: loaded.munition }, text: spanning(loaded.length) }, loaded.length];
  const value = readNumber(text);
  if (value !== undefined) return [{ kind: 'number', value, text }, 1];
  const mark = lookUp(text, VOCABULARY);
  if (!mark) return undefined;
  if (mark === 'one' || mark === 'two') return [{ kind: 'number', value: mark === 'one' ? 1 : 2, text }, 1];
  if (mark === 'double' || mark === 'most')
    return [{ kind: 'load', load: { rate: mark === 'most' ? mark : 2 }, text }, 1];
  const test = PLACES[mark];
  return [test ? { kind: 'place', test, text } : mark === 'filler' ? undefined : { kind: 'mark', mark, text }, 1];
}

/** "6 shots" and "rate 6" are each one term. Apart from a number, those words say nothing. */
const withRates = (terms: Term[]): Term[] =>
  terms.flatMap((term, index): Term[] => {
    if (isMark(term, 'shots') || isMark(term, 'rate')) return [];
    if (isMark(term, 'times') && terms[index + 1]?.kind === 'number' && isMark(terms[index + 2], 'shots')) return [];
    const isRate = isMark(terms[index + 1], 'shots') || isMark(terms[index - 1], 'rate');
    return [term.kind === 'number' && isRate ? { kind: 'load', load: { rate: term.value }, text: term.text } : term];
  });

export function readTerms(text: string): Result<Term[]> {
  const words = wordsOf(text);
  const terms: Term[] = [];
  for (let index = 0; index < words.length; ) {
    const read = termAt(words, index, terms);
    if (!read) return refuse(`${quoted(words[index] ?? '')} is not a weapon or a munition that I know.`);
    const [term, length] = read;
    // "a pair of" and "a single" are each one number.
    if (term?.kind === 'number' && /^(pair|single)$/.test(term.text) && terms.at(-1)?.text === 'a') terms.pop();
    if (term) terms.push(term);
    index += length;
  }
  return ok(withRates(terms));
}
