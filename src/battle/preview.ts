import { type Field, unitOf } from '../rules/field.js';
import { afterMove, type Trace } from '../rules/movement.js';
import { type Orders, STAY } from '../rules/orders.js';
import { required } from '../rules/result.js';
import type { Spotter } from '../rules/toHit.js';
import { isActive, type Side, type Unit, type UnitId } from '../rules/unit.js';
import { legalPart } from './activation.js';
import { COMPUTERS } from './advance.js';
import { handOrders } from './command.js';
import { takeStandingOrders } from './muster.js';
import { type Battle, commanderOf, copyBattle } from './state.js';
import { viewOf } from './turn.js';
import { type Action, declareSide } from './volleys.js';

/** Whether the unit's next move comes before the next Fire phase. The enemy has usually made its move already. */
export const movesBeforeFire = (battle: Battle, unit: Unit) =>
  battle.phase === 'enemy-move'
    ? unit.side === 'enemy'
    : unit.side === 'players'
      ? battle.phase === 'orders'
      : commanderOf(battle, unit.id).waiting;

/** While the GM gives the enemy's shots, the players' moves are made but still in the turn buffer. */
export const hasMoved = (battle: Battle, unit: Unit) => unit.side === 'players' && battle.phase === 'enemy-fire';

const plannedMove = (battle: Battle, orders: Orders, unit: Unit) =>
  legalPart(battle, unit, (hasMoved(battle, unit) ? undefined : handOrders(battle, orders, unit).move) ?? STAY);

export const plannedTrace = (battle: Battle, orders: Orders, unit: Unit): Trace =>
  plannedMove(battle, orders, unit).trace;

/** The battle with the turn buffer's standing orders in force. */
export function withStandingOrders(battle: Battle, orders: Orders): Battle {
  const copy = copyBattle(battle);
  takeStandingOrders(copy, orders);
  return copy;
}

/** The field as one side means it to be when the shooting starts. It reads none of the other side's orders. */
export function plannedField(battle: Battle, orders: Orders, side: Side): Field {
  const view = viewOf(battle);
  const units = view.units.map((unit): Unit => {
    if (unit.side !== side || !isActive(unit) || !movesBeforeFire(battle, unit)) return unit;
    const { move, trace } = plannedMove(battle, orders, unit);
    return { ...afterMove(unit, trace), forfeitsFire: unit.forfeitsFire || 'target' in move };
  });
  return { ...view, units };
}

/** Those of a side who have been told to spot. */
export const plannedSpotters = (field: Field, orders: Orders, side: Side): Spotter[] =>
  field.units.flatMap((unit) => {
    const { spot, fire } = unit.side === side ? (orders[unit.id] ?? {}) : {};
    return spot ? { unit, target: spot, fired: Boolean(fire?.volleys.length) } : [];
  });

/** What a unit will do in the Fire phase if every plan on its side goes as ordered, by the round's own code. */
export function previewAction(battle: Battle, orders: Orders, id: UnitId): { field: Field; action: Action } {
  const { side } = unitOf(battle, id);
  const field = plannedField(battle, orders, side);
  const actions = declareSide(withStandingOrders(battle, orders), field, orders, side, COMPUTERS[side]);
  return {
    field,
    action: required(
      actions.find(({ unit }) => unit.id === id),
      `action of ${id}`,
    ),
  };
}
