import { type Field, foesOf } from '../../rules/field.js';
import { oncePer } from '../../rules/remembered.js';
import type { Design } from '../../rules/units/design.js';
import { newMachine, pointsLeft } from '../../rules/units/machine.js';
import { isActive, otherSide, type Side, type Unit } from '../../rules/units/unit.js';
import type { Directive } from '../planner.js';
import { type Style, styleOf, TUNING } from '../tuning.js';
import { stakeIn, wardsOf } from './stakes.js';

/** How a unit sees the battle as a whole. */
export interface Outlook {
  style: Style;
  /** Its foes have yet to move for the coming Fire phase. */
  movesFirst: boolean;
  /** In rounds: how far the battle has fallen behind a brisk one, and more as time runs out on its side. */
  impatience: number;
  /** What a point of damage taken counts against a point dealt. */
  caution: number;
  /** How much it wants to hit a foe, beyond what the hit does to the foe's strength. */
  priority(foe: Unit): number;
}

/** With more, a foe near an objective would outweigh an order. The rest are scaled down instead. */
const HIGHEST_PRIORITY = 2;
/** A foe that has broken will not fire again. */
const BROKEN = 0.15;
const WARD_CAUTION = 1.5;
/** Each round nearer to the limit than this adds so much impatience. */
const HURRY = { rounds: 8, impatience: 2 };

const pointsWhenNew = oncePer((design: Design) => pointsLeft(newMachine(design)));

/** The share of a side's armour and structure that is gone, or out of the fight. */
function shareLost({ units }: Field, side: Side): number {
  let [left, whole] = [0, 0];
  for (const unit of units) {
    if (unit.side !== side) continue;
    whole += pointsWhenNew(unit.design);
    if (isActive(unit)) left += pointsLeft(unit);
  }
  return 1 - left / (whole || 1);
}

/**
 * Battles end because whoever is not getting anywhere closes in, and not because it stops minding fire.
 * A side that wins when time runs out has no reason to.
 */
function impatienceOf(field: Field, side: Side): number {
  const behind = Math.max(0, field.round - TUNING.credit * Math.max(shareLost(field, side), shareLost(field, otherSide(side))));
  const { roundLimit } = field.rules;
  if (roundLimit === null) return behind;
  const hasTask = (who: Side) => field.objectives.some((each) => each.side === who && each.decisive);
  if (hasTask(otherSide(side)) && !hasTask(side)) return Math.min(behind, TUNING.patience);
  return behind + HURRY.impatience * Math.max(0, HURRY.rounds - (roundLimit - field.round));
}

export function outlookOf(field: Field, unit: Unit, directive: Directive): Outlook {
  const { movesLast = unit.side === 'players', skill = 'regular', broken = [] } = directive;
  const style = styleOf(skill, !movesLast);
  const impatience = impatienceOf(field, unit.side);
  const worn = Math.max(0, impatience - TUNING.patience) * TUNING.wear;
  const hasObjectives = field.objectives.length > 0;
  const isWard = hasObjectives && wardsOf(field, unit.side).some(({ id }) => id === unit.id);
  const stakes = new Map(hasObjectives ? foesOf(field, unit).map((foe) => [foe.id, stakeIn(field, foe)]) : []);
  const scale = Math.min(1, HIGHEST_PRIORITY / Math.max(1, ...stakes.values()));
  const isWanted = ({ id }: Unit) => field.objectives.some((each) => 'target' in each && each.target === id);
  return {
    style,
    movesFirst: !movesLast,
    impatience,
    caution: style.caution * Math.max(TUNING.leastCaution, 1 - worn) * (isWard ? WARD_CAUTION : 1),
    priority: (foe) => (stakes.get(foe.id) ?? 1) * scale * (broken.includes(foe.id) && !isWanted(foe) ? BROKEN : 1),
  };
}
