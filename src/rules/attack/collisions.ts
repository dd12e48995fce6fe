import { onBoard, terrainAt } from '../board/board.js';
import { directionTo, type Facing, type Hex, neighbour, turned } from '../board/hex.js';
import { hitBuilding, strike } from '../damage/damage.js';
import { crashOrSink } from '../damage/vehicleDamage.js';
import { type Field, unitAt, unitOf } from '../field.js';
import { type Fight, type Source, tollOf } from '../fight.js';
import { addTo, type Modifier, modifier, total } from '../modifiers.js';
import { barredBy, motiveOf, standingLevel, steepestStep } from '../movement/ground.js';
import { fall, pilotingModifiers } from '../movement/piloting.js';
import type { Target } from '../orders.js';
import { isActive, type Unit, type UnitId } from '../units/unit.js';
import { sideStruck } from './arcs.js';
import { meleeModifiers, type Swing } from './melee.js';

export type Collision = 'charge' | 'death from above';

/** The attacker's own piloting roll. */
export const AFTER_A_HIT: Record<Collision, Modifier> = {
  charge: modifier('charging', 2),
  'death from above': modifier('jumping-on', 4),
};

const tonsOf = ({ design }: Unit) => ('tons' in design ? design.tons : 0);

/** `attacker` has made its run-up or is in the air. */
export function aimCollision(field: Field, attacker: Unit, kind: Collision, target: Unit) {
  const modifiers = meleeModifiers(field, attacker, target, { terrain: kind === 'charge' });
  if (target.kind === 'infantry') addTo(modifiers, 'infantry', 3);
  else addTo(modifiers, 'piloting-skills', attacker.pilot.piloting - target.pilot.piloting);
  if (attacker.kind === 'vehicle') {
    const { driving, driverHit, commanderHit } = attacker.faults;
    addTo(modifiers, 'driving', driving + 2 * Number(driverHit) + Number(commanderHit));
  }
  const tons = tonsOf(attacker);
  return {
    modifiers,
    number: total(modifiers),
    damage: Math.ceil((tons * (kind === 'charge' ? attacker.moved.hexes : 3)) / 10),
    recoil: kind === 'charge' ? Math.ceil(tonsOf(target) / 10) : Math.floor(tons / 5),
  };
}

function rollToStrike(
  fight: Fight,
  attacker: Unit,
  weapon: string,
  target: { id: Target; at: Hex },
  modifiers: Modifier[],
) {
  const source: Source = { roll: fight.dice(attacker.id, weapon), by: attacker.id };
  const [number, roll] = [total(modifiers), source.roll('to-hit')];
  const hit = roll >= number;
  const [from, to] = [attacker.at, target.at];
  fight.emit({
    type: 'attack',
    unit: attacker.id,
    target: target.id,
    weapon,
    kind: 'melee',
    from,
    to,
    modifiers,
    number,
    roll,
    hit,
  });
  return { source, hit };
}

/** `by` is whoever shoved it. */
function relocate(fight: Fight, unit: Unit, to: Hex, by: UnitId | null = null): void {
  fight.emit({ type: 'displaced', unit: unit.id, from: unit.at, to });
  unit.at = to;
  if (unit.kind === 'vehicle') crashOrSink(fight, unit, by);
}

/** Moves a unit one hex if there is room. A mech that goes over a drop of 2 levels or more falls. */
function displace(fight: Fight, unit: Unit, direction: Facing, by: UnitId | null = null): boolean {
  const { field } = fight;
  const to = neighbour(unit.at, direction);
  const motive = motiveOf(unit);
  const terrain = terrainAt(field.board, to);
  const drop = standingLevel(motive, terrainAt(field.board, unit.at)) - standingLevel(motive, terrain);
  const tooSteep = -drop > steepestStep(motive) || (drop > 1 && unit.kind !== 'mech');
  if (!onBoard(field.board, to) || unitAt(field, to) || barredBy(motive, terrain) || tooSteep) return false;
  relocate(fight, unit, to, by);
  if (drop > 1 && unit.kind === 'mech') fall(fight, unit, pilotingModifiers(unit), { levels: drop });
  return true;
}

/** Rolls one limb's attack. Returns whether it hit; a push is carried out by `shove`, once all have swung. */
export function swing(
  fight: Fight,
  { attack, attacker, target: aimedAt, building, limbs, blade, modifiers, damage, side, table }: Swing,
): boolean {
  const name = attack === 'punch' ? `${limbs[0] === 'RA' ? 'right' : 'left'} punch` : (blade ?? attack);
  const { source, hit } = rollToStrike(
    fight,
    attacker,
    name,
    { id: building ?? aimedAt.id, at: aimedAt.at },
    modifiers,
  );
  if (!hit) {
    if (attack === 'kick') tollOf(fight, attacker).rolls.push({ reason: 'missed-kick', value: 0 });
  } else if (building !== undefined) {
    hitBuilding(fight, building, damage);
  } else {
    const target = unitOf(fight.field, aimedAt.id);
    strike(fight, target, { points: damage, side, table, cause: 'melee', limb: true }, damage, source);
    if (attack === 'kick' || attack === 'push')
      tollOf(fight, target).rolls.push({ reason: attack === 'kick' ? 'kicked' : 'pushed', value: 0 });
  }
  return hit;
}

/** The target goes back one hex, if it can, and the attacker follows it. */
export function shove(fight: Fight, attacker: Unit, target: Unit): void {
  const hex = target.at;
  const vacated = !isActive(target) || displace(fight, target, directionTo(attacker.at, hex), attacker.id);
  // The attacker steps in on its own feet, so a slope that it could walk down is no fall.
  if (vacated && isActive(attacker)) relocate(fight, attacker, hex);
}

function landCharge(fight: Fight, attacker: Unit, target: Unit): void {
  const { modifiers, damage, recoil } = aimCollision(fight.field, attacker, 'charge', target);
  const { source, hit } = rollToStrike(fight, attacker, 'charge', target, modifiers);
  if (!hit) {
    // It runs past, on whichever side is level enough to be safe.
    const level = (hex: Hex) => standingLevel(motiveOf(attacker), terrainAt(fight.field.board, hex));
    [turned(attacker.facing, 1), turned(attacker.facing, -1)]
      .filter((direction) => level(attacker.at) - level(neighbour(attacker.at, direction)) < 2)
      .some((direction) => displace(fight, attacker, direction));
    return;
  }
  strike(
    fight,
    target,
    { points: damage, side: sideStruck(target, attacker.at), table: 'full', cause: 'melee' },
    5,
    source,
  );
  strike(fight, attacker, { points: recoil, side: 'front', table: 'full', cause: 'melee' }, 5, { ...source, by: null });
  tollOf(fight, target).rolls.push({ reason: 'charged', value: 2 });
  tollOf(fight, attacker).rolls.push(AFTER_A_HIT.charge);
  shove(fight, attacker, target);
}

function landFromAbove(fight: Fight, attacker: Unit, target: Unit): void {
  const { modifiers, damage, recoil } = aimCollision(fight.field, attacker, 'death from above', target);
  const { source, hit } = rollToStrike(fight, attacker, 'death from above', target, modifiers);
  const landing = target.at;
  if (hit) {
    const side = target.prone ? 'rear' : sideStruck(target, attacker.at);
    strike(fight, target, { points: damage, side, table: target.prone ? 'full' : 'punch', cause: 'melee' }, 5, source);
    strike(fight, attacker, { points: recoil, side: 'front', table: 'kick', cause: 'melee' }, 5, {
      ...source,
      by: null,
    });
    tollOf(fight, target).rolls.push({ reason: 'jumped-on', value: 2 });
    tollOf(fight, attacker).rolls.push(AFTER_A_HIT['death from above']);
  }
  const givesWay = (faces: number) => displace(fight, target, turned(attacker.facing, faces), attacker.id);
  // With the target hemmed in, the attacker comes down where it took off.
  if (!isActive(target) || [0, 1, -1, 2, -2, 3].some(givesWay)) relocate(fight, attacker, landing);
  if (!hit && attacker.kind === 'mech') fall(fight, attacker, pilotingModifiers(attacker), { levels: 2, onBack: true });
}

export function landCollision(fight: Fight, attacker: Unit, kind: Collision, target: Unit): void {
  (kind === 'charge' ? landCharge : landFromAbove)(fight, attacker, target);
  attacker.forfeitsFire = true;
}
