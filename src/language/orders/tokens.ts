import { readHex } from '../../rules/board/hex.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { lookUp, quoted, readNumber } from '../spelling.js';
import { munitionAt } from '../weapons/munitions.js';
import { weaponsAt } from '../weapons/words.js';
import { isGround, isNoun, isUnitKind, isVerb, LEXICON, type WordClass } from './lexicon.js';
import { applySayings } from './patterns.js';
import { SAYING_WORDS, SAYINGS } from './sayings/index.js';
import type { Token } from './stages.js';
import {
  joinMentions,
  listUnits,
  looseMention,
  mentionOfKind,
  nameSpotter,
  type OrderContext,
  unitsIn,
} from './units.js';
import { wordsOf } from './words.js';

export const THE_ORDERS = 'Try assault, oppose, hold or advance, with a foe or a hex.';

/** "Charging" may be "charg" or "charge"; "digging", "dig". */
function formsOf(word: string): string[] {
  const stem = word.replace(/(?<=..)(ing|in|ed|es|s)$/, '');
  return stem === word ? [word] : [word, word.replace(/s$/, ''), stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
}

const LONGEST_ENTRY = 5;
/** May stand inside an entry: "hold your fire", "take it out". */
const INFIXES = new Set(['the', 'a', 'an', 'your', 'ur', 'its', 'his', 'her', 'their', 'it', 'him', 'them', 'em']);

function entryAt(words: string[], start: number, inflected: boolean): { is: WordClass; length: number } | undefined {
  const [first = '', ...following] = words.slice(start, start + LONGEST_ENTRY);
  for (let more = following.length; more >= 0; more--) {
    const rest = following.slice(0, more);
    const tails = [rest, rest.filter((word, index) => index === more - 1 || !INFIXES.has(word))];
    for (const form of inflected ? formsOf(first) : [first]) {
      const is = tails.map((tail) => LEXICON.get([form, ...tail].join('_'))).find(Boolean);
      if (is) return { is, length: more + 1 };
    }
  }
  return undefined;
}

const SINGLE_WORDS = [...LEXICON].filter(([word]) => !word.includes('_'));
const namesAThing = (is: string) =>
  isGround(is) || isUnitKind(is) || isNoun(is) || ['heat', 'flank', 'away'].includes(is);
/** Each word maps to itself, so that a mended word can still begin a longer entry. */
const spellings = (fits: (is: WordClass, word: string) => boolean) =>
  new Map(SINGLE_WORDS.filter(([word, is]) => fits(is, word)).map(([word]) => [word, word]));
const THINGS = spellings(namesAThing);
const ANY_WORDS = spellings((is, word) => is !== 'filler' || word.length > 5);
for (const word of SAYING_WORDS) if (word.length > 5) for (const words of [THINGS, ANY_WORDS]) words.set(word, word);
for (const word of ['heavy', 'ground', 'behind']) for (const words of [THINGS, ANY_WORDS]) words.set(word, word);

const followsArticle = (words: string[], index: number) => LEXICON.get(words[index - 1] ?? '') === 'article';

/** A mech that is not in the battle must not turn into a verb: a Charger is no charge, nor a Striker a strike. */
function mended(words: string[], index: number): string | undefined {
  const word = words[index] ?? '';
  const meant = lookUp(word, followsArticle(words, index) ? THINGS : ANY_WORDS);
  return word === `${meant}r` ? undefined : meant;
}

function scan(words: string[], context: OrderContext): Token[] {
  const nameAt = nameSpotter(context);

  function tokenAt(index: number): [Token, number] {
    const word = words[index] ?? '';
    const text = (length: number) => words.slice(index, index + length).join(' ');
    const hex = readHex(word);
    if (hex !== undefined) return [{ is: 'hex', hex, text: word }, 1];

    const [exact, entry, name] = [entryAt(words, index, false), entryAt(words, index, true), nameAt(words, index)];
    const weapons = weaponsAt(words, index, false);
    const value = word === 'one' || word === 'once' ? undefined : readNumber(word);
    // A word of the language is a name only where it must be: "the Hunter", but not a pilot called Hold.
    const plainly = name?.mention.plural ? entry : exact;
    const isPlainWord = value !== undefined || (plainly && !(isVerb(plainly.is) && followsArticle(words, index)));
    const rival = Math.max(entry?.length ?? 0, weapons?.length ?? 0);
    if (name && name.length >= rival && (name.length > 1 || !(isPlainWord || weapons))) {
      return [{ is: 'unit', mention: name.mention, text: text(name.length) }, name.length];
    }
    const load = entry || weapons || SAYING_WORDS.has(word) ? undefined : munitionAt(words, index);
    if (load) return [{ is: 'weapon', names: [], text: text(load.length) }, load.length];
    if (weapons && weapons.length > (entry?.length ?? 0)) {
      return [{ is: 'weapon', names: weapons.names, text: text(weapons.length) }, weapons.length];
    }
    if (entry) return [{ is: entry.is, text: text(entry.length) }, entry.length];
    if (value !== undefined) return [{ is: 'number', value, text: word }, 1];

    if (SAYING_WORDS.has(word)) return [{ is: 'unknown', text: word }, 1];

    const mention = looseMention(word, context);
    const meant = mended(words, index);
    const respelt = meant && entryAt(words.with(index, meant), index, false);
    if (mention && !respelt) return [{ is: 'unit', mention, text: word }, 1];
    if (respelt && !mention) {
      const spelt = [meant, ...words.slice(index + 1, index + respelt.length)].join(' ');
      return [{ is: respelt.is, text: spelt }, respelt.length];
    }
    if (meant && !mention && SAYING_WORDS.has(meant)) return [{ is: 'unknown', text: meant, typed: word }, 1];
    const misspelt = weaponsAt(words, index, true);
    return misspelt
      ? [{ is: 'weapon', names: misspelt.names, text: text(misspelt.length) }, misspelt.length]
      : [{ is: 'unknown', text: word }, 1];
  }

  const tokens: Token[] = [];
  for (let index = 0; index < words.length; ) {
    const [token, length] = tokenAt(index);
    const { is, text } = token;
    tokens.push(isUnitKind(is) ? { is: 'unit', mention: mentionOfKind(text, is, context), text } : token);
    index += length;
  }
  return tokens;
}

/** Gathers the words round a unit's name into one token: "that pesky Locust", "the nearest enemy Wasp". */
function gatherUnits(tokens: Token[]): Token[] {
  const gathered: Token[] = [];
  for (const token of tokens) {
    if (token.is !== 'unit') {
      gathered.push(token);
      continue;
    }
    let { mention } = token;
    const last = gathered.at(-1);
    const joined = last?.is === 'unit' ? joinMentions(last.mention, mention) : undefined;
    // Whatever the adjective says, it cannot change which unit a name of its own points at.
    const isAdjective =
      last?.is === 'unknown' &&
      !SAYING_WORDS.has(last.text) &&
      gathered.at(-2)?.is === 'article' &&
      !mention.nearest &&
      unitsIn(mention).length === 1;
    if (joined || isAdjective) gathered.pop();
    mention = joined ?? mention;
    if (/^(enemy|hostile|opfor)$/.test(gathered.at(-1)?.text ?? '')) {
      gathered.pop();
      mention = { ...mention, friends: [] };
    }
    if (gathered.at(-1)?.is === 'nearest' || gathered.at(-1)?.text === 'that') mention = { ...mention, nearest: true };
    gathered.push({ is: 'unit', mention, text: mention.text });
  }
  return gathered;
}

/** The words that the sayings left, by the lexicon. */
function classified(left: (Token | string)[]): Token[] {
  const words = left.map((each) => (typeof each === 'string' ? each : '#'));
  const tokens: Token[] = [];
  for (let index = 0; index < left.length; index++) {
    const each = left[index] ?? '';
    if (typeof each !== 'string') tokens.push(each);
    else if (/^\d+$/.test(each)) tokens.push({ is: 'number', value: Number(each), text: each });
    else {
      const { is, length } = entryAt(words, index, true) ?? { is: 'unknown', length: 1 };
      tokens.push({ is, text: words.slice(index, index + length).join(' ') });
      index += length - 1;
    }
  }
  return tokens;
}

export function readTokens(text: string, context: OrderContext): Result<Token[]> {
  const scanned = scan(wordsOf(text), context);
  const tokens = classified(applySayings(gatherUnits(scanned), SAYINGS, context));
  const refused = tokens.find((token) => token.is === 'refused');
  if (refused?.why) return refuse(`${quoted(refused.text)} ${refused.why}`);
  const condition = tokens.find(({ is }) => is === 'condition');
  if (condition)
    return refuse(
      `An order cannot wait on ${quoted(condition.text)}. Only a next target, a blow, withdrawing and ejecting can: if B2 is dead, shoot B4; withdraw if crippled.`,
    );
  const index = tokens.findIndex(({ is }) => is === 'unknown' || is === 'unclear' || is === 'refused');
  const unread = tokens[index];
  if (!unread) return ok(tokens);
  // A word that was mended to no avail is quoted as it was typed.
  const mendedFrom = scanned.find((token) => token.text === unread.text && 'typed' in token);
  const word = quoted((mendedFrom && 'typed' in mendedFrom && mendedFrom.typed) || unread.text);
  const attacks = tokens.slice(0, index).some(({ is }) => isVerb(is));
  const looksNamed =
    /^[ab]\d+$/.test(unread.text) ||
    (attacks && unread.is !== 'refused' && /^(the|that)$/.test(tokens[index - 1]?.text ?? ''));
  return refuse(
    looksNamed && context.foes.length > 0
      ? `I know no unit or ground called ${word} here. Give a hex, or one of ${listUnits(context.foes)}.`
      : `I cannot read ${word} in an order. ${THE_ORDERS}`,
  );
}
