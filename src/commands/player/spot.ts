import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { foeNamed } from '../lookup.js';
import { text } from '../options.js';
import { meansNone } from './fire.js';
import { ownUnit, suggestFoes, unitOption } from './ownUnits.js';
import { orderByHand } from './turnBuffer.js';

export const spot = command({
  name: 'spot',
  description: "Spot a foe for friends' indirect LRM fire. Your own attacks are then at +1",
  access: PLAYERS,
  options: { target: text('The foe, or none to stop', { suggest: suggestFoes }), unit: unitOption },
  run(context, named) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, named.unit);
    if (meansNone(named.target)) return orderByHand(context, game, unit, { spot: undefined }, 'fire');
    return orderByHand(context, game, unit, { spot: foeNamed(game, unit, named.target).id }, 'fire');
  },
});
