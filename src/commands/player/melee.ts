import { MAX_PATH_LENGTH } from '../../language/paths/path.js';
import { meleeAttackSchema } from '../../rules/orders.js';
import { deny } from '../../services/refusal.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { foeNamed, isPlainTarget, targetNamed } from '../lookup.js';
import { choice, optional, text } from '../options.js';
import { checkCanStrike, collision } from './blows.js';
import { meansNone } from './fire.js';
import { ownUnit, suggestFoes, unitOption } from './ownUnits.js';
import { orderByHand } from './turnBuffer.js';
import { blowFor, saysOnly, turnFromWords } from './typedTurn.js';

export const melee = command({
  name: 'melee',
  description: 'Kick, punch, hatchet or push after firing; or charge or jump on a foe in place of a move',
  example: '/melee attack:kick target:B1',
  access: PLAYERS,
  options: {
    attack: choice('The kind of attack', [...meleeAttackSchema.options, 'charge', 'death from above']),
    target: text('A foe, "B1 if adjacent", the hex of a building, or none to call it off', { suggest: suggestFoes }),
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
    const callOff = {
      melee: undefined,
      ifAdjacent: undefined,
      ...(planned && 'target' in planned && { move: undefined }),
    };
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
    const said = isPlainTarget(game, named.target) ? undefined : turnFromWords(game, unit, `${attack} ${named.target}`);
    if (said?.ok && saysOnly(said.value, 'melee'))
      return orderByHand(context, game, unit, { ...callOff, ...blowFor(unit, said.value) }, 'fire');
    return orderByHand(
      context,
      game,
      unit,
      { ...callOff, melee: { attack, target: targetNamed(game, unit, named.target) } },
      'fire',
    );
  },
});
