import { balanceOf } from '../../store/ledger.js';
import { rosterMessage } from '../../views/campaign/roster.js';
import { ANYONE } from '../access.js';
import { command } from '../define.js';
import { campaignOf, campaignOption } from './access.js';

export const roster = command({
  name: 'company roster',
  description: "The company's people, machines, mercenaries and funds",
  access: ANYONE,
  options: { campaign: campaignOption },
  run(context, { campaign: which }) {
    const campaign = campaignOf(context, which);
    return rosterMessage(campaign, balanceOf(context.app.db, campaign.id));
  },
});
