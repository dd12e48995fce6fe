// Lists of weapons are gathered into one token, whose text the weapons' own reader is given.

import { WEAPON_NAMES } from '../../../rules/equipment/catalogue.js';
import { type Match, saying } from '../patterns.js';
import { NOT, YOU } from './common.js';

const namesIn = ({ tokens }: Match) => [
  ...new Set(tokens.flatMap((token) => (token.is === 'weapon' ? token.names : []))),
];
const gathered = (match: Match) =>
  match.put({
    is: 'weapon',
    names: namesIn(match),
    text: match.text.replace(/\bor\b/g, 'and').replace(/\byour /g, ''),
  });

const PLACE = '(left|right|rear|front|arm|torso|la|ra|lt|rt|ct)';
const COUNT =
  '((<!(heat|to|range|max|under|on|of|than|within|cap|at|keep|stay)> N (x)?|both|all|one|single|pair of) (of)? (the|my|your)?)';
const SPARING = `(${NOT}|save|conserve|spare|hold|easy on|stop)`;
const EVERYTHING = `(everything|all (of)? (my|your|the)? (weapons|guns)|every (weapon|gun)|the (lot|works)) (${YOU} (have|got|have got))?`;

export const WEAPON_LISTS = [
  saying('<(fire|shoot|use|with)> (weapon|weapons)? N ((,|and|to)? N)* =((at|on) U)', (match) =>
    match.put({ is: 'weapon', names: [], text: match.text }),
  ),
  saying(
    `${COUNT}? ${PLACE}* W (x N|N (x|shots)|la|ra|lt|rt|ct|double tap|double|weapons|weapon|rack|racks|launcher|launchers|round|salvo|volley)*`,
    gathered,
  ),
  saying('W ((with|using)? W)+', (match) =>
    match.tokens.slice(1).some((token) => token.is === 'weapon' && token.names.length > 0) && match.has(/with|using/)
      ? undefined
      : gathered(match),
  ),
  // In "shoot B1 with the PPC and the laser at B2", and in "save the AC, lasers only", the last one begins a new phrase.
  saying(`<((U (with|using)|${SPARING} (_)?))> W ((,|and|or|plus|, and) W !((at|on|into) U|only))+`, (match) =>
    match.has(/^W\d+ , W\d+$/) ? undefined : gathered(match),
  ),
  saying(`<!((U (with|using)|${SPARING} (_)?))> W ((,|and|plus|, and) W)+`, gathered),
  // An arrow is read as "then", but from weapons to a foe it aims them.
  saying('<(^ W)> then =(U)', 'at'),
  // Colons and dashes are pauses like any other, so only the alternation shows that "B2: AC; B4: SRM" is two pairs.
  saying('<!(W ,)> U , W (, U , W)+ !((at|on) U)|<!(U ,)> ^ W , U (, W , U)+', ({ words }) =>
    words.replace(/([UW]\d+) , ([UW]\d+)/g, (_, one: string, other: string) =>
      one.startsWith('W') ? `${one} at ${other}` : `${other} at ${one}`,
    ),
  ),
  saying('(use|fire)? {arms W|ammo} sparingly', ({ part }) => `conserve ${part('arms')}`),
  // Weapons that are named are the only ones fired, which is the opposite of what these mean.
  saying('<!(W (_|,)*)> (W (too|as well|also)|also (use|fire|shoot) W)', (match) =>
    match.unclear('does not say what else to fire. Name every weapon, or none.'),
  ),
  saying(`(${EVERYTHING}|all|alpha (strike)?) (,)? (but|except (for)?|apart from|other than|minus|bar) W`, (match) => {
    const left = namesIn(match);
    const text = `all but ${match.tokens[0]?.text}`;
    return match.put({ is: 'weapon', names: WEAPON_NAMES.filter((name) => !left.includes(name)), text });
  }),
];

const alpha = (verb: string) => (match: Match) => `${verb} ${match.asks({ details: { alpha: true } })}`;

/** To a unit that is holding fire, these lift that and change nothing else. */
export const OPENING_FIRE = [
  saying('^ ((open|resume|commence) (fire|firing)|(you)? (may|can) (fire|shoot)) (now|again)? $', (match) => {
    const { holdFire, fireWithin } = match.context.standing ?? {};
    return holdFire || fireWithin !== undefined ? match.asks({ details: { holdFire: false } }) : undefined;
  }),
];

export const ALPHA = [
  saying(
    `(dont (worry|care) about|ignore|forget (about)?|never mind|damn|screw|regardless of|whatever) (the|your|my)? heat`,
    alpha(','),
  ),
  saying(`(with|using) (${EVERYTHING}|all ${YOU} (have|got|have got))`, alpha('')),
  saying(`give {foe U|it|him|them} ${EVERYTHING}`, (match) => alpha(`fire ${match.part('foe')}`)(match)),
  saying('let {foe U} have it', ({ part }) => `fire ${part('foe')}`),
  saying(
    '(a|an)? (full)? (alpha strike|alphastrike|alpha)|all guns blazing|(a)? full (salvo|broadside)',
    alpha('fire'),
  ),
  saying(
    `<(fire|unload|dump|throw|use|unleash)> (${EVERYTHING}|all $)|(${EVERYTHING}|<(fire|shoot)> all|^ all) =((at|on|into) (U|it|him|them))`,
    alpha('fire'),
  ),
  saying(`^ ${EVERYTHING} =(R)|^ all (weapons|guns)`, alpha('fire')),
  saying(
    `(as (much|many) as ${YOU}? (can|possible)|(what|whatever) ${YOU} can|(my|your)? best weapons) =((at|on) U)`,
    'fire',
  ),
];
