import { isDeepStrictEqual } from 'node:util';
import { and, asc, desc, eq, getTableColumns, gt, sql } from 'drizzle-orm';
import { z } from 'zod';
import { decisionSchema } from '../battle/decisions.js';
import { battleEventSchema } from '../battle/state/events.js';
import { ordersSchema } from '../battle/state/orders.js';
import type { Battle } from '../battle/state/state.js';
import { rollSchema } from '../rules/dice.js';
import { required } from '../rules/result.js';
import { restoreBattle, storeBattle } from './boards.js';
import { type Db, prepared } from './database.js';
import { packWithDesigns, unpackWithDesigns } from './designs.js';
import { guildOfGame } from './games.js';
import { parseStored, sha256 } from './json.js';
import { FORMER_MEMBER, masked, membersOf, unmasked, withAliasesAs } from './privacy/aliases.js';
import { steps } from './schema/battles.js';
import { storedBattleSchema } from './shapes.js';

export const storedStepSchema = z.object({
  /** `setup` is the battle as it was started; `advance` a round or a part of one; `edit` and `undo` are the GM's. */
  kind: z.enum(['setup', 'advance', 'edit', 'undo']),
  engine: z.int(),
  /** The round and phase that it began in, which also keys its dice. */
  key: z.string(),
  /** The SHA-256 of the seed in force. */
  seedHash: z.string(),
  /** Who caused it; null for the clock. As stored, and for a member who has been removed, it is an alias. */
  by: z.string().nullable(),
  /** What the GM did, in the words that were posted. */
  note: z.string().default(''),
  orders: ordersSchema.default({}),
  retakes: z.record(z.string(), z.int()).default({}),
  decisions: z.array(decisionSchema).default([]),
  rolls: z.array(rollSchema).default([]),
  events: z.array(battleEventSchema).default([]),
  /** The state that it led to, if that is not the state that it found. */
  battle: storedBattleSchema.optional(),
});

export type Step = Omit<z.output<typeof storedStepSchema>, 'battle'> & { battle: Battle };
export type RecordedStep = Step & { hash: string };

/** Each step's hash covers its stored text and the hash before it. */
export const chainHash = (previous: string, text: string) => sha256(`${previous}\n${text}`);

const statements = prepared((db) => {
  const [gameId, revision] = [sql.placeholder('gameId'), sql.placeholder('revision')];
  const { take: _take, ...columns } = getTableColumns(steps);
  const ofGame = eq(steps.gameId, gameId);
  const rows = () => db.select(columns).from(steps);
  return {
    at: rows()
      .where(and(ofGame, eq(steps.revision, revision)))
      .prepare(),
    after: rows()
      .where(and(ofGame, gt(steps.revision, revision)))
      .orderBy(asc(steps.revision))
      .limit(1)
      .prepare(),
  };
});

export const stepRow = (db: Db, gameId: number, revision: number) => statements(db).at.get({ gameId, revision });

/** The record as stored. Each row is read when it is asked for, so the database is free in between. */
export function* eachStepRow(db: Db, gameId: number) {
  const after = (revision: number) => statements(db).after.get({ gameId, revision });
  for (let row = after(0); row; row = after(row.revision)) yield row;
}

export const hasRecord = (db: Db, gameId: number) =>
  db.select({ gameId: steps.gameId }).from(steps).where(eq(steps.gameId, gameId)).limit(1).get() !== undefined;

/** What each step was, and where it began, oldest first. It reads none of their text. */
export const stepKeys = (db: Db, gameId: number) =>
  db
    .select({ revision: steps.revision, kind: steps.kind, key: steps.key })
    .from(steps)
    .where(eq(steps.gameId, gameId))
    .orderBy(asc(steps.revision))
    .all();

export const stepRows = (db: Db, gameId: number) => [...eachStepRow(db, gameId)];

const anyTake = z.object({ version: z.int(), seedHash: z.string(), orders: z.unknown().optional() });
const anyStep = z.looseObject({ battle: z.looseObject({}).optional() });

/** The revision of the step that holds the state before this one, if that is this state too. */
function holderOf(db: Db, gameId: number, revision: number, state: object | undefined): number | undefined {
  const last = stepRow(db, gameId, revision - 1);
  const holder = last?.stateAt ? stepRow(db, gameId, last.stateAt) : last;
  const held = holder && anyStep.parse(JSON.parse(holder.data)).battle;
  return held && isDeepStrictEqual({ ...held, revision }, state) ? holder.revision : undefined;
}

/** All that a take needs of a step's text, still in that step's version. */
const takePart = (text: string) => anyTake.parse(JSON.parse(text));

/** Returns the record's new running hash. */
export function appendStep(db: Db, gameId: number, previousHash: string, step: Step): string {
  const { kind, key } = step;
  const { revision } = step.battle;
  const stored = packWithDesigns(db, guildOfGame(db, gameId), { ...step, battle: storeBattle(db, step.battle) });
  const whole = masked(db, gameId, stored);
  const { battle, ...stateless } = kind === 'advance' ? {} : anyStep.parse(JSON.parse(whole));
  const stateAt = battle && holderOf(db, gameId, revision, battle);
  const data = stateAt ? JSON.stringify(stateless) : whole;
  const take = kind === 'advance' ? JSON.stringify(takePart(whole)) : null;
  const hash = chainHash(previousHash, data);
  db.insert(steps).values({ gameId, revision, kind, key, hash, data, stateAt, take }).run();
  return hash;
}

const stateSchema = z.object({ battle: storedBattleSchema });

export function loadStep(db: Db, gameId: number, revision: number): RecordedStep | undefined {
  const row = stepRow(db, gameId, revision);
  if (!row) return undefined;
  const members = membersOf(db, gameId);
  const read = <S extends z.ZodType>(schema: S, { data }: typeof row) =>
    unpackWithDesigns(db, schema, unmasked(data, members));
  const step = read(storedStepSchema, row);
  const state =
    step.battle ?? read(stateSchema, required(stepRow(db, gameId, row.stateAt ?? 0), `state ${revision}`)).battle;
  const battle = restoreBattle(db, { ...state, revision });
  return { ...step, note: withAliasesAs(step.note, FORMER_MEMBER), hash: row.hash, battle };
}

const takeSchema = storedStepSchema.pick({ seedHash: true, orders: true });
/** One playing of a round, or of a part of one. */
export type Take = z.output<typeof takeSchema> & { revision: number };

const takeRows = (db: Db, gameId: number, key: string) =>
  db
    // Steps from 0.1.0 have no copy.
    .select({ revision: steps.revision, text: sql`coalesce(${steps.take}, ${steps.data})`.mapWith(steps.data) })
    .from(steps)
    .where(and(eq(steps.gameId, gameId), eq(steps.key, key), eq(steps.kind, 'advance')))
    // The plus keeps SQLite to the index of keys. It would walk the whole record to save itself a sort.
    .orderBy(desc(sql`+${steps.revision}`));

function readTakes(db: Db, gameId: number, rows: { revision: number; text: string }[]): Take[] {
  const members = rows.length > 0 ? membersOf(db, gameId) : [];
  return rows.map(({ revision, text }) => ({
    ...parseStored(takeSchema, takePart(unmasked(text, members))),
    revision,
  }));
}

/** Every time that this round and phase has been played, oldest first. More than one means an undo. */
export const takesOf = (db: Db, gameId: number, key: string): Take[] =>
  readTakes(db, gameId, takeRows(db, gameId, key).all().reverse());

export const lastTakeOf = (db: Db, gameId: number, key: string): Take | undefined =>
  readTakes(db, gameId, takeRows(db, gameId, key).limit(1).all())[0];
