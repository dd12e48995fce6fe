import { subjectOf } from '../battle/edits/objectiveEdits.js';
import { type Battle, commanderOf, type Outcome } from '../battle/state/state.js';
import { hexName } from '../rules/board/hex.js';
import { findUnit } from '../rules/field.js';
import { groupBy, sum } from '../rules/lists.js';
import { required } from '../rules/result.js';
import { pointsOf } from '../rules/units/battleValue.js';
import type { Unit } from '../rules/units/unit.js';
import { achievedIn } from './careers/experience.js';
import { withSeatsVacated } from './changes.js';
import {
  type Asset,
  type Band,
  type Company,
  MAX_ROSTER,
  type Person,
  type Posting,
  postingOf,
  withAssets,
  withBands,
  withContract,
  withPeople,
} from './company.js';
import { contractFought } from './contracts/contract.js';
import type { Veteran } from './contracts/progress.js';
import { crewFate, type MachineFate, machineFate } from './fates.js';
import { withNewAsset } from './hardware.js';
import type { NewEntry } from './ledger.js';
import { type Money, minus, share } from './money.js';
import { type Prices, priceOf } from './prices.js';
import { repairCost, serviced, worthOf } from './repairs.js';
import { shareSalvage } from './salvage.js';

export interface Engagement {
  id: number;
  battle: Battle;
  /** What a win pays, as it was announced. */
  pay: Money;
}

export interface Settlement {
  company: Company;
  entries: NewEntry[];
  winner: Outcome['winner'];
  /** As they came out of it, with the kills that they made and whether they broke. */
  crews: (Veteran & { fled: boolean })[];
  /** They sat it out. */
  healed: Person[];
  machines: { asset: Asset; fate: MachineFate }[];
  salvage: Asset[];
  /** The enemy's mechs and vehicles that would have been salvage, had enough of them been left. */
  ruined: Unit[];
  /** Those that are the employer's share. */
  forfeited: Unit[];
  /** Wrecks for which the roster had no room. */
  abandoned: number;
  bands: Band[];
}

const fieldedBy = (battle: Battle, { label }: Posting) => required(findUnit(battle, label), `unit ${label}`);

/** Unties the company from a battle, and changes nothing else. */
export function released(company: Company, gameId: number): Company {
  const elsewhere = (posting: Posting) => posting.gameId !== gameId;
  const { [gameId]: _ended, ...terms } = company.terms;
  const contract = contractFought(company, gameId);
  return {
    ...(contract ? withContract(company, { ...contract, mission: null }) : company),
    terms,
    postings: company.postings.filter(elsewhere),
    recalled: company.recalled.filter(elsewhere),
  };
}

export const defaultPay = (battle: Battle, prices: Prices): Money =>
  share(
    sum(battle.units.flatMap(({ side, design }) => (side === 'enemy' ? priceOf(design, prices) : []))),
    prices.payShare,
  );

function crewAfter(person: Person, members: readonly Unit[], battle: Battle): Settlement['crews'][number] {
  const { status, hits } = crewFate(members, battle.outcome?.winner ?? null);
  const victims = members.flatMap(({ id }) => commanderOf(battle, id).kills);
  const kills = victims.filter((victim) => findUnit(battle, victim)?.side === 'enemy').length;
  return {
    person: { ...person, status, kills: person.kills + kills, pilot: { ...person.pilot, hits } },
    units: members,
    kills,
    fled: members.some(({ fate }) => fate === 'fled'),
  };
}

/** A band mends its own gear, and weighs the bill against its fee. */
function bandAfter(band: Band, members: readonly Unit[], battle: Battle, prices: Prices): Band {
  const lossOn = (unit: Unit) => {
    const fate = machineFate(unit, battle.outcome?.winner ?? null);
    return fate === 'captured' || fate === 'written off' ? priceOf(unit.design, prices) : repairCost(unit, prices);
  };
  const lastJob = { battle: battle.name, fee: band.hired?.fee ?? 0, losses: sum(members.map(lossOn)) };
  return { ...band, hired: null, lastJob };
}

function entriesFor(
  { battle, pay }: Engagement,
  survivors: readonly Asset[],
  prices: Prices,
  salvage: Money,
): NewEntry[] {
  const points = sum(survivors.map(({ machine }) => pointsOf(machine.design)));
  const upkeep: NewEntry = {
    kind: 'upkeep',
    amount: minus(share(points * prices.point, prices.upkeepShare)),
    memo: `Upkeep after ${battle.name}: ${prices.upkeepShare}% of ${points} points`,
  };
  const earned = achievedIn(battle).flatMap((objective): NewEntry[] => {
    const subject = subjectOf(objective);
    const memo = `Objective in ${battle.name}: ${objective.kind} ${typeof subject === 'number' ? hexName(subject) : subject}`;
    return objective.pay ? [{ kind: 'objective', amount: objective.pay, memo }] : [];
  });
  if (salvage > 0)
    earned.push({ kind: 'salvage', amount: salvage, memo: `The rest of the salvage share for ${battle.name}` });
  if (battle.outcome?.winner !== 'players') return [...earned, upkeep];
  return [{ kind: 'contract', amount: pay, memo: `Pay for ${battle.name}` }, ...earned, upkeep];
}

/** The side that loses the field loses its wrecks too, so without cover two defeats would end most companies. */
function coverFor(battle: Battle, losses: readonly Asset[], percent: number, prices: Prices): NewEntry[] {
  const amount = share(sum(losses.map(({ machine }) => worthOf(machine, prices))), percent);
  const memo = `The employer covers ${percent}% of ${losses.map(({ id }) => id).join(', ')}, lost in ${battle.name}`;
  return amount > 0 ? [{ kind: 'cover', amount, memo }] : [];
}

/** Everything that a finished battle does to the company. */
export function settle(before: Company, engagement: Engagement): Settlement {
  const { id, battle } = engagement;
  const winner = battle.outcome?.winner ?? null;
  const prices = before.terms[id] ?? before.prices;
  const postings = before.postings.filter(({ gameId }) => gameId === id);
  const [bySource, byCrew] = [groupBy(postings, ({ source }) => source), groupBy(postings, ({ crew }) => crew)];
  const fielded = (some: Posting[] = []) => some.map((posting) => fieldedBy(battle, posting));

  const crews = before.people.flatMap((person) =>
    byCrew.has(person.id) ? crewAfter(person, fielded(byCrew.get(person.id)), battle) : [],
  );
  const healed = before.people
    .filter((person) => person.status === 'serving' && person.pilot.hits > 0 && !postingOf(before, person))
    .map((person) => ({ ...person, pilot: { ...person.pilot, hits: 0 } }));
  const machines = before.assets.flatMap((asset) =>
    fielded(bySource.get(asset.id)).map((unit) => ({
      asset: { ...asset, machine: serviced(unit) },
      fate: machineFate(unit, winner),
    })),
  );
  const bands = before.bands.flatMap((band) =>
    bySource.has(band.id) ? bandAfter(band, fielded(bySource.get(band.id)), battle, prices) : [],
  );

  const lost = machines.flatMap(({ asset, fate }) => (fate === 'captured' || fate === 'written off' ? asset.id : []));
  let company = withAssets(released(before, id), ...machines.map(({ asset }) => asset));
  company = {
    ...company,
    battles: [...company.battles, id],
    assets: company.assets.filter((each) => !lost.includes(each.id)),
  };
  company = withSeatsVacated(withBands(withPeople(company, ...crews.map(({ person }) => person), ...healed), ...bands));

  const theirs = battle.units.filter(({ side, kind }) => side === 'enemy' && (kind === 'mech' || kind === 'vehicle'));
  const taken = theirs.filter((unit) => machineFate(unit, winner) === 'captured');
  const { salvageShare = 100, lossCover = 0 } = contractFought(before, id) ?? {};
  const { claimed: spoils, forfeited, cash } = shareSalvage(taken, salvageShare, prices);
  const losses = before.assets.filter((asset) => lost.includes(asset.id));
  const entries = [
    ...coverFor(battle, losses, lossCover, prices),
    ...entriesFor(engagement, company.assets, prices, cash),
  ];
  const salvage: Asset[] = [];
  for (const unit of spoils.slice(0, MAX_ROSTER - company.assets.length)) {
    const added = withNewAsset(company, serviced(unit));
    company = added.company;
    salvage.push(added.asset);
  }
  return {
    company,
    entries,
    winner,
    crews,
    healed,
    machines,
    salvage,
    forfeited,
    ruined: winner === 'players' ? theirs.filter((unit) => machineFate(unit, winner) === 'written off') : [],
    abandoned: spoils.length - salvage.length,
    bands,
  };
}
