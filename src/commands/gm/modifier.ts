import { deny } from '../../services/refusal.js';
import { signed, userText } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { integer } from '../options.js';
import { RULE_OPTIONS, withRuleOptions } from './ruleOptions.js';
import { stepIn } from './stepIn.js';

export const modifierCommand = command({
  name: 'gm modifier',
  description: "Add to every weapon's target number, for night or weather",
  access: GM,
  example: '/gm modifier value:2 reason:night',
  options: {
    value: integer('How much harder every shot is; 0 for none', -6, 6),
    reason: RULE_OPTIONS['modifier-reason'],
  },
  run(context, { value, reason }) {
    const game = openGameOf(context);
    const rules = withRuleOptions(game.battle.rules, { modifier: value, 'modifier-reason': reason });
    if (!rules.modifier && !game.battle.rules.modifier) deny('There is no modifier to lift.');
    const note = rules.modifier
      ? `Every weapon's target number is now at **${signed(value)}** (${userText(rules.modifier.label)}).`
      : 'The modifier on every shot is lifted.';
    stepIn(context, game, note, { battle: { ...game.battle, rules } });
    return { content: note };
  },
});
