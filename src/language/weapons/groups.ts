import { ok, type Result, refuse } from '../../rules/result.js';
import { LOCATION_NAMES, type Location } from '../../rules/units/anatomy.js';
import type { WeaponMount } from '../../rules/units/design.js';
import { lookUp, plain, quoted, readNumber, vocabularyOf } from '../spelling.js';
import { weaponsAt } from './words.js';

type MountTest = (mount: WeaponMount) => boolean;

/** One item of a list of weapons: "2 rear MLs", or "1-3". */
export interface WeaponGroup {
  text: string;
  excluded: boolean;
  tests: MountTest[];
  count?: number;
  sheet?: [first: number, last: number];
}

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
  filler: `the my of with for or just only fire shoot use please weapon weapons gun guns strike mounted mount facing side
    rack racks launcher launchers number numbers infantry`,
});

const within = (word: string) => (mount: WeaponMount) => LOCATION_NAMES[mount.location].includes(word);
const at = (location: Location) => (mount: WeaponMount) => mount.location === location;
const facesRear = (mount: WeaponMount) => mount.rear || mount.location === 'rear';

const PLACES: Record<string, MountTest> = {
  ...Object.fromEntries(
    ['left', 'right', 'arm', 'torso', 'leg', 'centre', 'head', 'turret'].map((word) => [word, within(word)]),
  ),
  rear: facesRear,
  front: (mount) => !facesRear(mount) && mount.location !== 'left' && mount.location !== 'right',
  la: at('LA'),
  ra: at('RA'),
  lt: at('LT'),
  rt: at('RT'),
  rl: at('RL'),
};

type Term = { text: string } & (
  | { kind: 'weapon' | 'place'; test: MountTest }
  | { kind: 'number'; value: number }
  | { kind: 'mark'; mark: string }
);

function readTerms(text: string): Result<Term[]> {
  const words: string[] =
    plain(text)
      .replace(/(?<=\d)x(?=[a-z])|(?<=[a-z])x(?=\d)/g, ' x ')
      .replace(/[–—]/g, '-')
      .replace(/\b(all|alpha|everything)\s*-(?!\s*strike)/g, '$1 but ')
      .replace(/(?<=[a-z])\s*-|-(?=[a-z])|(?<=\b(?:med|lg|sm))\./g, ' ')
      .match(/\d+|\p{L}+|[,;+&.(@*×-]/gu) ?? [];
  const terms: Term[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    const value = readNumber(word);
    const weapons = weaponsAt(words, index, !VOCABULARY.has(word));
    const mark = weapons || value !== undefined ? undefined : lookUp(word, VOCABULARY);
    const place = mark && PLACES[mark];
    if (weapons) {
      const name = words.slice(index, index + weapons.length).join(' ');
      terms.push({ kind: 'weapon', text: name, test: (mount) => weapons.names.includes(mount.item) });
      index += weapons.length - 1;
    } else if (value !== undefined) terms.push({ kind: 'number', value, text: word });
    else if (mark === 'one' || mark === 'two') {
      // "a pair of" and "a single" are each one number.
      if (terms.at(-1)?.text === 'a') terms.pop();
      terms.push({ kind: 'number', value: mark === 'one' ? 1 : 2, text: word });
    } else if (place) terms.push({ kind: 'place', test: place, text: word });
    else if (!mark) return refuse(`${quoted(word)} is not a weapon that I know.`);
    else if (mark !== 'filler') terms.push({ kind: 'mark', mark, text: word });
  }
  return ok(terms);
}

const isMark = (term: Term | undefined, mark: string) => term?.kind === 'mark' && term.mark === mark;
const describes = (term: Term | undefined) => term?.kind === 'weapon' || term?.kind === 'place';

/** The terms between two commas. */
function readItem(terms: Term[], excluded: boolean): Result<WeaponGroup[]> {
  const groups: WeaponGroup[] = [];
  let group: WeaponGroup | undefined;
  let hasWeapon = false;
  const begin = () => {
    hasWeapon = false;
    const begun: WeaponGroup = { text: '', excluded, tests: [] };
    groups.push(begun);
    return begun;
  };
  // "ML RA PPC LA" puts each place after its weapon; "RA ML LA PPC" before.
  let placesTrail = terms.findLast(describes)?.kind === 'place';
  for (let index = 0; index < terms.length; index++) {
    const [before, term, next, afterNext] = [terms[index - 1], terms[index], terms[index + 1], terms[index + 2]];
    if (term?.kind === 'mark') {
      if (term.mark === 'in') placesTrail = true;
      else if (term.mark === 'all') group = begin();
      else if (term.mark === 'dash' || ![before, next].some((beside) => beside?.kind === 'number')) {
        return refuse(`${quoted(term.text)} needs its numbers, as in 1-3 or ML x2.`);
      }
    } else if (term?.kind === 'number') {
      const multiplies = isMark(before, 'times') || (isMark(next, 'times') && !describes(afterNext));
      if (multiplies && group && group.count === undefined) group.count = term.value;
      else if (describes(next) || (isMark(next, 'times') && describes(afterNext))) {
        group = isMark(before, 'all') && group ? group : begin();
        group.count = term.value;
      } else if (group || multiplies || !/\d/.test(term.text)) {
        return refuse(
          `I cannot tell what ${quoted(term.text)} counts: write 2 ML, or put commas between sheet numbers.`,
        );
      } else {
        const last = isMark(next, 'dash') && afterNext?.kind === 'number' ? afterNext : term;
        if (last !== term) index += 2;
        const text = last === term ? term.text : `${term.text}-${last.text}`;
        groups.push({ text, excluded, tests: [], sheet: [term.value, last.value] });
      }
    } else if (term) {
      if (!group || (hasWeapon && (term.kind === 'weapon' || !placesTrail))) group = begin();
      group.tests.push(term.test);
      group.text = `${group.text} ${term.text}`.trim();
      hasWeapon ||= term.kind === 'weapon';
    }
  }
  return ok(groups);
}

/** A refusal is one sentence, to which the caller adds what the unit has. */
export function readWeaponGroups(text: string): Result<WeaponGroup[]> {
  const terms = readTerms(text);
  if (!terms.ok) return terms;
  const items: { opener: string; terms: Term[] }[] = [{ opener: 'comma', terms: [] }];
  for (const term of terms.value) {
    if (term.kind === 'mark' && ['comma', 'but', 'no'].includes(term.mark))
      items.push({ opener: term.mark, terms: [] });
    else items.at(-1)?.terms.push(term);
  }
  const groups: WeaponGroup[] = [];
  let exclusion: string | undefined;
  for (const [index, { opener, terms }] of items.entries()) {
    if (opener !== 'comma' && exclusion !== 'but') exclusion = opener;
    const [first] = terms;
    if (!first) {
      if (opener !== 'comma' && index === items.length - 1)
        return refuse('Name the weapon to leave out, as in all but the PPC.');
      continue;
    }
    if (opener === 'comma' && exclusion === 'no') {
      return refuse(`I cannot tell whether to fire ${quoted(first.text)}: put what to leave out last, after "but".`);
    }
    if (terms.length === 1 && /^(left|right)$/.test(first.text) && index < items.length - 1) {
      return refuse(`${quoted(first.text)} needs its weapon, as in left arm laser.`);
    }
    const read = readItem(terms, exclusion !== undefined);
    if (!read.ok) return read;
    groups.push(...read.value);
  }
  return ok(groups);
}
