// Finds the move in a turn, and leaves the rest to the grammar of orders.

import type { Unit } from '../../rules/units/unit.js';
import type { OrderContext } from '../orders/units.js';
import { weaponsAt } from '../weapons/words.js';
import { type Course, readCourse } from './course.js';

const PAUSE = String.raw`\s*(?:(?:[,;.!|\n]|\s[-–—/]+\s|-+>(?!\s*\d)|\b(?:and|then|while|but)\b)\s*)+`;
/** A comma is often left out before these. */
const ATTACK = String.raw`(?<!\b(?:hold|hold my|cease|check|open|return|covering|no|not|don['’]?t|never|to|will|i|torso))\s+(?=(?:fir(?:e|ing)|shoot(?:ing)?|attack|alpha|kick|punch|spot|hold fire|no (?:shooting|firing|shots)|without|(?:torso )?twist)\b)`;
const BREAKS = new RegExp(`${PAUSE}|${ATTACK}`, 'gi');
const MOST_BREAKS = 70;

/** After other words, a move must say that it is one: "LL" and "2" could be weapons, and "B2" a foe. */
const PLAINLY_A_MOVE =
  /^(?:i\s+)?(?:move|go|walk|run|jump|head|back|reverse|forward|stay|stand|turn|to \d{4}|\d{4}|f[fblr\d]*\b)/i;
/** As paths these are one step, which is not what a player means by them in a turn. */
const AN_ORDER = /^(?:i\s+)?(?:advance|leave|(?:go|move|head) (?:back|ahead|forwards?|up)|flank\b.*)$/i;
const CONDITION = /\b(?:if|when|unless|until|once|otherwise|else|or|not|never|don['’]?t)\b/i;

export function splitTurn(text: string, unit: Unit, context: OrderContext): { course?: Course; rest: string } {
  const breaks = [...text.matchAll(BREAKS)].slice(0, MOST_BREAKS);
  const starts = [0, ...breaks.map((found) => found.index + found[0].length)];
  const ends = [...breaks.map(({ index }) => index), text.length].toReversed();
  const isLabel = (word: string) => context.foes.some(({ id }) => id === word.replace(/:$/, '').toUpperCase());
  for (const start of starts) {
    const before = text.slice(0, start);
    if (start > 0 && (!PLAINLY_A_MOVE.test(text.slice(start)) || CONDITION.test(before.split(/[.;]/).at(-1) ?? '')))
      continue;
    for (const end of ends.filter((each) => each > start)) {
      const [move, after] = [text.slice(start, end), text.slice(end)];
      const last = move.split(new RegExp(PAUSE, 'i')).at(-1) ?? '';
      const next =
        after
          .toLowerCase()
          .match(/[a-z]+|\d+/g)
          ?.filter((word) => word !== 'and') ?? [];
      const beginsWeapons = /^(?:ll|\d)$/i.test(last) && weaponsAt(next, 0, false);
      if (isLabel(last) || beginsWeapons || AN_ORDER.test(move)) continue;
      const course = readCourse(move, unit, context);
      if (course.ok)
        return { course: course.value, rest: `${before} , ${after.replace(/^[\s,.;]*(?:and\s+)?then\b/i, '')}` };
    }
  }
  return { rest: text };
}
