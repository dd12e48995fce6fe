// Checks a typed path, for every command that takes one.

import type { Game } from '../../game/game.js';
import { moveFor } from '../../language/paths/moves.js';
import { asksToWalk, goalIn, readPath } from '../../language/paths/path.js';
import { foesOf } from '../../rules/field.js';
import { traceMove } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import { ok } from '../../rules/result.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { moveFaultWords } from '../../views/orders/moveFaults.js';
import { joined } from '../../views/text.js';
import type { Context } from '../define.js';
import { isUnitName, unitPreferring } from '../lookup.js';
import { checkOpenFor } from './turnBuffer.js';

export function checkedMove({ battle, orders }: Game, unit: Unit, move: ReturnType<typeof moveFor>): Move {
  const traced = move.ok ? traceMove(battle, unit, move.value) : move;
  if (move.ok && traced.ok) return move.value;
  const why = traced.ok ? '' : moveFaultWords(battle, unit, traced.error);
  return deny(joined(' ', why, orders[unit.id]?.move && 'Your earlier move stands.'));
}

export function typedMove({ app }: Context, game: Game, unit: Unit, path: string): ReturnType<typeof moveFor> {
  const hasJets = 'jump' in unit.design && unit.design.jump > 0;
  const read = readPath(path, unit.kind === 'infantry' ? undefined : unit.facing, hasJets);
  const goal = read.ok ? undefined : goalIn(path);
  const { battle } = game;
  if (goal !== undefined && isUnitName(game, goal)) {
    const { at } = unitPreferring(game, goal, foesOf(battle, unit));
    return ok(app.planning.need('routeTo', { battle, unit, goal: at, walking: asksToWalk(path) }));
  }
  const given = orDeny(read);
  return given.kind === 'route'
    ? app.planning.need('routeFor', { battle, unit, path: given })
    : moveFor(battle, unit, given);
}

export function legalMove(context: Context, game: Game, unit: Unit, path: string): Move {
  checkOpenFor(game, unit, 'move');
  return checkedMove(game, unit, typedMove(context, game, unit, path));
}

/** Whether it needs none of the grammar of orders, as waypoints and "fall back" do. */
export function isPlainPath(game: Game, unit: Unit, path: string): boolean {
  const goal = goalIn(path);
  return readPath(path, unit.facing).ok || (goal !== undefined && isUnitName(game, goal));
}
