import { fit } from '../../campaign/hardware.js';
import { orDeny } from '../../services/refusal.js';
import { command } from '../define.js';
import { choice, text } from '../options.js';
import { campaignOption, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { assetNamed, suggestRecords } from './lookup.js';
import { request, spenderNamed } from './requests.js';

export const fitModule = command({
  name: 'company fit',
  description: 'Fit a mech with a Controller, for ordering robots, or a jammer',
  access: SPENDERS,
  example: '/company fit unit:U1 module:controller',
  options: {
    unit: text('Which mech', {
      suggest: suggestRecords(({ assets }) => assets.filter(({ machine }) => machine.kind === 'mech')),
    }),
    module: choice('What to fit', ['controller', 'jammer']),
    campaign: campaignOption,
  },
  run(context, { unit, module, campaign: which }) {
    const { campaign, isGm } = spenderNamed(context, which);
    const asset = assetNamed(campaign, unit);
    if (!isGm) return request(context, campaign, { kind: 'fit', asset: asset.id, module });
    return strike(context, campaign, orDeny(fit(campaign, asset, module)));
  },
});
