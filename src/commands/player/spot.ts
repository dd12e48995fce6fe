import { plannedField } from '../../battle/preview.js';
import { unitOf } from '../../rules/field.js';
import { sightBetween, stanceOf } from '../../rules/sight.js';
import { unitName } from '../../views/names.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { foeNamed } from '../lookup.js';
import { text } from '../options.js';
import { meansNone } from './fire.js';
import { ownUnit, suggestFoes, unitOption } from './ownUnits.js';
import { orderByHand } from './turnBuffer.js';

export const spot = command({
  name: 'spot',
  description: "Spot a foe for friends' indirect LRM fire. Your own shots are then at +1",
  access: PLAYERS,
  options: { target: text('The foe, or none to stop', { suggest: suggestFoes }), unit: unitOption },
  run(context, named) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, named.unit);
    if (meansNone(named.target)) return orderByHand(context, game, unit, { spot: undefined }, 'fire');
    const target = foeNamed(game, unit, named.target);
    const field = plannedField(game.battle, game.orders, unit.side);
    const { blockedBy } = sightBetween(
      field.board,
      stanceOf(field.board, unitOf(field, unit.id)),
      stanceOf(field.board, target),
    );
    const warning = blockedBy
      ? `⚠️ From there, ${unitName(target)} is hidden by ${blockedBy}, so the spotting does nothing.`
      : undefined;
    return orderByHand(context, game, unit, { spot: target.id }, 'fire', warning);
  },
});
