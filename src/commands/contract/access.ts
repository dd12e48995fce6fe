import type { Campaign } from '../../campaign/company.js';
import { playersOf } from '../../campaign/proposals.js';
import { deny } from '../../services/refusal.js';
import { userText } from '../../views/text.js';
import { checkGm, isCampaignGm, SPENDERS } from '../campaign/access.js';
import type { Access, Context } from '../define.js';

export const DECIDERS: Access = { who: "campaign's GM, or its players on autopilot", check: SPENDERS.check };

/** Whether the caller has one voice among the players, and not the GM's say. On autopilot, that goes for a GM who plays. */
export function isVoter(context: Context, campaign: Campaign): boolean {
  if (campaign.autopilot && playersOf(campaign).includes(context.caller.userId)) return true;
  if (campaign.autopilot && !isCampaignGm(context, campaign))
    deny(`Only the players of ${userText(campaign.name)} have a say in that. Ask to join with \`/company enlist\`.`);
  checkGm(context, campaign);
  return false;
}
