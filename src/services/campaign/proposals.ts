import type { Campaign, Company } from '../../campaign/company.js';
import type { Proposal, Request } from '../../campaign/council.js';
import { type Deal, shortfall } from '../../campaign/ledger.js';
import { mil } from '../../campaign/money.js';
import { dealFor, proposalFault, verdictOn, withoutProposal } from '../../campaign/proposals.js';
import { type Result, refuse } from '../../rules/result.js';
import { balanceOf } from '../../store/ledger.js';
import { consequences } from '../../views/campaign/consequences.js';
import { entryLine, noticeMessage } from '../../views/campaign/ledger.js';
import { proposalMessage, proposalWords } from '../../views/campaign/proposals.js';
import { userText } from '../../views/text.js';
import type { App } from '../app.js';
import { post } from '../record/post.js';
import { orDeny } from '../refusal.js';
import { amend, denyIf, transact } from './books.js';
import { asIfStoodDown, missionGameOf, standDown } from './contracts.js';

type Asked = Pick<Proposal, 'request' | 'channelId'> & { player: string };

function quoteFor(app: App, campaign: Campaign, { request, channelId, player }: Asked): Result<Deal> {
  const company: Company = request.kind === 'abandon' ? asIfStoodDown(app, campaign, channelId) : campaign;
  const deal = dealFor(company, request, player);
  const fault = deal.ok && shortfall(balanceOf(app.db, campaign.id), -deal.value.entry.amount);
  return fault ? refuse(fault) : deal;
}

/** Why it cannot be carried out as it was put. */
export function staleFault(app: App, campaign: Campaign, { player, amount, ...proposal }: Proposal): string | null {
  if (player === null) return 'Whoever proposed it has left.';
  const deal = quoteFor(app, campaign, { ...proposal, player });
  if (!deal.ok) return deal.error;
  const today = deal.value.entry.amount;
  return today === amount ? null : `It would now come to ${mil(Math.abs(today))}, not ${mil(Math.abs(amount))}.`;
}

/** A mission's line-up is fixed once it is set up, but a band can join until it starts. */
function lateness(app: App, campaign: Campaign, { kind }: Request): string[] {
  const phase = missionGameOf(app, campaign)?.battle.phase;
  const isLate =
    kind === 'band' ? phase !== 'setup' : ['buy', 'convert', 'retainer', 'ransom', 'enlist'].includes(kind);
  return phase && isLate ? ['That is too late for this mission, and counts from the next.'] : [];
}

function tell(app: App, campaign: Campaign, { channelId }: Proposal, lines: string[]): void {
  post(app, { guildId: campaign.guildId, channelId }, noticeMessage(campaign, lines, balanceOf(app.db, campaign.id)));
}

/** `verdict` follows "Proposal 3", as in "is declined". */
export function drop(app: App, campaign: Campaign, proposal: Proposal, verdict: string): Campaign {
  tell(app, campaign, proposal, [`Proposal ${proposal.number} ${verdict}`, proposalWords(proposal)]);
  return amend(app, campaign, withoutProposal(campaign, proposal));
}

/** Carries it out, or lets it lapse if it no longer can be. `by` is null for a vote. */
export function carry(app: App, before: Campaign, proposal: Proposal, by: string | null): Campaign {
  const { request, channelId, number, player } = proposal;
  const fault = staleFault(app, before, proposal);
  if (fault || player === null) return drop(app, before, proposal, `lapses. ${userText(fault ?? '')}`);
  const campaign = request.kind === 'abandon' ? standDown(app, before, channelId) : before;
  const deal = orDeny(dealFor(campaign, request, player));
  const after = transact(app, campaign, by ?? player, { ...deal, company: withoutProposal(deal.company, proposal) });
  tell(app, after, proposal, [
    `Proposal ${number} is ${by === null ? 'carried' : 'approved'}.`,
    entryLine(deal.entry),
    ...consequences(campaign, after),
    ...lateness(app, after, request),
  ]);
  return after;
}

/** Saves a proposal as it now stands, and acts on it if the vote is decided. */
export function count(
  app: App,
  before: Campaign,
  proposal: Proposal,
): { campaign: Campaign; verdict: ReturnType<typeof verdictOn> } {
  const isDue = proposal.dueAt !== null && proposal.dueAt <= app.now();
  const verdict = before.autopilot ? verdictOn(before, proposal, isDue) : undefined;
  const proposals = [...withoutProposal(before, proposal).proposals, proposal].toSorted((a, b) => a.number - b.number);
  const saved = amend(app, before, { ...before, proposals });
  if (!verdict) return { campaign: saved, verdict };
  return {
    campaign: verdict === 'carried' ? carry(app, saved, proposal, null) : drop(app, saved, proposal, 'is voted down.'),
    verdict,
  };
}

/** `detailsOf` says what the deal's own line does not. */
export function propose(app: App, campaign: Campaign, asked: Asked, detailsOf: (deal: Deal) => string[]) {
  const deal = orDeny(quoteFor(app, campaign, asked));
  const { memo, amount } = deal.entry;
  denyIf(proposalFault(campaign, asked.player, memo));
  const number = campaign.motions + 1;
  const dueAt = campaign.autopilot && app.now() + campaign.period;
  const proposal: Proposal = { ...asked, number, memo, amount, ayes: [asked.player], noes: [], dueAt };
  const { campaign: after, verdict } = count(app, { ...campaign, motions: number }, proposal);
  const details = [
    ...detailsOf(deal),
    ...consequences(campaign, deal.company),
    ...lateness(app, campaign, asked.request),
  ];
  if (!verdict)
    post(
      app,
      { guildId: campaign.guildId, channelId: asked.channelId },
      proposalMessage(after, proposal, asked.player, details),
    );
  return { proposal, verdict };
}
