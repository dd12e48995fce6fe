// The second half of settling a battle: experience, loyalty and the contract. It is apart from the pay, damage and
// salvage so that one ledger entry can take it back.

import type { Battle } from '../../battle/state/state.js';
import { sum } from '../../rules/lists.js';
import { type Company, type Person, withContract, withPeople } from '../company.js';
import { type Contract, contractFought, contractName, type Mission } from '../contracts/contract.js';
import { contractAfter, type Veteran, withWoundsHealed } from '../contracts/progress.js';
import type { NewEntry } from '../ledger.js';
import type { Money } from '../money.js';
import { type Engagement, type Settlement, settle } from '../settlement.js';
import { type Awards, awarded, awardsFor, totalOf } from './experience.js';
import { type Cause, moved } from './loyalty.js';

interface Debriefing {
  battle: Battle;
  veterans: readonly Veteran[];
  /** The company's funds once the battle is paid for. */
  balance: Money;
  /** Unless the battle was no contract's. */
  fought?: { contract: Contract; mission: Mission; messageId: string | null } | undefined;
}

export interface Debrief {
  company: Company;
  awards: { person: Person; awards: Awards }[];
  /** The retainers whose scores moved. */
  loyalties: { before: Person; after: Person; causes: Cause[] }[];
  contract: Contract | undefined;
  entry: NewEntry | undefined;
}

function causesFor(person: Person, { battle, veterans, balance }: Debriefing, contract: Contract | undefined): Cause[] {
  const winner = battle.outcome?.winner;
  const fought = veterans.some((each) => each.person.id === person.id);
  const [isServing, isPrisoner] = [person.status === 'serving', person.status === 'captured'];
  const hasEnded = contract !== undefined && contract.status !== 'open';
  const causes: Record<Cause, boolean> = {
    victory: fought && isServing && winner === 'players',
    defeat: fought && isServing && winner === 'enemy',
    'a share of the bonus': isServing && contract?.status === 'won',
    'wages unpaid': isServing && balance + (contract?.status === 'won' ? contract.bonus : 0) < 0,
    'left on the field': fought && isPrisoner,
    'left a prisoner': !fought && isPrisoner && hasEnded,
  };
  return (Object.keys(causes) as Cause[]).filter((cause) => causes[cause]);
}

function entryFor(contract: Contract, experience: number): NewEntry {
  const { results, status, bonus } = contract;
  const result = { players: 'won', enemy: 'lost', draw: 'drawn' }[results.at(-1)?.winner ?? 'draw'];
  const ending = { open: '', abandoned: '', won: '. Bonus for winning the contract', lost: '. The contract is lost' }[
    status
  ];
  const memo = `Mission ${results.length} of ${contractName(contract)} ${result}, for ${experience} experience${ending}`;
  return { kind: 'mission', amount: status === 'won' ? bonus : 0, memo };
}

function debrief(settled: Company, debriefing: Debriefing): Debrief {
  const { battle, veterans, fought } = debriefing;
  const awards = veterans
    .filter(({ person }) => person.status !== 'dead')
    .map(({ person, kills }) => {
      const earned = awardsFor(battle, kills);
      return { person: awarded(person, earned), awards: earned };
    });
  let company = withPeople(settled, ...awards.map(({ person }) => person));
  const contract = fought && contractAfter(fought.contract, fought.mission, battle, veterans, fought.messageId);
  // Until its first contract, a campaign's retainers are the GM's alone to change.
  const loyalties = (settled.contracts.length > 0 ? company.people : []).flatMap((before) => {
    const causes = causesFor(before, debriefing, contract);
    const after = moved(before, causes);
    const isSame =
      after.temper?.morale === before.temper?.morale && after.temper?.discipline === before.temper?.discipline;
    return isSame ? [] : { before, after, causes };
  });
  company = withPeople(company, ...loyalties.map(({ after }) => after));
  if (contract) company = withContract(contract.status === 'open' ? company : withWoundsHealed(company), contract);
  const entry = contract && entryFor(contract, sum(awards.map((each) => totalOf(each.awards))));
  return { company, awards, loyalties, contract, entry };
}

/** `balance` is the company's funds before the battle is paid for, and `messageId` the battle's last status post. */
export function settleAndDebrief(
  before: Company,
  engagement: Engagement,
  balance: Money,
  messageId: string | null,
): { settlement: Settlement; debrief: Debrief } {
  const settlement = settle(before, engagement);
  const contract = contractFought(before, engagement.id);
  return {
    settlement,
    debrief: debrief(settlement.company, {
      battle: engagement.battle,
      veterans: settlement.crews,
      balance: balance + sum(settlement.entries.map(({ amount }) => amount)),
      fought: contract?.mission ? { contract, mission: contract.mission, messageId } : undefined,
    }),
  };
}
