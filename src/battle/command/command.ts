import { findUnit } from '../../rules/field.js';
import type { Skill } from '../../rules/houseRules.js';
import { hasLostLimb, isCrippled } from '../../rules/units/crippled.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { isActive, isHelpless, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { Controllers, Directive, Planner } from '../../tactics/planner.js';
import type { StandingOrder, WithdrawIf } from '../../tactics/standingOrder.js';
import type { Orders, UnitOrders } from '../state/orders.js';
import { type Battle, commanderOf, type Nature } from '../state/state.js';
import { viewOf } from '../state/turn.js';
import { dutyOf } from './duties.js';
import { waypointsAhead } from './waypoints.js';

const ORDER_BY_NATURE: Record<Nature, StandingOrder> = {
  brash: { order: 'assault' },
  unsure: { order: 'oppose' },
  cautious: { order: 'hold' },
  cowardly: { order: 'hold' },
};

/** A PC's own mech, or a lance mate under Specific Orders. */
export function isPlayerRun(battle: Battle, unit: Unit): boolean {
  const { role, leader, controlLost } = commanderOf(battle, unit.id);
  if (role === 'pc') return true;
  return role === 'npc' && !controlLost && leader !== null && battle.commanders[leader]?.lanceMode === 'specific';
}

/** A robot hears nothing new while its owner is shut down or unconscious. What it has heard still stands. */
export function isOutOfContact(battle: Battle, unit: Unit): boolean {
  const { leader, controlLost } = commanderOf(battle, unit.id);
  const owner = leader === null ? undefined : findUnit(battle, leader);
  return unit.robot && (controlLost || (owner !== undefined && isHelpless(owner)));
}

/** How many robots each owner still runs. */
export function controllersIn(battle: Battle): Controllers {
  const controllers = new Map<UnitId, number>();
  for (const unit of battle.units) {
    if (!unit.robot || !isActive(unit)) continue;
    const { leader, controlLost } = commanderOf(battle, unit.id);
    if (leader !== null && !controlLost) controllers.set(leader, (controllers.get(leader) ?? 0) + 1);
  }
  return controllers;
}

/** The move and shots given by hand that the unit will heed. The GM's own hand on an enemy is final. */
export function handOrders(battle: Battle, orders: Orders, unit: Unit): UnitOrders {
  const { broken, disobeying, controlLost } = commanderOf(battle, unit.id);
  const deaf = unit.side === 'players' && (broken || disobeying || controlLost);
  return deaf ? {} : (orders[unit.id] ?? {});
}

/** Half a post still counts as one. */
export const hasPosted = ({ move, fire, melee, ifAdjacent, spot, eject }: UnitOrders = {}) =>
  Boolean(move || fire || melee || ifAdjacent || spot || eject);

/** The order that stands for a unit. A lance mate under Specific Orders has its PC's ghosting instructions. */
export function standingOf(battle: Battle, unit: Unit): StandingOrder {
  const { role, leader, controlLost, order, backup } = commanderOf(battle, unit.id);
  if (controlLost) return backup;
  const borrows = role !== 'pc' && leader !== null && traitsOf(unit).moves && isPlayerRun(battle, unit);
  return borrows ? commanderOf(battle, leader).order : (dutyOf(battle, unit) ?? order);
}

export const causeToLeave = (unit: Unit, withdrawIf: WithdrawIf = []) =>
  withdrawIf.find((cause) => (cause === 'limb' ? hasLostLimb(unit) : isCrippled(unit)));

export function skillOf(battle: Battle, { id, side }: Unit): Skill {
  if (side === 'players') return 'regular';
  return commanderOf(battle, id).role === 'boss' ? 'veteran' : battle.rules.enemySkill;
}

/** What the computer is to make of a unit, in whatever was not ordered by hand. */
export function directiveFor(battle: Battle, unit: Unit, planner: Planner): Directive {
  const commander = commanderOf(battle, unit.id);
  const { leader, nature } = commander;
  const movesLast = unit.side === 'players' || commander.waiting;
  const base = {
    leader,
    flight: null,
    ghost: false,
    claimed: [],
    movesLast,
    controllers: controllersIn(battle),
    skill: skillOf(battle, unit),
    broken: battle.units.flatMap(({ id }) => (commanderOf(battle, id).broken ? id : [])),
  };
  if (commander.broken) {
    const cornered = !planner.canEscape(viewOf(battle), unit);
    return cornered
      ? { ...base, order: { order: 'hold' } }
      : { ...base, order: { order: 'hold', holdFire: true }, flight: 'flee' };
  }
  if (commander.disobeying && nature) {
    return {
      ...base,
      order: ORDER_BY_NATURE[nature],
      disobeying: true,
      flight: nature === 'cowardly' ? 'retreat' : null,
    };
  }
  const order = standingOf(battle, unit);
  if (!traitsOf(unit).moves) return { ...base, order: { ...order, order: order.order === 'spot' ? 'spot' : 'hold' } };
  const leaves = (commander.withdrawing && !commander.controlLost) || causeToLeave(unit, order.withdrawIf);
  return {
    ...base,
    ghost: isPlayerRun(battle, unit),
    order: leaves ? { ...order, withdraw: true } : order,
    waypoints: waypointsAhead(battle, unit, order),
  };
}
