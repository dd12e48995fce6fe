import type { Board, Edge } from './board/board.js';
import { distance, type Hex } from './board/hex.js';
import type { HouseRules } from './houseRules.js';
import { minBy } from './lists.js';
import type { Objective } from './objectives.js';
import { required } from './result.js';
import { isActive, type Side, type Unit, type UnitId } from './units/unit.js';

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
