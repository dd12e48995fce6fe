// Ceilings on heat, and on the number that a shot needs.

import { weaponsOf } from '../../../rules/units/layout.js';
import { WEAPONS_WITH_AMMO } from '../../weapons/words.js';
import { type Match, saying } from '../patterns.js';
import { AT_MOST, FIRING, HEXES, mostIn, mostShortOf, NOT, TOO_HIGH } from './common.js';

const HOTTEST = 99;

const heat =
  (most: (words: string) => number, lead = '') =>
  (match: Match) => {
    const maxHeat = Math.max(0, most(match.words));
    return maxHeat > HOTTEST
      ? match.unclear('is past the heat scale. Try keep heat under 14.')
      : `${lead} ${match.asks({ details: { maxHeat } })}`;
  };

const HEAT = '(your|my|the)? (heat|temp|temperature) (level)?';
const RISING = '(go|going|get|getting|rise|rising|run|running|climb|push|build)?';
const KEEP = '(keep|keeping|stay|staying|hold|remain|with|(go|run) =(up to))?';
const pastOf = (words: string) => mostShortOf(words.replace(/exceed(ing)?/, 'over'));

export const HEAT_CEILINGS = [
  saying(`(watch|mind) ${HEAT} , ${AT_MOST} $`, heat(mostIn)),
  saying(
    `${NOT} (let|letting)? (${HEAT} ${RISING} (${TOO_HIGH}|(exceed|past) N)|${RISING} (${TOO_HIGH}|(exceed|exceeding|past) N) heat)`,
    heat(pastOf, ','),
  ),
  saying(`${KEEP} (${HEAT} (at|to|of|is)? ${AT_MOST}|(at|to)? ${AT_MOST} heat !(N))`, heat(mostIn)),
  saying(
    `${KEEP} ((max|maximum|cap|limit) ${HEAT}|${HEAT} (cap|limit|ceiling|max|maximum|capped)) (at|to|of|is|,)? N|${KEEP} (N heat|heat N) (max|maximum|tops|at most|or less) !(heat|N)`,
    heat(mostIn),
  ),
];

const NEEDS = `(you|u|i|it|they|its|youd|the|a|an|your|my|need|needs|needing|is|are|would|hit on|hits on|to hit|target number|target numbers|number|numbers|tn|roll|rolls|of)*`;
const CUE = `((on|for|at|with|if|when|where|that|which|needing) ${NEEDS}|(target number|tn|to hit|need) ${NEEDS})`;
const END = `(to hit|shots|shot)? !(${HEXES}|heat|range|away|from|W)`;
const AMMO = '((the|your|my|any)? (ammo|ammunition) (weapons)?|W (ammo)?)';
const USING = `(waste|wasting|use|using|spend|spending|burn|burning|${FIRING})`;
const SAVE = '(save|conserve|hold|keep|spare)';
const UNLESS = `(unless|except|until|till) (on|for)? ${NEEDS}`;
const LONG_ODDS = `((${CUE}|(at|on|for)? (anything|shots) ${CUE}?)? ${TOO_HIGH}|(on|for|needing|(if|when|that) ${NEEDS}) N ((,|or|and) N)*)`;

/** An order has one ceiling for all that uses ammo, so named weapons must be all of that. */
function coversAmmo({ tokens, context: { machine } }: Match): boolean {
  const named = tokens.flatMap((token) => (token.is === 'weapon' ? token.names : []));
  const carried = machine ? weaponsOf(machine.design).map(({ item }) => item) : WEAPONS_WITH_AMMO;
  return named.length === 0 || carried.every((name) => named.includes(name) === WEAPONS_WITH_AMMO.includes(name));
}

const ceiling =
  (key: 'maxNumber' | 'maxAmmoNumber', most: (words: string) => number, lead = '') =>
  (match: Match) => {
    const number = most(match.words);
    if (number < 2 || number > 12) return match.unclear('is not a number that two dice roll. Try only on 9 or less.');
    if (!coversAmmo(match))
      return match.unclear(
        "is a ceiling for some weapons. Give one for all, or for all ammo: don't waste ammo on 11s.",
      );
    const foe = match.part('foe');
    return `${lead} ${foe && `shoot ${foe}`} ${match.asks({ details: { [key]: number } })}`;
  };

export const NUMBER_CEILINGS = [
  saying(`(${NOT} ${USING}?|${SAVE}) ${AMMO} ${LONG_ODDS} ${END}`, (match) =>
    // "Save ammo for 8s" says what to spend it on.
    match.has(/^(save|conserve|hold|keep|spare) .*\bfor \d/)
      ? undefined
      : ceiling('maxAmmoNumber', mostShortOf, ',')(match),
  ),
  saying(
    `((${NOT} ${USING}?|${SAVE}) ${AMMO} ${UNLESS}|${SAVE} ${AMMO} for) ${AT_MOST} ${END}`,
    ceiling('maxAmmoNumber', mostIn, ','),
  ),
  saying(`^ (only)? ${USING}? ${AMMO} (only)? ${CUE} ${AT_MOST} ${END} $`, ceiling('maxAmmoNumber', mostIn)),
  saying(
    `(${NOT} (${FIRING}|bother (firing|shooting)? (with)?|waste shots) ((at)? {foe U})?|hold (your|my)? fire|hold =(anything)|nothing|skip (shots)?|^ (not|never|no) =(on|if|at|N or))
    (${LONG_ODDS}|<(with|skip)> N ((or|and) N)?) ${END}`,
    ceiling('maxNumber', mostShortOf, ','),
  ),
  saying(
    `(${NOT} ${FIRING} ((at)? {foe U})?|hold (your|my)? fire) ${UNLESS} ${AT_MOST} ${END}`,
    ceiling('maxNumber', mostIn, ','),
  ),
  saying(
    `(max|maximum) (target number|tn|to hit (number)?|number) (of|is|,)? N ${END}|(target number|tn) N (max|maximum|tops)`,
    ceiling('maxNumber', mostIn),
  ),
  saying(
    `(only)? (take (the)? shots|shots)? (only)? (${CUE}|<(shots)> of|<(only|shots|fire|shoot|everything|anything)>|^ =(N or)) ${AT_MOST} ${END} (only)?`,
    ceiling('maxNumber', mostIn),
  ),
];
