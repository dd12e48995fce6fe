import { type Asset, type Campaign, numberOf, playerOfAsset } from '../../campaign/company.js';
import { repair, repairable } from '../../campaign/hardware.js';
import { shortfall } from '../../campaign/ledger.js';
import { mil, minus } from '../../campaign/money.js';
import { button, customId, type Reply, row } from '../../game/message.js';
import { denyIf, transact } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { balanceOf } from '../../store/ledger.js';
import { entryLine } from '../../views/campaign/ledger.js';
import { fundsLine, signedMil } from '../../views/campaign/lines.js';
import {
  billFor,
  billLines,
  deployedLine,
  estimateMessage,
  REPAIR_ACTION,
  repairButtons,
} from '../../views/campaign/repairs.js';
import { joined, plural } from '../../views/text.js';
import type { Answer } from '../define.js';
import { type Action, type Context, command } from '../define.js';
import { optional, text } from '../options.js';
import { campaignById, campaignOption, SPENDERS } from './access.js';
import { announce, strike } from './announce.js';
import { assetsNamed, suggestRecords } from './lookup.js';
import { request, spenderNamed, spenderOf } from './requests.js';

const REPAIR_OWN_ACTION = 'repair-own';
const NOTHING_OWN =
  'Nothing of yours at home needs repairs, so nothing was charged. Name another `unit` to propose that.';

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

const ALL = /^(all|everything)$/i;

const ownDamaged = ({ caller }: Context, campaign: Campaign) =>
  repairable(campaign).filter((asset) => playerOfAsset(campaign, asset) === caller.userId);

function ownEstimate(context: Context, campaign: Campaign): Reply {
  const own = ownDamaged(context, campaign);
  if (own.length === 0) return { content: NOTHING_OWN };
  const bill = billFor(campaign, own);
  return {
    content: [
      ...own.flatMap((asset) => billLines(campaign, asset)),
      fundsLine(balanceOf(context.app.db, campaign.id)),
    ].join('\n'),
    components: [row(button(`Repair mine (${mil(bill)})`, customId(REPAIR_OWN_ACTION, campaign.id, bill), 'primary'))],
  };
}

/** A player repairs their own mech and their lance's machines, and proposes any other. */
function repairAsPlayer(context: Context, campaign: Campaign, unit: string | undefined): Answer {
  const own = ownDamaged(context, campaign);
  if (!unit) return ownEstimate(context, campaign);
  if (ALL.test(unit)) return own.length > 0 ? repairEach(context, campaign, own, false) : deny(NOTHING_OWN);
  const named = assetsNamed(campaign, unit);
  const due = named.filter((asset) => own.includes(asset));
  return due.length > 0
    ? repairEach(context, campaign, due, false)
    : request(context, campaign, { kind: 'repair', asset: named[0].id });
}

export const repairOwn: Action = {
  name: REPAIR_OWN_ACTION,
  access: SPENDERS,
  run(context, [campaignId, quoted]) {
    const { campaign } = spenderOf(context, campaignById(context, campaignId));
    const own = ownDamaged(context, campaign);
    if (own.length === 0) deny(NOTHING_OWN);
    if (billFor(campaign, own) !== Number(quoted))
      deny(
        `The bill is no longer ${mil(Number(quoted))}, so nothing was charged. This is today's:`,
        ownEstimate(context, campaign).components,
      );
    return repairEach(context, campaign, own, false);
  },
};

export const repairUnit = command({
  name: 'company repair',
  description: 'Repair and rearm a machine, or all; with no unit, see the estimate',
  access: SPENDERS,
  example: '/company repair unit:all',
  options: {
    unit: optional(text('A machine, an auxiliary unit, or all', { suggest: suggestRecords(repairable) })),
    campaign: campaignOption,
  },
  run(context, { unit, campaign: which }) {
    const { campaign, isGm } = spenderNamed(context, which);
    const damaged = repairable(campaign);
    if (!isGm) return repairAsPlayer(context, campaign, unit);
    if (!unit) {
      return damaged.length > 0
        ? estimateMessage(campaign, balanceOf(context.app.db, campaign.id))
        : { content: nothingToDo(campaign) };
    }
    if (ALL.test(unit)) return repairEach(context, campaign, damaged);
    const named = assetsNamed(campaign, unit);
    const due = named.filter((asset) => damaged.includes(asset));
    // With none due, trying the first gives the reason.
    return repairEach(context, campaign, due.length > 0 ? due : [named[0]], false);
  },
});

export const repairAll: Action = {
  name: REPAIR_ACTION,
  access: SPENDERS,
  run(context, [campaignId, highest, quoted]) {
    const { campaign, isGm } = spenderOf(context, campaignById(context, campaignId));
    if (!isGm) return ownEstimate(context, campaign);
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
