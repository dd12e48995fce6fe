import type { Dice } from '../rules/dice.js';
import { activeOn } from '../rules/field.js';
import type { Side, Unit } from '../rules/units/unit.js';
import { computer } from '../tactics/computer.js';
import type { Planner } from '../tactics/planner.js';
import { hasPosted } from './command/command.js';
import { checkMorale } from './command/morale.js';
import { muster, takeStandingOrders } from './command/muster.js';
import { checkControl } from './command/robots.js';
import { checkWithdrawals } from './command/withdrawal.js';
import { bringOnEnemy, bringOnTheRest } from './phases/arrivals.js';
import { rollInitiative } from './phases/boss.js';
import { firePhase } from './phases/firePhase.js';
import { moveUnits } from './phases/movementPhase.js';
import { statusPhase } from './phases/status.js';
import { checkObjectives, endBattle, outcomeOf } from './phases/victory.js';
import type { BattleEvent } from './state/events.js';
import type { Orders, UnitOrders } from './state/orders.js';
import { type Battle, combatantsOf, commanderOf, type Phase } from './state/state.js';
import { startTurn, type Turn } from './state/turn.js';

/** Stored with each step. Raise it with any change that makes the same orders and dice give other events. */
export const ENGINE_VERSION = 3;

export interface Advanced {
  battle: Battle;
  events: BattleEvent[];
  /** The orders whose moment has not come yet. */
  orders: Orders;
}

export const COMPUTERS: Record<Side, Planner> = { players: computer, enemy: computer };

/** Returns whether the battle is over. */
function settle(turn: Turn, afterFire = false): boolean {
  checkObjectives(turn, afterFire);
  checkMorale(turn);
  checkObjectives(turn, false);
  const outcome = outcomeOf(turn.field, afterFire);
  if (outcome) endBattle(turn, outcome);
  return outcome !== null;
}

/** Clears the turn buffer of all but the orders whose moment is still to come. */
function keepOnly(turn: Turn, pending: (unit: Unit, orders: UnitOrders) => UnitOrders): void {
  const kept = combatantsOf(turn.field).map((unit) => [unit.id, pending(unit, turn.orders[unit.id] ?? {})] as const);
  turn.orders = Object.fromEntries(kept.filter(([, orders]) => hasPosted(orders)));
}

/** Whether it moves in Enemies move. A BOSS that is waiting moves after the players instead. */
const movesWithEnemy = (battle: Battle, { id, side }: Unit) => side === 'enemy' && !commanderOf(battle, id).waiting;

function speak(turn: Turn): void {
  for (const { id } of turn.field.units) {
    const { say, ...rest } = turn.orders[id] ?? {};
    if (!say) continue;
    turn.emit({ type: 'said', unit: id, text: say });
    turn.orders[id] = rest;
  }
}

function beginEnemyMove(turn: Turn): Phase {
  turn.begin('enemy move');
  bringOnEnemy(turn);
  rollInitiative(turn);
  return 'enemy-move';
}

/** Each runs from one point where the battle may wait to the next. */
const STAGES: Record<Exclude<Phase, 'over'>, (turn: Turn) => Phase> = {
  setup: beginEnemyMove,

  orders(turn) {
    turn.begin('movement');
    moveUnits(turn, activeOn(turn.field, 'players'));
    return settle(turn) ? 'over' : 'enemy-fire';
  },

  'enemy-fire'(turn) {
    const battle = turn.field;
    const bosses = activeOn(battle, 'enemy').filter(({ id }) => commanderOf(battle, id).waiting);
    if (bosses.length > 0) {
      turn.begin('movement');
      moveUnits(turn, bosses);
      if (settle(turn)) return 'over';
    }
    firePhase(turn);
    checkWithdrawals(turn);
    keepOnly(turn, (unit, { move }) => (movesWithEnemy(battle, unit) ? { move } : {}));
    for (const commander of Object.values(battle.commanders)) commander.waiting = false;
    return settle(turn, true) ? 'over' : beginEnemyMove(turn);
  },

  'enemy-move'(turn) {
    const battle = turn.field;
    turn.begin('enemy move');
    moveUnits(
      turn,
      activeOn(battle, 'enemy').filter((unit) => movesWithEnemy(battle, unit)),
    );
    keepOnly(turn, (unit, { move, fire, melee, ifAdjacent, withdrawIf, spot, eject }) => ({
      move: movesWithEnemy(battle, unit) ? undefined : move,
      fire,
      melee,
      ifAdjacent,
      withdrawIf,
      spot,
      eject,
    }));
    if (settle(turn)) return 'over';
    statusPhase(turn);
    bringOnTheRest(turn);
    return 'orders';
  },
};

/** Settles who commands whom, and under what orders, before anything moves. */
export function openStep(turn: Turn): void {
  muster(turn);
  takeStandingOrders(turn.field, turn.orders);
  checkControl(turn);
}

/** Runs the battle to the next point that needs a person. It changes none of its arguments. */
export function advance(battle: Battle, orders: Orders, dice: Dice, planners = COMPUTERS): Advanced {
  const turn = startTurn(battle, orders, dice, planners);
  const next = turn.field;
  if (next.phase === 'over') throw new Error('The battle is over');
  openStep(turn);
  speak(turn);
  let phase: Phase = next.phase;
  const pauses = next.rules.enemyControl === 'gm' || (phase === 'setup' && next.opensByHand);
  do phase = STAGES[phase](turn);
  while (phase !== 'orders' && phase !== 'over' && !pauses);
  Object.assign(next, { phase, revision: battle.revision + 1 });
  return { battle: next, events: turn.events, orders: phase === 'over' ? {} : turn.orders };
}
