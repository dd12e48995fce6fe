import type { Game } from '../../game/game.js';
import { moveFor } from '../../language/paths/moves.js';
import { goalIn, MAX_PATH_LENGTH, readPath } from '../../language/paths/path.js';
import { foesOf } from '../../rules/field.js';
import { traceMove } from '../../rules/movement/moves.js';
import { routeToward } from '../../rules/movement/routes.js';
import type { Move } from '../../rules/orders.js';
import { ok } from '../../rules/result.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { moveFaultWords } from '../../views/orders/moveFaults.js';
import { joined } from '../../views/text.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { isUnitName, unitPreferring } from '../lookup.js';
import { optional, text } from '../options.js';
import { ownUnit, unitOption } from './ownUnits.js';
import { checkOpenFor, orderByHand } from './turnBuffer.js';

const SAY_LENGTH = 300;

export function checkedMove({ battle, orders }: Game, unit: Unit, move: ReturnType<typeof moveFor>): Move {
  const traced = move.ok ? traceMove(battle, unit, move.value) : move;
  if (move.ok && traced.ok) return move.value;
  const why = traced.ok ? '' : moveFaultWords(battle, unit, traced.error);
  return deny(joined(' ', why, orders[unit.id]?.move && 'Your earlier move stands.'));
}

export function typedMove(game: Game, unit: Unit, path: string): ReturnType<typeof moveFor> {
  const hasJets = 'jump' in unit.design && unit.design.jump > 0;
  const read = readPath(path, unit.kind === 'infantry' ? undefined : unit.facing, hasJets);
  const goal = read.ok ? undefined : goalIn(path);
  if (goal === undefined || !isUnitName(game, goal)) return moveFor(game.battle, unit, orDeny(read));
  return ok(routeToward(game.battle, unit, unitPreferring(game, goal, foesOf(game.battle, unit)).at));
}

export function legalMove(game: Game, unit: Unit, path: string): Move {
  checkOpenFor(game, unit, 'move');
  return checkedMove(game, unit, typedMove(game, unit, path));
}

export const move = command({
  name: 'move',
  description: 'Plan a move, replacing the last plan',
  example: '/move path:FFRFFFF',
  access: PLAYERS,
  options: {
    path: text('FFRFF, forward 2 turn right, to 0507 facing NE, to B1, jump to 0507 facing SE, stand, stay', {
      max: MAX_PATH_LENGTH,
    }),
    unit: unitOption,
    say: optional(text('An in-character line for the report', { max: SAY_LENGTH })),
  },
  run(context, { path, unit: named, say }) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, named);
    return orderByHand(context, game, unit, { move: legalMove(game, unit, path), ...(say && { say }) }, 'fire');
  },
});
