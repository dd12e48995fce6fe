import { isTypoOf, isWithinEdits, plain } from './spelling.js';

/** Longer text matches nothing. */
export const MAX_TYPED_NAME = 100;
const NEAR_MISSES = 5;

export type NameMatch<T> = { found: T } | { ambiguous: T[] } | { unknown: true; near: T[] };

interface Spelling {
  /** "hunchbackhbk4g" */
  whole: string;
  /** "hunchback", "hbk4g": a code stays in one piece. */
  words: string[];
  /** The words, and the halves of each code: "hbk", "4g". */
  pieces: string[];
}

const isCode = (word: string) => /\d/.test(word);
const isLabel = (word: string) => /^[ab]\d+$/.test(word);

export const nameWords = (name: string): string[] =>
  plain(name.replace(/['’]s\b/gi, '')).match(/[\p{L}\p{N}]+/gu) ?? [];

function spell(name: string): Spelling {
  const chunks = name
    .replace(/^\s*(?:the|that)\s+(?=\S)/i, '')
    .split(/\s+/)
    .map(nameWords);
  const words = chunks.flatMap((parts) => (parts.some(isCode) ? [parts.join('')] : parts));
  return { whole: words.join(''), words, pieces: [...new Set([...words, ...chunks.flat()])] };
}

// The same names are indexed again for every look-up.
const MAX_REMEMBERED = 50_000;
const remembered = new Map<string, Spelling>();

function spellingOf(name: string): Spelling {
  const known = remembered.get(name);
  if (known) return known;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const spelling = spell(name);
  remembered.set(name, spelling);
  return spelling;
}

/** Each distinct spelling, with the places of the candidates that have it. */
type Holders = Map<string, number[]>;
type Index = Record<'firsts' | 'wholes' | 'pieces', Holders>;

function indexOf<T>(candidates: readonly T[], namesOf: (item: T) => string[]): Index {
  const index: Index = { firsts: new Map(), wholes: new Map(), pieces: new Map() };
  const file = (holders: Holders, spelling: string, place: number) =>
    holders.get(spelling)?.push(place) ?? holders.set(spelling, [place]);
  for (const [place, item] of candidates.entries()) {
    for (const [rank, { whole, pieces }] of namesOf(item).map(spellingOf).entries()) {
      if (rank === 0) file(index.firsts, whole, place);
      file(index.wholes, whole, place);
      for (const piece of pieces) file(index.pieces, piece, place);
    }
  }
  return index;
}

const prepared = new WeakMap<object, { namesOf: unknown; index: Index }>();

/** For a long list that never changes, so that no key press has to index it. */
export function prepareNames<T>(candidates: readonly T[], namesOf: (item: T) => string[]): void {
  prepared.set(candidates, { namesOf, index: indexOf(candidates, namesOf) });
}

/** Gives the places of the candidates that pass it, in any order and perhaps more than once. */
type Test = (index: Index) => number[];

function holding(holders: Holders, fits: (spelling: string) => boolean): number[] {
  const found: number[] = [];
  holders.forEach((places, spelling) => {
    if (fits(spelling)) for (const place of places) found.push(place);
  });
  return found;
}

const everyWord =
  (typed: Spelling, fits: (word: string, piece: string) => boolean): Test =>
  ({ pieces }) => {
    let left: number[] | undefined;
    for (const word of new Set(typed.words)) {
      const before = left && new Set(left);
      left = holding(pieces, (piece) => fits(word, piece)).filter((place) => before?.has(place) ?? true);
      if (left.length === 0) break;
    }
    return left ?? [];
  };

const anyWhole =
  (fits: (whole: string) => boolean): Test =>
  ({ wholes }) =>
    holding(wholes, fits);

const either =
  (one: Test, other: Test): Test =>
  (index) =>
    one(index).concat(other(index));

const begins = (word: string, piece: string) => piece.startsWith(word) && (piece === word || !isCode(word));

/** Ways of matching that are safe to act on, best first. B1 is not short for B12, nor AS7-D for AS7-D-DC. */
function sureTests(typed: Spelling): Test[] {
  const exact: Test = ({ wholes }) => wholes.get(typed.whole) ?? [];
  // A pilot who is called B1 does not hide the unit with that label.
  if (isLabel(typed.whole)) return [({ firsts }) => firsts.get(typed.whole) ?? [], exact];
  if (typed.whole.length < 2) return [exact];
  const started = everyWord(typed, begins);
  const misspelt = everyWord(typed, (word, piece) => begins(word, piece) || isTypoOf(word, piece));
  return [
    exact,
    everyWord(typed, (word, piece) => word === piece),
    either(
      started,
      anyWhole((whole) => begins(typed.whole, whole)),
    ),
    either(
      misspelt,
      anyWhole((whole) => isTypoOf(typed.whole, whole)),
    ),
  ];
}

/** Ways of matching that are only worth offering. */
function looseTests(typed: Spelling): Test[] {
  const resembles = (word: string, piece: string) =>
    word[0] === piece[0] && isWithinEdits(word, piece.slice(0, word.length), word.length < 8 ? 1 : 2);
  return [
    anyWhole((whole) => whole.startsWith(typed.whole)),
    everyWord(typed, (word, piece) => piece.startsWith(word)),
    anyWhole((whole) => whole.includes(typed.whole)),
    everyWord(typed, (word, piece) => piece.startsWith(word) || (word.length > 1 && resembles(word, piece))),
  ];
}

/** The candidates that pass each test in turn; a test is run only when the earlier ones were not enough. */
function* tiers<T>(candidates: readonly T[], namesOf: (item: T) => string[], tests: Test[]): Generator<T[]> {
  const kept = prepared.get(candidates);
  const index = kept?.namesOf === namesOf ? kept.index : indexOf(candidates, namesOf);
  for (const test of tests) {
    const passed = new Set(test(index));
    yield passed.size === 0 ? [] : candidates.filter((_, place) => passed.has(place));
  }
}

/** For autocomplete, best first. With nothing typed, the candidates in their own order. */
export function suggestByName<T>(
  text: string,
  candidates: readonly T[],
  namesOf: (item: T) => string[],
  limit: number,
): T[] {
  if (text.length > MAX_TYPED_NAME) return [];
  const typed = spell(text);
  if (typed.whole === '') return candidates.slice(0, limit);
  const suggestions = new Set<T>();
  for (const tier of tiers(candidates, namesOf, [...sureTests(typed), ...looseTests(typed)])) {
    for (const item of tier) suggestions.add(item);
    if (suggestions.size >= limit) break;
  }
  return [...suggestions].slice(0, limit);
}

/** `namesOf` gives the map label first, where there is one. */
export function findByName<T>(text: string, candidates: readonly T[], namesOf: (item: T) => string[]): NameMatch<T> {
  if (text.length > MAX_TYPED_NAME) return { unknown: true, near: [] };
  const typed = spell(text);
  // Punctuation or an emoji can be all that sets a name apart.
  const asTyped = (item: T) =>
    namesOf(item).some((name) => name !== '' && name.toLowerCase() === text.trim().toLowerCase());
  for (const tier of tiers(
    candidates,
    namesOf,
    typed.whole === '' ? [() => [...candidates.keys()]] : sureTests(typed),
  )) {
    const literal = tier.filter(asTyped);
    const matches = literal.length > 0 || typed.whole === '' ? literal : tier;
    if (matches.length > 1) return { ambiguous: matches };
    for (const found of matches) return { found };
  }
  return { unknown: true, near: typed.whole === '' ? [] : suggestByName(text, candidates, namesOf, NEAR_MISSES) };
}
