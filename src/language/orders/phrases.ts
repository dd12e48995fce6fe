import { isGround, isNoun, isVerb, type Verb } from './lexicon.js';
import { LINKS, type Phrase, type Token } from './stages.js';

const MELEE: Verb[] = ['assault', 'kick', 'punch', 'hatchet', 'charge', 'dfa'];
/** These lend their place to a verb that follows: "go kick it", "stay behind B2", "watch your heat". */
const HELPERS: Verb[] = ['move', 'stay', 'watch'];

const FORBIDS = /\b(dont|do not|never|no|without)\b(?! (more|higher|worse|closer))/;

const HEDGES =
  /^(too|much|more|only|alone|fast|quick|quickly|hard|slow|low|always|constantly|heavily|directly|straight)$/;

const isThing = ({ is }: Token) => isNoun(is) || isGround(is) || ['unit', 'hex', 'number', 'weapon'].includes(is);
const isMeasure = ({ is }: Token) => ['number', 'under', 'over', 'atMost'].includes(is);
const isGerund = ({ text }: Token) =>
  /^\S{2,}ing?\b/.test(text) && !/^(remain|join|rejoin|maintain|rain|bring|swing)\b/.test(text);

/** Settles the words whose class hangs on the next one. */
function classOf(token: Token, before: Token | undefined, next: Token | undefined): Token['is'] {
  if (token.is === 'stop') {
    if (next && isVerb(next.is) && (isGerund(next) || token.text === 'cease')) return 'not';
    return next?.is === 'unit' || next?.is === 'it' ? 'fire' : 'hold';
  }
  if (token.is === 'cover' && token.text.startsWith('cover') && before?.is !== 'move' && before?.is !== 'preposition') {
    if (next?.is === 'me' || (next?.is === 'unit' && next.mention.friends.length > 0)) return 'guard';
    if (next && isThing(next)) return 'watch';
  }
  if (/^a?round$/.test(token.text) && next && isGround(next.is)) return 'preposition';
  // "Beat the stuffing out of B1" forbids nothing.
  if (token.text === 'out of' && before && [...MELEE, 'fire'].includes(before.is) && next && isThing(next))
    return 'preposition';
  // "Kicking range" is about the kick, and "let heat go above 8" about the heat.
  if (/^(range|distance)$/.test(token.text) && MELEE.some((verb) => verb === before?.is)) return 'filler';
  if (before?.is === 'heat' && isVerb(token.is) && next && isMeasure(next)) return 'filler';
  return token.is;
}

function helps(phrase: Phrase, verb: Verb, token: Token): boolean {
  if (!phrase.verb) return true;
  if (verb === 'heat' || verb === 'overheat') {
    if (phrase.things.every(isMeasure) && ['hold', 'advance', 'heat', ...HELPERS].includes(phrase.verb)) return true;
  }
  if (!HELPERS.includes(phrase.verb) || phrase.things.length > 0) return false;
  // "Don't move shoot B1" has lost its comma, and so has "stay shoot B1".
  return verb !== 'fire' || (phrase.verb !== 'stay' && (!phrase.negated || isGerund(token)));
}

/** "Sato attacks B1" and "the Locust chasing Sato" order nothing, unlike "keep B1 busy" and "B1 first". */
function isRemark(phrase: Phrase, verb: Verb, token: Token, before: Token | undefined): boolean {
  // "Don't shoot at long range" is not "don't shoot".
  if (
    phrase.negated &&
    phrase.verb === 'fire' &&
    ['first', 'away', 'flank', 'fire'].includes(verb) &&
    !isGerund(token) &&
    !(verb === 'fire' && before?.is === 'fire')
  )
    return true;
  if (
    /^\S{3,}ed\b(?<!proceed|exceed|speed|bleed|shred|pinned|occupied|planted|parked|hunkered|entrenched|ranged|anchored)/.test(
      token.text,
    )
  )
    return true;
  if (before?.is !== 'unit' || verb === 'first' || verb === 'away' || token.text === 'boot') return false;
  const isInflected = isGerund(token) || /^\S+[^s ]s\b(?<!focus|guns|weapons)/.test(token.text);
  if (verb === 'flank') return /^(out)?flank(s|ing)/.test(token.text) || phrase.negated;
  if (phrase.verb) return isInflected && (verb !== 'fire' || phrase.verb === 'fire') && verb !== 'stay';
  return (
    phrase.things.at(-1)?.after === undefined &&
    (verb !== 'fire' ||
      isInflected ||
      before.mention.foes.length === 0 ||
      (!before.mention.rule && !/^(busy|occupied|must die|pinned|tied)/.test(token.text)))
  );
}

/**
 * A negation covers the next verb, and further verbs joined to it by "or" or "to".
 * A comma, "and", "but" or "then" ends it.
 */
export function phrasesOf(allTokens: Token[]): Phrase[] {
  const tokens = allTokens.filter(({ is }) => is !== 'article' && is !== 'filler');
  const hedges = new Map(
    allTokens.flatMap(({ text }, index) =>
      HEDGES.test(text) ? [[allTokens.slice(0, index).findLast((each) => tokens.includes(each)), text] as const] : [],
    ),
  );
  const phrases: Phrase[] = [];
  let phrase: Phrase = { text: '', negated: false, things: [], riders: [] };
  let joiner: Token | undefined;
  let after: string | undefined;

  /** A bare noun goes on with the verb before it: "ignore B1 and B2", "anything but the Atlas". */
  function continueLast() {
    const last = phrases.at(-1);
    const [thing] = phrase.things;
    // In "not the Atlas, the Locust" the second name corrects the first.
    if (phrase.verb || !last || !thing || (!last.verb && joiner?.text === ',')) return;
    // In "save the AC, lasers on B1" the lasers are not saved.
    const isAimed =
      thing.is === 'weapon' && (phrase.only || thing.after || phrase.things.length > 1 || joiner?.text === ',');
    if (isAimed || (thing.is === 'unit' && thing.after && last.verb !== 'fire')) return;
    if (joiner?.is === 'but' && !phrase.negated && last.things.some(({ is }) => is === 'anyone')) {
      if (last.negated || last.verb === 'ignore') phrases.pop();
      phrase = { ...phrase, verb: last.verb, text: last.text, negated: !last.negated };
    } else if (joiner?.is === 'but' && !thing.after && !phrase.only && !last.things.some(({ is }) => is === 'weapon')) {
      phrase.negated = true;
    } else if (
      joiner &&
      (!phrase.negated || (joiner.is === 'or' && last.negated)) &&
      last.things.some(({ is }) => is === thing.is || is === 'ammo')
    ) {
      phrase = {
        ...phrase,
        verb: last.verb,
        text: last.text,
        negated: last.negated,
        only: phrase.only || last.only,
        continued: true,
      };
    }
  }

  function next(negated: boolean, joinedBy?: Token) {
    continueLast();
    const said = phrase.verb !== undefined || phrase.things.length > 0 || phrase.riders.length > 0;
    const links = [said ? undefined : phrase.link, joinedBy && (joinedBy.text === ',' ? ',' : joinedBy.is)];
    const link = LINKS.findLast((each) => links.includes(each));
    const failed = (joinedBy?.is === 'else' ? joinedBy.failed : undefined) ?? (said ? undefined : phrase.failed);
    if (said) phrases.push(phrase);
    joiner = said || joiner?.is !== 'but' ? joinedBy : joiner;
    phrase = { text: '', negated, things: [], riders: [], link, failed };
    after = undefined;
  }

  for (const [index, token] of tokens.entries()) {
    const is = classOf(token, tokens[index - 1], tokens[index + 1]);
    if (token.is === 'rider') phrase.riders.push(token.wish);
    else if (is === 'and' || is === 'but' || is === 'later' || is === 'else') next(false, token);
    else if (is === 'or') next(phrase.negated || phrase.riders.some(({ text }) => FORBIDS.test(text)), token);
    else if (is === 'only') phrase.only = true;
    else if (is === 'preposition') after = token.text;
    else if (is === 'not') {
      // "Stay out of melee" does not say to stay.
      const idle =
        phrase.things.length + phrase.riders.length === 0 &&
        (!phrase.verb || (HELPERS.includes(phrase.verb) && token.text === 'out of'));
      if (idle) phrase = { ...phrase, verb: undefined, text: '', negated: !phrase.negated };
      else next(true);
    } else if (isVerb(is)) {
      const remark = phrase.remark || isRemark(phrase, is, token, tokens[index - 1]);
      if (!helps(phrase, is, token)) {
        const linked = phrase.negated && after !== undefined && token.text !== 'flank';
        const shunned =
          phrase.verb === 'away' &&
          phrase.things.length === 0 &&
          MELEE.includes(is) &&
          (after === 'from' || phrase.text === 'clear of');
        // "Don't engage in melee" forbids the melee, not the engaging.
        if (!(linked && MELEE.includes(is))) next(linked || shunned);
      }
      phrase = { ...phrase, verb: is, text: token.text, remark };
      after = undefined;
    } else if (isThing(token)) {
      phrase.things.push({ ...token, after });
      phrase.text ||= token.text;
      after = undefined;
    }
    if (phrase.negated) phrase.hedge ??= hedges.get(token);
  }
  // An "otherwise" that leads nowhere is kept, to be refused.
  next(false);
  return phrase.link === 'else' ? [...phrases, phrase] : phrases;
}
