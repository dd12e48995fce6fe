import { stageOf, votesHolding, waitOf } from '../../campaign/autopilot.js';
import type { Campaign } from '../../campaign/company.js';
import { repairable } from '../../campaign/hardware.js';
import { missionGameOf } from '../../services/campaign/contracts.js';
import { checkMission, setUpMission } from '../../services/campaign/missions.js';
import { answered, awaitedIn, markAway, withOpenWait } from '../../services/campaign/waits.js';
import { deny } from '../../services/refusal.js';
import { awaitedWords, heldWords, MUSTER_ACTION } from '../../views/campaign/autopilot.js';
import { battleScene } from '../../views/scenes.js';
import { joined, listOf, userText } from '../../views/text.js';
import { checkCanPost } from '../battle/canPost.js';
import { campaignById, campaignOf, campaignOption } from '../campaign/access.js';
import { thenSteer } from '../campaign/requests.js';
import { type Action, type Answer, type Context, command } from '../define.js';
import { DECIDERS, isVoter } from './access.js';

/** A player's word that the next mission may be set up, or may start. */
export function markReadyFor(context: Context, before: Campaign, isReady = true): Answer {
  const { app, caller } = context;
  const { stage } = stageOf(before);
  if (stage === 'offers') deny('The company has no contract. Vote for one with `/contract offers`.');
  if (stage === 'mission' && missionGameOf(app, before)?.battle.phase !== 'setup')
    deny('The mission has begun, so nothing was changed. `/status` shows it.');
  const { campaign, wait: open } = withOpenWait(app, before);
  if (isReady) markAway(app, campaign, caller.userId, false);
  const ready = [...open.ready.filter((each) => each !== caller.userId), ...(isReady ? [caller.userId] : [])];
  const { wait, isDone } = answered(app, campaign, { ...open, ready });
  const next = isDone
    ? heldWords(votesHolding(campaign, wait)) ||
      `That was everyone, so the mission ${stage === 'refit' ? 'is set up' : 'starts'}.`
    : awaitedWords(awaitedIn(app, campaign), wait);
  return thenSteer(context, campaign, {
    content: joined(' ', isReady ? '✅ You are ready.' : 'You are no longer marked ready.', next),
  });
}

export const nextMission = command({
  name: 'contract next',
  description: "Set up the contract's next mission here, ready for /battle start; on autopilot, say that you are ready",
  access: DECIDERS,
  options: { campaign: campaignOption },
  run(context, { campaign: which }) {
    const { app, caller } = context;
    const campaign = campaignOf(context, which);
    if (isVoter(context, campaign)) return markReadyFor(context, campaign);
    checkMission(app, campaign, caller.channelId);
    checkCanPost(context);
    return async () => {
      const { battle } = await setUpMission(app, campaign.id, caller.channelId, caller.userId);
      const damaged = repairable(campaign).filter(({ crew, robot }) => crew !== null || robot);
      return {
        content: joined(
          '\n',
          `**${userText(battle.name)}** is set up, with the company deployed. Change anything that you like, then \`/battle start\`.`,
          damaged.length > 0 &&
            `⚠️ Not repaired: ${listOf(damaged.map((asset) => asset.id))}. To see to that first, call it off with \`/battle end\`, and use \`/contract next\` again.`,
        ),
        picture: { kind: 'map', scene: battleScene(battle, { whole: true }) },
      };
    };
  },
});

export const musterAction: Action = {
  name: MUSTER_ACTION,
  access: DECIDERS,
  run(context, [campaignId, serial]) {
    const campaign = campaignById(context, campaignId);
    if (waitOf(campaign)?.serial !== Number(serial))
      deny('That button is from an earlier point in the campaign, so nothing was changed. See `/contract status`.');
    if (!isVoter(context, campaign))
      deny('That button is for the players. A GM goes on with `/contract next` and `/battle start`.');
    return markReadyFor(context, campaign);
  },
};
