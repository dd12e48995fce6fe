import { releaseBand } from '../../campaign/bands.js';
import type { Company } from '../../campaign/company.js';
import { dismiss } from '../../campaign/people.js';
import { orDeny } from '../../services/refusal.js';
import { command } from '../define.js';
import { text } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { strike } from './announce.js';
import { recordNamed, suggestRecords } from './lookup.js';

const employed = ({ people, bands }: Company) => [...people, ...bands.filter(({ hired }) => hired)];

export const dismissPerson = command({
  name: 'company dismiss',
  description: 'Let a character, retainer or hired band go, with no refund',
  access: CAMPAIGN_GM,
  options: { name: text('Who', { suggest: suggestRecords(employed) }), campaign: campaignOption },
  run(context, { name, campaign: which }) {
    const campaign = managedCampaign(context, which);
    const who = recordNamed(campaign, name, employed(campaign), 'person or hired band called');
    return strike(context, campaign, orDeny('force' in who ? releaseBand(campaign, who) : dismiss(campaign, who)));
  },
});
