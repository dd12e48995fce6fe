import { stirred } from '../../services/campaign/waits.js';
// Spending by players: whatever is not their own to decide becomes a proposal.

import type { Campaign } from '../../campaign/company.js';
import type { Request } from '../../campaign/council.js';
import type { Deal } from '../../campaign/ledger.js';
import { playersOf, playersSpend, voted } from '../../campaign/proposals.js';
import type { Reply } from '../../game/message.js';
import { steer } from '../../services/campaign/autopilot.js';
import { denyIf } from '../../services/campaign/books.js';
import { carry, count, drop, propose, staleFault } from '../../services/campaign/proposals.js';
import { deny, orDeny } from '../../services/refusal.js';
import { MOTION_ACTION, proposalWords, tallyWords } from '../../views/campaign/proposals.js';
import { listOf, userText } from '../../views/text.js';
import { ANYONE } from '../access.js';
import type { Action, Answer, Context } from '../define.js';
import { campaignById, campaignOf, checkGm, isCampaignGm } from './access.js';

/** The campaign, for its GM or, if they may spend, one of its players. A stranger may only ask to enlist. */
export function spenderOf(
  context: Context,
  campaign: Campaign,
  { strangers = false } = {},
): { campaign: Campaign; isGm: boolean } {
  const isGm = isCampaignGm(context, campaign);
  if (!playersSpend(campaign)) checkGm(context, campaign);
  if (!isGm && !strangers && !playersOf(campaign).includes(context.caller.userId))
    deny(`You have no character in ${userText(campaign.name)}. Ask to join with \`/company enlist\`.`);
  return { campaign, isGm };
}

export const spenderNamed = (context: Context, which: string | undefined) =>
  spenderOf(context, campaignOf(context, which));

/** Refuses the options that would let a player set their own terms. */
export function checkNotGiven(options: Record<string, unknown>): void {
  const given = Object.keys(options).filter((name) => options[name] !== undefined);
  if (given.length > 0)
    deny(`Only the GM can give ${listOf(given.map((name) => `\`${name}\``))}. Leave that out to propose it.`);
}

/** A player who names themselves has asked for nothing more than they get anyway. */
export const unlessSelf = ({ caller }: Context, player: string | undefined) =>
  player === caller.userId ? undefined : player;

/** The reply, once the campaign has done whatever this made due. */
export const thenSteer =
  ({ app }: Context, { id }: Campaign, reply: Reply): Answer =>
  async () => {
    await steer(app, id);
    return reply;
  };

export function request(
  context: Context,
  campaign: Campaign,
  asked: Request,
  detailsOf: (deal: Deal) => string[] = () => [],
): Answer {
  const { userId: player, channelId } = context.caller;
  const { proposal, verdict } = propose(
    context.app,
    stirred(context.app, campaign),
    { request: asked, player, channelId },
    detailsOf,
  );
  const next = verdict
    ? 'Your vote was enough, so it is done.'
    : campaign.autopilot
      ? 'It is put to the vote.'
      : 'It waits for the GM to approve it.';
  return thenSteer(context, campaign, { content: `Proposal ${proposal.number}: ${proposalWords(proposal)}\n${next}` });
}

export const motionAction: Action = {
  name: MOTION_ACTION,
  access: ANYONE,
  run(context, [campaignId, number, answer]) {
    const { app, caller } = context;
    const campaign = campaignById(context, campaignId);
    const proposal =
      campaign.proposals.find((each) => each.number === Number(number)) ??
      deny(`Proposal ${Number(number)} is closed, so nothing was changed.`);
    const isFor = answer === 'yes';
    const done = (content: string) => thenSteer(context, campaign, { content });
    if (!isFor && proposal.player === caller.userId) {
      drop(app, campaign, proposal, 'is taken back.');
      return done('You have taken your proposal back.');
    }
    // On autopilot, a GM who plays has one vote like the rest.
    const votes = campaign.autopilot !== null && playersOf(campaign).includes(caller.userId);
    if (!votes && campaign.autopilot && !isCampaignGm(context, campaign))
      deny(`Only the players of ${userText(campaign.name)} have a vote.`);
    if (!votes) checkGm(context, campaign);
    const fault = isFor && staleFault(app, campaign, proposal);
    denyIf(
      fault
        ? `Proposal ${proposal.number} cannot be carried out as it was put, so nothing was changed. ${fault}`
        : null,
    );
    if (!votes) {
      if (isFor) carry(app, campaign, proposal, caller.userId);
      else drop(app, campaign, proposal, 'is declined.');
      return done(`Proposal ${proposal.number} is ${isFor ? 'approved, and done' : 'declined'}.`);
    }
    const counted = orDeny(voted(proposal, caller.userId, isFor));
    const { verdict } = count(app, stirred(app, campaign), counted);
    return done(
      `You vote ${answer === 'yes' ? 'for' : 'against'} proposal ${proposal.number}: ${tallyWords(campaign, counted)}${verdict ? `, so it is ${verdict}` : ''}.`,
    );
  },
};
