import { bearing, distance, type Hex, neighbour } from '../board/hex.js';
import { stanceOf } from '../board/sight.js';
import type { HitTable } from '../damage/tables.js';
import { GEAR, type GearName, gearNameSchema } from '../equipment/catalogue.js';
import type { Part } from '../equipment/rows.js';
import type { Field } from '../field.js';
import { maxBy } from '../lists.js';
import { addTo, chanceOf, type Modifier, modifier, total } from '../modifiers.js';
import type { MeleeAttack, Twist } from '../orders.js';
import type { Reason } from '../reasons.js';
import { ok, type Result, refuse, required } from '../result.js';
import { addForPilot } from '../units/abilities.js';
import { anatomyOf, armsOf, type MechLocation } from '../units/anatomy.js';
import { hooked, unitFacts } from '../units/hooks.js';
import { mountAt, mountsFor } from '../units/layout.js';
import { isLost, lostLegs } from '../units/machine.js';
import { hitsOn, isDestroyed, working } from '../units/mounts.js';
import { isActive, isHelpless, type MechUnit, type Unit } from '../units/unit.js';
import { armArc, fromTorso, type HitSide, inArc, sideStruck } from './arcs.js';
import { attackerMovement, targetModifiers } from './toHit.js';

/** One limb's attack, aimed. */
export interface Swing {
  attack: MeleeAttack;
  attacker: MechUnit;
  target: Unit;
  /** The hex of the building that `target` stands in for. */
  building?: Hex;
  limbs: MechLocation[];
  /** The melee weapon that it swings. */
  blade?: GearName;
  modifiers: Modifier[];
  number: number;
  damage: number;
  table: HitTable;
  side: HitSide;
}

/** What the unit did with its weapons this round. */
export interface Posture {
  twist: Twist;
  firedFrom: readonly string[];
  spotting: boolean;
}
export const FIRED_NOTHING: Posture = { twist: 'none', firedFrom: [], spotting: false };

/** Piloting, with both units' movement and the target's terrain. */
export function meleeModifiers(field: Field, attacker: Unit, target: Unit, { terrain = true } = {}): Modifier[] {
  const modifiers = [modifier('piloting', attacker.pilot.piloting)];
  addTo(modifiers, `moved:${attacker.moved.mode}`, attackerMovement(attacker));
  addForPilot(modifiers, attacker.pilot, 'melee', {});
  return [...modifiers, ...targetModifiers(field.board, target, 1, { terrain })];
}

interface Reach {
  mech: MechUnit;
  target: Unit;
  angle: number;
  /** How far the target's feet are above the attacker's. */
  rise: number;
  tall: boolean;
  posture: Posture;
}
type Aimed = Result<{ extras: Modifier[]; damage: number; table: HitTable; blade?: GearName }, Reason>;

const lacks = (mech: MechUnit, part: Part, limb: MechLocation) => Number(working(mech, part, [limb]) === 0);
const halved = (damage: number, times: number) => Math.floor(damage / 2 ** times);
const strengthOf = (unit: Unit) =>
  hooked(unit, 'strength').reduce((times, { hook }) => times * hook(unitFacts(unit)), 1);
const WRONG_LEVEL = refuse('wrong-level');

export const KICK = -2;
export const kickDamage = (unit: Unit) =>
  unit.kind === 'mech' ? strengthOf(unit) * Math.floor(unit.design.tons / 5) : 0;
export const canKick = (unit: Unit) => unit.kind === 'mech' && lostLegs(unit) + hitsOn(unit, 'hip') === 0;
/** `rise` is how far the target's feet are above the attacker's. */
export const kickReaches = (rise: number, tall: boolean) => rise === 0 || (rise === -1 && tall);

function kick({ mech, target, angle, rise, tall }: Reach, leg: MechLocation): Aimed {
  if (!canKick(mech)) return refuse('cannot-kick');
  if (!kickReaches(rise, tall)) return WRONG_LEVEL;
  if (!inArc('forward', angle)) return refuse('out-of-arc');
  const joints = lacks(mech, 'upper leg', leg) + lacks(mech, 'lower leg', leg);
  const extras: Modifier[] = [
    { reason: 'kick', value: KICK },
    { reason: 'leg-actuators', value: 2 * joints + lacks(mech, 'foot', leg) },
    { reason: 'infantry', value: target.kind === 'infantry' ? 3 : 0 },
  ];
  const table = !tall ? 'full' : rise === 0 ? 'kick' : 'punch';
  return ok({ extras, damage: halved(kickDamage(mech), joints), table });
}

function armFault({ mech, angle, posture }: Reach, arm: MechLocation): Reason | null {
  if (lacks(mech, 'shoulder', arm)) return 'shoulder-destroyed';
  if (posture.twist === 'flip') return 'arms-flipped';
  return inArc(armArc(arm), fromTorso(angle, posture.twist)) ? null : 'out-of-arc';
}

function punch(reach: Reach, arm: MechLocation): Aimed {
  const { mech, rise, tall } = reach;
  if (rise !== 1 && !(rise === 0 && tall)) return WRONG_LEVEL;
  const fault = armFault(reach, arm);
  if (fault) return refuse(fault);
  const [upper, lower] = [lacks(mech, 'upper arm', arm), lacks(mech, 'lower arm', arm)];
  const extras: Modifier[] = [
    { reason: 'no-upper-arm', value: 2 * upper },
    lower ? { reason: 'no-lower-arm', value: 2 } : { reason: 'no-hand', value: lacks(mech, 'hand', arm) },
  ];
  const table = !tall ? 'full' : rise === 0 ? 'punch' : 'kick';
  return ok({ extras, damage: halved(strengthOf(mech) * Math.ceil(mech.design.tons / 10), upper + lower), table });
}

function hatchet(reach: Reach, mount: number, arm: MechLocation): Aimed {
  const { mech, target, rise, tall } = reach;
  const item = gearNameSchema.parse(mountAt(mech, mount).item);
  const blade = required(GEAR[item].blade, `blade of a ${item}`);
  if (isDestroyed(mech, mount) || (blade.needsHand && lacks(mech, 'hand', arm))) return refuse('hatchet-destroyed');
  if (Math.abs(rise) > 1 || (rise === -1 && !tall) || (rise === 0 && target.prone)) return WRONG_LEVEL;
  const fault = armFault(reach, arm);
  if (fault) return refuse(fault);
  const joints = lacks(mech, 'upper arm', arm) + lacks(mech, 'lower arm', arm);
  const extras: Modifier[] = [
    { reason: `item:${item}`, value: blade.toHit },
    { reason: 'arm-actuators', value: 2 * joints },
  ];
  return ok({
    extras,
    damage: halved(strengthOf(mech) * blade.damage(mech.design.tons), joints),
    table: 'full',
    blade: item,
  });
}

function push({ mech, target, rise, tall, posture }: Reach): Aimed {
  if (!tall) return refuse('cannot-be-pushed');
  if (rise !== 0) return WRONG_LEVEL;
  if (neighbour(mech.at, mech.facing) !== target.at || posture.twist !== 'none') {
    return refuse('not-straight-ahead');
  }
  const extras: Modifier[] = [
    { reason: 'push', value: -1 },
    { reason: 'shoulder-hit', value: 2 * hitsOn(mech, 'shoulder') },
  ];
  return ok({ extras, damage: 0, table: 'full' });
}

/** Each way of making the attack: the limbs that it takes, and how it is aimed. */
function waysTo(attack: MeleeAttack, mech: MechUnit): [MechLocation[], (reach: Reach) => Aimed][] {
  const arms = armsOf(mech.design);
  if (attack === 'push') return arms.length > 0 ? [[[...arms], push]] : [];
  if (attack === 'kick') return anatomyOf(mech.design).kicks.map((leg) => [[leg], (reach) => kick(reach, leg)]);
  if (attack === 'punch') return armsOf(mech.design).map((arm) => [[arm], (reach) => punch(reach, arm)]);
  return mountsFor(mech.design, 'hatchet').flatMap((mount) =>
    arms.flatMap(
      (arm): ReturnType<typeof waysTo> =>
        mountAt(mech, mount).location === arm ? [[[arm], (reach) => hatchet(reach, mount, arm)]] : [],
    ),
  );
}

/** Every limb that can make the attack, or why none can. The number may be over 12. */
export function aimLimbs(
  field: Field,
  attacker: Unit,
  attack: MeleeAttack,
  target: Unit,
  posture: Posture,
): Result<Swing[], Reason> {
  if (attacker.kind !== 'mech') return refuse('mech-only');
  if (isHelpless(attacker) || attacker.prone) return refuse('not-on-its-feet');
  if (attacker.forfeitsFire) return refuse('fire-forfeited');
  if (!isActive(target)) return refuse('target-gone');
  if (distance(attacker.at, target.at) !== 1) return refuse('not-adjacent');
  const { feet, tall } = stanceOf(field.board, target);
  const rise = feet - stanceOf(field.board, attacker).feet;
  const reach = {
    mech: attacker,
    target,
    angle: bearing(attacker.at, target.at, attacker.facing),
    rise,
    tall,
    posture,
  };
  const swings: Swing[] = [];
  const faults: Reason[] = [];
  for (const [limbs, aim] of waysTo(attack, attacker)) {
    const aimed = limbs.some((limb) => isLost(attacker, limb)) ? refuse('limb-gone') : aim(reach);
    if (!aimed.ok) faults.push(aimed.error);
    else if (limbs.some((limb) => posture.firedFrom.includes(limb))) faults.unshift('limb-fires');
    else {
      const { extras, ...blow } = aimed.value;
      const modifiers = meleeModifiers(field, attacker, target);
      for (const { reason, value } of extras) addTo(modifiers, reason, value);
      addTo(modifiers, 'spotting', Number(posture.spotting));
      const side = sideStruck(target, attacker.at);
      swings.push({ attack, attacker, target, limbs, modifiers, number: total(modifiers), side, ...blow });
    }
  }
  return swings.length > 0 ? ok(swings) : refuse(faults[0] ?? (attack === 'hatchet' ? 'no-hatchet' : 'no-arms'));
}

/** The attack as it will be made: a punch with each arm that can, anything else with the best limb. */
export function aimMelee(
  field: Field,
  attacker: Unit,
  attack: MeleeAttack,
  target: Unit,
  posture: Posture,
): Result<Swing[], Reason> {
  const aimed = aimLimbs(field, attacker, attack, target, posture);
  if (!aimed.ok) return aimed;
  const possible = aimed.value.filter(({ number }) => number <= 12);
  const best = maxBy(possible, ({ number, damage }) => chanceOf(number) * damage);
  if (!best) return refuse('over-12');
  return ok(attack === 'punch' ? possible : [best]);
}
