import type { Campaign } from '../../campaign/company.js';
import { offersFault, quotedStrength, quoteFault, withQuote } from '../../campaign/contracts/offers.js';
import { amend, denyIf } from '../../services/campaign/books.js';
import { signOffer } from '../../services/campaign/contracts.js';
import { answered, awaitedIn, withOpenWait } from '../../services/campaign/waits.js';
import { deny } from '../../services/refusal.js';
import { askWords, awaitedWords, votesWords } from '../../views/campaign/autopilot.js';
import { ACCEPT_ACTION, contractTitle, offersMessage } from '../../views/campaign/offers.js';
import { joined } from '../../views/text.js';
import { ANYONE } from '../access.js';
import { campaignById, campaignOf, campaignOption } from '../campaign/access.js';
import { thenSteer } from '../campaign/requests.js';
import { type Action, type Answer, type Context, command } from '../define.js';
import { integer } from '../options.js';
import { DECIDERS, isVoter } from './access.js';

export const offers = command({
  name: 'contract offers',
  description: 'See three contracts that the company could take: an easy, a standard and a hard one',
  access: ANYONE,
  options: { campaign: campaignOption },
  run(context, { campaign: which }) {
    const before = campaignOf(context, which);
    denyIf(offersFault(before));
    if (before.autopilot) {
      const { campaign, wait } = withOpenWait(context.app, before);
      return thenSteer(context, campaign, offersMessage(campaign, `${askWords('offers', wait)}\n${votesWords(wait)}`));
    }
    const advice = 'The GM signs one with its button, or `/contract accept`. New offers come after each contract.';
    return offersMessage(amend(context.app, before, withQuote(before)), advice);
  },
});

function vote(context: Context, before: Campaign, number: number): Answer {
  const { app, caller } = context;
  const { campaign, wait: open } = withOpenWait(app, before);
  if (open.votes[number - 1]?.ayes.includes(caller.userId) && open.dueAt !== null)
    deny(`You have voted for offer ${number} already.`);
  const votes = open.votes.map(({ ayes }, place) => ({
    ayes: [...ayes.filter((each) => each !== caller.userId), ...(place === number - 1 ? [caller.userId] : [])],
  }));
  const { wait, isDone } = answered(app, campaign, { ...open, votes });
  const next = isDone ? 'That decides it.' : awaitedWords(awaitedIn(app, campaign), wait);
  return thenSteer(context, campaign, {
    content: joined(' ', `You vote for offer ${number}.`, votesWords(wait), next),
  });
}

function accept(context: Context, campaign: Campaign, number: number): Answer {
  const { app, caller } = context;
  const votes = isVoter(context, campaign);
  denyIf(offersFault(campaign) ?? quoteFault(campaign));
  if (votes) return vote(context, campaign, number);
  const contract = signOffer(app, campaign, caller.channelId, caller.userId, number);
  return thenSteer(context, campaign, {
    content: `Signed: ${contractTitle(contract)}, for ${contract.employer}. Repair and train first, then \`/contract next\`.`,
  });
}

export const acceptOffer = command({
  name: 'contract accept',
  description: 'Sign one of the offers; on autopilot, vote for it',
  access: DECIDERS,
  example: '/contract accept offer:1',
  options: { offer: integer('Its number in /contract offers', 1, 3), campaign: campaignOption },
  run: (context, { offer, campaign }) => accept(context, campaignOf(context, campaign), offer),
});

export const acceptAction: Action = {
  name: ACCEPT_ACTION,
  access: DECIDERS,
  run(context, [campaignId, round, strength, number]) {
    const campaign = campaignById(context, campaignId);
    isVoter(context, campaign);
    denyIf(offersFault(campaign));
    const isCurrent = Number(round) === campaign.contracts.length && Number(strength) === quotedStrength(campaign);
    if (!isCurrent || !['1', '2', '3'].includes(number ?? ''))
      deny('Those offers are no longer on the table, so nothing was changed. See `/contract offers`.');
    return accept(context, campaign, Number(number));
  },
};
