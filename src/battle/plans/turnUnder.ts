import { friendsOf } from '../../rules/field.js';
import { afterMove } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import type { Unit, UnitId } from '../../rules/units/unit.js';
import { computer } from '../../tactics/computer.js';
import type { Directive } from '../../tactics/planner.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { directiveFor } from '../command/command.js';
import { aimedBy, intendedAims } from '../command/targets.js';
import { waypointsAhead } from '../command/waypoints.js';
import { legalPart } from '../phases/activation.js';
import type { Orders } from '../state/orders.js';
import type { Battle } from '../state/state.js';
import { withUnit } from '../state/turn.js';
import { plannedField, withStandingOrders } from './preview.js';

interface Asked {
  battle: Battle;
  orders: Orders;
  unit: Unit;
  order: StandingOrder;
}

/** The move, and any spotting, that an order such as "fall back" comes to for one round, to be given as if by hand. */
export function turnUnder({ battle: stored, orders, unit, order }: Asked): { move: Move; spot?: UnitId } {
  const battle = withStandingOrders(stored, orders);
  const { [unit.id]: _own, ...others } = orders;
  const field = withUnit(plannedField(battle, others, unit.side), unit);
  const aims = intendedAims(battle, field, others);
  const claimed = friendsOf(field, unit).flatMap(({ id }) => {
    const move = others[id]?.move;
    return move && 'target' in move ? move.target : [];
  });
  const told: Directive = {
    ...directiveFor(battle, unit, computer),
    order,
    flight: null,
    ghost: true,
    claimed,
    waypoints: waypointsAhead(battle, unit, order),
  };
  const directive = aimedBy({ battle, field, unit, aims }, told);
  const { move, trace } = legalPart(battle, unit, computer.move(field, unit, directive));
  const moved = afterMove(unit, trace);
  const spot = order.order === 'spot' ? computer.spot(withUnit(field, moved), moved, directive) : undefined;
  return { move, ...(spot && { spot }) };
}
