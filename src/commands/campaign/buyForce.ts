import type { Campaign } from '../../campaign/company.js';
import { buyUsed } from '../../campaign/hardware.js';
import type { Money } from '../../campaign/money.js';
import type { GameFile } from '../../formats/files.js';
import { refuse } from '../../rules/result.js';
import { orDeny } from '../../services/refusal.js';
import { formationLines } from '../../views/campaign/roster.js';
import type { Context } from '../define.js';
import { noteLines } from '../unitUploads.js';
import { strike } from './announce.js';

const MOST_LISTED = 20;

/** All of a force list or none of it, with its damage and munitions. */
export function buyForce(
  context: Context,
  campaign: Campaign,
  { members, leftOut, notes }: Extract<GameFile, { kind: 'force' }>,
  price: Money | undefined,
) {
  if (leftOut.length > 0) orDeny(refuse(['Nothing was bought, as not all of that list can be played.', ...leftOut]));
  const lot = members.map(({ machine }) => machine);
  const deal = orDeny(buyUsed(campaign, lot, price));
  const details = formationLines(deal.company, deal.assets.slice(0, MOST_LISTED));
  if (lot.length > MOST_LISTED) details.push(`…and ${lot.length - MOST_LISTED} more.`);
  const advice = ["The list's pilots do not come with them. Find crews with `/hire retainer` and `/company assign`."];
  return strike(context, campaign, deal, { details, advice: [...advice, ...noteLines(notes)] });
}
