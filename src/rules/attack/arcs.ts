import { bearing, type Hex } from '../board/hex.js';
import type { Twist } from '../orders.js';
import { armsOf, isArm, isLeg, type Location, type MechLocation } from '../units/anatomy.js';
import { traitsOf } from '../units/kinds.js';
import { mountsFor } from '../units/layout.js';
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

export const armArc = (arm: Location): Arc => (arm === 'RA' ? 'right arm' : 'left arm');

/** An arc, and the faces by which it is turned from its unit's facing. */
export interface Sweep {
  arc: Arc;
  faces: number;
}

const TWISTS: Record<Twist, number> = { none: 0, left: -1, right: 1, flip: 0 };

export function sweepOf(
  unit: Unit,
  { location, rear }: { location: Location; rear?: boolean | undefined },
  twist: Twist,
): Sweep {
  if (traitsOf(unit).firesAllRound) return { arc: 'all round', faces: 0 };
  if (unit.kind === 'vehicle') {
    const { turret, turretFacing } = unit.faults;
    if (location === 'turret')
      return turret === 'free' ? { arc: 'all round', faces: 0 } : { arc: 'forward', faces: turretFacing };
    const arc = location === 'right' || location === 'left' ? (`${location} side` as const) : 'forward';
    return { arc: location === 'rear' ? 'rear' : arc, faces: 0 };
  }
  if (isLeg(unit.design, location)) return { arc: rear ? 'rear' : 'forward', faces: 0 };
  const inArm = isArm(unit.design, location);
  return {
    arc: rear || (twist === 'flip' && inArm) ? 'rear' : inArm ? armArc(location) : 'forward',
    faces: TWISTS[twist],
  };
}

/** `angle` is from the unit's facing. */
export const covers = ({ arc, faces }: Sweep, angle: number) => inArc(arc, lessFaces(angle, faces));

/** Whether a mount bears on something at this angle from the unit's facing. */
export const bears = (unit: Unit, mount: Parameters<typeof sweepOf>[1], angle: number, twist: Twist) =>
  covers(sweepOf(unit, mount, twist), angle);

/** What a target adds for not being the first. */
export const secondTargetModifier = (ahead: boolean) => (ahead ? 1 : 2);

export const isAhead = (unit: Unit, angle: number, twist: Twist) =>
  traitsOf(unit).firesAllRound || inArc('forward', fromTorso(angle, twist));

/** The twists open to a unit, `none` first. */
export function twistsOf(unit: Unit): Twist[] {
  if (unit.kind !== 'mech' || unit.prone || unit.design.form === 'quad') return ['none'];
  const { design } = unit;
  const twists: Twist[] = design.canTwist ? ['none', 'left', 'right'] : ['none'];
  const hasElbow = mountsFor(design, 'lower arm').length + mountsFor(design, 'hand').length > 0;
  return hasElbow ? twists : [...twists, 'flip'];
}

/** The arms that a mech might lean on to fire; undefined for none. */
export const propsOf = (unit: Unit): readonly (MechLocation | undefined)[] =>
  unit.prone && armsOf(unit.design).length > 0 ? armsOf(unit.design) : [undefined];

export type HitSide = 'front' | 'right' | 'rear' | 'left';

/** On a boundary, front beats side and side beats rear. */
export function sideAtAngle(kind: Unit['kind'], angle: number): HitSide {
  const { front } = traitsOf({ kind });
  if (angle <= front || angle >= 360 - front) return 'front';
  return angle <= 150 ? 'right' : angle < 210 ? 'rear' : 'left';
}

export const sideStruck = (target: Unit, from: Hex) =>
  sideAtAngle(target.kind, bearing(target.at, from, target.facing));
