import { ok, type Result, refuse } from '../../rules/result.js';
import { quoted } from '../spelling.js';
import { HOSTILE, isStrike, type Parts, STRIKES } from './parts.js';
import type { Details, Phrase, Wish } from './stages.js';

/** Other words for shooting, such as "waste" and "drop", mean that only of a foe. */
export const PLAINLY_FIRE =
  /fir(e|ing)|focus|concentrat|target|aim|shoot|shot|attack|engag|fight|kill|open up|let (it )?(rip|loose)|blast|unload|suppress|harass|snip|strike|destroy|hell/;

export const keepWith = (friend: string | undefined): Details => ({ follow: friend === 'me' ? undefined : friend });

/** What a phrase with a "don't" asks for. A ban is outright, so "don't shoot too much" is not one. */
export function forbid(phrase: Phrase, parts: Parts): Result<Wish> {
  const ban = banIn(phrase, parts);
  if (!ban.ok || !phrase.hedge || phrase.verb === 'leave' || phrase.verb === 'budge') return ban;
  const { order, spared, details } = ban.value;
  return order || spared || details?.holdFire || details?.ignore || details?.jump === false
    ? refuse(
        `I cannot tell how much ${quoted(`not ${phrase.text} ${phrase.hedge}`)} allows. Forbid it, or give a limit.`,
      )
    : ban;
}

function banIn(
  { verb, text }: Phrase,
  { foes, choices, arms, friend, at, terrain, place, weapons, has }: Parts,
): Result<Wish> {
  const wish = (asked: Omit<Wish, 'text'>) => ok({ text: `not ${text}`, ...asked });
  const [foe] = foes;
  if (verb === 'leave' || verb === 'budge') {
    if (friend) return wish({ order: 'follow', details: keepWith(friend) });
    return wish(foe ? { targets: choices } : { [terrain ? 'leaning' : 'order']: 'hold', details: { terrain, at } });
  }
  if (place)
    return refuse(`An order cannot rule out a place, as ${quoted(`not ${text}`)} does. Say where to go instead.`);
  if (isStrike(verb)) return wish({ barred: STRIKES[verb], about: foe });
  switch (verb) {
    case 'assault':
      return wish({
        rulesOut: ['assault', 'engage'],
        about: foe,
        details: /^(rush|storm|blitz)/.test(text) ? {} : { noMelee: true },
      });
    case 'jump':
      return wish({ details: { jump: false } });
    case 'eject':
      return wish({ details: { eject: false } });
    case 'withdraw':
      return wish({ details: { withdraw: false, withdrawIf: [] }, about: foe });
    case 'fallBack':
      return wish({ rulesOut: ['fall back'], details: { withdraw: false }, about: foe });
    case 'spot':
      return foe
        ? refuse(`I cannot tell what to do in place of spotting ${foe}. Say that instead.`)
        : wish({ rulesOut: ['spot'] });
    case 'flank':
      return wish({ details: { flank: false } });
    case 'away':
    case 'kite':
      return wish({ details: { keepAway: false } });
    case 'holdFire':
      return wish({ fires: true });
    case 'spare':
    case 'ignore':
      return wish({ fires: true, targets: choices });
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
      if (/^(run|sprint)/.test(text) && !foe) return wish({ details: { run: false } });
      if (
        !foe &&
        !has('it') &&
        !has('anyone') &&
        !/^(mov|go|relocat|reposition|proceed|shift|step|driv|fly)/.test(text)
      )
        return refuse(`I cannot tell what ${quoted(`not ${text}`)} rules out. Say don't move, or don't run.`);
      return wish(
        foe || has('it') || has('anyone') ? { rulesOut: ['assault', 'engage'], about: foe } : { order: 'hold' },
      );
  }
  if (weapons.length > 0) return wish({ spared: { names: weapons, arms } });
  if (foe) return wish({ details: { ignore: foes } });
  if (choices.length > 0)
    return refuse(`Only a foe that is named can be left alone, and ${quoted(`not ${text}`)} names none.`);
  if (has('others') || verb === 'first') return wish({});
  if (HOSTILE.includes(verb) && PLAINLY_FIRE.test(text) && !friend) return wish({ details: { holdFire: true } });
  return refuse(`I cannot tell what ${quoted(`not ${text}`)} rules out. Say what to do instead.`);
}
