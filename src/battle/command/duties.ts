// The orders that the enemy's commander gives to units that the GM has left without any.

import { terrainAt } from '../../rules/board/board.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { activeOn, unitAt } from '../../rules/field.js';
import { minBy } from '../../rules/lists.js';
import { speedOf } from '../../rules/movement/speed.js';
import { escortOf, type Objective } from '../../rules/objectives.js';
import { traitsOf } from '../../rules/units/kinds.js';
import type { Unit, UnitId } from '../../rules/units/unit.js';
import { isBespoke, type StandingOrder } from '../../tactics/standingOrder.js';
import { type Battle, commanderOf, membersOf } from '../state/state.js';

/** A hex is guarded once one of the players' units is within so many moves of it. */
const ALARM = 2;

function isFree(battle: Battle, unit: Unit): boolean {
  const { order, ordered, broken, withdrawing, controlLost } = commanderOf(battle, unit.id);
  const isPlain = order.order === 'oppose' && order.target === undefined && !isBespoke(order);
  return isPlain && !ordered && !broken && !withdrawing && !controlLost && traitsOf(unit).moves;
}

function movesTo(unit: Unit, at: Hex): number {
  const { run, jump } = speedOf(unit);
  return unit.at === at ? 0 : distance(unit.at, at) / Math.max(run, jump);
}

interface Duty {
  at: Hex;
  order: StandingOrder;
}

function dutyFrom(battle: Battle, objective: Objective): Duty[] {
  if (objective.state !== 'open' || objective.kind === 'escort') return [];
  if (objective.kind === 'destroy') {
    const { target: at, side } = objective;
    const stands = side === 'enemy' && typeof at === 'number' && terrainAt(battle.board, at).building;
    return stands ? [{ at, order: { order: 'advance' } }] : [];
  }
  const { at, side } = objective;
  const isThreatened = () =>
    unitAt(battle, at)?.side !== 'players' && activeOn(battle, 'players').some((foe) => movesTo(foe, at) <= ALARM);
  return side === 'enemy' || isThreatened() ? [{ at, order: { order: 'advance', at } }] : [];
}

/**
 * Undefined for a unit that has an order, or is left to Oppose. One that is escorted makes for its edge; and the
 * nearest goes for each hex or building that its side must take, or that the players are about to, unless one was sent.
 */
export function dutyOf(battle: Battle, unit: Unit): StandingOrder | undefined {
  if (unit.side !== 'enemy' || battle.objectives.length === 0 || !isFree(battle, unit)) return undefined;
  const isEscorted = (each: Unit) => membersOf(battle, each).some(({ id }) => escortOf(battle, id));
  if (isEscorted(unit)) return { order: 'advance' };
  const side = activeOn(battle, 'enemy');
  const isWanted = (id: UnitId) => battle.objectives.some((each) => 'target' in each && each.target === id);
  let free = side.filter((each) => isFree(battle, each) && !isEscorted(each));
  for (const objective of battle.objectives) {
    for (const { at, order } of dutyFrom(battle, objective)) {
      const isSent = ({ id }: Unit) => {
        const { order: given, broken } = commanderOf(battle, id);
        return (
          !broken &&
          given.order === 'advance' &&
          (given.at === undefined ? objective.side === 'enemy' : given.at === at)
        );
      };
      // One that the players must destroy does not stand still for them.
      const fit = free.filter(
        (each) => Number.isFinite(movesTo(each, at)) && (objective.side === 'enemy' || !isWanted(each.id)),
      );
      const chosen = side.some(isSent) ? undefined : minBy(fit, (each) => movesTo(each, at));
      const members = chosen ? membersOf(battle, chosen) : [];
      if (members.some(({ id }) => id === unit.id)) return order;
      free = free.filter((each) => !members.includes(each));
    }
  }
  return undefined;
}
