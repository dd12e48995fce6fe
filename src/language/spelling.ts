import editDistance from 'damerau-levenshtein';

/** Lower case, without accents or apostrophes. */
export const plain = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’‘]/gu, '');

/** A player's word as a refusal shows it. */
export const quoted = (word: string) => `"${word.length > 30 ? `${word.slice(0, 30)}…` : word}"`;

export function isWithinEdits(a: string, b: string, edits: number): boolean {
  // Each letter that the other word lacks costs an edit, which rules out most pairs cheaply.
  let lacking = 0;
  for (const letter of a) if (!b.includes(letter)) lacking++;
  return lacking <= edits && editDistance(a, b).steps <= edits;
}

const letters = (word: string) => [...word].sort().join('');

/** Short words get little slack, since one changed letter there is usually another word. */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed[0] !== word[0] || /\d/.test(typed) || /\d/.test(word)) return false;
  const longer = Math.max(typed.length, word.length);
  const slack = longer >= 9 ? 2 : 1;
  if (longer < 4 || Math.abs(typed.length - word.length) > slack) return false;
  if (longer < 6 && (typed.length === word.length ? letters(typed) !== letters(word) : longer < 5)) return false;
  return isWithinEdits(typed, word, slack);
}

/** What a word means, or what its misspelling can only mean. */
export function lookUp<T>(typed: string, vocabulary: ReadonlyMap<string, T>): T | undefined {
  if (vocabulary.has(typed)) return vocabulary.get(typed);
  const meanings = new Set<T>();
  for (const [word, meaning] of vocabulary) if (isTypoOf(typed, word)) meanings.add(meaning);
  return meanings.size === 1 ? [...meanings][0] : undefined;
}

/** Turns a table of meanings, each with its words between spaces, into a look-up by word. */
export const vocabularyOf = <T extends string>(table: Record<T, string>): Map<string, T> =>
  new Map(
    (Object.keys(table) as T[]).flatMap((meaning) =>
      table[meaning]
        .trim()
        .split(/\s+/)
        .map((word) => [word, meaning] as const),
    ),
  );

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen';
const NUMBER_WORDS = new Map([
  ...NUMBERS.split(' ').map((word, value) => [word, value] as const),
  ['once', 1],
  ['twice', 2],
  ['thrice', 3],
  ['twenty', 20],
]);

export const readNumber = (word: string) => (/^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.get(word));
