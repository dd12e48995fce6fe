import { z } from 'zod';
import { groupBy } from '../rules/lists.js';
import { ok, type Result, refuse } from '../rules/result.js';
import {
  assetSchema,
  assetsOf,
  bandSchema,
  type Company,
  engagedFault,
  formationOf,
  MAX_ROSTER,
  personSchema,
  type RosterRecord,
  recordName,
  withRecords,
} from './company.js';
import { type Contract, contractName, contractSchema } from './contracts/contract.js';

const recordsSchema = z.object({
  people: z.array(personSchema),
  assets: z.array(assetSchema),
  bands: z.array(bandSchema),
  contracts: z.array(contractSchema).default([]),
});
type Records = z.infer<typeof recordsSchema>;

type Kept = RosterRecord | Contract;

const isContract = (record: Kept): record is Contract => 'employer' in record;
const nameOf = (record: Kept) => (isContract(record) ? `The contract for ${contractName(record)}` : recordName(record));

/** The roster's records and contracts that something touched, as they were and as it left them. */
export const changeSchema = z.object({ before: recordsSchema, after: recordsSchema });
export type Change = z.infer<typeof changeSchema>;

const sortKeys = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for equal data, whatever order its keys were written in. */
const canonical = (value: unknown) => JSON.stringify(value, sortKeys);

const holds = (list: readonly Kept[], record: Kept) =>
  list.some((other) => other === record || (other.id === record.id && canonical(other) === canonical(record)));

function missingFrom(
  others: Records,
  { people, assets, bands, contracts }: Records,
  pinned: readonly string[],
): Records {
  const differing = <T extends Kept>(list: T[], rest: T[]) =>
    list.filter((record) => pinned.includes(record.id) || !holds(rest, record));
  return {
    people: differing(people, others.people),
    assets: differing(assets, others.assets),
    bands: differing(bands, others.bands),
    contracts: differing(contracts, others.contracts),
  };
}

/** `pinned` are ids that count as touched even if they did not change. */
export const changeBetween = (before: Company, after: Company, pinned: readonly string[] = []): Change => ({
  before: missingFrom(after, before, pinned),
  after: missingFrom(before, after, pinned),
});

const flat = ({ people, assets, bands, contracts }: Records): Kept[] => [...people, ...assets, ...bands, ...contracts];

export const touchedIds = ({ before, after }: Change) => new Set([...flat(before), ...flat(after)].map(({ id }) => id));

/** What cannot be true of a roster. */
export function rosterFault(company: Company): string | null {
  const { people, assets } = company;
  if (assets.length > MAX_ROSTER) return `A company owns at most ${MAX_ROSTER} machines. Sell one first.`;
  if (people.length > MAX_ROSTER) return `A roster holds at most ${MAX_ROSTER} people. Dismiss someone first.`;
  if (company.contracts.slice(0, -1).some(({ status }) => status === 'open'))
    return 'The company has signed another contract since. Take that back first.';
  const characters = people.filter(
    ({ role, status, player }) => role === 'pc' && status === 'serving' && player !== null,
  );
  for (const [first, second] of groupBy(characters, ({ player }) => player).values()) {
    if (first && second) return `One player cannot have both ${first.pilot.name} and ${second.pilot.name}.`;
  }
  for (const person of people) {
    const [first, ...rest] = assetsOf(company, person);
    const second = rest.find(({ group }) => group === null || group !== first?.group);
    if (first && second)
      return `${person.pilot.name} cannot crew both ${first.id} and ${second.id}. Unassign one first.`;
  }
  for (const asset of assets) {
    const odd = formationOf(company, asset).find(
      ({ crew, robot, owner }) => crew !== asset.crew || robot !== asset.robot || owner !== asset.owner,
    );
    if (odd) return `${asset.id} and ${odd.id} cannot be in one auxiliary unit under different command.`;
  }
  return null;
}

/** Empties the seats of people who are no longer there to fill them. */
export function withSeatsVacated(company: Company): Company {
  const serving = new Set(company.people.filter(({ status }) => status === 'serving').map(({ id }) => id));
  const assets = company.assets.map((asset) =>
    asset.crew === null || serving.has(asset.crew) ? asset : { ...asset, crew: null },
  );
  return { ...company, assets };
}

/** Puts the records back as they were, provided that nothing has happened to them since. */
export function revert(company: Company, change: Change): Result<Company> {
  const touched = touchedIds(change);
  const present = flat(company).filter(({ id }) => touched.has(id));
  const left = flat(change.after);
  const engaged = engagedFault(company, ...present.flatMap((record) => (isContract(record) ? [] : record)));
  if (engaged) return refuse(engaged);
  const altered = present.find((record) => !holds(left, record));
  if (altered) return refuse(`${nameOf(altered)} has changed since.`);
  const gone = left.find((record) => !holds(present, record));
  if (gone) return refuse(`${nameOf(gone)} has left the company since.`);

  const restored = <T extends Kept>(list: T[], before: T[]) =>
    withRecords(
      list.filter(({ id }) => !touched.has(id)),
      ...before,
    );
  const reverted = withSeatsVacated({
    ...company,
    people: restored(company.people, change.before.people),
    assets: restored(company.assets, change.before.assets),
    bands: restored(company.bands, change.before.bands),
    contracts: restored(company.contracts, change.before.contracts),
  });
  const fault = rosterFault(reverted);
  return fault ? refuse(fault) : ok(reverted);
}
