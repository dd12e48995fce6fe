import { reversalOf } from '../../campaign/ledger.js';
import { reverseEntry } from '../../services/campaign/books.js';
import { consequences } from '../../views/campaign/consequences.js';
import { entryLine } from '../../views/campaign/ledger.js';
import { command } from '../define.js';
import { integer } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { announce } from './announce.js';

export const reverse = command({
  name: 'company reverse',
  description: 'Undo a mistake: cancel a ledger entry, and whatever it bought or sold',
  access: CAMPAIGN_GM,
  example: '/company reverse entry:7',
  options: { entry: integer("The entry's number in /company ledger", 1, 999_999), campaign: campaignOption },
  run(context, { entry, campaign: which }) {
    const campaign = managedCampaign(context, which);
    const reversed = reverseEntry(context.app, campaign, context.caller.userId, entry);
    const news = consequences(campaign, reversed.after);
    return announce(context, campaign, [entryLine(reversalOf(reversed.entry)), ...news], news);
  },
});
