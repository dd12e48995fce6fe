import { entriesOf } from '../../store/ledger.js';
import { LEDGER_ACTION, ledgerMessage } from '../../views/campaign/ledger.js';
import { ANYONE } from '../access.js';
import { type Action, command } from '../define.js';
import { integer, optional } from '../options.js';
import { campaignById, campaignOf, campaignOption } from './access.js';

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
  run(context, [campaignId, page]) {
    const campaign = campaignById(context, campaignId);
    return ledgerMessage(campaign, entriesOf(context.app.db, campaign.id), Math.max(1, Math.floor(Number(page)) || 1));
  },
};
