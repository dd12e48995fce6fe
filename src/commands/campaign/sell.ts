import { sell } from '../../campaign/hardware.js';
import { orDeny } from '../../services/refusal.js';
import { command } from '../define.js';
import { optional, text } from '../options.js';
import { campaignOption, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { assetNamed, suggestAssets } from './lookup.js';
import { money } from './options.js';
import { checkNotGiven, request, spenderNamed } from './requests.js';

export const sellUnit = command({
  name: 'company sell',
  description: 'Sell a machine, for half its price less repairs',
  access: SPENDERS,
  options: {
    unit: text('What to sell', { suggest: suggestAssets }),
    price: optional(money('A price in Mil, in place of the usual one')),
    campaign: campaignOption,
  },
  run(context, { unit, price, campaign: which }) {
    const { campaign, isGm } = spenderNamed(context, which);
    const asset = assetNamed(campaign, unit);
    if (isGm) return strike(context, campaign, orDeny(sell(campaign, asset, price)));
    checkNotGiven({ price });
    return request(context, campaign, { kind: 'sell', asset: asset.id });
  },
});
