import { z } from 'zod';
import { type HouseRules, houseRulesSchema, skillSchema } from '../../rules/houseRules.js';
import { deny } from '../../services/refusal.js';
import { signed, userText } from '../../views/text.js';
import { choice, integer, type Option, type OptionValues, optional, text } from '../options.js';

const { throughArmour, disciplineModifier, enemyControl } = houseRulesSchema.shape;

const SWITCH_WORDS = new Map(Object.entries({ true: 'on', yes: 'on', false: 'off', no: 'off' }));

function onOff(description: string): Option<boolean> {
  const option = choice(description, ['on', 'off']);
  const schema = z.preprocess((typed) => SWITCH_WORDS.get(String(typed).toLowerCase()) ?? typed, option.schema);
  return { ...option, schema: schema.transform((word) => word === 'on') };
}

/** One for each field of HouseRules, named as in the manual. */
export const RULE_OPTIONS = {
  'through-armour': optional(
    choice(
      'What gives a critical check through armour: a to-hit roll of 12, or a location roll of 2',
      throughArmour.unwrap().options,
    ),
  ),
  'discipline-modifier': optional(
    choice(
      "Whether Discipline's −1s come off the score (harder to obey) or the roll",
      disciplineModifier.unwrap().options,
    ),
  ),
  'strict-discipline': optional(onOff('Whether lance mates under Specific Orders roll Discipline')),
  'command-rolls': optional(onOff('Whether anyone rolls Discipline and Morale')),
  'enemy-control': optional(
    choice('Who runs the enemy. With gm, each round pauses twice for you', enemyControl.unwrap().options),
  ),
  'enemy-skill': optional(
    choice('How well the computer plays the enemy. A BOSS is always a veteran', skillSchema.options),
  ),
  quarter: optional(onOff('Whether a broken unit with no way out surrenders')),
  'round-limit': optional(integer('The last round; 0 for no limit', 0, 999)),
  modifier: optional(integer("Added to every weapon's target number, for night or weather; 0 for none", -6, 6)),
  'modifier-reason': optional(text('What the modifier is for, such as night', { max: 30 })),
};

type RuleValues = Partial<OptionValues<typeof RULE_OPTIONS>>;

function modifierFrom({ modifier }: HouseRules, values: RuleValues): HouseRules['modifier'] {
  const value = values.modifier ?? modifier?.value;
  const label = values['modifier-reason'];
  if (label && value === undefined) deny('`modifier-reason` needs a `modifier` to go with it.');
  return value ? { label: label ?? modifier?.label ?? 'conditions', value } : null;
}

/** What was not given stays as it was. */
export const withRuleOptions = (rules: HouseRules, values: RuleValues): HouseRules => ({
  throughArmour: values['through-armour'] ?? rules.throughArmour,
  disciplineModifier: values['discipline-modifier'] ?? rules.disciplineModifier,
  strictDiscipline: values['strict-discipline'] ?? rules.strictDiscipline,
  commandRolls: values['command-rolls'] ?? rules.commandRolls,
  enemyControl: values['enemy-control'] ?? rules.enemyControl,
  enemySkill: values['enemy-skill'] ?? rules.enemySkill,
  quarter: values.quarter ?? rules.quarter,
  roundLimit: (values['round-limit'] ?? rules.roundLimit) || null,
  modifier: modifierFrom(rules, values),
});

/** A line of Markdown for each rule, always in the same order. */
export function describeRules(rules: HouseRules): string[] {
  const { modifier } = rules;
  const shown = {
    'through-armour': rules.throughArmour,
    'discipline-modifier': rules.disciplineModifier,
    'strict-discipline': rules.strictDiscipline ? 'on' : 'off',
    'command-rolls': rules.commandRolls ? 'on' : 'off',
    'enemy-control': rules.enemyControl,
    'enemy-skill': rules.enemySkill,
    quarter: rules.quarter ? 'on' : 'off',
    'round-limit': rules.roundLimit ?? 'none',
    modifier: modifier ? `${signed(modifier.value)} (${userText(modifier.label)})` : 'none',
  };
  return Object.entries(shown).map(([name, value]) => `\`${name}\`: ${value}`);
}
