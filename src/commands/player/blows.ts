// Checks blows, charges and death from above, for every command that takes them.

import type { Game } from '../../game/game.js';
import type { Collision } from '../../rules/attack/collisions.js';
import { collisionFault, without } from '../../rules/movement/moves.js';
import type { MeleeAttack, Move } from '../../rules/orders.js';
import { ok } from '../../rules/result.js';
import { armsOf } from '../../rules/units/anatomy.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { working } from '../../rules/units/mounts.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { reasonWords } from '../../views/reasons.js';
import type { Context } from '../define.js';
import { checkedMove, typedMove } from './paths.js';
import { checkOpenFor } from './turnBuffer.js';

export function checkCanStrike(unit: Unit, attack: MeleeAttack): void {
  if (!traitsOf(unit).brawls) deny(`Only a mech can ${attack === 'hatchet' ? 'swing a hatchet' : attack}.`);
  if ((attack === 'punch' || attack === 'push') && armsOf(unit.design).length === 0)
    deny(`${unitName(unit)} is a quad, with no arms to ${attack} with. It can kick.`);
  if (attack === 'hatchet' && working(unit, 'hatchet') === 0) deny(`${unitName(unit)} has no hatchet.`);
}

function runUp(context: Context, game: Game, unit: Unit, target: Unit, path: string | undefined): Move {
  const { battle } = game;
  if (path === undefined) {
    return (
      context.app.planning.need('runUp', { battle, unit, target }) ??
      deny(`${unitName(unit)} cannot run into ${unitName(target)}'s hex this round.`)
    );
  }
  const cleared = { ...game, battle: { ...battle, units: without(battle, target).units } };
  const given = checkedMove(cleared, unit, typedMove(context, cleared, unit, path));
  return given.kind === 'ground'
    ? { kind: 'charge', target: target.id, steps: given.steps }
    : deny('A charge is made on the ground.');
}

export function collision(
  context: Context,
  game: Game,
  unit: Unit,
  kind: Collision,
  target: Unit,
  path: string | undefined,
): Move {
  checkOpenFor(game, unit, 'move');
  const fault = collisionFault(unit, target, kind);
  if (fault) deny(`That attack cannot be made: ${reasonWords(fault)}.`);
  const rival = game.battle.units.find(({ id, side }) => {
    const planned = game.orders[id]?.move;
    return side === unit.side && id !== unit.id && planned && 'target' in planned && planned.target === target.id;
  });
  if (rival) deny(`${unitName(rival)} is already charging or jumping on ${unitName(target)}, and only one may.`);
  return checkedMove(
    game,
    unit,
    ok(kind === 'charge' ? runUp(context, game, unit, target, path) : { kind, target: target.id }),
  );
}
