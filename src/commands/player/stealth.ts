import { isPlayerRun } from '../../battle/command/command.js';
import type { Game } from '../../game/game.js';
import { canGoStealthy, hasStealth } from '../../rules/units/jamming.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import type { Panel } from '../../views/orders/panel.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { type Answer, type Context, command } from '../define.js';
import { choice } from '../options.js';
import { previewOf } from '../previews.js';
import { checkListening, ownUnit, unitOption } from './ownUnits.js';
import { checkOpenFor, othersByHand, saveOrders } from './turnBuffer.js';

export function checkStealth(unit: Unit, on: boolean): void {
  if (!hasStealth(unit)) deny(`${unitName(unit)} has no stealth armour.`);
  if (on && !canGoStealthy(unit)) deny(`${unitName(unit)}'s stealth armour needs an ECM that works.`);
}

/** It is no move and no shot, so a unit keeps whatever order it is under. */
export function switchStealth(context: Context, before: Game, unit: Unit, on: boolean, then: Panel): Answer {
  checkOpenFor(before, unit, 'move');
  checkListening(before, unit);
  checkStealth(unit, on);
  const game = saveOrders(context, before, unit, { stealth: on });
  const content = `${unitName(unit)}'s stealth armour is **${on ? 'on' : 'off'}** from this round, until ${isPlayerRun(game.battle, unit) ? 'you change it' : 'you or its pilot change it'}.`;
  const others = othersByHand(context, game, unit);
  return async () => ({ content, ...(await previewOf(context, 'panel', { game, unit, wanted: then, others })) });
}

export const stealth = command({
  name: 'stealth',
  description: 'Switch stealth armour on or off, until you change it',
  example: '/stealth state:on',
  access: PLAYERS,
  options: { state: choice('On, it is harder to hit at range, for 10 heat a round', ['on', 'off']), unit: unitOption },
  run(context, { state, unit }) {
    const game = currentGameOf(context);
    return switchStealth(context, game, ownUnit(context, game, unit), state === 'on', 'move');
  },
});
