import { amend } from '../../services/campaign/books.js';
import { deny } from '../../services/refusal.js';
import { joined, listOf, mention, userText } from '../../views/text.js';
import { command } from '../define.js';
import { optional, text, user } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { checkNameIsFree } from './new.js';
import { NAME } from './options.js';

export const manage = command({
  name: 'campaign edit',
  description: 'Rename the campaign, or change who runs it',
  access: CAMPAIGN_GM,
  options: {
    name: optional(text('A new name', NAME)),
    'add-gm': optional(user('A new co-GM')),
    'remove-gm': optional(user('Someone who no longer runs it')),
    campaign: campaignOption,
  },
  run(context, { name, 'add-gm': added, 'remove-gm': removed, campaign: which }) {
    const campaign = managedCampaign(context, which);
    if (name) checkNameIsFree(context, name, campaign.id);
    if (removed && !campaign.gms.includes(removed)) deny(`${mention(removed)} is not a GM of this campaign.`);
    const gms = [...new Set([...campaign.gms, ...(added ? [added] : [])])].filter((gm) => gm !== removed);
    if (gms.length === 0) deny('A campaign needs a GM. Name the next one with `add-gm`.');
    const after = amend(context.app, campaign, { ...campaign, name: name ?? campaign.name, gms });
    const caveat = (added ?? removed) && 'A battle that is already set up keeps its own GMs, which `/gm cogm` changes.';
    return { content: joined('\n', `${userText(after.name)} is run by ${listOf(gms.map(mention))}.`, caveat) };
  },
});
