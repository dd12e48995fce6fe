import { openCampaign } from '../../services/campaign/books.js';
import { deny } from '../../services/refusal.js';
import { campaignsOf } from '../../store/campaigns.js';
import { entriesOf } from '../../store/ledger.js';
import { LEDGER_ACTION, ledgerMessage } from '../../views/campaign/ledger.js';
import { ANYONE } from '../access.js';
import { type Action, command } from '../define.js';
import { integer, optional } from '../options.js';
import { campaignOf, campaignOption } from './access.js';

export const ledger = command({
  name: 'company ledger',
  description: 'Every payment in and out, with the balance',
  access: ANYONE,
  options: { page: optional(integer('Page 1 holds the latest entries', 1, 9999)), campaign: campaignOption },
  run(context, { page = 1, campaign: which }) {
    const campaign = campaignOf(context, which);
    return ledgerMessage(campaign, entriesOf(context.app.db, campaign.id), page);
  },
});

export const turnLedger: Action = {
  name: LEDGER_ACTION,
  access: ANYONE,
  run({ app, caller }, [campaignId, page]) {
    const { id } =
      campaignsOf(app.db, caller.guildId).find((each) => each.id === Number(campaignId)) ??
      deny('That belongs to no campaign on this server.');
    return ledgerMessage(openCampaign(app, id), entriesOf(app.db, id), Math.max(1, Math.floor(Number(page)) || 1));
  },
};
