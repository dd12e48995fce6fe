import type { EventOf } from '../battle/state/events.js';
import { dueRound, isInTime } from '../battle/state/reinforcements.js';
import type { Battle } from '../battle/state/state.js';
import { FACING_NAMES, hexName } from '../rules/board/hex.js';
import { unitOf } from '../rules/field.js';
import type { Unit } from '../rules/units/unit.js';
import { fullName, SIDE_WORDS, unitName, whereIs } from './names.js';

/** "in 0815 facing N", or "in round 4, at 0815 facing N". */
export function whenAndWhere(battle: Battle, unit: Unit): string {
  const round = dueRound(battle, unit.id);
  return round === undefined ? `in ${whereIs(unit)}` : `in round ${round}, at ${whereIs(unit)}`;
}

export const notYetHere = (battle: Battle, unit: Unit) =>
  `${unitName(unit)} is not on the field yet. It arrives in round ${dueRound(battle, unit.id)}.`;

export const lateWarning = (battle: Battle, round: number | undefined) =>
  round !== undefined &&
  !isInTime(battle, round) &&
  `⚠️ The battle ends after round ${battle.rules.roundLimit}, so round ${round} will be too late.`;

export function arrivalLine(battle: Battle, { unit: id, at, facing, wanted }: EventOf<'arrived'>): string {
  const unit = unitOf(battle, id);
  const displaced = wanted === undefined ? '' : `, since ${hexName(wanted)} was not free`;
  return `📯 **${fullName(unit)}** arrives for ${SIDE_WORDS[unit.side]}, in ${hexName(at)} facing ${FACING_NAMES[facing]}${displaced}.`;
}
