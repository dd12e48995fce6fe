import type { Company } from '../../campaign/company.js';
import { mil } from '../../campaign/money.js';
import type { Prices } from '../../campaign/prices.js';
import { COLOURS } from '../../game/message.js';
import { amend } from '../../services/campaign/books.js';
import { post } from '../../services/record/post.js';
import { fieldsOf } from '../../views/pages.js';
import { userText } from '../../views/text.js';
import { command } from '../define.js';
import { describeRules, RULE_OPTIONS, withRuleOptions } from '../gm/ruleOptions.js';
import { integer, type Option, optional } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { money } from './options.js';
import { describePlay, PLAY_OPTIONS, withPlayOptions } from './play.js';
import { thenSteer } from './requests.js';

const amount = (key: keyof Prices, what: string) => ({ key, shown: mil, option: optional(money(`Mil for ${what}`)) });

const percentage = (key: keyof Prices, what: string, most = 100) => ({
  key,
  shown: (value: number) => `${value}%`,
  option: optional(integer(what, 0, most)),
});

const PRICES = {
  'point-price': amount('point', 'a point of hardware (100 Battle Value)'),
  'pilot-price': amount('pilot', 'hiring a mech pilot'),
  'commander-price': amount('commander', 'hiring an auxiliary commander'),
  'robot-mech-price': amount('robotMech', 'converting a mech to remote control'),
  'robot-auxiliary-price': amount('robotAuxiliary', 'converting an auxiliary unit to remote control'),
  'module-price': amount('module', 'fitting a Controller or jammer'),
  'mercenary-percent': percentage('mercenaryShare', "A band's fee, as a percentage of its points", 500),
  'pay-percent': percentage('payShare', "Default pay for a win, as a percentage of the enemy's points", 500),
  'upkeep-percent': percentage('upkeepShare', "Upkeep after each battle, as a percentage of the company's points"),
  'sale-percent': percentage('saleShare', 'What a sale brings before repairs, as a percentage of the price'),
  'armour-percent': percentage('armourShare', "Replacing all of a unit's armour, as a percentage of its price"),
  'structure-percent': percentage(
    'structureShare',
    "Replacing all of a unit's structure, as a percentage of its price",
  ),
  'component-percent': percentage(
    'componentShare',
    "Replacing one small part, as a percentage of the unit's price. An engine is worth 15",
  ),
  'repair-cap-percent': percentage('repairCap', "The most that a repair costs, as a percentage of the unit's price"),
};
type PriceName = keyof typeof PRICES;
const PRICE_NAMES = Object.keys(PRICES) as PriceName[];

const PRICE_OPTIONS = Object.fromEntries(PRICE_NAMES.map((name) => [name, PRICES[name].option])) as Record<
  PriceName,
  Option<number | undefined>
>;

// Discord allows a command 25 options, so the rest are those of /campaign play.
const { 'enemy-skill': _skill, ...HOUSE_RULE_OPTIONS } = RULE_OPTIONS;

const describePrices = (prices: Prices) =>
  Object.entries(PRICES).map(([name, { key, shown }]) => `\`${name}\`: ${shown(prices[key])}`);

export const settings = command({
  name: 'campaign settings',
  description: "See or change the campaign's house rules and prices",
  access: CAMPAIGN_GM,
  example: '/campaign settings upkeep-percent:10 pilot-price:2.5',
  options: { ...HOUSE_RULE_OPTIONS, ...PRICE_OPTIONS, autopilot: PLAY_OPTIONS.autopilot, campaign: campaignOption },
  run(context, values) {
    const { app, caller } = context;
    const campaign = managedCampaign(context, values.campaign);
    const rules = withRuleOptions(campaign.rules, values);
    const prices = { ...campaign.prices };
    for (const name of PRICE_NAMES) prices[PRICES[name].key] = values[name] ?? prices[PRICES[name].key];

    const after = { ...withPlayOptions(context, campaign, { autopilot: values.autopilot }), rules, prices };
    const linesOf = (company: Company) =>
      new Set([...describeRules(company.rules), ...describePrices(company.prices), ...describePlay(company)]);
    const old = linesOf(campaign);
    const changed = [...linesOf(after)].filter((line) => !old.has(line));
    const title = `Settings of ${userText(campaign.name)}`;
    if (changed.length > 0) {
      amend(app, campaign, after);
      const notice = { title, description: ['Changed:', ...changed].join('\n'), color: COLOURS.plain };
      post(app, { guildId: caller.guildId, channelId: caller.channelId }, { embeds: [notice] });
    }
    const description = `${changed.length > 0 ? 'Saved. ' : ''}A battle keeps the house rules that it was set up with, and is settled at the prices that it began with.`;
    const fields = [
      ...fieldsOf('House rules', describeRules(rules)),
      ...fieldsOf('Prices', describePrices(prices)),
      ...fieldsOf('With /campaign play', describePlay(after)),
    ];
    return thenSteer(context, after, { embeds: [{ title, description, color: COLOURS.plain, fields }] });
  },
});
