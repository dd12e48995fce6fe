import type { Campaign } from '../../campaign/company.js';
import { required } from '../../rules/result.js';
import { loadGame } from '../../store/games.js';
import { HISTORY_ACTION, historyMessage } from '../../views/campaign/history.js';
import { ANYONE } from '../access.js';
import { type Action, type Context, command } from '../define.js';
import { integer, optional } from '../options.js';
import { campaignById, campaignOf, campaignOption } from './access.js';

const pageOf = ({ app }: Context, campaign: Campaign, page: number) =>
  historyMessage(campaign, page, (id) => {
    const { battle, channelId, status } = required(loadGame(app.db, id), `game ${id}`);
    return {
      name: battle.name,
      winner: battle.outcome?.winner ?? null,
      channelId,
      messageId: status?.messageId ?? null,
    };
  });

export const history = command({
  name: 'campaign history',
  description: "The company's story: its contracts and battles, the fallen, and the kill board",
  access: ANYONE,
  options: { page: optional(integer('1 is the latest', 1, 9999)), campaign: campaignOption },
  run: (context, { page = 1, campaign }) => pageOf(context, campaignOf(context, campaign), page),
});

export const turnHistory: Action = {
  name: HISTORY_ACTION,
  access: ANYONE,
  run: (context, [campaignId, page]) => pageOf(context, campaignById(context, campaignId), Number(page) || 1),
};
