import type { Game } from '../../game/game.js';
import { moveFor } from '../../language/paths/moves.js';
import { goalIn, MAX_PATH_LENGTH, readPath } from '../../language/paths/path.js';
import { foesOf } from '../../rules/field.js';
import { traceMove } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import { ok } from '../../rules/result.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { moveFaultWords } from '../../views/orders/moveFaults.js';
import { joined } from '../../views/text.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { type Context, command } from '../define.js';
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

export function typedMove({ app }: Context, game: Game, unit: Unit, path: string): ReturnType<typeof moveFor> {
  const hasJets = 'jump' in unit.design && unit.design.jump > 0;
  const read = readPath(path, unit.kind === 'infantry' ? undefined : unit.facing, hasJets);
  const goal = read.ok ? undefined : goalIn(path);
  const { battle } = game;
  if (goal !== undefined && isUnitName(game, goal))
    return ok(
      app.planning.need('routeTo', { battle, unit, goal: unitPreferring(game, goal, foesOf(battle, unit)).at }),
    );
  const given = orDeny(read);
  return given.kind === 'route'
    ? app.planning.need('routeFor', { battle, unit, path: given })
    : moveFor(battle, unit, given);
}

export function legalMove(context: Context, game: Game, unit: Unit, path: string): Move {
  checkOpenFor(game, unit, 'move');
  return checkedMove(game, unit, typedMove(context, game, unit, path));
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
    return orderByHand(
      context,
      game,
      unit,
      { move: legalMove(context, game, unit, path), ...(say && { say }) },
      'fire',
    );
  },
});
