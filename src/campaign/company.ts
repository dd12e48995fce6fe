import { z } from 'zod';
import { houseRulesSchema } from '../rules/houseRules.js';
import { designName, designSchema } from '../rules/units/design.js';
import { machineSchema } from '../rules/units/machine.js';
import { pilotSchema, unitIdSchema } from '../rules/units/unit.js';
import { type Contract, contractSchema } from './contracts/contract.js';
import { councilFields } from './council.js';
import { campaignEraSchema } from './eras.js';
import { priceSchema } from './money.js';
import { pricesSchema } from './prices.js';
import { temperSchema } from './temper.js';

/** As many as a force list holds, so that the roster can always be exported. */
export const MAX_ROSTER = 200;

const userId = z.string();

export const personSchema = z.object({
  /** P1, P2… */
  id: z.string(),
  role: z.enum(['pc', 'pilot', 'commander']),
  /** Who plays a PC, or whose lance a retainer is in. */
  player: userId.nullable(),
  pilot: pilotSchema,
  /** A PC has none. */
  temper: temperSchema.nullable(),
  kills: z.int().min(0),
  battles: z.int().min(0).default(0),
  /** What they have to spend, and all that they have ever earned. */
  experience: z.int().min(0).default(0),
  earned: z.int().min(0).default(0),
  status: z.enum(['serving', 'captured', 'dead']),
});
export type Person = z.infer<typeof personSchema>;

/** A machine that the company owns. Members of an auxiliary unit share everything but `id` and `machine`. */
export const assetSchema = z.object({
  /** U1, U2… */
  id: z.string(),
  machine: machineSchema,
  /** Its pilot's or commander's id. */
  crew: z.string().nullable(),
  /** The name of its auxiliary unit. This is users' text. */
  group: z.string().nullable(),
  robot: z.boolean(),
  /** The player whose Controller a robot answers to. */
  owner: userId.nullable(),
});
export type Asset = z.infer<typeof assetSchema>;

export const bandSchema = z.object({
  /** M1, M2… */
  id: z.string(),
  name: z.string(),
  force: z.array(z.object({ design: designSchema, pilot: pilotSchema })),
  temper: temperSchema,
  /** From being paid until their battle is settled. They take orders from `player`. */
  hired: z.object({ fee: priceSchema, player: userId.nullable() }).nullable(),
  lastJob: z.object({ battle: z.string(), fee: priceSchema, losses: priceSchema }).nullable(),
});
export type Band = z.infer<typeof bandSchema>;

/** Ties a label on a battle's map to the roster. */
export const postingSchema = z.object({
  gameId: z.int(),
  channelId: z.string(),
  label: unitIdSchema,
  /** An asset's id, or a band's. */
  source: z.string(),
  /** Its place in a band's force. */
  place: z.int(),
  crew: z.string().nullable(),
});
export type Posting = z.infer<typeof postingSchema>;

export const companySchema = z.object({
  /** This is users' text. */
  name: z.string(),
  /** Whoever made it, then the co-GMs. */
  gms: z.array(userId),
  /** For the hiring hall and every roll between battles. Never shown. */
  seed: z.string(),
  /** Where it was founded, and the last battle there at the time. */
  home: z.object({ channelId: z.string(), gameId: z.int() }),
  rules: houseRulesSchema,
  prices: pricesSchema,
  /** The prices that each battle under way began with, by the game's id. */
  terms: z.record(z.string(), pricesSchema).default({}),
  /** The ids of the games that have been settled, oldest first. */
  battles: z.array(z.int()).default([]),
  /** The last number given out for each kind of id. None is given twice. */
  issued: z.object({ P: z.int(), U: z.int(), M: z.int() }).default({ P: 0, U: 0, M: 0 }),
  people: z.array(personSchema).default([]),
  assets: z.array(assetSchema).default([]),
  bands: z.array(bandSchema).default([]),
  postings: z.array(postingSchema).default([]),
  /** Postings whose units were taken off the map before they fought. */
  recalled: z.array(postingSchema).default([]),
  era: campaignEraSchema.default('any'),
  /** Oldest first. Only the last can be open. */
  contracts: z.array(contractSchema).default([]),
  /** The strength that the offers were last shown for, and how many contracts there had been. */
  quote: z.object({ round: z.int(), strength: z.number() }).nullable().default(null),
  ...councilFields,
});
export type Company = z.infer<typeof companySchema>;

/** A company on a server. */
export type Campaign = Company & { id: number; guildId: string };

export function issueId(company: Company, kind: keyof Company['issued']): [id: string, company: Company] {
  const number = company.issued[kind] + 1;
  return [`${kind}${number}`, { ...company, issued: { ...company.issued, [kind]: number } }];
}

export const numberOf = ({ id }: { id: string }) => Number(id.slice(1));

/** The list with these records in place of their older selves, in the order of their ids. */
export const withRecords = <T extends { id: string }>(list: readonly T[], ...records: T[]): T[] =>
  [...list.filter(({ id }) => !records.some((record) => record.id === id)), ...records].sort(
    (a, b) => numberOf(a) - numberOf(b),
  );

export const assetName = ({ id, machine }: Asset) => `${id} ${designName(machine.design)}`;

export const crewOf = ({ people }: Company, asset: Asset) => people.find(({ id }) => id === asset.crew);

/** Who plays it, or has it in their lance. */
export const playerOfAsset = (company: Company, asset: Asset) => crewOf(company, asset)?.player ?? asset.owner;

export const assetsOf = ({ assets }: Company, person: Person) => assets.filter(({ crew }) => crew === person.id);

/** The machine itself, or all of its auxiliary unit. */
export const formationOf = ({ assets }: Company, asset: Asset): Asset[] =>
  asset.group === null ? [asset] : assets.filter(({ group }) => group === asset.group);

export const characterOf = ({ people }: Company, player: string) =>
  people.find((person) => person.role === 'pc' && person.player === player && person.status === 'serving');

/** Where a person, machine or band is fighting. */
export const postingOf = ({ postings }: Company, { id }: { id: string }) =>
  postings.find(({ source, crew }) => source === id || crew === id);

export type RosterRecord = Person | Asset | Band;

export const recordName = (record: RosterRecord) =>
  'machine' in record ? assetName(record) : 'force' in record ? record.name : record.pilot.name;

/** Why these cannot be changed now. */
export function engagedFault(company: Company, ...records: (RosterRecord | undefined)[]): string | null {
  const engaged = records.find((record) => record && postingOf(company, record));
  return engaged
    ? `${recordName(engaged)} is in a battle. Wait until it ends; or, if it has not begun, its GM can use /gm remove.`
    : null;
}

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** `name`, numbered if need be. */
export function freeName(name: string, taken: readonly (string | null)[]): string {
  let free = name;
  for (let copy = 2; taken.some((other) => other !== null && sameName(other, free)); copy++) free = `${name} ${copy}`;
  return free;
}

export const formationName = (company: Company, asset: Asset) =>
  asset.group === null
    ? assetName(asset)
    : `${asset.group} (${formationOf(company, asset)
        .map(({ id }) => id)
        .join(', ')})`;

export const withAssets = (company: Company, ...assets: Asset[]): Company => ({
  ...company,
  assets: withRecords(company.assets, ...assets),
});

export const withPeople = (company: Company, ...people: Person[]): Company => ({
  ...company,
  people: withRecords(company.people, ...people),
});

export const withBands = (company: Company, ...bands: Band[]): Company => ({
  ...company,
  bands: withRecords(company.bands, ...bands),
});

export const withContract = (company: Company, contract: Contract): Company => ({
  ...company,
  contracts: withRecords(company.contracts, contract),
});
