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

// Autocomplete goes through a whole library's names on every key press.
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

/** Spells names ahead of time, so that the first key press is as quick as the rest. */
export function learnNames(names: readonly string[]): void {
  for (const name of names) spellingOf(name);
}

type Test = (names: Spelling[]) => boolean;

/** Thousands of names share a few hundred words, so each is judged once. */
function once(fits: (piece: string) => boolean) {
  const verdicts = new Map<string, boolean>();
  return (piece: string) => {
    const verdict = verdicts.get(piece) ?? fits(piece);
    verdicts.set(piece, verdict);
    return verdict;
  };
}

function everyWord(typed: Spelling, fits: (word: string, piece: string) => boolean): Test {
  const tests = [...new Set(typed.words)].map((word) => once((piece) => fits(word, piece)));
  return (names) => tests.every((test) => names.some(({ pieces }) => pieces.some(test)));
}

const anyWhole =
  (fits: (whole: string) => boolean): Test =>
  (names) =>
    names.some(({ whole }) => fits(whole));

const begins = (word: string, piece: string) => (isCode(word) ? piece === word : piece.startsWith(word));

/** Ways of matching that are safe to act on, best first. B1 is not short for B12, nor AS7-D for AS7-D-DC. */
function sureTests(typed: Spelling): Test[] {
  const exact = anyWhole((whole) => whole === typed.whole);
  // A pilot who is called B1 does not hide the unit with that label.
  if (isLabel(typed.whole)) return [(names) => names[0]?.whole === typed.whole, exact];
  if (typed.whole.length < 2) return [exact];
  const started = everyWord(typed, begins);
  const wholeMisspelt = once((whole) => isTypoOf(typed.whole, whole));
  const misspelt = everyWord(typed, (word, piece) => begins(word, piece) || isTypoOf(word, piece));
  return [
    exact,
    everyWord(typed, (word, piece) => word === piece),
    (names) => started(names) || names.some(({ whole }) => begins(typed.whole, whole)),
    (names) => misspelt(names) || names.some(({ whole }) => wholeMisspelt(whole)),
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
  const named = candidates.map((item) => ({ item, names: namesOf(item).map(spellingOf) }));
  for (const test of tests) yield named.filter(({ names }) => test(names)).map(({ item }) => item);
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
  for (const tier of tiers(candidates, namesOf, typed.whole === '' ? [() => true] : sureTests(typed))) {
    const literal = tier.filter(asTyped);
    const matches = literal.length > 0 || typed.whole === '' ? literal : tier;
    if (matches.length > 1) return { ambiguous: matches };
    for (const found of matches) return { found };
  }
  return { unknown: true, near: typed.whole === '' ? [] : suggestByName(text, candidates, namesOf, NEAR_MISSES) };
}
