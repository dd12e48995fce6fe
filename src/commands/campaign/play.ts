import type { Company } from '../../campaign/company.js';
import { campaignEraSchema } from '../../campaign/eras.js';
import { mil } from '../../campaign/money.js';
import { COLOURS } from '../../game/message.js';
import { durationWords, readDuration } from '../../language/duration.js';
import { defined } from '../../rules/lists.js';
import { amend } from '../../services/campaign/books.js';
import { missionGameOf } from '../../services/campaign/contracts.js';
import { post } from '../../services/record/post.js';
import { deny, orDeny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { userText } from '../../views/text.js';
import { checkCanPost } from '../battle/canPost.js';
import { type Context, command } from '../define.js';
import { RULE_OPTIONS } from '../gm/ruleOptions.js';
import { choice, flag, integer, type OptionValues, optional, text } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { money } from './options.js';
import { thenSteer } from './requests.js';

export const PLAY_OPTIONS = {
  autopilot: optional(flag('Run with no GM, in this channel: players vote, and missions and rounds go by the clock')),
  deadline: optional(text('On autopilot, how long a vote or a round stays open; 2 days unless given')),
  spending: optional(choice('Whether players may repair their own machines, and propose the rest', ['gm', 'players'])),
  era: optional(choice('The latest machines in the shop, the hall and generated forces', campaignEraSchema.options)),
};

/** What was not given stays as it was. */
export function withPlayOptions<C extends Company>(
  context: Context,
  company: C,
  values: Partial<OptionValues<typeof PLAY_OPTIONS>>,
): C {
  const { autopilot, deadline, spending, era } = values;
  const { channelId } = context.caller;
  const period =
    deadline === undefined
      ? undefined
      : (orDeny(readDuration(deadline)) ??
        deny('Autopilot needs a deadline, or one silent player would stop it for good.'));
  const changed = { ...company, ...defined({ period, spending, era }) };
  if (autopilot === undefined || (autopilot && company.autopilot?.channelId === channelId)) return changed;
  if (autopilot) checkCanPost(context);
  const dueAt = autopilot ? context.app.now() + changed.period : null;
  return {
    ...changed,
    autopilot: autopilot ? { channelId, wait: null } : null,
    proposals: company.proposals.map((proposal) => ({ ...proposal, dueAt })),
  };
}

export const describePlay = ({ autopilot, period, spending, era, rules, prices }: Company): string[] => [
  `\`autopilot\`: ${autopilot ? `on, in <#${autopilot.channelId}>` : 'off'}`,
  `\`deadline\`: ${durationWords(period)}`,
  `\`spending\`: ${spending}${autopilot && spending === 'gm' ? ' (but players spend while on autopilot)' : ''}`,
  `\`era\`: ${era}`,
  `\`enemy-skill\`: ${rules.enemySkill}`,
  `\`contract-percent\`: ${prices.contractShare}%`,
  `\`training-percent\`: ${prices.trainingShare}%`,
  `\`ransom-price\`: ${mil(prices.ransom)}`,
];

export const play = command({
  name: 'campaign play',
  description: 'See or change how the campaign is played: autopilot, who spends, its era, and the terms of contracts',
  access: CAMPAIGN_GM,
  example: '/campaign play autopilot:true deadline:48h era:3025',
  options: {
    ...PLAY_OPTIONS,
    'enemy-skill': RULE_OPTIONS['enemy-skill'],
    'contract-percent': optional(integer('The pay of new offers, as a percentage of the usual', 10, 500)),
    'training-percent': optional(integer('The experience that training takes, as a percentage of the usual', 10, 500)),
    'ransom-price': optional(money('Mil for buying back a prisoner')),
    campaign: campaignOption,
  },
  run(context, values) {
    const { app, caller } = context;
    const before = managedCampaign(context, values.campaign);
    const prices = defined({
      contractShare: values['contract-percent'],
      trainingShare: values['training-percent'],
      ransom: values['ransom-price'],
    });
    const after = {
      ...withPlayOptions(context, before, values),
      rules: { ...before.rules, ...defined({ enemySkill: values['enemy-skill'] }) },
      prices: { ...before.prices, ...prices },
    };
    const [was, now] = [describePlay(before), describePlay(after)];
    const changed = now.filter((line) => !was.includes(line));
    const title = `How ${userText(before.name)} is played`;
    if (changed.length > 0) {
      amend(app, before, after);
      const mission = after.autopilot && after.period !== before.period && missionGameOf(app, after);
      if (mission) saveGame(app.db, { ...mission, clock: { ...mission.clock, period: after.period } });
      const notice = { title, description: ['Changed:', ...changed].join('\n'), color: COLOURS.plain };
      post(app, { guildId: caller.guildId, channelId: caller.channelId }, { embeds: [notice] });
    }
    const description = [...(changed.length > 0 ? ['Saved.'] : []), ...now].join('\n');
    return thenSteer(context, after, { embeds: [{ title, description, color: COLOURS.plain }] });
  },
});
