import { awaitsOpening } from '../../battle/state/state.js';
import type { Campaign } from '../../campaign/company.js';
import { playersOf } from '../../campaign/proposals.js';
import { attendance, type Game, isOpenForOrders, isRunning, playersWho, seatsOf } from '../../game/game.js';
import { button, type Reply, row, turnId } from '../../game/message.js';
import { campaignBehind } from '../../services/campaign/aftermath.js';
import { markAway } from '../../services/campaign/waits.js';
import { resolveIfReady } from '../../services/clock.js';
import { deny } from '../../services/refusal.js';
import { campaignsOf } from '../../store/campaigns.js';
import { roundWords } from '../../views/scenes.js';
import { joined, listOf, mention } from '../../views/text.js';
import { currentGameOf, openGameOf, PLAYERS, turnAction } from '../access.js';
import { campaignOf } from '../campaign/access.js';
import { thenSteer } from '../campaign/requests.js';
import { markReadyFor } from '../contract/next.js';
import { type Access, type Answer, type Context, command } from '../define.js';
import { flag, optional } from '../options.js';
import { NO_PREVIEW, previewOf } from '../previews.js';
import { checkNotWaiting } from './ownUnits.js';
import { OPENING_FIRST, saveAttendance } from './turnBuffer.js';

/** The reply, after the round if this was all that it was waiting for. */
function thenResolve({ app }: Context, game: Game, word: () => Reply | Promise<Reply>): Answer {
  const resolve = resolveIfReady(app, game);
  return async () => {
    const [reply] = await Promise.all([word(), resolve?.()]);
    if (!resolve) return reply;
    return {
      ...reply,
      components: [],
      content: joined(' ', reply.content, 'That was everyone, so the round goes on.'),
    };
  };
}

function checkSeated({ caller }: Context, game: Game): string {
  return seatsOf(game, caller.userId).length > 0
    ? caller.userId
    : deny('You have no mech in this battle. The GM goes on with `/resolve-turn`.');
}

const toggled = (users: string[], user: string, on: boolean) => [
  ...users.filter((other) => other !== user),
  ...(on ? [user] : []),
];

/** Between the battles of a campaign on autopilot, to be ready is to be ready for the next. */
function musteringCampaign(context: Context): Campaign | undefined {
  const { app, caller, game } = context;
  if ((game && isRunning(game)) || campaignsOf(app.db, caller.guildId).length === 0) return undefined;
  const campaign = game?.battle.phase === 'setup' ? campaignBehind(app, game) : campaignOf(context, undefined);
  return campaign?.autopilot?.channelId === caller.channelId && playersOf(campaign).includes(caller.userId)
    ? campaign
    : undefined;
}

const PLAYERS_OR_COMPANY: Access = {
  who: PLAYERS.who,
  check(context) {
    if (!musteringCampaign(context)) PLAYERS.check(context);
  },
};

function awayBetweenBattles(context: Context, campaign: Campaign, isAway: boolean): Answer {
  if (!context.game) deny('You can mark yourself away once the first mission is set up.');
  markAway(context.app, campaign, context.caller.userId, isAway);
  const content = isAway
    ? 'You are marked away: the campaign goes on without waiting for you, and your mech follows your `/ghost` instructions. Pressing **Ready** brings you back.'
    : 'Welcome back. The campaign waits for you again.';
  return thenSteer(context, campaign, { content });
}

function markReady(context: Context, isReady: boolean): Answer {
  const mustering = musteringCampaign(context);
  if (mustering) return markReadyFor(context, mustering, isReady);
  const before = currentGameOf(context);
  const user = checkSeated(context, before);
  if (!attendance(before).has(user)) checkNotWaiting(context, before);
  if (awaitsOpening(before.battle) && !attendance(before).has(user)) deny(OPENING_FIRST);
  if (!isOpenForOrders(before))
    deny("The GM is giving the enemy's orders. Yours open again with the next status post.");
  const game = saveAttendance(context, before, {
    ...before,
    ready: toggled(before.ready, user, isReady),
    away: toggled(before.away, user, false),
  });
  if (!isReady) return { content: 'You are no longer marked ready.' };
  const others = playersWho(game, 'awaited', 'ordered').map(mention);
  return thenResolve(context, game, async () => {
    const plans = await previewOf(context, 'readyPlans', { game, user });
    return {
      content: joined(
        ' ',
        `✅ You are ready for ${roundWords(game.battle)}.`,
        plans ? plans.warning : NO_PREVIEW,
        others.length > 0 && `Not ready yet: ${listOf(others)}.`,
      ),
      embeds: plans?.embeds ?? [],
      components: [row(button('Change my orders', turnId(game, 'panel', 'move')))],
    };
  });
}

export const ready = command({
  name: 'ready',
  description: 'Say that you are done for this round',
  access: PLAYERS_OR_COMPANY,
  options: { cancel: optional(flag('You are not done after all')) },
  run: (context, { cancel }) => markReady(context, !cancel),
});

export const readyAction = turnAction({ name: 'ready', access: PLAYERS, run: (context) => markReady(context, true) });

export const away = command({
  name: 'away',
  description: 'Let rounds go on without you. Your mech follows your ghosting instructions',
  access: PLAYERS_OR_COMPANY,
  options: { back: optional(flag('You are back')) },
  run(context, { back }) {
    const mustering = musteringCampaign(context);
    if (mustering) return awayBetweenBattles(context, mustering, !back);
    const before = openGameOf(context);
    const game = saveAttendance(context, before, {
      ...before,
      away: toggled(before.away, checkSeated(context, before), !back),
    });
    if (back) return { content: 'Welcome back. Rounds wait for you again.' };
    const content =
      'You are marked away: nobody waits for you, you get no pings, and your mech follows your `/ghost` instructions. Orders that you have given for this round still stand; `/orders` can clear them. Any new order brings you back.';
    return thenResolve(context, game, () => ({ content }));
  },
});
