import { z } from 'zod';
import { outcomeSchema } from '../../battle/state/state.js';
import { MAP_KINDS } from '../../content/maps/generator.js';
import { machineSchema } from '../../rules/units/machine.js';
import { pilotSchema, unitIdSchema } from '../../rules/units/unit.js';
import { priceSchema } from '../money.js';
import { temperSchema } from '../temper.js';

export const contractKindSchema = z.enum(['raid', 'garrison', 'pirate hunt', 'escort', 'breakthrough']);
export type ContractKind = z.infer<typeof contractKindSchema>;

export const difficultySchema = z.enum(['easy', 'standard', 'hard']);
export type Difficulty = z.infer<typeof difficultySchema>;

/** The share of missions that the players are meant to win. */
export const ODDS: Record<Difficulty, number> = { easy: 0.8, standard: 0.65, hard: 0.5 };

export const missionKindSchema = z.enum(['battle', 'raid', 'defence', 'escort', 'rescue', 'ambush', 'seizure']);
export type MissionKind = z.infer<typeof missionKindSchema>;

/** One machine of the enemy's, with the damage that it has taken so far. */
export const fighterSchema = z.object({
  /** From 0, which is the BOSS. */
  place: z.int(),
  machine: machineSchema,
  pilot: pilotSchema,
  temper: temperSchema,
  /** It has been in a mission. */
  seen: z.boolean(),
});
export type Fighter = z.infer<typeof fighterSchema>;
export const BOSS_PLACE = 0;

const bossSchema = z.object({
  pilot: pilotSchema,
  /** The contract in which they were first met. */
  origin: z.string(),
  /** How many times they have come back. */
  returns: z.int(),
  /** Who last drove them off, and where. A character's name is users' text. */
  grudge: z.object({ person: z.string(), name: z.string(), battle: z.string() }).nullable(),
  fate: z.enum(['unmet', 'at large', 'killed', 'captured']),
});
export type Boss = z.infer<typeof bossSchema>;

const resultSchema = z.object({
  gameId: z.int(),
  channelId: z.string(),
  /** Its last status post. */
  messageId: z.string().nullable(),
  name: z.string(),
  kind: missionKindSchema,
  winner: outcomeSchema.shape.winner,
  /** The enemy's machines that it put out of the contract. */
  enemyLost: z.int(),
  /** The names of the company's dead. These are users' text. */
  fallen: z.array(z.string()),
});
export type MissionResult = z.infer<typeof resultSchema>;

const missionSchema = z.object({
  gameId: z.int(),
  channelId: z.string(),
  kind: missionKindSchema,
  /** The players' chance, as forecast, without mercenaries. */
  odds: z.number(),
  /** The place in the enemy's force of each of its units on the map. */
  fielded: z.record(unitIdSchema, z.int()),
});
export type Mission = z.infer<typeof missionSchema>;

export const offerSchema = z.object({
  kind: contractKindSchema,
  difficulty: difficultySchema,
  employer: z.string(),
  world: z.string(),
  terrain: z.array(z.enum(MAP_KINDS)).min(1),
  foe: z.string(),
  boss: bossSchema,
  missions: z.int(),
  /** For each mission won; for each side objective; and for winning the contract. */
  pay: priceSchema,
  objectivePay: priceSchema,
  bonus: priceSchema,
  /** In percent: the company's part of the salvage, and the employer's part of each machine that the company loses. */
  salvageShare: z.int(),
  lossCover: z.int(),
  /** The company's, in points, when it was offered. */
  strength: z.number(),
});
export type Offer = z.infer<typeof offerSchema>;

export const contractSchema = offerSchema.extend({
  /** C1, C2… */
  id: z.string(),
  status: z.enum(['open', 'won', 'lost', 'abandoned']),
  /** What the enemy has left, and how many it began with. It is emptied when the contract ends. */
  force: z.array(fighterSchema),
  forceSize: z.int(),
  results: z.array(resultSchema),
  /** The one that is set up or being fought. */
  mission: missionSchema.nullable(),
});
export type Contract = z.infer<typeof contractSchema>;

type Signed = { contracts: readonly Contract[] };

export const openContractOf = ({ contracts }: Signed) => contracts.find(({ status }) => status === 'open');

/** The contract that a game is a mission of. */
export const contractFought = ({ contracts }: Signed, gameId: number) =>
  contracts.find(({ mission }) => mission?.gameId === gameId);

export const contractName = ({ kind, world }: Offer) => `the ${kind} on ${world}`;

export const winsIn = ({ results }: Contract) => results.filter(({ winner }) => winner === 'players').length;
