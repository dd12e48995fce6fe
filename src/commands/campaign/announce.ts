import type { Campaign } from '../../campaign/company.js';
import type { Deal } from '../../campaign/ledger.js';
import type { Reply } from '../../game/message.js';
import { transact } from '../../services/campaign/books.js';
import { post } from '../../services/record/post.js';
import { balanceOf } from '../../store/ledger.js';
import { consequences } from '../../views/campaign/consequences.js';
import { entryLine, noticeMessage } from '../../views/campaign/ledger.js';
import { fundsLine } from '../../views/campaign/lines.js';
import { notPlayedLines } from '../../views/notPlayed.js';
import type { Context } from '../define.js';

/** Tells the channel. The GM's reply has the first line, the funds and any `advice`. */
export function announce({ app, caller }: Context, campaign: Campaign, lines: string[], advice: string[] = []): Reply {
  const balance = balanceOf(app.db, campaign.id);
  post(app, { guildId: caller.guildId, channelId: caller.channelId }, noticeMessage(campaign, lines, balance));
  return { content: [lines[0], fundsLine(balance), ...advice].join('\n') };
}

export function strike(
  context: Context,
  campaign: Campaign,
  deal: Deal,
  { details = [], advice = [] }: { details?: string[]; advice?: string[] } = {},
): Reply {
  const after = transact(context.app, campaign, context.caller.userId, deal);
  const owned = new Set(campaign.assets.map(({ id }) => id));
  const arrived = after.assets.filter(({ id }) => !owned.has(id)).map(({ machine }) => machine.design);
  const news = [...consequences(campaign, after), ...notPlayedLines(arrived)];
  return announce(context, after, [entryLine(deal.entry), ...details, ...news], [...news, ...advice]);
}
