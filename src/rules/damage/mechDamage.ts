import type { HitSide } from '../attack/arcs.js';
import { pickOne } from '../dice.js';
import { type Fight, type Source, takeOut, tollOf } from '../fight.js';
import { indicesOf } from '../lists.js';
import { modifier } from '../modifiers.js';
import { required } from '../result.js';
import { dropLostAmmo, liveBins, salvoBlast, salvosIn, setSalvos } from '../units/ammo.js';
import { INWARD, isLeg, LOCATION_NAMES, type MechLocation, mechLocationSchema, REAR_FACE } from '../units/anatomy.js';
import { binAt, mountAt, partOf } from '../units/layout.js';
import { isLost } from '../units/machine.js';
import { isDestroyed, isSlotHit, mountName, setSlotHit } from '../units/mounts.js';
import type { MechUnit } from '../units/unit.js';
import { applyDamage, type Dent, loseLocation } from './armour.js';
import { killPilot, woundPilot } from './pilots.js';
import { type HitTable, MECH_HITS } from './tables.js';

/** One group of damage on its way to a unit. */
export interface Blow {
  points: number;
  side: HitSide;
  table: HitTable;
  cover?: boolean;
  /** The first group of a weapon whose to-hit roll was a natural 12. */
  natural12?: boolean;
  /** From a fist, foot or hatchet. */
  melee?: boolean;
}

export function hitMech(fight: Fight, mech: MechUnit, blow: Blow, source: Source): void {
  const { points, side, table } = blow;
  const dice = table === 'full' ? 2 : 1;
  const roll = source.roll('location', dice);
  const location = required(MECH_HITS[table][side][roll - dice], 'hit location');
  if (blow.cover && isLeg(mech.design, location)) {
    fight.emit({ type: 'covered', unit: mech.id, location, points });
    return;
  }
  const dents = applyDamage(mech, location, points, side === 'rear' ? 'rear' : 'front');
  const [first] = dents;
  if (!first) return;
  noteDents(fight, mech, dents, source);
  if (location === 'HD') woundPilot(fight, mech, 1, 'head-hit', source);
  checkDents(fight, mech, dents, source);
  const throughArmour =
    fight.field.rules.throughArmour === 'location-2'
      ? table === 'full' && roll === 2
      : blow.natural12 === true && first.structure === 0;
  if (throughArmour && !isLost(mech, first.location)) checkCriticals(fight, mech, first.location, source);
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
    if (isLeg(mech.design, location)) tollOf(fight, mech).falls = `lost:${LOCATION_NAMES[location]}`;
  }
}

function checkDents(fight: Fight, mech: MechUnit, dents: Dent[], source: Source): void {
  for (const { location, structure } of dents) {
    if (structure > 0) checkCriticals(fight, mech, location, source);
  }
  dropLostAmmo(mech);
}

const wholeSlots = (mech: MechUnit, location: MechLocation) =>
  indicesOf(mech.design.slots[location]).filter(
    (slot) => mech.design.slots[location][slot] !== null && !isSlotHit(mech, location, slot),
  );

const holdsAmmo = (mech: MechUnit, location: MechLocation) =>
  liveBins(mech).some((bin) => binAt(mech, bin).location === location);

function checkCriticals(fight: Fight, mech: MechUnit, struck: MechLocation, source: Source): void {
  // A location just destroyed is checked only for its ammo.
  const wrecked = isLost(mech, struck);
  if (isLost(mech, 'CT') || (wrecked && !holdsAmmo(mech, struck))) return;
  const roll = source.roll('critical');
  fight.emit({ type: 'critical-check', unit: mech.id, location: struck, roll });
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
  for (let count = Math.floor((roll - 6) / 2); count > 0 && location; count--) {
    const slot = pickOne(source.roll, 'slot', wholeSlots(mech, location));
    if (slot === undefined) return;
    const mount = required(mech.design.slots[location][slot], 'slot');
    if (isLost(mech, location) && mountAt(mech, mount).item !== 'ammo') continue;
    hitSlot(fight, mech, location, slot, source);
  }
}

/** One critical hit, and what it does at once. Lasting effects are read from the mounts wherever they count. */
export function hitSlot(fight: Fight, mech: MechUnit, location: MechLocation, slot: number, source: Source): void {
  const mount = required(mech.design.slots[location][slot], 'slot');
  const name = mountName(mech, mount);
  const toll = tollOf(fight, mech);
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
    case 'ammo':
      explodeBin(fight, mech, mount, source);
      break;
  }
}

export function explodeBin(fight: Fight, mech: MechUnit, bin: number, source: Source): void {
  const { feeds, location: where } = binAt(mech, bin);
  const location = mechLocationSchema.parse(where);
  const points = salvosIn(mech, bin) * salvoBlast(mech, bin);
  setSalvos(mech, bin, 0);
  if (points === 0) return;
  fight.emit({ type: 'explosion', unit: mech.id, location, ammo: feeds, points });
  const dents = applyDamage(mech, location, points, 'inside');
  noteDents(fight, mech, dents, source);
  woundPilot(fight, mech, 2, 'ammo-explosion', source);
  checkDents(fight, mech, dents, source);
}
