import { isUnderWater, stanceOf } from '../../rules/board/sight.js';
import { type Field, foesOf, nearestOpponent } from '../../rules/field.js';
import { oncePer } from '../../rules/remembered.js';
import type { Design } from '../../rules/units/design.js';
import { newMachine, pointsLeft } from '../../rules/units/machine.js';
import { isActive, otherSide, type Side, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { Directive } from '../planner.js';
import { type Style, styleOf, TUNING, VETERAN } from '../tuning.js';
import { stakeIn, wardsOf } from './stakes.js';

/** How a unit sees the battle as a whole. */
export interface Outlook {
  style: Style;
  /** Its foes have yet to move for the coming Fire phase. */
  movesFirst: boolean;
  /** In rounds: how far the battle has fallen behind a brisk one, and more as time runs out on its side. */
  impatience: number;
  /** From 1 down to 0, as impatience outgrows its patience. */
  composure: number;
  /** What a point of damage taken counts against a point dealt. */
  caution: number;
  /** How much it wants to hit a foe, beyond what the hit does to the foe's strength. */
  priority(foe: Unit): number;
}

/** With more, a foe near an objective would outweigh an order. The rest are scaled down instead. */
const HIGHEST_PRIORITY = 2;
/** A foe that has broken will not fire again, and one under water may never come up. */
const OUT_OF_IT = 0.15;
const WARD_CAUTION = 1.5;
/** Each round nearer to the limit than this adds so much impatience. */
const HURRY = { rounds: 8, impatience: 2 };

const pointsWhenNew = oncePer((design: Design) => pointsLeft(newMachine(design)));

interface Standing {
  /** The share of its armour and structure that is gone, or out of the fight. */
  lost: number;
  /** Both numbers and armour count, as guns that outnumber their foes also outlast them. */
  strength: number;
}

function standingOf({ units }: Field, side: Side, broken: readonly UnitId[]): Standing {
  let [left, whole, fighting] = [0, 0, 0];
  for (const unit of units) {
    if (unit.side !== side) continue;
    whole += pointsWhenNew(unit.design);
    if (!isActive(unit) || broken.includes(unit.id)) continue;
    left += pointsLeft(unit);
    fighting++;
  }
  return { lost: 1 - left / (whole || 1), strength: left * fighting };
}

/**
 * Battles end because whoever is not getting anywhere closes in, and not because it stops minding fire.
 * A side that wins when time runs out has no reason to.
 */
function impatienceOf(field: Field, side: Side, roundsEarned: number): number {
  const behind = Math.max(0, field.round - roundsEarned);
  const { roundLimit } = field.rules;
  if (roundLimit === null) return behind;
  const hasTask = (who: Side) => field.objectives.some((each) => each.side === who && each.decisive);
  if (hasTask(otherSide(side)) && !hasTask(side)) return Math.min(behind, TUNING.patience);
  return behind + HURRY.impatience * Math.max(0, HURRY.rounds - (roundLimit - field.round));
}

export function outlookOf(field: Field, unit: Unit, directive: Directive): Outlook {
  const { movesLast = unit.side === 'players', skill = 'regular', broken = [] } = directive;
  const style = styleOf(skill, !movesLast);
  const [own, other] = [standingOf(field, unit.side, broken), standingOf(field, otherSide(unit.side), broken)];
  const earned = TUNING.credit * Math.max(own.lost, other.lost) + (skill === 'veteran' ? VETERAN.patience : 0);
  const impatience = impatienceOf(field, unit.side, earned);
  // An even trade is a gain to the stronger side, and only a gamble can save one that is far weaker.
  const odds = (own.strength + 1) / (other.strength + 1);
  const boldness = odds > 1 ? odds ** TUNING.confidence : odds ** -TUNING.desperation;
  const composure = Math.max(0, 1 - Math.max(0, impatience - TUNING.patience) * TUNING.wear);
  const hasObjectives = field.objectives.length > 0;
  const isWard = hasObjectives && wardsOf(field, unit.side).some(({ id }) => id === unit.id);
  const stakes = new Map(hasObjectives ? foesOf(field, unit).map((foe) => [foe.id, stakeIn(field, foe)]) : []);
  const scale = Math.min(1, HIGHEST_PRIORITY / Math.max(1, ...stakes.values()));
  const nearest = style.breadth < 1 ? nearestOpponent(field, unit, false) : undefined;
  const notice = ({ id }: Unit) => (id === nearest?.id ? 1 : style.breadth);
  const isWanted = ({ id }: Unit) => field.objectives.some((each) => 'target' in each && each.target === id);
  return {
    style,
    movesFirst: !movesLast,
    impatience,
    composure,
    caution: style.caution * Math.max(TUNING.leastCaution, composure / boldness) * (isWard ? WARD_CAUTION : 1),
    priority(foe) {
      const isOut =
        (broken.includes(foe.id) && !isWanted(foe)) || isUnderWater(field.board, stanceOf(field.board, foe));
      return notice(foe) * (stakes.get(foe.id) ?? 1) * scale * (isOut ? OUT_OF_IT : 1);
    },
  };
}
