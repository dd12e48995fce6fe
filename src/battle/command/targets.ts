// The foes that an order's targets come to.

import { distance } from '../../rules/board/hex.js';
import { type Field, findUnit, foesOf, nearestFoe } from '../../rules/field.js';
import type { Target } from '../../rules/orders.js';
import { jams } from '../../rules/units/jamming.js';
import { newMachine, pointsLeft } from '../../rules/units/machine.js';
import { isActive, isVtol, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { Directive } from '../../tactics/planner.js';
import { type StandingOrder, type TargetChoice, targetsOf } from '../../tactics/standingOrder.js';
import type { Orders } from '../state/orders.js';
import { type Battle, commanderOf } from '../state/state.js';
import { handOrders, standingOf } from './command.js';

/** The foes that a friend is aiming at, its primary target first. */
export type Aims = (friend: UnitId) => readonly Target[];

type Kind = Extract<TargetChoice, { rule: 'kind' }>['kind'];

function isOfKind(unit: Unit, kind: Kind): boolean {
  if (kind === 'vtol') return isVtol(unit);
  return kind === 'tank' ? unit.kind === 'vehicle' && !isVtol(unit) : unit.kind === kind;
}

const shareLeft = (unit: Unit) => pointsLeft(unit) / pointsLeft(newMachine(unit.design));

/** Where a unit looks for its targets from. `field` is as it stands then; `battle` tells who the BOSS is. */
export interface Lookout {
  battle: Battle;
  field: Field;
  unit: Unit;
  aims: Aims;
}

/** Best first. A label stands for itself, even when that unit is out of the fight. */
export function foesMeant({ battle, field, unit, aims }: Lookout, choice: TargetChoice): UnitId[] {
  if (typeof choice === 'string') return [choice];
  const foes = foesOf(field, unit).toSorted((a, b) => distance(unit.at, a.at) - distance(unit.at, b.at));
  const those = (test: (foe: Unit) => boolean) => foes.filter(test).map(({ id }) => id);
  switch (choice.rule) {
    case 'nearest':
      return those(() => true);
    case 'weakest':
      return foes.toSorted((a, b) => shareLeft(a) - shareLeft(b) || pointsLeft(a) - pointsLeft(b)).map(({ id }) => id);
    case 'boss':
      return those(({ id }) => commanderOf(battle, id).role === 'boss');
    case 'jammer':
      return those(jams);
    case 'kind':
      return those((foe) => isOfKind(foe, choice.kind));
    case 'target of':
      return aims(choice.friend).flatMap((target) => those(({ id }) => id === target));
  }
}

export const foesInOrder = (lookout: Lookout, choices: readonly TargetChoice[], ignore: readonly UnitId[] = []) =>
  [...new Set(choices.flatMap((choice) => foesMeant(lookout, choice)))].filter((id) => !ignore.includes(id));

/** A spotter looks where the friend that it spots for is aiming, unless it was given a foe. */
export const choicesOf = (order: StandingOrder): TargetChoice[] =>
  order.spotFor ? [...targetsOf(order), { rule: 'target of', friend: order.spotFor }] : targetsOf(order);

export const friendsFollowed = (choices: readonly TargetChoice[]): UnitId[] =>
  choices.flatMap((choice) => (typeof choice !== 'string' && choice.rule === 'target of' ? choice.friend : []));

/** The directive with its order's targets worked out. */
export function aimedBy(lookout: Lookout, directive: Directive): Directive {
  const { order } = directive;
  if (!order.targets && !order.spotFor) return directive;
  return { ...directive, quarries: foesInOrder(lookout, choicesOf(order), order.ignore) };
}

/**
 * What a unit's friends mean to fire at, before any has declared: the targets in their orders, then those of last
 * round, then the foe nearest to them.
 */
export function intendedAims(battle: Battle, field: Field, orders: Orders, asking: readonly UnitId[] = []): Aims {
  return (id) => {
    const unit = findUnit(field, id);
    if (!unit || !isActive(unit) || asking.includes(id)) return [];
    const { fire } = handOrders(battle, orders, unit);
    const lookout = { battle, field, unit, aims: intendedAims(battle, field, orders, [...asking, id]) };
    const choices = fire ? (fire.choice?.targets ?? []) : targetsOf(standingOf(battle, unit));
    const wanted = [...(fire?.volleys ?? []).map(({ target }) => target), ...foesInOrder(lookout, choices)];
    const stands = (target: Target) => foesOf(field, unit).some((foe) => foe.id === target);
    const first = [...wanted, ...commanderOf(battle, id).firedAt].find(stands) ?? nearestFoe(field, unit)?.id;
    return first === undefined ? [] : [first];
  };
}
