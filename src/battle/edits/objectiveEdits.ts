import { type Board, onBoard, terrainAt } from '../../rules/board/board.js';
import { type Hex, hexAt, hexName } from '../../rules/board/hex.js';
import { findUnit, unitAt } from '../../rules/field.js';
import type { Objective } from '../../rules/objectives.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { isActive, type UnitId } from '../../rules/units/unit.js';
import { asIfArrived } from '../state/reinforcements.js';
import type { Battle } from '../state/state.js';

export const MAX_OBJECTIVES = 12;

export const offMapFault = (board: Board, at: Hex): string | null =>
  onBoard(board, at)
    ? null
    : `${hexName(at)} is off the map, which runs from 0101 to ${hexName(hexAt(board.width, board.height))}.`;

/** The unit or hex that an objective is about. */
export const subjectOf = (objective: Objective): UnitId | Hex =>
  objective.kind === 'destroy' ? objective.target : objective.kind === 'escort' ? objective.unit : objective.at;

function hexFault(battle: Battle, { kind, side }: Objective, at: Hex): string | null {
  const { board } = battle;
  const holder = unitAt(battle, at);
  if (kind === 'reach' && holder?.side === side) return `${holder.id} is in ${hexName(at)} already.`;
  const { building, impassable } = terrainAt(board, at);
  if (!onBoard(board, at)) return offMapFault(board, at);
  if (kind === 'destroy') return building ? null : `There is no building in ${hexName(at)} to destroy.`;
  return building || impassable ? `Nothing can stand in ${hexName(at)}. Choose a hex beside it.` : null;
}

function unitFault(battle: Battle, { kind, side }: Objective, id: UnitId): string | null {
  const unit = findUnit(asIfArrived(battle), id);
  if (!unit || !isActive(unit)) return `There is no ${id} in the fight.`;
  if (kind === 'destroy') return unit.side === side ? `${id} is on the side that would have to destroy it.` : null;
  if (unit.side !== side) return `${id} is not on the side that would escort it.`;
  return unit.kind === 'turret' ? `${id} is a turret, which cannot leave the map.` : null;
}

export function addObjective(battle: Battle, objective: Objective): Result<Battle> {
  const subject = subjectOf(objective);
  if (battle.objectives.length >= MAX_OBJECTIVES) return refuse(`A battle has at most ${MAX_OBJECTIVES} objectives.`);
  const isTwin = (other: Objective) =>
    other.state === 'open' &&
    other.kind === objective.kind &&
    other.side === objective.side &&
    subjectOf(other) === subject;
  if (battle.objectives.some(isTwin)) return refuse('That side has that objective already.');
  const fault =
    typeof subject === 'number' ? hexFault(battle, objective, subject) : unitFault(battle, objective, subject);
  return fault ? refuse(fault) : ok({ ...battle, objectives: [...battle.objectives, objective] });
}
