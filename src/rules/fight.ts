import type { Dice, Roller } from './dice.js';
import type { Check, RuleEvent } from './events.js';
import type { Field } from './field.js';
import { type Modifier, total } from './modifiers.js';
import type { Reason } from './reasons.js';
import type { MechLocation } from './units/anatomy.js';
import { type Fate, isActive, type Unit, type UnitId } from './units/unit.js';

/** What a unit has been through in this step of a phase, for the piloting rolls that follow it. */
export interface Toll {
  damage: number;
  /** One roll each. The values add up on all of them. */
  rolls: Modifier[];
  /** The reason, if it falls without a roll. */
  falls: Reason | null;
  /** Locations that have lost slots in this step, and so pass no criticals inward until the next. */
  gutted: MechLocation[];
}

/** A step being resolved. Its field is a copy, which the rules change in place. */
export interface Fight {
  field: Field;
  dice: Dice;
  emit(event: RuleEvent): void;
  tolls: Map<UnitId, Toll>;
  /** What each unit's weapons have made in this Fire phase. */
  weaponHeat: Map<UnitId, number>;
  /** And what others' weapons have added to it. */
  outsideHeat: Map<UnitId, number>;
}

export const newFight = (field: Field, dice: Dice, emit: Fight['emit']): Fight => ({
  field,
  dice,
  emit,
  tolls: new Map(),
  weaponHeat: new Map(),
  outsideHeat: new Map(),
});

/** Where harm comes from: whose dice decide it, and who gets the kill. */
export interface Source {
  roll: Roller;
  by: UnitId | null;
}

export function tollOf(fight: Fight, unit: Unit): Toll {
  const toll = fight.tolls.get(unit.id) ?? { damage: 0, rolls: [], falls: null, gutted: [] };
  fight.tolls.set(unit.id, toll);
  return toll;
}

export function takeOut(fight: Fight, unit: Unit, fate: Fate, cause: Reason, by: UnitId | null = null): void {
  if (!isActive(unit)) return;
  unit.fate = fate;
  fight.emit({ type: 'out', unit: unit.id, fate, cause, by });
}

/** Rolls 2d6 against the sum of its reasons, unless `certain` gives the result. */
export function rollCheck(
  fight: Fight,
  unit: Unit,
  roller: Roller,
  { certain, ...check }: Pick<Check, 'check' | 'reason' | 'modifiers'> & { certain?: 'pass' | 'fail' | undefined },
): boolean {
  const number = total(check.modifiers);
  const roll = certain ? null : roller(check.check);
  const passed = roll === null ? certain === 'pass' : roll >= number;
  fight.emit({ type: 'check', unit: unit.id, ...check, number, roll, passed });
  return passed;
}
