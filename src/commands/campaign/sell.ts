import { sell } from '../../campaign/hardware.js';
import { orDeny } from '../../services/refusal.js';
import { command } from '../define.js';
import { optional, text } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { strike } from './announce.js';
import { assetNamed, suggestAssets } from './lookup.js';
import { money } from './options.js';

export const sellUnit = command({
  name: 'company sell',
  description: 'Sell a machine, for half its price less repairs',
  access: CAMPAIGN_GM,
  options: {
    unit: text('What to sell', { suggest: suggestAssets }),
    price: optional(money('A price in Mil, in place of the usual one')),
    campaign: campaignOption,
  },
  run(context, { unit, price, campaign: which }) {
    const campaign = managedCampaign(context, which);
    return strike(context, campaign, orDeny(sell(campaign, assetNamed(campaign, unit), price)));
  },
});
