// The parts of an order that are settled only when the unit fires.

import { bears, twistsOf } from '../../rules/attack/arcs.js';
import { aimToHit, ceilingsOf, isCeiling } from '../../rules/attack/ceilings.js';
import {
  type Circumstances,
  type Declaration,
  declareFire,
  type Held,
  isByChoice,
} from '../../rules/attack/declaration.js';
import { lineOfFire } from '../../rules/attack/lineOfFire.js';
import { FIRED_NOTHING } from '../../rules/attack/melee.js';
import { aimMeleeOrder } from '../../rules/attack/meleeOrders.js';
import { worthOfShot } from '../../rules/attack/shot.js';
import { distance } from '../../rules/board/hex.js';
import { type Field, foesOf } from '../../rules/field.js';
import { roomForWeapons } from '../../rules/heat/reserve.js';
import { maxBy, sum } from '../../rules/lists.js';
import type { MeleeOrder, Target } from '../../rules/orders.js';
import type { Reason } from '../../rules/reasons.js';
import { mountOf } from '../../rules/units/layout.js';
import type { Unit, UnitId } from '../../rules/units/unit.js';
import { allowedWeapons } from '../../tactics/estimate/firepower.js';
import { armed, loadingsOf } from '../../tactics/policy/arms.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { choicesOf, foesInOrder, type Lookout } from '../command/targets.js';
import type { FireOrder, UnitOrders } from '../state/orders.js';

/** A fire order with its choice of target made. */
export interface Settled {
  order: FireOrder;
  /** The first foe of its list, when it had to go further down. */
  passedOver: { from: Target; whys: Reason[] } | undefined;
}

/** Turns a choice of targets into a volley at the first that can be hit or, if none can, at the first of them. */
export function settleChoice(lookout: Lookout, given: FireOrder, circumstances: Circumstances): Settled {
  const { choice, ...order } = given;
  if (!choice) return { order: given, passedOver: undefined };
  const { field, unit } = lookout;
  const trial = (target: UnitId) => {
    const aimed = { ...order, volleys: [...order.volleys, { target, weapons: choice.weapons }] };
    const { shots, spared } = declareFire(field, unit, aimed, circumstances);
    const worth = sum(shots.map((shot) => (shot.line.target === target ? worthOfShot(shot) : 0)));
    const whys = spared.find((each) => each.target === target)?.whys;
    return { target, aimed, worth, whys };
  };
  const listed = foesInOrder(lookout, choice.targets, order.ignore).map(trial);
  if (listed.length === 0) {
    const open = foesInOrder(lookout, [{ rule: 'nearest' }], order.ignore).map(trial);
    return { order: maxBy(open, ({ worth }) => worth)?.aimed ?? order, passedOver: undefined };
  }
  const [first] = listed;
  // One that only a ceiling saves it from is still its target, so that it does not turn to a foe off the list.
  const chosen = listed.find(({ worth }) => worth > 0) ?? listed.find(({ whys }) => whys?.some(isByChoice)) ?? first;
  const passed = first && chosen !== first && chosen?.worth;
  return {
    order: chosen?.aimed ?? order,
    passedOver: passed ? { from: first.target, whys: first.whys ?? ['no-weapons'] } : undefined,
  };
}

/** The blow that "if adjacent" comes to. One that is adjacent but cannot land is returned too, to be explained. */
export function blowInReach(
  field: Field,
  unit: Unit,
  { ifAdjacent, fire }: UnitOrders,
  firesAt: Target | undefined,
): MeleeOrder | undefined {
  if (!ifAdjacent) return undefined;
  const { attack, target } = ifAdjacent;
  const blows = foesOf(field, unit)
    .filter(({ id, at }) => distance(unit.at, at) === 1 && (target ? id === target : !fire?.ignore?.includes(id)))
    .toSorted((a, b) => Number(b.id === firesAt) - Number(a.id === firesAt))
    .map(({ id }) => ({ attack, target: id }));
  const lands = (blow: MeleeOrder) =>
    twistsOf(unit).some((twist) => aimMeleeOrder(field, unit, blow, { ...FIRED_NOTHING, twist }).ok);
  return blows.find(lands) ?? blows[0];
}

function heldByCeilings(
  lookout: Lookout,
  order: StandingOrder,
  { shots, heat }: Declaration,
  { spotters }: Circumstances,
): Held[] {
  const { field, unit } = lookout;
  const { maxHeat, ...ceilings } = ceilingsOf(order);
  if (maxHeat === undefined && Object.keys(ceilings).length === 0) return [];
  const idle = allowedWeapons(unit, armed(unit, order)).filter(
    (weapon) => !shots.some((shot) => shot.weapon === weapon),
  );
  const heldAt = (target: Target): Held[] => {
    const line = lineOfFire(field, unit, target, spotters);
    return (line ? idle : []).flatMap((weapon): Held[] => {
      const twist = line && twistsOf(unit).find((each) => bears(unit, mountOf(unit, weapon), line.angle, each));
      const aimed = line && twist && aimToHit(line, weapon, { twist, loadings: loadingsOf(unit, order) }, ceilings);
      if (!aimed) return [];
      if (!aimed.ok) return isCeiling(aimed.error) ? [{ weapon, target, why: aimed.error }] : [];
      const tooHot = maxHeat !== undefined && heat + aimed.value.profile.heat > roomForWeapons(field, unit, maxHeat);
      return tooHot ? [{ weapon, target, why: `over-heat:${maxHeat}` }] : [];
    });
  };
  const targets = shots[0]
    ? [shots[0].line.target]
    : foesInOrder(lookout, [...choicesOf(order), { rule: 'nearest' }], order.ignore);
  for (const target of targets) {
    const held = heldAt(target);
    if (held.length > 0) return held;
  }
  return [];
}

/** The computer's choice of shots, with the weapons that a standing order's ceilings kept out of it. */
export const withCeilingsNamed = (
  lookout: Lookout,
  order: StandingOrder,
  chosen: Declaration,
  circumstances: Circumstances,
): Declaration => ({
  ...chosen,
  held: [...chosen.held, ...heldByCeilings(lookout, order, chosen, circumstances)],
});
