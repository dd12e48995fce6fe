import { aimCollision } from '../../rules/attack/collisions.js';
import { postureOf } from '../../rules/attack/declaration.js';
import { aimMeleeOrder } from '../../rules/attack/meleeOrders.js';
import { findUnit, unitOf } from '../../rules/field.js';
import { heatAfter } from '../../rules/heat/heat.js';
import { groupBy } from '../../rules/lists.js';
import { total } from '../../rules/modifiers.js';
import { checksOf, pilotingModifiers } from '../../rules/movement/piloting.js';
import { STAY } from '../../rules/orders.js';
import type { Side, Unit, UnitId } from '../../rules/units/unit.js';
import { computer } from '../../tactics/computer.js';
import type { Planner } from '../../tactics/planner.js';
import { targetsOf } from '../../tactics/standingOrder.js';
import type { Orders } from '../state/orders.js';
import type { Battle } from '../state/state.js';
import { planSide, type SidePlan, type UnitPlan } from './plans.js';

/** Chooses only what a player was shown, which makes a comparison quick. */
const PLAYERS_ONLY: Planner = {
  move: () => STAY,
  spot: () => undefined,
  canEscape: () => true,
  attack: (field, unit, directive, context) =>
    context.oneTarget ? computer.attack(field, unit, directive, context) : {},
};

/** All that its player could have been told about a unit's round. */
function promiseOf(
  { battle, field }: SidePlan,
  { unit, control, order, move, trace, placed, action }: UnitPlan,
): string {
  const rolls = checksOf(unit, trace).map((check) => total(pilotingModifiers(unit, [check])));
  const rammed =
    move && 'target' in move && aimCollision(battle, placed, move.kind, unitOf(battle, move.target)).number;
  const going = move && [move, trace.mode, trace.end, rolls, rammed];
  const shots = action?.declaration.shots.map(({ weapon, profile, line, number }) => [
    weapon,
    profile.munition,
    line.target,
    number,
  ]);
  const aimed =
    action?.melee && aimMeleeOrder(field, action.unit, action.melee, postureOf(action.unit, action.declaration));
  const blows = aimed?.ok ? aimed.value.map(({ number }) => number) : [];
  const heat = action && heatAfter(field.board, action.unit, action.declaration.heat);
  const quarry = [...targetsOf(order), order.from].map((id) => typeof id === 'string' && findUnit(battle, id)?.fate);
  return JSON.stringify([control, order, quarry, going, shots, blows, heat, action?.spotting]);
}

interface Moment {
  battle: Battle;
  orders: Orders;
}

function promisesOf({ battle, orders }: Moment, side: Side): Map<UnitId, string> {
  const plan = planSide(battle, orders, side, PLAYERS_ONLY);
  return new Map(plan.units.map((each) => [each.unit.id, promiseOf(plan, each)]));
}

/** Those of these units, still in the fight, whose round comes out otherwise after a change to the battle. */
export function upsetBy(before: Moment, after: Moment, units: readonly Unit[]): Unit[] {
  return [...groupBy(units, ({ side }) => side)].flatMap(([side, own]) => {
    const [was, now] = [promisesOf(before, side), promisesOf(after, side)];
    return own.filter(({ id }) => was.has(id) && now.has(id) && was.get(id) !== now.get(id));
  });
}
