import { type Asset, type Campaign, numberOf } from '../../campaign/company.js';
import { repair, repairable } from '../../campaign/hardware.js';
import { shortfall } from '../../campaign/ledger.js';
import { mil, minus } from '../../campaign/money.js';
import { denyIf, transact } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { balanceOf } from '../../store/ledger.js';
import { entryLine } from '../../views/campaign/ledger.js';
import { signedMil } from '../../views/campaign/lines.js';
import {
  billFor,
  billLines,
  deployedLine,
  estimateMessage,
  REPAIR_ACTION,
  repairButtons,
} from '../../views/campaign/repairs.js';
import { joined, plural } from '../../views/text.js';
import { type Action, type Context, command } from '../define.js';
import { optional, text } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign, managedCampaignById } from './access.js';
import { announce, strike } from './announce.js';
import { assetsNamed, suggestRecords } from './lookup.js';

function nothingToDo(campaign: Campaign): string {
  const deployed = deployedLine(campaign);
  return deployed
    ? `${deployed} No other machine is damaged, so nothing was charged.`
    : 'Nothing at home needs repairs, so nothing was charged.';
}

/** All or none, with an entry for each so that one can be reversed alone. */
function repairEach(context: Context, before: Campaign, assets: readonly Asset[], isAll = true) {
  const { app, caller } = context;
  const [only] = assets;
  if (!only) return deny(nothingToDo(before));
  const deployed = isAll && deployedLine(before);
  const advice = deployed ? [deployed] : [];
  if (assets.length === 1) {
    return strike(context, before, orDeny(repair(before, only)), { details: billLines(before, only).slice(1), advice });
  }
  const bill = billFor(before, assets);
  const fault = shortfall(balanceOf(app.db, before.id), bill);
  denyIf(fault && `${fault} /company repair can also mend one machine at a time.`);
  let campaign = before;
  const lines = assets.map((asset) => {
    const deal = orDeny(repair(campaign, asset));
    campaign = transact(app, campaign, caller.userId, deal);
    return entryLine(deal.entry);
  });
  return announce(
    context,
    campaign,
    [`Repaired ${plural(assets.length, 'machine')}: **${signedMil(minus(bill))}**`, ...lines],
    advice,
  );
}

export const repairUnit = command({
  name: 'company repair',
  description: 'Repair and rearm a machine, or all; with no unit, see the estimate',
  access: CAMPAIGN_GM,
  example: '/company repair unit:all',
  options: {
    unit: optional(text('A machine, an auxiliary unit, or all', { suggest: suggestRecords(repairable) })),
    campaign: campaignOption,
  },
  run(context, { unit, campaign: which }) {
    const campaign = managedCampaign(context, which);
    const damaged = repairable(campaign);
    if (!unit) {
      return damaged.length > 0
        ? estimateMessage(campaign, balanceOf(context.app.db, campaign.id))
        : { content: nothingToDo(campaign) };
    }
    if (/^(all|everything)$/i.test(unit)) return repairEach(context, campaign, damaged);
    const named = assetsNamed(campaign, unit);
    const due = named.filter((asset) => damaged.includes(asset));
    // With none due, trying the first gives the reason.
    return repairEach(context, campaign, due.length > 0 ? due : [named[0]], false);
  },
});

export const repairAll: Action = {
  name: REPAIR_ACTION,
  access: CAMPAIGN_GM,
  run(context, [campaignId, highest, quoted]) {
    const campaign = managedCampaignById(context, campaignId);
    const assets = repairable(campaign).filter((asset) => numberOf(asset) <= Number(highest));
    const bill = billFor(campaign, assets);
    if (assets.length === 0)
      deny(
        joined(' ', deployedLine(campaign), 'Nothing on that estimate can be repaired now, so nothing was charged.'),
      );
    if (bill !== Number(quoted)) {
      deny(
        joined(
          ' ',
          deployedLine(campaign),
          `The bill is no longer ${mil(Number(quoted))}, so nothing was charged. This is today's:`,
        ),
        repairButtons(campaign),
      );
    }
    return repairEach(context, campaign, assets);
  },
};
