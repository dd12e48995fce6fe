import { detach, group } from '../../campaign/assignments.js';
import { type Company, crewOf, sameName } from '../../campaign/company.js';
import { amend } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { consequences } from '../../views/campaign/consequences.js';
import { machineName, personName } from '../../views/campaign/lines.js';
import { formationLines } from '../../views/campaign/roster.js';
import { command } from '../define.js';
import { text } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { assetNamed, assetsNamed, suggestRecords } from './lookup.js';
import { NAME, partsOf } from './options.js';

const auxiliaries = ({ assets }: Company) => assets.filter(({ machine }) => machine.kind !== 'mech');

export const groupUnits = command({
  name: 'company group',
  description: 'Form vehicles and platoons into an auxiliary unit, which needs only one commander',
  access: CAMPAIGN_GM,
  example: '/company group units:U4, U5 name:First Armour',
  options: {
    units: text('Its members, such as U4, U5', { max: 300, suggest: suggestRecords(auxiliaries, { many: true }) }),
    name: text("The unit's name; an existing one gains these members", NAME),
    campaign: campaignOption,
  },
  run(context, { units, name, campaign: which }) {
    const campaign = managedCampaign(context, which);
    const chosen = partsOf(units).flatMap((part) => assetsNamed(campaign, part));
    if (chosen.length === 0) deny('`units` names no machines. Write it like `U4, U5`.');
    const after = amend(context.app, campaign, orDeny(group(campaign, chosen, name)));
    const members = after.assets.filter((asset) => asset.group !== null && sameName(asset.group, name));
    const commander = members[0] && crewOf(after, members[0]);
    const vacancy = members[0]?.robot ? 'Remote-controlled.' : 'It needs a commander: `/company assign`.';
    const command = commander ? `Commanded by ${personName(commander)}.` : vacancy;
    return {
      content: ['Grouped.', ...formationLines(after, members), command, ...consequences(campaign, after)].join('\n'),
    };
  },
});

export const detachUnit = command({
  name: 'company detach',
  description: 'Take a machine out of its auxiliary unit',
  access: CAMPAIGN_GM,
  options: {
    unit: text('Which', { suggest: suggestRecords(({ assets }) => assets.filter((asset) => asset.group !== null)) }),
    campaign: campaignOption,
  },
  run(context, { unit, campaign: which }) {
    const campaign = managedCampaign(context, which);
    const asset = assetNamed(campaign, unit);
    const after = amend(context.app, campaign, orDeny(detach(campaign, asset)));
    return { content: [`${machineName(asset)} now stands alone.`, ...consequences(campaign, after)].join('\n') };
  },
});
