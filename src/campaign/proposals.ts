import { ok, type Result, refuse } from '../rules/result.js';
import { forHire, hireBand } from './bands.js';
import { type Company, sameName } from './company.js';
import { openContractOf } from './contracts/contract.js';
import { abandon } from './contracts/progress.js';
import type { Proposal, Request } from './council.js';
import { buy, convert, fit, repair, sell } from './hardware.js';
import type { Deal } from './ledger.js';
import { enlist, hireRetainer, ransom } from './people.js';

export const MOST_PROPOSALS = { player: 3, all: 12 };

/** On autopilot there is no GM to spend for them. */
export const playersSpend = ({ spending, autopilot }: Pick<Company, 'spending' | 'autopilot'>) =>
  spending === 'players' || autopilot !== null;

/** Everyone with a character, whether serving, captured or awaiting a successor. */
export const playersOf = ({ people }: Company): string[] => [
  ...new Set(people.flatMap(({ role, player }) => (role === 'pc' && player !== null ? player : []))),
];

function found<T extends { id: string }>(
  records: readonly T[],
  id: string,
  deal: (record: T) => Result<Deal>,
): Result<Deal> {
  const record = records.find((each) => each.id === id);
  return record ? deal(record) : refuse(`${id} is no longer on the roster.`);
}

/** What a request comes to today. Whoever is hired joins the lance of the player who asked. */
export function dealFor(company: Company, request: Request, player: string): Result<Deal> {
  const { assets, people } = company;
  switch (request.kind) {
    case 'buy':
      return buy(company, request.design);
    case 'sell':
      return found(assets, request.asset, (asset) => sell(company, asset));
    case 'repair':
      return found(assets, request.asset, (asset) => repair(company, asset));
    case 'convert':
      return found(assets, request.asset, (asset) => convert(company, asset, player));
    case 'fit':
      return found(assets, request.asset, (asset) => fit(company, asset, request.module));
    case 'retainer': {
      const given = { name: request.name, player };
      return request.asset === undefined
        ? hireRetainer(company, request.role, given)
        : found(assets, request.asset, (asset) =>
            asset.crew === null
              ? hireRetainer(company, request.role, given, asset)
              : refuse(`${asset.id} has a crew already.`),
          );
    }
    case 'band': {
      const band = forHire(company).find(({ name }) => sameName(name, request.name));
      return band ? hireBand(company, band, { player }) : refuse(`${request.name} have left the hall.`);
    }
    case 'ransom':
      return found(people, request.person, (person) => ransom(company, person));
    case 'enlist':
      return enlist(company, player, { name: request.name }, request.design);
    case 'abandon':
      return openContractOf(company)?.id === request.contract ? abandon(company) : refuse('That contract is over.');
  }
}

export function proposalFault({ proposals }: Company, player: string, memo: string): string | null {
  const twin = proposals.find((each) => each.memo === memo);
  if (twin) return `That is proposal ${twin.number} already. See /contract status.`;
  if (proposals.filter((each) => each.player === player).length >= MOST_PROPOSALS.player)
    return `You have ${MOST_PROPOSALS.player} proposals open, which is the most. Take one back with its No button.`;
  return proposals.length >= MOST_PROPOSALS.all
    ? `The company has ${MOST_PROPOSALS.all} proposals open, which is the most.`
    : null;
}

/** A newcomer has no vote, even on their own enlistment. */
export function tallyOf(company: Company, { ayes, noes }: Proposal): { yes: number; no: number } {
  const counted = (voters: string[]) => playersOf(company).filter((each) => voters.includes(each)).length;
  return { yes: counted(ayes), no: counted(noes) };
}

/** More than half of the players carry it, and half can stop it. Once its time is up, the silent do not count. */
export function verdictOn(company: Company, proposal: Proposal, isDue: boolean): 'carried' | 'lost' | undefined {
  const players = playersOf(company);
  const { yes, no } = tallyOf(company, proposal);
  if (2 * yes > players.length || (isDue && yes > no)) return 'carried';
  return isDue || (no > 0 && 2 * no >= players.length) ? 'lost' : undefined;
}

export const withoutProposal = (company: Company, { number }: Proposal): Company => ({
  ...company,
  proposals: company.proposals.filter((each) => each.number !== number),
});

export function voted(proposal: Proposal, player: string, isFor: boolean): Result<Proposal> {
  if ((isFor ? proposal.ayes : proposal.noes).includes(player)) return refuse('You have voted that way already.');
  const others = (voters: string[]) => voters.filter((each) => each !== player);
  const [ayes, noes] = [others(proposal.ayes), others(proposal.noes)];
  return ok(isFor ? { ...proposal, ayes: [...ayes, player], noes } : { ...proposal, ayes, noes: [...noes, player] });
}
