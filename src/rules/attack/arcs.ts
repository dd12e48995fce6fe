import { bearing, type Hex } from '../board/hex.js';
import type { Twist } from '../orders.js';
import type { Mount } from '../units/design.js';
import { ARMS, isArm, isLeg } from '../units/machine.js';
import type { Unit } from '../units/unit.js';

export type Arc = 'forward' | 'right arm' | 'left arm' | 'right side' | 'left side' | 'rear' | 'all round';

/** `angle` is in degrees clockwise from the way that the arc points. */
export function inArc(arc: Arc, angle: number): boolean {
  switch (arc) {
    case 'forward':
      return angle <= 60 || angle >= 300;
    case 'right arm':
      return angle <= 120 || angle >= 300;
    case 'left arm':
      return angle <= 60 || angle >= 240;
    case 'right side':
      return angle > 60 && angle <= 120;
    case 'left side':
      return angle >= 240 && angle < 300;
    case 'rear':
      return angle > 120 && angle < 240;
    case 'all round':
      return true;
  }
}

const lessFaces = (angle: number, faces: number) => (angle - 60 * faces + 360) % 360;

/** An angle from the legs' facing, as the torso sees it. */
export const fromTorso = (angle: number, twist: Twist) =>
  twist === 'left' ? lessFaces(angle, -1) : twist === 'right' ? lessFaces(angle, 1) : angle;

export const armArc = (arm: 'RA' | 'LA'): Arc => (arm === 'RA' ? 'right arm' : 'left arm');

/** Whether a weapon bears on something at this angle from the unit's facing. */
export function bears(unit: Unit, { location, rear }: Mount, angle: number, twist: Twist): boolean {
  if (unit.kind === 'infantry' || unit.kind === 'turret') return true;
  if (unit.kind === 'vehicle') {
    if (location === 'turret') {
      return unit.faults.turret === 'free' || inArc('forward', lessFaces(angle, unit.faults.turretFacing));
    }
    const arc = location === 'right' || location === 'left' ? (`${location} side` as const) : 'forward';
    return inArc(location === 'rear' ? 'rear' : arc, angle);
  }
  if (isLeg(location)) return inArc(rear ? 'rear' : 'forward', angle);
  const facesRear = rear || (twist === 'flip' && isArm(location));
  return inArc(facesRear ? 'rear' : isArm(location) ? armArc(location) : 'forward', fromTorso(angle, twist));
}

/** The twists open to a unit, `none` first. */
export function twistsOf(unit: Unit): Twist[] {
  if (unit.kind !== 'mech' || unit.prone) return ['none'];
  const twists: Twist[] = unit.design.canTwist ? ['none', 'left', 'right'] : ['none'];
  const hasElbow = ARMS.some((arm) =>
    unit.design.slots[arm].some((slot) => slot?.part === 'lower arm' || slot?.part === 'hand'),
  );
  return hasElbow ? twists : [...twists, 'flip'];
}

export type HitSide = 'front' | 'right' | 'rear' | 'left';

/** On a boundary, front beats side and side beats rear. */
export function sideAtAngle(kind: Unit['kind'], angle: number): HitSide {
  const front = kind === 'mech' ? 90 : 30;
  if (angle <= front || angle >= 360 - front) return 'front';
  return angle <= 150 ? 'right' : angle < 210 ? 'rear' : 'left';
}

export const sideStruck = (target: Unit, from: Hex) =>
  sideAtAngle(target.kind, bearing(target.at, from, target.facing));
