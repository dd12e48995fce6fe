import type { Board, Edge } from './board/board.js';
import { distance, type Hex } from './board/hex.js';
import { isUnderWater, stanceOf } from './board/sight.js';
import type { HouseRules } from './houseRules.js';
import { minBy } from './lists.js';
import type { Objective } from './objectives.js';
import { required } from './result.js';
import { isActive, isAirborne, type Side, type Unit, type UnitId } from './units/unit.js';

/** All that anyone at the table can see. It holds no dice and nobody's orders. */
export interface Field {
  board: Board;
  /** Those out of the fight too. */
  units: Unit[];
  rules: HouseRules;
  objectives: Objective[];
  homeEdges: Record<Side, Edge>;
  round: number;
}

export const findUnit = (field: Pick<Field, 'units'>, id: UnitId) => field.units.find((unit) => unit.id === id);
export const unitOf = (field: Pick<Field, 'units'>, id: UnitId) => required(findUnit(field, id), 'unit', id);
export const unitAt = (field: Field, hex: Hex) => field.units.find((unit) => unit.at === hex && isActive(unit));

export const activeOn = (field: Field, side: Side) =>
  field.units.filter((unit) => unit.side === side && isActive(unit));
export const foesOf = (field: Field, { side }: Unit) =>
  field.units.filter((unit) => unit.side !== side && isActive(unit));
export const friendsOf = (field: Field, unit: Unit) => activeOn(field, unit.side).filter(({ id }) => id !== unit.id);

export const nearestFoe = (field: Field, unit: Unit) => minBy(foesOf(field, unit), (foe) => distance(unit.at, foe.at));

/** The foe that a commander's nature turns on: the nearest that is not under water or, for melee, in the air. */
export function nearestOpponent(field: Field, unit: Unit, forMelee: boolean): Unit | undefined {
  const isOpen = (foe: Unit) => !isUnderWater(field.board, stanceOf(field.board, foe));
  const isInReach = (foe: Unit) => !(forMelee && isAirborne(foe));
  const foes = foesOf(field, unit).toSorted((a, b) => distance(unit.at, a.at) - distance(unit.at, b.at));
  return foes.find((foe) => isOpen(foe) && isInReach(foe)) ?? foes.find(isOpen) ?? foes[0];
}
