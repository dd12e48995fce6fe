import { type Board, terrainAt, WOODS_HEIGHT } from '../board/board.js';
import { bearing, distance } from '../board/hex.js';
import { buildingStance, type Sight, sightBetween, stanceOf } from '../board/sight.js';
import type { Weapon } from '../equipment/weapons.js';
import { type Field, findUnit } from '../field.js';
import { HEAT_SCALE, onScale } from '../heat/heat.js';
import { addTo, type Modifier, total } from '../modifiers.js';
import type { Target, Twist } from '../orders.js';
import { ok, type Result, refuse } from '../result.js';
import {
  type Arm,
  hitsOn,
  isArm,
  isLeg,
  isLost,
  isWeaponDestroyed,
  locationsOf,
  mountOf,
  salvosLeft,
  weaponOf,
} from '../units/machine.js';
import { isActive, isAirborne, isHelpless, isImmobile, type MoveMode, type Unit } from '../units/unit.js';
import { bears, type HitSide, sideStruck } from './arcs.js';

export const ATTACKER_MOVEMENT: Record<MoveMode, number> = { still: 0, walk: 1, run: 2, jump: 3 };
export const MOVE_VERBS: Record<MoveMode, string> = {
  still: 'stood still',
  walk: 'walked',
  run: 'ran',
  jump: 'jumped',
};

/** Infantry shoot as well on the move. */
export const attackerMovement = (unit: Unit) => (unit.kind === 'infantry' ? 0 : ATTACKER_MOVEMENT[unit.moved.mode]);

// biome-ignore format: a table
const HEXES_MOVED = [[3, 1], [5, 2], [7, 3], [10, 4], [18, 5], [25, 6]] as const;
export const hexesModifier = (hexes: number) => onScale(HEXES_MOVED, hexes);

/** What a unit's last move adds to every attack on it. */
export function movementModifiers(target: Unit): Modifier[] {
  const modifiers: Modifier[] = [];
  addTo(modifiers, `target moved ${target.moved.hexes}`, hexesModifier(target.moved.hexes));
  addTo(modifiers, 'target jumped', Number(target.moved.mode === 'jump'));
  addTo(modifiers, 'target flying', Number(isAirborne(target)));
  addTo(modifiers, 'target immobile', isImmobile(target) ? -4 : 0);
  return modifiers;
}

export const proneModifier = (range: number) => (range <= 1 ? -2 : 1);

export const woodsAround = (board: Board, target: Unit) =>
  target.elevation >= WOODS_HEIGHT ? 0 : terrainAt(board, target.at).woods;

/** The target's movement, posture and own woods, for shots and melee alike. */
export function targetModifiers(board: Board, target: Unit, range: number, { terrain = true } = {}): Modifier[] {
  const modifiers = movementModifiers(target);
  if (target.prone) addTo(modifiers, range <= 1 ? 'target prone, adjacent' : 'target prone', proneModifier(range));
  const woods = terrain ? woodsAround(board, target) : 0;
  addTo(modifiers, woods === 1 ? 'in light woods' : 'in heavy woods', woods);
  return modifiers;
}

/** What counts on all of a unit's shots, whatever the target. */
export function attackerModifiers(field: Field, unit: Unit): Modifier[] {
  const modifiers = [{ label: 'gunnery', value: unit.pilot.gunnery }];
  addTo(modifiers, MOVE_VERBS[unit.moved.mode], attackerMovement(unit));
  if (unit.kind === 'mech') {
    addTo(modifiers, 'prone', unit.prone ? 2 : 0);
    addTo(modifiers, 'heat', onScale(HEAT_SCALE.toHit, unit.heat));
    addTo(modifiers, 'sensor hit', 2 * hitsOn(unit, 'sensors'));
  } else if (unit.kind === 'vehicle') {
    addTo(modifiers, 'sensor hits', unit.faults.sensorHits);
    addTo(modifiers, 'commander hit', Number(unit.faults.commanderHit));
    addTo(modifiers, 'rotor stabiliser hit', Number(unit.faults.stabilisers.includes('rotor')));
  }
  if (field.rules.modifier) addTo(modifiers, field.rules.modifier.label, field.rules.modifier.value);
  return modifiers;
}

/** Damage to the limb or mount that holds a weapon. */
export function mountModifiers(unit: Unit, weapon: number): Modifier[] {
  const { location } = mountOf(unit, weapon);
  const arm = locationsOf(unit, weapon).find(isArm);
  const modifiers: Modifier[] = [];
  if (unit.kind === 'vehicle' && unit.faults.stabilisers.some((hit) => hit === location)) {
    addTo(modifiers, 'stabiliser hit', attackerMovement(unit));
  } else if (unit.kind === 'mech' && arm) {
    if (hitsOn(unit, 'shoulder', arm) > 0) addTo(modifiers, 'shoulder hit', 4);
    else addTo(modifiers, 'arm actuators', hitsOn(unit, 'upper arm', arm) + hitsOn(unit, 'lower arm', arm));
  }
  return modifiers;
}

/** Null when out of range. */
export function rangeModifiers({ ranges, minimum }: Weapon, range: number): Modifier[] | null {
  if (range > ranges[2]) return null;
  const modifiers: Modifier[] = [];
  if (range > ranges[1]) addTo(modifiers, 'long range', 4);
  else if (range > ranges[0]) addTo(modifiers, 'medium range', 2);
  addTo(modifiers, 'minimum range', Math.max(0, minimum - range + 1));
  return modifiers;
}

/** Why a unit can fire nothing at all this round. */
export function silencedBy(unit: Unit): string | null {
  if (isHelpless(unit)) return unit.shutdown ? 'shut down' : 'pilot unconscious';
  if (unit.forfeitsFire) return 'it gave up this Fire phase to charge or jump on a foe';
  if (unit.kind === 'vehicle') {
    return unit.faults.stunned > 0 ? 'crew stunned' : unit.faults.sensorHits >= 4 ? 'sensors destroyed' : null;
  }
  if (unit.kind !== 'mech') return null;
  if (hitsOn(unit, 'sensors') >= 2) return 'sensors destroyed';
  return unit.prone && (isLost(unit, 'RA') || isLost(unit, 'LA')) ? 'prone, without both arms' : null;
}

/** Why one weapon cannot fire at anything. */
export function weaponFault(unit: Unit, weapon: number): string | null {
  if (isWeaponDestroyed(unit, weapon)) return 'destroyed';
  const mount = mountOf(unit, weapon);
  if (salvosLeft(unit, mount.weapon) === 0) return 'out of ammo';
  if (unit.prone && locationsOf(unit, weapon).some(isLeg)) return 'a leg weapon, while prone';
  if (unit.kind !== 'vehicle') return null;
  if (unit.faults.jammedWeapons.includes(weapon)) return 'jammed';
  return unit.faults.engineHit && weaponOf(unit, weapon).kind === 'energy' ? 'no power' : null;
}

/** A friend who is spotting a target for indirect fire. */
export interface Spotter {
  unit: Unit;
  target: Target;
  fired: boolean;
}

export const isSpotting = ({ id }: Unit, spotters: readonly Spotter[] = []) =>
  spotters.some(({ unit }) => unit.id === id);

/** What all of a unit's weapons share against one target. */
export interface LineOfFire {
  attacker: Unit;
  target: Target;
  /** Undefined when the target is a building. */
  victim: Unit | undefined;
  at: number;
  range: number;
  /** From the attacker's facing. */
  angle: number;
  side: HitSide;
  /** The spotter's, for indirect fire. */
  sight: Sight;
  indirect: boolean;
  own: Modifier[];
  against: Modifier[];
}

/** Undefined when the target is gone. */
export function lineOfFire(
  field: Field,
  attacker: Unit,
  target: Target,
  spotters: readonly Spotter[] = [],
): LineOfFire | undefined {
  const { board } = field;
  const victim = typeof target === 'string' ? findUnit(field, target) : undefined;
  const at = typeof target === 'number' ? target : victim?.at;
  if (at === undefined || (victim ? !isActive(victim) : !terrainAt(board, at).building)) return undefined;
  const stance = victim ? stanceOf(board, victim) : buildingStance(board, at);
  const range = distance(attacker.at, at);

  const seenBy = (viewer: Unit, extra: Modifier[]) => {
    const sight = sightBetween(board, stanceOf(board, viewer), stance);
    const against = victim ? targetModifiers(board, victim, range) : [{ label: 'target immobile', value: -4 }];
    addTo(against, 'through light woods', sight.lightWoods);
    addTo(against, 'through heavy woods', 2 * sight.heavyWoods);
    addTo(against, 'cover', Number(sight.cover));
    for (const { label, value } of extra) addTo(against, label, value);
    return { sight, against, indirect: viewer !== attacker };
  };

  let view = seenBy(attacker, []);
  if (view.sight.blockedBy && view.sight.blockedBy !== 'water') {
    for (const { unit, fired, target: spotted } of spotters) {
      if (spotted !== target || unit.side !== attacker.side || unit.id === attacker.id) continue;
      const spottersView = seenBy(unit, [
        { label: 'indirect', value: 1 },
        { label: 'spotter fired', value: Number(fired) },
        { label: `spotter ${MOVE_VERBS[unit.moved.mode]}`, value: attackerMovement(unit) },
      ]);
      const better = view.sight.blockedBy || total(spottersView.against) < total(view.against);
      if (!spottersView.sight.blockedBy && better) view = spottersView;
    }
  }
  const own = attackerModifiers(field, attacker);
  addTo(own, 'spotting', Number(isSpotting(attacker, spotters)));
  const side = victim ? sideStruck(victim, attacker.at) : 'front';
  return { attacker, target, victim, at, range, angle: bearing(attacker.at, at, attacker.facing), side, own, ...view };
}

export interface Shot {
  weapon: number;
  line: LineOfFire;
  modifiers: Modifier[];
  /** May be over 12. */
  number: number;
}

export interface Aim {
  twist: Twist;
  /** The modifier for a second target. */
  secondary?: number;
  /** The arm that a prone mech leans on. */
  prop?: Arm | undefined;
}

/** One weapon's target number, or why it cannot be fired. */
export function aimShot(line: LineOfFire, weapon: number, { twist, secondary = 0, prop }: Aim): Result<Shot> {
  const { attacker, sight } = line;
  const fault = silencedBy(attacker) ?? weaponFault(attacker, weapon);
  if (fault) return refuse(fault);
  const mount = mountOf(attacker, weapon);
  const row = weaponOf(attacker, weapon);
  if (sight.blockedBy) return refuse(`sight blocked by ${sight.blockedBy}`);
  if (line.indirect && !row.indirect) return refuse('no sight of its own');
  const forRange = rangeModifiers(row, line.range);
  if (!forRange) return refuse('out of range');
  if (!bears(attacker, mount, line.angle, twist)) return refuse('out of arc');
  const locations = locationsOf(attacker, weapon);
  if (locations.some(isLeg) && sight.legsBlocked && !line.indirect) return refuse('blocked by its own cover');
  if (prop && locations.includes(prop)) return refuse('that arm is propping the mech up');
  const modifiers = [...line.own, ...mountModifiers(attacker, weapon), ...forRange, ...line.against];
  addTo(modifiers, 'second target', secondary);
  return ok({ weapon, line, modifiers, number: total(modifiers) });
}
