import { openContractOf } from '../../campaign/contracts/contract.js';
import { abandon } from '../../campaign/contracts/progress.js';
import { standDown } from '../../services/campaign/contracts.js';
import { deny, orDeny } from '../../services/refusal.js';
import { campaignOf, campaignOption } from '../campaign/access.js';
import { strike } from '../campaign/announce.js';
import { request, thenSteer } from '../campaign/requests.js';
import { command } from '../define.js';
import { DECIDERS, isVoter } from './access.js';

export const abandonContract = command({
  name: 'contract abandon',
  description: 'Give up the contract, which its employer will remember; on autopilot, propose that',
  access: DECIDERS,
  options: { campaign: campaignOption },
  run(context, { campaign: which }) {
    const before = campaignOf(context, which);
    const votes = isVoter(context, before);
    const { id, employer } = openContractOf(before) ?? deny('The company has no contract to abandon.');
    const details = [`There is no bonus, and ${employer} will offer less from now on.`];
    if (votes) return request(context, before, { kind: 'abandon', contract: id }, () => details);
    const campaign = standDown(context.app, before, context.caller.channelId);
    const advice = [...details, '`/company reverse` takes that back, and `/contract offers` has new work.'];
    return thenSteer(context, campaign, strike(context, campaign, orDeny(abandon(campaign)), { details, advice }));
  },
});
