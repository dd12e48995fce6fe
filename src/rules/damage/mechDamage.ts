import type { HitSide } from '../attack/arcs.js';
import { pickOne } from '../dice.js';
import type { Cause } from '../equipment/rows.js';
import { type Fight, type Source, takeOut, tollOf } from '../fight.js';
import { indicesOf } from '../lists.js';
import { modifier } from '../modifiers.js';
import { required } from '../result.js';
import { dropLostAmmo, explosiveIn, setSalvos } from '../units/ammo.js';
import { INWARD, isLeg, locationName, type MechLocation, mechLocationSchema, REAR_FACE } from '../units/anatomy.js';
import { mountAt, partOf } from '../units/layout.js';
import { isLost } from '../units/machine.js';
import { destroyed, isDestroyed, isHittable, mountName, setSlotHit } from '../units/mounts.js';
import type { MechUnit } from '../units/unit.js';
import { applyBlast, applyDamage, caseIn, type Dent, loseLocation } from './armour.js';
import { killPilot, woundPilot } from './pilots.js';
import { type HitTable, MECH_HITS, QUAD_HITS } from './tables.js';

/** One group of damage on its way to a unit. */
export interface Blow {
  points: number;
  side: HitSide;
  table: HitTable;
  cover?: boolean;
  /** The first group of a weapon whose to-hit roll was a natural 12. */
  natural12?: boolean;
  cause?: Cause;
  /** From a fist, foot or hatchet. */
  limb?: boolean;
  /** It rolls for criticals through armour, at this modifier. */
  piercing?: number | undefined;
}

export function rollLocation({ design }: MechUnit, { side, table }: Pick<Blow, 'side' | 'table'>, source: Source) {
  const dice = table === 'full' ? 2 : 1;
  const roll = source.roll('location', dice);
  const tables = design.form === 'quad' ? QUAD_HITS : MECH_HITS;
  return { roll, location: required(tables[table][side][roll - dice], 'hit location') };
}

export function hitMech(fight: Fight, mech: MechUnit, blow: Blow, source: Source): void {
  const { points, side, table } = blow;
  const { roll, location } = rollLocation(mech, blow, source);
  if (blow.cover && isLeg(mech.design, location)) {
    fight.emit({ type: 'covered', unit: mech.id, location, points });
    return;
  }
  const dents = applyDamage(mech, location, points, side === 'rear' ? 'rear' : 'front', blow.cause);
  const [first] = dents;
  if (!first) return;
  noteDents(fight, mech, dents, source);
  // Ferro-lamellor armour shrugs off a single point.
  if (first.armour + first.structure === 0) return;
  if (location === 'HD') woundPilot(fight, mech, 1, 'head-hit', source);
  checkDents(fight, mech, dents, source);
  const throughArmour =
    fight.field.rules.throughArmour === 'location-2'
      ? table === 'full' && roll === 2
      : blow.natural12 === true && first.structure === 0;
  if (throughArmour && !isLost(mech, first.location)) checkCriticals(fight, mech, first.location, source);
  if (blow.piercing !== undefined && first.structure === 0)
    checkCriticals(fight, mech, first.location, source, { modifier: blow.piercing });
}

function noteDents(fight: Fight, mech: MechUnit, dents: Dent[], source: Source): void {
  for (const { face, armour, structure, lost } of dents) {
    tollOf(fight, mech).damage += armour + structure;
    fight.emit({ type: 'damage', unit: mech.id, location: face, points: armour + structure, structure });
    noteLosses(fight, mech, lost, source);
  }
}

function noteLosses(fight: Fight, mech: MechUnit, lost: MechLocation[], source: Source): void {
  for (const location of lost) {
    fight.emit({ type: 'location-lost', unit: mech.id, location });
    if (wholeSlots(mech, location).length > 0) tollOf(fight, mech).gutted.push(location);
    if (location === 'HD') killPilot(fight, mech, 'head-destroyed', source);
    if (location === 'CT') takeOut(fight, mech, 'destroyed', 'centre-torso-destroyed', source.by);
    if (isLeg(mech.design, location)) tollOf(fight, mech).falls = `lost:${locationName(mech.design, location)}`;
  }
  // A light or XL engine has slots in the side torsos. A blow that goes on to take the centre torso is named for that.
  if (lost.length > 0 && !isLost(mech, 'CT') && destroyed(mech, 'engine') > 0)
    takeOut(fight, mech, 'destroyed', 'engine-destroyed', source.by);
}

function checkDents(fight: Fight, mech: MechUnit, dents: Dent[], source: Source, blast = false): void {
  for (const { location, structure } of dents) {
    if (structure > 0)
      checkCriticals(fight, mech, location, source, { vented: blast && caseIn(mech, location)?.vents });
  }
  dropLostAmmo(mech);
}

export const wholeSlots = (mech: MechUnit, location: MechLocation) =>
  indicesOf(mech.design.slots[location]).filter((slot) => isHittable(mech, location, slot));

const holdsExplosive = (mech: MechUnit, location: MechLocation) =>
  mech.design.slots[location].some((mount) => mount !== null && explosiveIn(mech, mount) > 0);

/** The slots that a critical roll hits. */
export const criticalsOn = (roll: number) => Math.max(0, Math.floor((roll - 6) / 2));

/** Behind CASE II, a critical from an explosion is ignored on this or more. */
const VENTED_ON = 8;

function checkCriticals(
  fight: Fight,
  mech: MechUnit,
  struck: MechLocation,
  source: Source,
  { modifier = 0, vented = false } = {},
): void {
  // A location just destroyed is checked only for what can explode.
  const wrecked = isLost(mech, struck);
  if (isLost(mech, 'CT') || (wrecked && !holdsExplosive(mech, struck))) return;
  const natural = source.roll('critical');
  const roll = natural + modifier;
  fight.emit({
    type: 'critical-check',
    unit: mech.id,
    location: struck,
    roll: natural,
    ...(modifier !== 0 && { modifier }),
  });
  if (roll === 12 && !REAR_FACE[struck]) {
    if (wrecked) return;
    fight.emit({ type: 'critical', unit: mech.id, location: struck, effect: 'blown-off' });
    noteLosses(fight, mech, loseLocation(mech, struck), source);
    dropLostAmmo(mech);
    return;
  }
  let location: MechLocation | undefined = struck;
  const isSpent = (each: MechLocation) =>
    wholeSlots(mech, each).length === 0 || (each !== struck && isLost(mech, each));
  const { gutted } = tollOf(fight, mech);
  while (location && isSpent(location)) location = gutted.includes(location) ? undefined : INWARD[location];
  for (let count = criticalsOn(roll); count > 0 && location; count--) {
    if (vented && source.roll('venting') >= VENTED_ON) continue;
    const slot = pickOne(source.roll, 'slot', wholeSlots(mech, location));
    if (slot === undefined) return;
    const mount = required(mech.design.slots[location][slot], 'slot');
    if (isLost(mech, location) && explosiveIn(mech, mount) === 0) continue;
    hitSlot(fight, mech, location, slot, source);
  }
}

/** One critical hit, and what it does at once. Lasting effects are read from the mounts wherever they count. */
export function hitSlot(fight: Fight, mech: MechUnit, location: MechLocation, slot: number, source: Source): void {
  const mount = required(mech.design.slots[location][slot], 'slot');
  const name = mountName(mech, mount);
  const toll = tollOf(fight, mech);
  const blast = explosiveIn(mech, mount);
  setSlotHit(mech, location, slot);
  toll.gutted.push(location);
  fight.emit({ type: 'critical', unit: mech.id, location, effect: `item:${name}` });
  // The damage is already among the roll's modifiers, so the roll adds none of its own.
  const forceRoll = () => toll.rolls.push(modifier(`item-hit:${name}`, 0));
  switch (partOf(mountAt(mech, mount))) {
    case 'cockpit':
      killPilot(fight, mech, 'cockpit-destroyed', source);
      break;
    case 'engine':
      if (isDestroyed(mech, mount)) takeOut(fight, mech, 'destroyed', 'engine-destroyed', source.by);
      break;
    case 'gyro':
      if (isDestroyed(mech, mount)) toll.falls = 'gyro-destroyed';
      else forceRoll();
      break;
    case 'hip':
    case 'upper leg':
    case 'lower leg':
    case 'foot':
      forceRoll();
      break;
  }
  explode(fight, mech, mount, blast, source, location);
}

/** Empties a bin, and sets off what it or a weapon held. */
export function explode(
  fight: Fight,
  mech: MechUnit,
  mount: number,
  points: number,
  source: Source,
  where?: MechLocation,
): void {
  const held = mountAt(mech, mount);
  const location = where ?? mechLocationSchema.parse(held.location);
  if (held.item === 'ammo') setSalvos(mech, mount, 0);
  if (points === 0) return;
  const what = held.item === 'ammo' ? { ammo: held.feeds } : { ammo: held.item, weapon: true };
  fight.emit({ type: 'explosion', unit: mech.id, location, ...what, points });
  const dents = applyBlast(mech, location, points);
  noteDents(fight, mech, dents, source);
  woundPilot(fight, mech, 2, held.item === 'ammo' ? 'ammo-explosion' : 'weapon-explosion', source);
  checkDents(fight, mech, dents, source, true);
}
