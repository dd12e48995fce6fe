import { ok, type Result, refuse } from '../../rules/result.js';
import { quoted } from '../spelling.js';
import { forbid, keepWith, PLAINLY_FIRE } from './forbidding.js';
import { isStrike, MOVING, type Parts, partsOf, STRIKES } from './parts.js';
import type { Details, Phrase, Wish } from './stages.js';
import { strayIn } from './stray.js';

/** Heat has no effect up to here. */
const COOL = 4;
const UNDER_SHUTDOWN = 13;

function heatWish({ verb, text, negated, things }: Phrase, { has }: Parts): Result<Wish> {
  const limit = things.find((thing) => thing.is === 'number')?.value;
  const caps =
    limit === undefined
      ? (verb === 'heat' || negated) && !has('atMost')
      : has('over')
        ? negated
        : !(negated && has('under'));
  if (!caps) return refuse(`${quoted(text)} needs an upper limit. Try keep heat under 5.`);
  if (limit === undefined) return ok({ text, details: { maxHeat: verb === 'shutDown' ? UNDER_SHUTDOWN : COOL } });
  if (limit > 99) return refuse(`${quoted(String(limit))} is past the heat scale. Try keep heat under 14.`);
  const below = has('under') || (negated && !has('over'));
  return ok({ text, details: { maxHeat: Math.max(0, below ? limit - 1 : limit) } });
}

function ask(phrase: Phrase, parts: Parts): Result<Wish | undefined> {
  const { text, things } = phrase;
  const { foes, choices, arms, friend, at, via, terrain, place, weapons, has } = parts;
  const [target] = choices;
  const named = arms.length > 0 ? { arms, names: weapons } : undefined;
  const aimed = target !== undefined || has('anyone') || has('it');
  const spared = { arms, names: weapons };
  const wish = ({ details, ...asked }: Omit<Wish, 'text'>) =>
    ok({ text, targets: choices, using: named, ...asked, details: { at, via, terrain, ...details } });
  const following = (firmness: 'order' | 'leaning') => wish({ [firmness]: 'follow', details: keepWith(friend) });
  // Ground can be kept to under any order, so "go into the woods" leaves room for "and kick it".
  const going = (details?: Details) =>
    wish({
      [terrain && at === undefined ? 'leaning' : 'order']: 'advance',
      rulesOut: ['hold'],
      arrives: true,
      details,
    });

  const fallingBack = (firmness: 'order' | 'leaning', details?: Details) =>
    foes.length > 1
      ? refuse(`${quoted(text)} needs one foe to keep away from. Name it, or name none to keep away from all.`)
      : wish({ [firmness]: 'fall back', targets: [], details: { from: foes[0], ...details } });
  const flees = things.some(({ is, after }) => /^(unit|it|anyone)$/.test(is) && after === 'from');

  let { verb } = phrase;
  if (flees && !friend && !place && MOVING.includes(verb))
    return fallingBack('order', verb === 'jump' ? { jump: true } : {});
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
    case 'spot':
      return wish({ order: 'spot' });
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
      if (things.length === 0 && phrase.riders.length === 0 && !PLAINLY_FIRE.test(text)) break;
      return friend ? following('leaning') : wish({ fires: true });
    case 'first':
      return target || place ? wish({ using: undefined }) : ok(undefined);
    case 'chase':
      return friend ? following('order') : place && !aimed ? going() : wish({ rulesOut: ['hold'] });
    case 'hold':
    case 'stay':
      if (weapons.length > 0 && !target) return phrase.only ? wish({}) : wish({ spared, using: undefined });
      if (friend) return following('order');
      if (at !== undefined || has('objective')) return wish({ order: 'advance', arrives: true });
      if (verb === 'stay' && target) return wish({});
      return wish({ [terrain ? 'leaning' : 'order']: 'hold' });
    case 'advance':
    case 'move':
      if (friend && flees) break;
      if (friend && at === undefined && !has('objective')) return following('order');
      if (text === 'run' && things.length === 0)
        return refuse('"run" could mean towards or away. Say advance, assault or withdraw.');
      if (place) return verb === 'advance' ? wish({ order: 'advance', arrives: true }) : going();
      if (aimed) return wish({ rulesOut: ['hold'] });
      return verb === 'advance' ? wish({ order: 'advance' }) : wish({ leaning: 'advance', rulesOut: ['hold'] });
    case 'hide':
      return wish({ leaning: 'advance', arrives: true, targets: [], details: { terrain: terrain ?? 'cover' } });
    case 'leave':
    case 'ignore':
      if (target) return ok({ text, details: { ignore: foes } });
      if (verb === 'leave' && things.length === 0) return wish({ details: { withdraw: true } });
      if (has('others') || has('anyone')) return ok(undefined);
      break;
    case 'withdraw':
    case 'fallBack':
      if (friend && !flees) return following('order');
      if (friend) break;
      if (place) return going();
      if (verb === 'withdraw' && !aimed)
        return wish({ rulesOut: ['hold', 'assault', 'follow', 'advance'], details: { withdraw: true } });
      return fallingBack('order');
    case 'follow':
      if (aimed && !friend) return wish({ rulesOut: ['hold'] });
      return place && !friend ? going() : following('order');
    case 'guard':
    case 'watch':
      if (friend) return following('leaning');
      if (verb === 'guard' && target && things.every(({ after }) => after === undefined)) {
        return refuse(
          `${quoted(text)} needs a friend or a place, and not an enemy. Try guard me, or oppose ${foes[0] ?? 'B1'}.`,
        );
      }
      if (weapons.length > 0) return wish({ spared, using: undefined });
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
      if ((flees && text === 'away') || text === 'clear of') return fallingBack('order');
      return wish({
        about: foes[0],
        rulesOut: ['assault', 'engage'],
        details: { keepAway: true },
        ...(foes.length === 1 && { targets: [] }),
      });
    case 'jump':
      if (friend) return wish({ order: 'follow', details: { ...keepWith(friend), jump: true } });
      return place ? going({ jump: true }) : wish({ details: { jump: true } });
    case 'spare':
      if (weapons.length > 0) return ok({ text, spared });
      if (target) return ok({ text, details: { ignore: foes } });
      break;
    case 'holdFire':
      if (weapons.length > 0) return ok({ text, spared });
      return ok({ text, details: target ? { ignore: foes } : { holdFire: true } });
    case 'eject':
      return wish({ details: { eject: true } });
    case undefined:
      if (friend && things.some(({ after }) => after !== undefined)) return following('order');
      if (at !== undefined || has('objective')) return going();
      if (terrain && things.some(({ after }) => /^(into|onto|towards?|up)$/.test(after ?? ''))) return going();
      return target || terrain || named ? wish({ fires: named && target !== undefined }) : ok(undefined);
  }
  return refuse(`I cannot tell what ${quoted(text)} applies to. Name a foe or a weapon after it, or say where to go.`);
}

function ownWish(phrase: Phrase, parts: Parts): Result<Wish | undefined> {
  const { verb, negated, things } = phrase;
  if (verb === 'heat' || verb === 'overheat' || verb === 'shutDown') return heatWish(phrase, parts);
  if (!verb && things.length === 0) return ok(undefined);
  return negated ? forbid(phrase, parts) : ask(phrase, parts);
}

/** What the phrase asks for, and then what the sayings in it do. */
export function wishesOf(phrase: Phrase): Result<Wish[]> {
  const { text, negated, riders, remark, link } = phrase;
  if (remark) return refuse(`${quoted(text)} does not read as an order there. Say what to do, in a phrase of its own.`);
  if (negated && riders[0])
    return refuse(`I cannot tell what ${quoted(`not ${riders[0].text}`)} rules out. Say what to do instead.`);
  const parts = partsOf(phrase);
  if (!parts.ok) return parts;
  const own = ownWish(phrase, parts.value);
  if (!own.ok) return own;
  const spare = strayIn(phrase, parts.value, own.value);
  if (spare)
    return refuse(
      `I cannot tell what ${quoted([spare.after, spare.text].filter(Boolean).join(' '))} has to do with the order. Say it another way, or leave it out.`,
    );
  const ifAdjacent = riders.some((rider) => rider.ifAdjacent);
  const wish = own.value ?? (link === 'else' ? { text } : undefined);
  const wishes = [...(wish ? [ifAdjacent ? { ...wish, leaning: undefined, ifAdjacent } : wish] : []), ...riders];
  return ok(wishes.map((each) => ({ ...each, phrase })));
}
