import { fit } from '../../campaign/hardware.js';
import { orDeny } from '../../services/refusal.js';
import { command } from '../define.js';
import { choice, text } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { strike } from './announce.js';
import { assetNamed, suggestRecords } from './lookup.js';

export const fitModule = command({
  name: 'company fit',
  description: 'Fit a mech with a Controller, for ordering robots, or a jammer',
  access: CAMPAIGN_GM,
  example: '/company fit unit:U1 module:controller',
  options: {
    unit: text('Which mech', {
      suggest: suggestRecords(({ assets }) => assets.filter(({ machine }) => machine.kind === 'mech')),
    }),
    module: choice('What to fit', ['controller', 'jammer']),
    campaign: campaignOption,
  },
  run(context, { unit, module, campaign: which }) {
    const campaign = managedCampaign(context, which);
    return strike(context, campaign, orDeny(fit(campaign, assetNamed(campaign, unit), module)));
  },
});
