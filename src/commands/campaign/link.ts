import { readMoney } from '../../campaign/money.js';
import type { Game } from '../../game/game.js';
import type { HouseRules } from '../../rules/houseRules.js';
import { deny } from '../../services/refusal.js';
import type { Context } from '../define.js';
import { managedCampaign } from './access.js';

export { suggestCampaigns } from './access.js';

/** What a new battle takes from its campaign. Only the campaign's GM may link the two. */
export function contractFor(
  context: Context,
  campaignName: string,
  pay: string | undefined,
): { contract: NonNullable<Game['contract']>; rules: HouseRules; gms: string[]; name: string } {
  const { id, rules, gms, name } = managedCampaign(context, campaignName);
  const read = pay === undefined ? undefined : readMoney(pay);
  if (read && !read.ok) deny(`\`pay\` ${read.error}.`);
  return { contract: { campaignId: id, pay: read?.value ?? null }, rules, gms, name };
}
