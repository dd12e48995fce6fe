import { WEAPON_NAMES } from '../../rules/equipment/catalogue.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import type { UnitId } from '../../rules/units/unit.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { quoted } from '../spelling.js';
import { HOSTILE, isStrike, type Parts, partsOf, STRIKES } from './parts.js';
import type { Phrase } from './phrases.js';

type Order = StandingOrder['order'];
export type Details = Omit<StandingOrder, 'order'>;

/** What one phrase asks for. */
export interface Wish {
  text: string;
  /** An order in so many words. Two different ones contradict each other. */
  order?: Order;
  /** The order that is meant unless the rest says otherwise: "cover me", "kick it". */
  leaning?: Order;
  /** Orders that it cannot go with. */
  rulesOut?: Order[];
  details?: Details;
  /** The foe that is meant if no other is named. */
  about?: UnitId;
  fires?: boolean;
  /** It names where to go, so a later "hold" means on arrival. */
  arrives?: boolean;
  barred?: StandingOrder['melee'];
}

/** Heat has no effect up to here. */
const COOL = 4;
const UNDER_SHUTDOWN = 13;

function heatWish({ verb, text, negated, things }: Phrase, { has }: Parts): Result<Wish> {
  const limit = things.find((thing) => thing.is === 'number')?.value;
  const caps = limit === undefined ? verb === 'heat' || negated : has('over') ? negated : !(negated && has('under'));
  if (!caps) return refuse(`${quoted(text)} needs an upper limit. Try keep heat under 5.`);
  if (limit === undefined) return ok({ text, details: { maxHeat: verb === 'shutDown' ? UNDER_SHUTDOWN : COOL } });
  if (limit > 99) return refuse(`${quoted(String(limit))} is past the heat scale. Try keep heat under 14.`);
  const below = has('under') || (negated && !has('over'));
  return ok({ text, details: { maxHeat: Math.max(0, below ? limit - 1 : limit) } });
}

const keepWith = (friend: string | undefined): Details => ({ follow: friend === 'me' ? undefined : friend });

function forbid({ verb, text }: Phrase, { foes, friend, at, terrain, place, weapons, has }: Parts): Result<Wish> {
  const wish = (asked: Omit<Wish, 'text'>) => ok({ text: `not ${text}`, ...asked });
  const [foe] = foes;
  if (verb === 'leave' || verb === 'budge') {
    if (friend) return wish({ order: 'follow', details: keepWith(friend) });
    return wish(
      foe ? { details: { target: foe } } : { [terrain ? 'leaning' : 'order']: 'hold', details: { terrain, at } },
    );
  }
  if (place)
    return refuse(`An order cannot rule out a place, as ${quoted(`not ${text}`)} does. Say where to go instead.`);
  if (isStrike(verb)) return wish({ barred: STRIKES[verb], about: foe });
  switch (verb) {
    case 'assault':
      return wish({ rulesOut: ['assault', 'engage'], about: foe });
    case 'jump':
      return wish({ details: { jump: false } });
    case 'eject':
      return wish({ details: { eject: false } });
    case 'withdraw':
    case 'fallBack':
      return wish({ details: { withdraw: false } });
    case 'flank':
      return wish({ details: { flank: false } });
    case 'away':
    case 'kite':
      return wish({ details: { keepAway: false } });
    case 'holdFire':
      return wish({ fires: true });
    case 'spare':
    case 'ignore':
      return wish({ fires: true, details: { target: foe } });
    case 'hold':
    case 'stay':
      return wish({ rulesOut: ['hold'] });
    case 'follow':
    case 'guard':
    case 'chase':
      return wish(foe || verb === 'chase' ? { about: foe } : { rulesOut: ['follow'] });
    case 'oppose':
      return wish({ rulesOut: ['oppose'] });
    case 'advance':
      return wish({ leaning: 'hold', rulesOut: ['advance'] });
    case 'move':
      return wish(
        foe || has('it') || has('anyone') ? { rulesOut: ['assault', 'engage'], about: foe } : { order: 'hold' },
      );
  }
  if (weapons.length > 0) return wish({ details: { spare: weapons } });
  if (foe) return wish({ details: { ignore: foes } });
  if (has('others') || verb === 'first') return wish({});
  if (verb && HOSTILE.includes(verb) && !friend) return wish({ details: { holdFire: true } });
  return refuse(`I cannot tell what ${quoted(`not ${text}`)} rules out. Say what to do instead.`);
}

function ask(phrase: Phrase, parts: Parts): Result<Wish | undefined> {
  const { text, things } = phrase;
  const { foes, friend, at, terrain, place, weapons, has } = parts;
  const [target] = foes;
  const aimed = target !== undefined || has('anyone') || has('it');
  const spare = phrase.only && weapons.length > 0 ? WEAPON_NAMES.filter((name) => !weapons.includes(name)) : undefined;
  const wish = ({ details, ...asked }: Omit<Wish, 'text'>) =>
    ok({ text, ...asked, details: { target, at, terrain, spare, ...details } });
  const following = (firmness: 'order' | 'leaning') => wish({ [firmness]: 'follow', details: keepWith(friend) });
  // Ground can be kept to under any order, so "go into the woods" leaves room for "and kick it".
  const going = (details?: Details) =>
    wish({
      [terrain && at === undefined ? 'leaning' : 'order']: 'advance',
      rulesOut: ['hold'],
      arrives: true,
      details,
    });

  let { verb } = phrase;
  if (verb === 'eject' && target) verb = 'punch';
  if (verb === 'dfa' && place && !aimed) verb = 'jump';
  if (verb === 'push' && !(things[0] && aimed && !things[0].after)) verb = 'move';
  if ((verb === 'charge' || verb === 'assault') && place && !aimed) verb = 'move';
  if (isStrike(verb)) {
    const moves = verb === 'charge' || verb === 'dfa';
    return wish({ [moves ? 'order' : 'leaning']: 'assault', details: { melee: STRIKES[verb] } });
  }
  switch (verb) {
    case 'assault':
      return friend && !target ? following('order') : wish({ order: 'assault' });
    case 'oppose':
      return wish({ order: 'oppose' });
    case 'kite':
      return wish({ order: 'oppose', details: { keepAway: true } });
    case 'snipe':
      return wish({ fires: true, details: { keepAway: true } });
    case 'engage':
      return wish({ leaning: 'engage', fires: true });
    case 'fire':
      if (at !== undefined && !aimed && things.every(({ after }) => after !== 'from')) {
        return refuse(`${quoted(text)} needs a foe, not a hex. Name the unit, or use advance for the hex.`);
      }
      return friend ? following('leaning') : wish({ fires: true });
    case 'first':
      return target || place ? wish({}) : ok(undefined);
    case 'chase':
      return friend ? following('order') : place && !aimed ? going() : wish({ rulesOut: ['hold'] });
    case 'hold':
    case 'stay':
      if (weapons.length > 0 && !target) return wish({ details: { spare: spare ?? weapons } });
      if (friend) return following('order');
      if (at !== undefined || has('objective')) return wish({ order: 'advance', arrives: true });
      if (verb === 'stay' && target) return wish({});
      return wish({ [terrain ? 'leaning' : 'order']: 'hold' });
    case 'advance':
    case 'move':
      if (friend && at === undefined && !has('objective')) return following('order');
      if (text === 'run' && things.length === 0)
        return refuse('"run" could mean towards or away. Say advance, assault or withdraw.');
      if (place) return verb === 'advance' ? wish({ order: 'advance', arrives: true }) : going();
      if (aimed) return wish({ rulesOut: ['hold'] });
      return verb === 'advance' ? wish({ order: 'advance' }) : wish({ leaning: 'advance', rulesOut: ['hold'] });
    case 'hide':
      return wish({ leaning: 'advance', arrives: true, details: { terrain: terrain ?? 'cover', target: undefined } });
    case 'leave':
    case 'ignore':
      if (target) return ok({ text, details: { ignore: foes } });
      if (verb === 'leave' && things.length === 0) return wish({ details: { withdraw: true } });
      if (has('others') || has('anyone')) return ok(undefined);
      break;
    case 'withdraw':
    case 'fallBack':
      if (friend) return following('order');

      if (place) return going();
      if (verb === 'withdraw' && !aimed)
        return wish({ rulesOut: ['hold', 'assault', 'follow', 'advance'], details: { withdraw: true } });
      return wish({ about: target, rulesOut: ['assault'], details: { keepAway: true, target: undefined } });
    case 'follow':
      if (aimed && !friend) return wish({ rulesOut: ['hold'] });
      return place && !friend ? going() : following('order');
    case 'guard':
    case 'watch':
      if (friend) return following('leaning');
      if (verb === 'guard' && target && things.every(({ after }) => after === undefined)) {
        return refuse(
          `${quoted(text)} needs a friend or a place, and ${target} is an enemy. Try guard me, or oppose ${target}.`,
        );
      }
      if (weapons.length > 0) return wish({ details: { spare: weapons } });
      if (verb === 'watch' && target) return wish({});
      if (at !== undefined || has('objective')) return wish({ order: 'advance', arrives: true });
      return wish({ leaning: 'hold' });
    case 'flank':
      if (friend) return following('order');
      if (terrain && !aimed && text === 'behind')
        return wish({ leaning: 'advance', arrives: true, details: { terrain: 'cover' } });
      return wish({ leaning: 'oppose', rulesOut: ['hold'], details: { flank: true } });
    case 'away':
      if (friend || (place && things.some(({ after }) => after === 'from') && text === 'away')) break;
      return wish({ about: target, rulesOut: ['assault', 'engage'], details: { keepAway: true, target: undefined } });
    case 'jump':
      if (friend) return wish({ order: 'follow', details: { ...keepWith(friend), jump: true } });
      return place ? going({ jump: true }) : wish({ details: { jump: true } });
    case 'spare':
      if (weapons.length > 0) return ok({ text, details: { spare: weapons } });
      if (target) return ok({ text, details: { ignore: foes } });
      break;
    case 'holdFire':
      return ok({
        text,
        details: target ? { ignore: foes } : weapons.length > 0 ? { spare: weapons } : { holdFire: true },
      });
    case 'eject':
      return wish({ details: { eject: true } });
    case undefined:
      // A friend's name alone is who is being spoken to.
      if (friend && things.some(({ after }) => after !== undefined)) return following('order');
      if (at !== undefined || has('objective')) return going();
      if (terrain && things.some(({ after }) => /^(into|onto|towards?|up)$/.test(after ?? ''))) return going();
      return target || terrain || spare ? wish({}) : ok(undefined);
  }
  return refuse(`I cannot tell what ${quoted(text)} applies to. Name a foe or a weapon after it, or say where to go.`);
}

/** Nothing, for a phrase that asks for nothing. */
export function wishOf(phrase: Phrase): Result<Wish | undefined> {
  const parts = partsOf(phrase);
  if (!parts.ok) return parts;
  const { verb, negated } = phrase;
  if (verb === 'heat' || verb === 'overheat' || verb === 'shutDown') return heatWish(phrase, parts.value);
  if (negated) return forbid(phrase, parts.value);
  const [first, second] = new Set(parts.value.foes);
  if (second && verb !== 'ignore' && verb !== 'leave')
    return refuse(`An order takes one foe, not both ${first} and ${second}. Choose one.`);
  return ask(phrase, parts.value);
}
