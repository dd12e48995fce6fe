import { isPlayerRun } from '../../battle/command/command.js';
import { withStandingOrders } from '../../battle/plans/preview.js';
import { commanderOf, membersOf } from '../../battle/state/state.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { isActive } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { orderWords, unitName } from '../../views/names.js';
import { joined, listOf } from '../../views/text.js';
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
    if (!traitsOf(unit).moves) deny('A turret cannot move.');
    const members = membersOf(game.battle, unit).filter(isActive);
    const { role, order } = commanderOf(withStandingOrders(game.battle, game.orders), unit.id);
    // An order to withdraw may also have been given in words.
    const { withdraw: inWords, ...rest } = order;
    const change = cancel
      ? { withdraw: false, ...(inWords && { standing: rest }) }
      : { withdraw: true, move: undefined };
    members.reduce((sofar, member) => saveOrders(context, sofar, member, change), game);
    const who = listOf(members.map(unitName));
    const edge = game.battle.homeEdges[unit.side];
    if (cancel) {
      const now =
        inWords &&
        `Its ${role === 'pc' ? 'ghosting instructions are' : 'order is'} now: ${orderWords(game.battle, rest)}.`;
      return { content: joined(' ', `${who} stays in the fight.`, now) };
    }
    const afterwards = isPlayerRun(game.battle, unit)
      ? 'You can still `/fire`; a `/move` overrides it for one round, and `/withdraw cancel:true` for good.'
      : 'It may disobey, as with any order. A new `/order` ends it.';
    return {
      content: `${who} ${game.orders[unit.id]?.move ? 'drops its planned move. It ' : ''}heads for the ${edge} edge by itself each round, and leaves when it gets there. ${afterwards}`,
    };
  },
});
