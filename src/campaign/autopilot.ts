// Where a campaign with no GM stands, and when it next has something to do.

import { maxBy } from '../rules/lists.js';
import type { Company } from './company.js';
import { openContractOf } from './contracts/contract.js';
import { offersFault, quotedStrength } from './contracts/offers.js';
import type { Proposal, Wait } from './council.js';
import { playersOf } from './proposals.js';

/** `mission` lasts from when one is set up until it is settled. */
export type Stage = 'offers' | 'refit' | 'mission';

export function stageOf(company: Company): { stage: Stage; key: string } {
  const contract = openContractOf(company);
  if (!contract)
    return { stage: 'offers', key: `offers ${company.contracts.length} ${quotedStrength(company) ?? 'unpriced'}` };
  return contract.mission
    ? { stage: 'mission', key: `mission ${contract.mission.gameId}` }
    : { stage: 'refit', key: `refit ${contract.id} ${contract.results.length}` };
}

/** The wait for the present stage, once it has been announced. */
export function waitOf(company: Company): Wait | undefined {
  const wait = company.autopilot?.wait;
  return wait && wait.key === stageOf(company).key ? wait : undefined;
}

export const withWait = (company: Company, wait: Wait): Company => ({
  ...company,
  autopilot: company.autopilot && { ...company.autopilot, wait },
});

/** A company that was broke gets its wait opened afresh, so that the quartermaster tries again with new funds. */
export const revived = (company: Company): Company =>
  company.autopilot && stageOf(company).stage === 'offers' && offersFault(company)
    ? { ...company, autopilot: { ...company.autopilot, wait: null } }
    : company;

/**
 * The votes that must close before a wait can end, as the mission may hang on them. One that was put after the wait came
 * due does not count, so nobody can hold a campaign up for good.
 */
export function votesHolding(company: Company, { dueAt: ends }: Wait): Proposal[] {
  if (ends === null || stageOf(company).stage === 'offers') return [];
  return company.proposals.filter(({ dueAt }) => dueAt !== null && dueAt - company.period <= ends);
}

/** Null while it is paused or held. */
export const endOf = (company: Company, wait: Wait) => (votesHolding(company, wait).length > 0 ? null : wait.dueAt);

/** When the clock next has something to do for it. A stage that has not been announced is due at once. */
export function wakeOf(company: Company): number | null {
  if (!company.autopilot) return null;
  const wait = waitOf(company);
  const times = [wait ? endOf(company, wait) : 0, ...company.proposals.map(({ dueAt }) => dueAt)].filter(
    (time) => time !== null,
  );
  return times.length > 0 ? Math.min(...times) : null;
}

export const votersIn = ({ votes }: Wait) => votes.flatMap(({ ayes }) => ayes);

/** From 1. A tie goes to the easier. Undefined while nobody has voted. */
export function leadingOffer({ votes }: Wait): number | undefined {
  const leading = maxBy(votes, ({ ayes }) => ayes.length);
  return leading?.ayes.length ? votes.indexOf(leading) + 1 : undefined;
}

/** Whether there is nothing left to wait for. `players` are those who are needed. */
export function isSettled(company: Company, wait: Wait, players = playersOf(company)): boolean {
  if (stageOf(company).stage !== 'offers')
    return wait.ready.length > 0 && players.every((each) => wait.ready.includes(each));
  const voters = votersIn(wait);
  return (
    wait.votes.some(({ ayes }) => 2 * ayes.length > players.length) ||
    (voters.length > 0 && players.every((each) => voters.includes(each)))
  );
}
