import { munitionsOf, WEAPONS } from '../../rules/equipment/catalogue.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { quoted } from '../spelling.js';
import { isMark, type Load, type MountTest, readTerms, type Term } from './terms.js';
import type { NamedWeapons } from './words.js';

/** One item of a list of weapons: "2 rear MLs", "LB10 cluster", or "1-3". */
export interface WeaponGroup extends Load {
  text: string;
  excluded: boolean;
  all?: boolean;
  named?: NamedWeapons;
  tests: MountTest[];
  count?: number;
  /** The number of "ML x2" or "RAC x6". Whether it is a count or a rate depends on the unit's weapons. */
  times?: number;
  sheet?: [first: number, last: number];
}

const describes = (term: Term | undefined) => term?.kind === 'weapon' || term?.kind === 'place';
const hasRates = (group: WeaponGroup | undefined) => group?.named?.names.every((name) => WEAPONS[name].rates) === true;

/** Whether a munition or a rate between two weapons belongs to the first. */
const suits = (group: WeaponGroup, { munition }: Load) =>
  munition
    ? !group.munition && (group.named?.names.some((name) => munitionsOf(name).includes(munition)) ?? true)
    : group.rate === undefined && (!group.named || hasRates(group));

/** The terms between two commas. */
function readItem(terms: Term[], excluded: boolean): Result<WeaponGroup[]> {
  const groups: WeaponGroup[] = [];
  let group: WeaponGroup | undefined;
  const begin = () => {
    const begun: WeaponGroup = { text: '', excluded, tests: [] };
    groups.push(begun);
    return begun;
  };
  // "ML RA PPC LA" puts each place after its weapon; "RA ML LA PPC" before.
  let placesTrail = terms.findLast(describes)?.kind === 'place';
  for (let index = 0; index < terms.length; index++) {
    const [before, term, next, afterNext] = [terms[index - 1], terms[index], terms[index + 1], terms[index + 2]];
    const last = groups.at(-1);
    if (term?.kind === 'mark') {
      if (term.mark === 'in') placesTrail = true;
      else if (term.mark === 'all') group = Object.assign(begin(), { all: true });
      else if (term.mark === 'dash' || ![before, next].some((beside) => beside?.kind === 'number')) {
        return refuse(`${quoted(term.text)} needs its numbers, as in 1-3 or ML x2.`);
      }
    } else if (term?.kind === 'load') {
      if (!last || (describes(next) && !suits(last, term.load))) group = begin();
      const loaded = groups.at(-1) ?? begin();
      if (Object.keys(term.load).some((key) => key in loaded))
        return refuse(`${quoted(term.text)} is a second choice for one weapon.`);
      Object.assign(loaded, term.load);
    } else if (term?.kind === 'number') {
      const multiplies = isMark(before, 'times') || (isMark(next, 'times') && !describes(afterNext));
      const isRate = /^(single|once|twice|thrice)$/.test(term.text) && (hasRates(last) || !describes(next));
      const startsSheet = !group && isMark(next, 'times') && afterNext?.kind === 'number';
      if (last && isRate) last.rate = term.value;
      else if (multiplies && !startsSheet && last && last.times === undefined) last.times = term.value;
      else if (describes(next) || ((isMark(next, 'times') || next?.kind === 'load') && describes(afterNext))) {
        group = isMark(before, 'all') && group ? group : begin();
        if (isMark(next, 'times')) group.times = term.value;
        else group.count = term.value;
      } else if (isRate || (multiplies && !last && !startsSheet)) begin().rate = term.value;
      else if (group || (multiplies && !startsSheet) || !/\d/.test(term.text)) {
        const counts = hasRates(group) ? `${group?.text} x${term.text} for a rate` : '2 ML';
        return refuse(
          `I cannot tell what ${quoted(term.text)} counts: write ${counts}, or put commas between sheet numbers.`,
        );
      } else {
        const end = isMark(next, 'dash') && afterNext?.kind === 'number' ? afterNext : term;
        if (end !== term) index += 2;
        const text = end === term ? term.text : `${term.text}-${end.text}`;
        groups.push({ text, excluded, tests: [], sheet: [term.value, end.value] });
      }
    } else if (term) {
      if (!group || (group.named && (term.kind === 'weapon' || !placesTrail))) group = begin();
      if (term.kind === 'weapon') group.named = term.named;
      else group.tests.push(term.test);
      group.text = `${group.text} ${term.text}`.trim();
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
