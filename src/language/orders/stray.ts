// A phrase may hold only what its verb can use. Anything else would be dropped, and the order misread.

import type { UnitId } from '../../rules/units/unit.js';
import { isGround, type Verb } from './lexicon.js';
import { isStrike, MOVING, type Parts } from './parts.js';
import type { Phrase, Thing, Wish } from './stages.js';

const AIMED = 'at|on|upon|against|vs|versus|into|onto|to|toward|towards|for|down|up|of|out of|with|in';
const BESIDE = `${AIMED}|near|beside|next to|alongside|by`;

/** The prepositions that can lead to a foe. */
function leadsToFoe(verb: Verb | undefined): string {
  if (verb === 'fallBack' || verb === 'withdraw') return 'from|of';
  if (verb === undefined) return 'at|on|upon|against|vs|versus|into|onto|to|toward|towards|for|with';
  if (verb === 'away') return `${AIMED}|from`;
  if (verb === 'guard' || verb === 'watch' || verb === 'hide') return `${AIMED}|from`;
  if (verb === 'move' || verb === 'advance' || verb === 'jump') return `${BESIDE}|from`;
  return verb === 'fire' || verb === 'engage' || verb === 'snipe' ? AIMED : BESIDE;
}

/** A unit goes into the place that it is given, so a place that it is to shun, leave or only pass is of no use. */
function isNoGoal({ verb, text }: Phrase, parts: Parts, { is, after = '' }: Thing): boolean {
  if (after === 'off' || after === 'front of' || text === 'clear of') return true;
  if (is === 'water' && /^(near|by|beside|next to|alongside)$/.test(after)) return true;
  if (is === 'hill' && after === 'down') return true;
  if (verb === 'withdraw' && (/^(via|through|along)$/.test(after) || /^(leav|exit|off)/.test(text))) return true;
  return (
    MOVING.includes(verb) &&
    is !== 'hex' &&
    parts.at === undefined &&
    parts.choices.length === 0 &&
    /^(through|via)$/.test(after)
  );
}

/** "Drop the AC" and "kill its AC" do not say to fire it. */
const DONE_TO_A_WEAPON = /^(drop|kill|destroy|disabl|crippl|tak.* out|knock|get rid)/;

function isMisplaced(phrase: Phrase, parts: Parts, thing: Thing, index: number): boolean {
  const { verb, text, things, negated } = phrase;
  if ((thing.is === 'hex' || isGround(thing.is)) && isNoGoal(phrase, parts, thing)) return true;
  const { is, after } = thing;
  const isFriend = is === 'me' || (is === 'unit' && thing.mention.friends.some(({ id }) => id === parts.friend));
  if (isFriend)
    return after === 'off' || after === 'from' || (parts.choices.length > 0 && (!verb || verb === 'move') && index > 0);
  if (is === 'unit') {
    if (thing.mention.rule && (verb === 'follow' || verb === 'guard') && index === 0) return true;
    if (after) return (negated && after === 'from' && verb === 'move') || !leadsToFoe(verb).split('|').includes(after);
    return text === 'hold' && index === 0;
  }
  // "Head over to 0507" and "over there" go somewhere. "Over the hill" and "past the Atlas" do not say where.
  if (is === 'over' && verb !== 'heat' && verb !== 'overheat') {
    const next = things[index + 1];
    return (
      next !== undefined && !next.after && next.is !== 'here' && (next.is === 'unit' || !parts.place || verb === 'fire')
    );
  }
  if (is === 'hex') return verb === 'flank' && parts.at !== undefined;
  if (is === 'weapon') return isStrike(verb) || (!after && parts.choices.length === 0 && DONE_TO_A_WEAPON.test(text));
  // Ground is where to shoot from, and never what to shoot at.
  return (
    isGround(is) &&
    verb === 'fire' &&
    parts.terrain !== undefined &&
    !/^(from|in|on|atop|inside|top of|edge of)$/.test(after ?? '')
  );
}

function isUnused({ verb }: Phrase, parts: Parts, thing: Thing, wish: Wish | undefined): boolean {
  const { details = {}, targets = [], about, using, spared, order, leaning } = wish ?? {};
  if (thing.is === 'weapon' || thing.is === 'ammo') return !(spared || (using && thing.is === 'weapon'));
  if (thing.is === 'under' || (thing.is === 'atMost' && thing.text !== 'up to')) return details.maxHeat === undefined;
  if (thing.is === 'hex') return parts.at !== undefined && details.at === undefined;
  if (thing.is !== 'unit') return false;
  // "Leave the Atlas to Sato" needs nothing of Sato.
  if (thing.mention.friends.some(({ id }) => id === parts.friend))
    return (order ?? leaning) !== 'follow' && !((verb === 'leave' || verb === 'ignore') && details.ignore);
  const isUsed = (id: UnitId) => id === about || id === details.from || details.ignore?.includes(id);
  return targets.length === 0 && !(parts.foes.length > 0 && parts.foes.every(isUsed));
}

/** The first thing in the phrase that its wish does not account for. */
export const strayIn = (phrase: Phrase, parts: Parts, wish: Wish | undefined): Thing | undefined =>
  phrase.things.find(
    (thing, index) => isMisplaced(phrase, parts, thing, index) || isUnused(phrase, parts, thing, wish),
  );
