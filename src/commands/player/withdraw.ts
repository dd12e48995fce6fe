import { isPlayerRun } from '../../battle/command.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { flag, optional } from '../options.js';
import { checkListening, ownUnit, unitOption } from './ownUnits.js';
import { checkOpenFor, saveOrders } from './turnBuffer.js';

export const withdraw = command({
  name: 'withdraw',
  description: 'Head for the home edge and leave, firing on the way',
  access: PLAYERS,
  options: { unit: unitOption, cancel: optional(flag('Stay and fight after all')) },
  run(context, { unit: named, cancel }) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, named);
    checkOpenFor(game, unit, 'move');
    checkListening(game, unit);
    if (unit.kind === 'turret') deny('A turret cannot move.');
    saveOrders(context, game, unit, cancel ? { withdraw: false } : { withdraw: true, move: undefined });
    const edge = game.battle.homeEdges[unit.side];
    const rest = isPlayerRun(game.battle, unit)
      ? 'You can still `/fire`; a `/move` overrides it for one round, and `/withdraw cancel:true` for good.'
      : 'It may disobey, as with any order. A new `/order` ends it.';
    return {
      content: cancel
        ? `${unitName(unit)} stays in the fight.`
        : `${unitName(unit)} ${game.orders[unit.id]?.move ? 'drops its planned move. It ' : ''}heads for the ${edge} edge by itself each round, and leaves when it gets there. ${rest}`,
    };
  },
});
