import { chanceOf } from '../../rules/modifiers.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { percent } from '../../views/text.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { flag, optional } from '../options.js';
import { ownUnit, unitOption } from './ownUnits.js';
import { orderByHand } from './turnBuffer.js';

export const eject = command({
  name: 'eject',
  description: 'Leave the mech at the end of this Fire phase',
  access: PLAYERS,
  options: { unit: unitOption, cancel: optional(flag('Stay in the mech after all')) },
  run(context, { unit: named, cancel }) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, named);
    if (cancel) return orderByHand(context, game, unit, { eject: undefined }, 'fire');
    if (!traitsOf(unit).piloted || unit.robot)
      deny(`${unitName(unit)} has no pilot's seat to eject from. \`/withdraw\` takes it off the field.`);
    if (unit.unconscious) deny('An unconscious pilot cannot eject.');
    const risk = `The landing wounds the pilot ${percent(1 - chanceOf(unit.pilot.piloting))} of the time. \`/eject cancel:true\` takes it back.`;
    return orderByHand(context, game, unit, { eject: true }, 'fire', risk);
  },
});
