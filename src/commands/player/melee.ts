import type { Game } from '../../game/game.js';
import { MAX_PATH_LENGTH } from '../../language/paths/path.js';
import type { Collision } from '../../rules/attack/collisions.js';
import { collisionFault, without } from '../../rules/movement/moves.js';
import { type MeleeAttack, type Move, meleeAttackSchema } from '../../rules/orders.js';
import { ok } from '../../rules/result.js';
import { armsOf } from '../../rules/units/anatomy.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { working } from '../../rules/units/mounts.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { reasonWords } from '../../views/reasons.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { type Context, command } from '../define.js';
import { foeNamed, targetNamed } from '../lookup.js';
import { choice, optional, text } from '../options.js';
import { meansNone } from './fire.js';
import { checkedMove, typedMove } from './move.js';
import { ownUnit, suggestFoes, unitOption } from './ownUnits.js';
import { checkOpenFor, orderByHand } from './turnBuffer.js';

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

function collision(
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

export const melee = command({
  name: 'melee',
  description: 'Kick, punch, hatchet or push after firing; or charge or jump on a foe in place of a move',
  example: '/melee attack:kick target:B1',
  access: PLAYERS,
  options: {
    attack: choice('The kind of attack', [...meleeAttackSchema.options, 'charge', 'death from above']),
    target: text('A foe, the hex of a building, or none to call it off', { suggest: suggestFoes }),
    unit: unitOption,
    path: optional(
      text("A charge's route, ending in the target's hex. By default it is found for you", { max: MAX_PATH_LENGTH }),
    ),
  },
  run(context, { attack, path, ...named }) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, named.unit);
    const planned = game.orders[unit.id]?.move;
    // One kind of attack a round.
    const callOff = { melee: undefined, ...(planned && 'target' in planned && { move: undefined }) };
    if (meansNone(named.target)) return orderByHand(context, game, unit, callOff, 'fire');
    if (attack === 'charge' || attack === 'death from above') {
      const target = foeNamed(game, unit, named.target);
      return orderByHand(
        context,
        game,
        unit,
        { ...callOff, move: collision(context, game, unit, attack, target, path) },
        'fire',
      );
    }
    checkCanStrike(unit, attack);
    if (path !== undefined) deny('Only a charge takes a `path`. Give the move with `/move`.');
    return orderByHand(
      context,
      game,
      unit,
      { ...callOff, melee: { attack, target: targetNamed(game, unit, named.target) } },
      'fire',
    );
  },
});
