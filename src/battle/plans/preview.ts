import type { Field } from '../../rules/field.js';
import { afterMove, type Trace } from '../../rules/movement/moves.js';
import { STAY } from '../../rules/orders.js';
import { isActive, type Side, type Unit } from '../../rules/units/unit.js';
import { handOrders } from '../command/command.js';
import { takeStandingOrders } from '../command/muster.js';
import { legalPart } from '../phases/activation.js';
import type { Orders } from '../state/orders.js';
import { type Battle, commanderOf, copyBattle } from '../state/state.js';
import { viewOf } from '../state/turn.js';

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

/** The field after the moves that one side has given by hand. It reads none of the other side's orders. */
export function plannedField(battle: Battle, orders: Orders, side: Side): Field {
  const view = viewOf(battle);
  const units = view.units.map((unit): Unit => {
    if (unit.side !== side || !isActive(unit) || !movesBeforeFire(battle, unit)) return unit;
    const { move, trace } = plannedMove(battle, orders, unit);
    return { ...afterMove(unit, trace), forfeitsFire: unit.forfeitsFire || 'target' in move };
  });
  return { ...view, units };
}
