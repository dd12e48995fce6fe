import { distance, type Hex } from '../board/hex.js';
import { type Field, foesOf } from '../field.js';
import type { Module } from './design.js';
import { working } from './mounts.js';
import type { Unit } from './unit.js';

export const JAMMER_RANGE = 6;

export const hasModule = (unit: Unit, module: Module) => working(unit, module) > 0;

export const jams = (unit: Unit) => hasModule(unit, 'jammer') && !unit.shutdown;

/** Whether a Controller that ends its move in a hex is jammed. Foes stand still while it moves. */
export function jammedTest(field: Field, owner: Unit): (at: Hex) => boolean {
  const jammers = foesOf(field, owner).filter(jams);
  return (at) => jammers.some((jammer) => distance(at, jammer.at) <= JAMMER_RANGE);
}

export const isJammed = (field: Field, owner: Unit) => jammedTest(field, owner)(owner.at);
