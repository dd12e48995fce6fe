import type { HitSide } from '../attack/arcs.js';
import { depthOf, terrainAt } from '../board/board.js';
import { turned } from '../board/hex.js';
import { strike } from '../damage/damage.js';
import { woundPilot } from '../damage/pilots.js';
import { type Fight, rollCheck, type Toll, takeOut } from '../fight.js';
import { sum } from '../lists.js';
import { addTo, type Modifier, modifier } from '../modifiers.js';
import type { Reason } from '../reasons.js';
import { required } from '../result.js';
import { addForPilot } from '../units/abilities.js';
import { legsOf } from '../units/anatomy.js';
import { oncePerCondition } from '../units/condition.js';
import { addForUnit } from '../units/hooks.js';
import { gearFor } from '../units/layout.js';
import { isLost, isOnAllFours, lostLegs } from '../units/machine.js';
import { hitsOn } from '../units/mounts.js';
import { isActive, isHelpless, type MechUnit, type Unit } from '../units/unit.js';
import type { Trace } from './moves.js';
import { legActuatorHits } from './speed.js';

/** The old damage that counts on every roll. */
const lameness = oncePerCondition((mech: MechUnit): readonly Modifier[] => {
  const modifiers: Modifier[] = [];
  const gyro = hitsOn(mech, 'gyro');
  const wobble = gyro > 0 ? (gearFor(mech.design, 'gyro')[0]?.wobble ?? []) : [];
  addTo(
    modifiers,
    gyro < wobble.length ? 'gyro-hit' : 'gyro-destroyed',
    wobble[Math.min(gyro, wobble.length) - 1] ?? 0,
  );
  // A quad's first lost leg costs it only its steadiness.
  const free = legsOf(mech.design).length / 2 - 1;
  for (let lost = lostLegs(mech); lost > free; lost--) addTo(modifiers, 'leg-lost', 5);
  for (const leg of legsOf(mech.design)) {
    if (isLost(mech, leg)) continue;
    if (hitsOn(mech, 'hip', leg) > 0) addTo(modifiers, 'hip-hit', 2);
    else addTo(modifiers, 'leg-actuators', legActuatorHits(mech, leg));
  }
  return modifiers;
});

/** Whether a run or a jump calls for a roll. */
export const isLame = (unit: Unit) => unit.kind === 'mech' && lameness(unit).length > 0;

/** Piloting skill and all that counts on every roll. */
export function pilotingModifiers(unit: Unit, extras: readonly Modifier[] = []): Modifier[] {
  const modifiers = [modifier('piloting', unit.pilot.piloting), ...(unit.kind === 'mech' ? lameness(unit) : [])];
  addTo(modifiers, 'four-legs', isOnAllFours(unit) ? -2 : 0);
  addForUnit(modifiers, unit, 'piloting');
  addForPilot(modifiers, unit.pilot, 'piloting', {});
  for (const { reason, value } of extras) addTo(modifiers, reason, value);
  return modifiers;
}

/** The roll at the end of a run or jump on damaged legs or gyro. One that has left the map is past falling on it. */
export function strainCheck(unit: Unit, { mode, end, exits }: Trace): Modifier | null {
  if (end.prone || exits || !isLame(unit)) return null;
  if (mode === 'jump') return { reason: 'landing-lame', value: 0 };
  return mode === 'run' && end.hexes > 0 ? { reason: 'running-lame', value: 0 } : null;
}

/** Every roll that a move calls for, in order. */
export const checksOf = (unit: Unit, trace: Trace) =>
  [...trace.waypoints.map(({ check }) => check), strainCheck(unit, trace)].filter((check) => check !== null);

const SIDE_FALLEN_ON: HitSide[] = ['front', 'right', 'right', 'rear', 'left', 'left'];

/** Water halves a fall. One from above the surface is two: down to the water, and on to the bottom. */
function fallDamage({ design }: MechUnit, levels: number, depth: number): number[] {
  const onLand = (height: number) => Math.ceil(design.tons / 10) * (height + 1);
  if (depth === 0) return [onLand(levels)];
  return (levels > depth ? [levels - depth, depth] : [levels]).map((height) => Math.ceil(onLand(height) / 2));
}

/** `modifiers` are those of the roll that it failed, which count again for the pilot's safety. */
export function fall(fight: Fight, mech: MechUnit, modifiers: Modifier[], { levels = 0, onBack = false } = {}): void {
  const source = { roll: fight.dice(mech.id, 'fall'), by: null };
  const faces = source.roll('fall', 1) - 1;
  const impacts = fallDamage(mech, levels, depthOf(terrainAt(fight.field.board, mech.at)));
  mech.prone = true;
  mech.facing = turned(mech.facing, faces);
  fight.emit({ type: 'fell', unit: mech.id, at: mech.at, levels, facing: mech.facing, points: sum(impacts) });
  if (!mech.robot) {
    const toStaySafe = [...modifiers];
    addTo(toStaySafe, 'height', Math.max(0, levels - 1));
    const certain = isHelpless(mech) ? 'fail' : undefined;
    const safe = rollCheck(fight, mech, source.roll, {
      check: 'injury',
      reason: 'fall',
      modifiers: toStaySafe,
      certain,
    });
    if (!safe) woundPilot(fight, mech, 1, 'fall', source);
  }
  const side = onBack ? 'rear' : required(SIDE_FALLEN_ON[faces], 'side fallen on');
  for (const points of impacts) strike(fight, mech, { points, side, table: 'full', cause: 'fall' }, 5, source);
}

/** Returns whether the mech kept its feet. The caller makes it `fall` if not. */
export function rollPiloting(
  fight: Fight,
  mech: MechUnit,
  reason: Reason,
  modifiers: Modifier[],
  hopeless = false,
): boolean {
  const certain = hopeless ? 'fail' : undefined;
  return rollCheck(fight, mech, fight.dice(mech.id, 'piloting'), { check: 'piloting', reason, modifiers, certain });
}

function payToll(fight: Fight, mech: MechUnit, { damage, rolls, falls }: Toll): void {
  const causes = damage >= 20 ? [modifier('heavy-damage', 1), ...rolls] : rolls;
  const modifiers = pilotingModifiers(mech, causes);
  const reasons = falls ? [falls] : causes.map(({ reason }) => reason);
  // A pilot gets one chance to brace the mech as it shuts down; after that it is a dead weight.
  const hopeless = (reason: Reason) => falls !== null || mech.unconscious || (mech.shutdown && reason !== 'shutdown');
  if (!reasons.every((reason) => rollPiloting(fight, mech, reason, modifiers, hopeless(reason))))
    fall(fight, mech, modifiers);
}

/** The forced rolls that end a step of a phase. */
export function payTolls(fight: Fight): void {
  for (const unit of fight.field.units) {
    const toll = fight.tolls.get(unit.id);
    if (toll && unit.kind === 'mech' && isActive(unit) && !unit.prone) payToll(fight, unit, toll);
  }
  fight.tolls.clear();
}

export function eject(fight: Fight, mech: MechUnit): void {
  const roll = fight.dice(mech.id, 'ejection');
  takeOut(fight, mech, 'ejected', 'pilot-ejected');
  const modifiers = [modifier('piloting', mech.pilot.piloting)];
  if (!rollCheck(fight, mech, roll, { check: 'ejection', modifiers })) {
    woundPilot(fight, mech, 1, 'ejection', { roll, by: null });
  }
}
