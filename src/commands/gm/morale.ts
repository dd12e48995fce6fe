import { rollsMorale } from '../../battle/command/morale.js';
import { callForMorale } from '../../battle/edits/edits.js';
import { commanderOf, stepKey } from '../../battle/state/state.js';
import { diceCup } from '../../rules/dice.js';
import { orDeny } from '../../services/refusal.js';
import { boldName } from '../../views/names.js';
import { userText } from '../../views/text.js';
import { GM, runningGameOf } from '../access.js';
import { command } from '../define.js';
import { suggestUnits, unitNamed } from '../lookup.js';
import { optional, text } from '../options.js';
import { done, stepIn } from './stepIn.js';

export const moraleCommand = command({
  name: 'gm morale',
  description: 'Call for a Morale roll, now',
  access: GM,
  options: {
    unit: text('Who rolls', {
      suggest: suggestUnits(({ battle }) => battle.units.filter((unit) => rollsMorale(battle, unit))),
    }),
    reason: optional(text('Why, for the post', { max: 200 })),
  },
  run(context, { unit: named, reason }) {
    const game = runningGameOf(context);
    const unit = unitNamed(game, named);
    const { dice, rolls } = diceCup(game.seed, stepKey(game.battle));
    const change = orDeny(callForMorale(game.battle, unit, dice));
    const note = `${boldName(unit)} must roll Morale${reason ? `: ${userText(reason)}` : '.'}`;
    const result = commanderOf(change.battle, unit.id).broken ? 'breaks' : 'holds';
    return done(stepIn(context, game, note, { ...change, rolls }), `${boldName(unit)} ${result}. The roll is posted.`);
  },
});
