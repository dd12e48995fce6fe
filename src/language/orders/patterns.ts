// Sayings of several words, such as "keep 7 hexes from the Atlas", are found by pattern before phrases are made.

import type { Token, Wish } from './stages.js';
import type { Mention, OrderContext } from './units.js';

/** What a pattern matched. Its words keep their placeholders, so they can be put back. */
export interface Match {
  words: string;
  /** As the player wrote it, for quoting. */
  text: string;
  context: OrderContext;
  numbers: number[];
  tokens: Token[];
  units: Mention[];
  has(words: RegExp): boolean;
  /** The words of a `{name ...}`, or none. */
  part(name: string): string;
  /** A placeholder that stands for the token. */
  put(token: Token): string;
  /** A placeholder for what the saying asks. */
  asks(wish: Omit<Wish, 'text'>): string;
  /** A placeholder that refuses the text. */
  unclear(why?: string): string;
}

/** Gives the words to put in the match's place, or nothing to leave it. */
type Meaning = string | ((match: Match) => string | undefined);

export interface Saying {
  pattern: RegExp;
  words: string[];
  meaning: Meaning;
}

const SIGNS: Record<string, string> = {
  U: 'U\\d+ ',
  W: 'W\\d+ ',
  H: 'H\\d+ ',
  R: 'R\\d+ ',
  N: '\\d+ ',
  _: '[^ ,]+ ',
  '^^': '^',
  $$: '$',
  '^': '(?<=^|(?:^| )(?:,|and|but|then) )',
  $: '(?=$|(?:,|and|but|then) )',
  '(': '(?:',
  '!(': '(?!',
  '=(': '(?=',
  '<(': '(?<=(?:^| )(?:',
  '<!(': '(?<!(?:^| )(?:',
  ')>': '))',
  '}': ')',
};

/**
 * A pattern is a regular expression over whole words. U is a unit, W weapons, H a hex, N a number, R a saying already
 * read, and _ any word. ^ and $ bound a clause, ^^ and $$ the text. `=(a)` and `!(a)` look ahead, `<(a)>` and `<!(a)>`
 * behind. `{name a}` names a part.
 */
export function saying(source: string, meaning: Meaning): Saying {
  const body = source.replace(/\{[a-z]+|[a-z]+|,|\^\^?|\$\$?|<!?\(|[!=]?\(|\)>|[A-Z_}]|\s+/g, (piece) => {
    if (piece.startsWith('{')) return `(?<${piece.slice(1)}>`;
    return SIGNS[piece] ?? (piece.trim() && `${piece} `);
  });
  const words = source.match(/(?<![{a-z])[a-z]+/g) ?? [];
  return { pattern: new RegExp(`(?<![^ ])(?:${body})`, 'g'), words, meaning };
}

const LETTERS: Partial<Record<Token['is'], string>> = { unit: 'U', weapon: 'W', hex: 'H', rider: 'R' };
const PLACEHOLDER = /\b[A-Z](\d+)\b/g;

/** Applies each saying in turn. What is left comes back as words, among the tokens that stand for the rest. */
export function applySayings(read: Token[], sayings: readonly Saying[], context: OrderContext): (Token | string)[] {
  const held: Token[] = [];
  const put = (token: Token) => `${LETTERS[token.is] ?? 'X'}${held.push(token) - 1}`;
  const tokensIn = (words: string) => [...words.matchAll(PLACEHOLDER)].flatMap(([, at]) => held[Number(at)] ?? []);

  function matchOf(words: string, parts: Record<string, string | undefined>): Match {
    const text = words.replace(PLACEHOLDER, (_, at: string) => held[Number(at)]?.text ?? '').replaceAll(' ,', ',');
    const tokens = tokensIn(words);
    return {
      words,
      text,
      context,
      tokens,
      numbers: (words.match(/\b\d+\b/g) ?? []).map(Number),
      units: tokens.flatMap((token) => (token.is === 'unit' ? token.mention : [])),
      has: (pattern) => pattern.test(words),
      part: (name) => parts[name]?.trim() ?? '',
      put,
      asks: (wish) => put({ is: 'rider', wish: { ...wish, text }, text }),
      unclear: (why) => put({ is: 'refused', why, text }),
    };
  }

  const wordFor = (token: Token) => (LETTERS[token.is] ? put(token) : token.is === 'number' ? token.value : token.text);
  let script = read.map((token) => `${wordFor(token)} `).join('');
  for (const { pattern, meaning } of sayings) {
    script = script.replace(pattern, (found, ...rest) => {
      if (found === '') return found;
      const parts = typeof rest.at(-1) === 'object' ? rest.at(-1) : {};
      const words = typeof meaning === 'string' ? meaning : meaning(matchOf(found.trim(), parts));
      // A saying that holds its own "don't" begins a clause, which would hide a second one.
      const isDenied =
        /^\s*,/.test(words ?? '') && /(?:^| )(?:dont|never|not) $/.test(script.slice(0, rest.find(Number.isInteger)));
      return words === undefined || isDenied ? found : (words.match(/\S+/g) ?? []).map((word) => `${word} `).join('');
    });
  }
  return (script.match(/\S+/g) ?? []).map((word) => tokensIn(word)[0] ?? word);
}
