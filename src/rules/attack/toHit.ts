import { type Board, terrainAt, WOODS_HEIGHT } from '../board/board.js';
import { kindOfWeapon } from '../equipment/catalogue.js';
import type { Band, Profile } from '../equipment/rows.js';
import type { Field } from '../field.js';
import { HEAT_SCALE, onScale } from '../heat/heat.js';
import { addTo, type Modifier, modifier } from '../modifiers.js';
import type { Reason } from '../reasons.js';
import { addForPilot } from '../units/abilities.js';
import { salvosFor } from '../units/ammo.js';
import { armsOf, isArm, isLeg } from '../units/anatomy.js';
import { traitsOf } from '../units/kinds.js';
import { locationsOf, mountOf, weaponOf } from '../units/layout.js';
import { isLost, isOnAllFours } from '../units/machine.js';
import { destroyed, hitsOn, isDestroyed, isStuck } from '../units/mounts.js';
import { isAirborne, isHelpless, isImmobile, type MoveMode, type Unit } from '../units/unit.js';

export const ATTACKER_MOVEMENT: Record<MoveMode, number> = { still: 0, walk: 1, run: 2, jump: 3 };

export const IMMOBILE = -4;
export const FIRING_PRONE = 2;

/** Infantry shoot as well on the move. */
export const attackerMovement = (unit: Unit) => (traitsOf(unit).nimble ? 0 : ATTACKER_MOVEMENT[unit.moved.mode]);

// biome-ignore format: a table
const HEXES_MOVED = [[3, 1], [5, 2], [7, 3], [10, 4], [18, 5], [25, 6]] as const;
// Laid out by hex, since the computer player asks for every move that it weighs.
const BY_HEXES = Array.from({ length: 26 }, (_, hexes) => onScale(HEXES_MOVED, hexes));
export const hexesModifier = (hexes: number) => BY_HEXES[Math.min(hexes, BY_HEXES.length - 1)] ?? 0;

/** All that a move adds to attacks on the unit that made it. */
export const evasionOf = (hexes: number, jumped: boolean, flying: boolean) =>
  hexesModifier(hexes) + Number(jumped) + Number(flying);

/** What a unit's last move adds to every attack on it. */
export function movementModifiers(target: Unit): Modifier[] {
  const modifiers: Modifier[] = [];
  addTo(modifiers, `target-moved:${target.moved.hexes}`, hexesModifier(target.moved.hexes));
  addTo(modifiers, 'target-jumped', Number(target.moved.mode === 'jump'));
  addTo(modifiers, 'target-flying', Number(isAirborne(target)));
  addTo(modifiers, 'target-immobile', isImmobile(target) ? IMMOBILE : 0);
  return modifiers;
}

export const proneModifier = (range: number) => (range <= 1 ? -2 : 1);

export const woodsAround = (board: Board, target: Unit) =>
  target.elevation >= WOODS_HEIGHT ? 0 : terrainAt(board, target.at).woods;

/** The target's movement, posture and own woods, for shots and melee alike. */
export function targetModifiers(board: Board, target: Unit, range: number, { terrain = true } = {}): Modifier[] {
  const modifiers = movementModifiers(target);
  if (target.prone) addTo(modifiers, range <= 1 ? 'target-prone-adjacent' : 'target-prone', proneModifier(range));
  const woods = terrain ? woodsAround(board, target) : 0;
  addTo(modifiers, woods === 1 ? 'in-light-woods' : 'in-heavy-woods', woods);
  addForPilot(modifiers, target.pilot, 'defence', { woods });
  return modifiers;
}

/** What counts on all of a unit's shots, whatever the target. */
export function attackerModifiers(field: Field, unit: Unit): Modifier[] {
  const modifiers = [modifier('gunnery', unit.pilot.gunnery)];
  addTo(modifiers, `moved:${unit.moved.mode}`, attackerMovement(unit));
  if (unit.kind === 'mech') {
    addTo(modifiers, 'prone', unit.prone && !isOnAllFours(unit) ? FIRING_PRONE : 0);
    const heat = onScale(HEAT_SCALE.toHit, unit.heat);
    addTo(modifiers, 'heat', heat);
    addForPilot(modifiers, unit.pilot, 'gunnery', { jumped: unit.moved.mode === 'jump', heat });
    addTo(modifiers, 'sensor-hit', 2 * hitsOn(unit, 'sensors'));
  } else if (unit.kind === 'vehicle') {
    addTo(modifiers, 'sensor-hits', unit.faults.sensorHits);
    addTo(modifiers, 'commander-hit', Number(unit.faults.commanderHit));
    addTo(modifiers, 'rotor-stabiliser-hit', Number(unit.faults.stabilisers.includes('rotor')));
  }
  if (field.rules.modifier) addTo(modifiers, `worded:${field.rules.modifier.label}`, field.rules.modifier.value);
  return modifiers;
}

/** Damage to the limb or mount that holds a weapon. */
export function mountModifiers(unit: Unit, weapon: number): Modifier[] {
  const { location } = mountOf(unit, weapon);
  const arm = locationsOf(unit, weapon).find((each) => isArm(unit.design, each));
  const modifiers: Modifier[] = [];
  if (unit.kind === 'vehicle' && unit.faults.stabilisers.some((hit) => hit === location)) {
    addTo(modifiers, 'stabiliser-hit', attackerMovement(unit));
  } else if (unit.kind === 'mech' && arm) {
    if (hitsOn(unit, 'shoulder', arm) > 0) addTo(modifiers, 'shoulder-hit', 4);
    else addTo(modifiers, 'arm-actuators', hitsOn(unit, 'upper arm', arm) + hitsOn(unit, 'lower arm', arm));
  }
  return modifiers;
}

const BANDS = [0, 2, 4] as const;

/** What the range and the weapon itself add. */
export function rangeModifiers(
  { minimum, toHit, weapon, munition }: Profile,
  range: number,
  band: Band,
  networked = band,
): Modifier[] {
  const modifiers: Modifier[] = [];
  addTo(modifiers, band === 2 ? 'long-range' : 'medium-range', BANDS[band]);
  addTo(modifiers, 'network', BANDS[networked] - BANDS[band]);
  addTo(modifiers, 'minimum-range', Math.max(0, minimum - range + 1));
  addTo(modifiers, munition === 'standard' ? `item:${weapon}` : `munition:${munition}`, toHit[band]);
  return modifiers;
}

/** Why a unit can fire nothing at all this round. */
export function silencedBy(unit: Unit): Reason | null {
  if (isHelpless(unit)) return unit.shutdown ? 'shut-down' : 'pilot-unconscious';
  if (unit.forfeitsFire) return 'fire-forfeited';
  if (unit.kind === 'vehicle') {
    return unit.faults.stunned > 0 ? 'crew-stunned' : unit.faults.sensorHits >= 4 ? 'sensors-destroyed' : null;
  }
  if (unit.kind !== 'mech') return null;
  if (destroyed(unit, 'sensors') > 0) return 'sensors-destroyed';
  return unit.prone && armsOf(unit.design).some((arm) => isLost(unit, arm)) ? 'prone-without-arms' : null;
}

/** Why one weapon cannot fire at anything. */
export function weaponFault(unit: Unit, weapon: number): Reason | null {
  if (isDestroyed(unit, weapon)) return 'destroyed';
  if (salvosFor(unit, weapon) === 0) return 'out-of-ammo';
  if (unit.prone && locationsOf(unit, weapon).some((each) => each === 'RL' || each === 'LL')) return 'leg-weapon-prone';
  if (isStuck(unit, weapon)) return 'jammed';
  return unit.kind === 'vehicle' && unit.faults.engineHit && kindOfWeapon(weaponOf(unit, weapon)) === 'energy'
    ? 'no-power'
    : null;
}

export const isInLeg = (unit: Unit, weapon: number) =>
  locationsOf(unit, weapon).some((each) => isLeg(unit.design, each));
