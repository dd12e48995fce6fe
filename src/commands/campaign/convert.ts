import { convert } from '../../campaign/hardware.js';
import { orDeny } from '../../services/refusal.js';
import { command } from '../define.js';
import { optional, text, user } from '../options.js';
import { campaignOption, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { assetsNamed, suggestRecords } from './lookup.js';
import { checkNotGiven, request, spenderNamed, unlessSelf } from './requests.js';

export const convertUnit = command({
  name: 'company convert',
  description: 'Convert a mech or an auxiliary unit to remote control',
  access: SPENDERS,
  example: '/company convert unit:U3 player:@member',
  options: {
    unit: text('What to convert', { suggest: suggestRecords(({ assets }) => assets.filter(({ robot }) => !robot)) }),
    player: optional(user('The player whose Controller it answers to')),
    campaign: campaignOption,
  },
  run(context, { unit, player, campaign: which }) {
    const { campaign, isGm } = spenderNamed(context, which);
    const [asset] = assetsNamed(campaign, unit);
    if (!isGm) {
      checkNotGiven({ player: unlessSelf(context, player) });
      return request(context, campaign, { kind: 'convert', asset: asset.id });
    }
    return strike(context, campaign, orDeny(convert(campaign, asset, player)));
  },
});
