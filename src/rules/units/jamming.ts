import { distance, type Hex, lineBetween } from '../board/hex.js';
import type { Gear } from '../equipment/rows.js';
import { type Field, foesOf } from '../field.js';
import type { Module } from './design.js';
import { gearFor, mountsFor } from './layout.js';
import type { Machine } from './machine.js';
import { working, workingGear } from './mounts.js';
import { isActive, type Unit } from './unit.js';

export const JAMMER_RANGE = 6;

export const hasModule = (unit: Unit, module: Module) => working(unit, module) > 0;

export const hasStealth = ({ design }: Machine) => gearFor(design, 'armour').some(({ stealth }) => stealth);

/** Stealth armour needs an ECM that works. */
export const canGoStealthy = (unit: Unit) => hasStealth(unit) && workingGear(unit, 'jammer').some(({ ecm }) => ecm);

export const isStealthy = (unit: Unit) => unit.stealth === true && !unit.shutdown && canGoStealthy(unit);

/** Its jammers and ECM that reach out. An ECM that runs stealth armour covers nobody. */
function emittersOf(unit: Unit): Gear[] {
  if (unit.shutdown || mountsFor(unit.design, 'jammer').length === 0) return [];
  return workingGear(unit, 'jammer').filter(({ ecm }) => !ecm || !isStealthy(unit));
}

export const jams = (unit: Unit) => emittersOf(unit).length > 0;

/** Its strongest ECM that reaches out, if any. */
export function ecmOf(unit: Unit): Gear['ecm'] {
  const kinds = emittersOf(unit).map(({ ecm }) => ecm);
  return kinds.includes('angel') ? 'angel' : kinds.find(Boolean);
}

/** The strongest ECM of a unit's foes whose area the line between two hexes touches. */
export function ecmAcross(field: Field, unit: Unit, from: Hex, to: Hex): Gear['ecm'] {
  let found: Gear['ecm'];
  let hexes: Hex[] | undefined;
  for (const foe of field.units) {
    const ecm = foe.side !== unit.side && isActive(foe) && ecmOf(foe);
    if (!ecm || found === 'angel') continue;
    hexes ??= [from, to, ...lineBetween(from, to).map(({ hex }) => hex)];
    if (hexes.some((hex) => distance(hex, foe.at) <= JAMMER_RANGE)) found = ecm;
  }
  return found;
}

/** Whether a Controller that ends its move in a hex is jammed. Foes stand still while it moves. */
export function jammedTest(field: Field, owner: Unit): (at: Hex) => boolean {
  const jammers = foesOf(field, owner).filter(jams);
  return (at) => jammers.some((jammer) => distance(at, jammer.at) <= JAMMER_RANGE);
}

export const isJammed = (field: Field, owner: Unit) => jammedTest(field, owner)(owner.at);
