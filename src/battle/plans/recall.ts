import { LRUCache } from 'lru-cache';
import type { Move } from '../../rules/orders.js';
import type { Side, UnitId } from '../../rules/units/unit.js';
import { serialOf } from '../../tactics/memo.js';
import type { Planner } from '../../tactics/planner.js';
import { hasPosted } from '../command/command.js';
import { choicesOf, friendsFollowed } from '../command/targets.js';
import type { Orders } from '../state/orders.js';
import type { Battle } from '../state/state.js';

/** In characters of their keys: a few hundred rounds of 4 v 4. */
const MOST_RECALLED = 6_000_000;

const rehearsed = new LRUCache<string, Map<UnitId, Move>>({
  maxSize: MOST_RECALLED,
  sizeCalculation: (_moves, key) => key.length,
});

/**
 * Most of a preview's cost is the computer's moves for the rest of the side. Those do not turn on anyone's shots,
 * unless one shares a friend's target, so they are recalled until the battle, or some other order, changes.
 * A rehearsal asks once for each unit.
 */
export function recalling(planner: Planner, battle: Battle, orders: Orders, side: Side): Planner {
  const standing = [
    ...Object.values(battle.commanders).flatMap(({ order, backup }) => [order, backup]),
    ...Object.values(orders).flatMap(({ standing, backup }) => [standing ?? [], backup ?? []].flat()),
  ];
  const followsFire = standing.some((order) => friendsFollowed(choicesOf(order)).length > 0);
  const beforeFire = Object.entries(orders).map(([id, given]) => {
    const { fire, say: _say, ...rest } = given;
    return [id, hasPosted(given), rest, followsFire && fire];
  });
  const units = battle.units.map((unit) => ({ ...unit, design: serialOf(unit.design) }));
  const key = JSON.stringify([
    serialOf(planner),
    side,
    beforeFire,
    { ...battle, board: serialOf(battle.board), units, reinforcements: undefined },
  ]);
  const moves = rehearsed.get(key) ?? new Map<UnitId, Move>();
  rehearsed.set(key, moves);
  return {
    ...planner,
    move(field, unit, directive) {
      const move = moves.get(unit.id) ?? planner.move(field, unit, directive);
      moves.set(unit.id, move);
      return move;
    },
  };
}
