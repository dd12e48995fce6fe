import { revived } from '../../campaign/autopilot.js';
import { minus } from '../../campaign/money.js';
import { deny } from '../../services/refusal.js';
import { command } from '../define.js';
import { choice, optional, text } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { strike } from './announce.js';
import { money } from './options.js';
import { thenSteer } from './requests.js';

export const pay = command({
  name: 'company pay',
  description: 'Pay the company a bonus, or have it pay a fine',
  access: CAMPAIGN_GM,
  example: '/company pay amount:2.5 reason:Bonus for the convoy',
  options: {
    amount: money('How much, in Mil. For a fine, choose direction out'),
    reason: optional(text('What for, for the ledger', { max: 100 })),
    direction: optional(choice('Into the funds, unless you choose out', ['in', 'out'])),
    campaign: campaignOption,
  },
  run(context, { amount, reason, direction = 'in', campaign: which }) {
    const campaign = managedCampaign(context, which);
    if (amount === 0) deny('`amount` must be more than 0.');
    const memo = reason ?? (direction === 'in' ? 'Payment received' : 'Payment made');
    const entry = { kind: 'payment', amount: direction === 'in' ? amount : minus(amount), memo } as const;
    const company = direction === 'in' ? revived(campaign) : campaign;
    return thenSteer(context, campaign, strike(context, campaign, { company, entry }));
  },
});
