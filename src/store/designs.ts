// In stored JSON, a `design` is the hash of a row in `designs`, which is of the same version as that JSON.
import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { required } from '../rules/result.js';
import { type Design, designSchema } from '../rules/units/design.js';
import { type Db, prepared } from './database.js';
import { isCurrent, pack, parseStored, sha256, unpack } from './json.js';
import { holdsMention } from './privacy/aliases.js';
import { designs, designUses } from './schema/battles.js';

interface Kept {
  hash: string;
  text: string;
  design: Design;
}

const CACHED_CHARACTERS = 8_000_000;
// One object stands for each design, since the caches of layouts and firepower know a design by identity.
const byHash = new LRUCache<string, Kept>({ maxSize: CACHED_CHARACTERS, sizeCalculation: ({ text }) => text.length });
const byObject = new WeakMap<object, Kept>();

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function remember(kept: Kept): Kept {
  byHash.set(kept.hash, kept);
  byObject.set(kept.design, kept);
  return kept;
}

/** Parsing has put its fields in one order. */
function keepParsed(design: Design): Kept {
  const text = pack(design);
  const hash = sha256(text);
  return byHash.get(hash) ?? remember({ hash, text, design });
}

function keep(given: object): Kept {
  const kept = byObject.get(given) ?? keepParsed(designSchema.parse(given));
  byObject.set(given, kept);
  return kept;
}

/** Like `schema`, but gives the one object that stands for the design, and does not parse that again. */
export function sharedDesign(schema: z.ZodType<Design>, kind?: unknown): z.ZodType<Design> {
  const isShared = (value: unknown) =>
    isObject(value) && byObject.get(value)?.design === value && (kind === undefined || value.kind === kind);
  return z.union([z.custom<Design>(isShared), schema.transform((design) => keepParsed(design).design)]);
}

const statements = prepared((db) => {
  const [guildId, hash, data] = [sql.placeholder('guildId'), sql.placeholder('hash'), sql.placeholder('data')];
  return {
    find: db.select().from(designs).where(eq(designs.hash, hash)).prepare(),
    add: db.insert(designs).values({ hash, data }).onConflictDoNothing().prepare(),
    use: db.insert(designUses).values({ guildId, hash }).onConflictDoNothing().prepare(),
  };
});

export const storedDesign = (db: Db, hash: string) =>
  required(statements(db).find.get({ hash }), `design ${hash}`).data;

/** The hashes that stored JSON refers to. Users' text cannot pass for one, since its quotes are escaped. */
export const designsIn = (text: string): string[] => text.match(/(?<="design":")[^"]*/g) ?? [];

/** Like `pack`, but stores each design apart, as one that this server uses. */
export function packWithDesigns(db: Db, guildId: string, value: object): string {
  const { add, use } = statements(db);
  const seen = new Set<string>();
  return pack(value, (key, field) => {
    if (key !== 'design' || !isObject(field)) return field;
    const { hash, text, design } = keep(field);
    // A row can never change, so a design named after a member stays where the member can be taken out of it.
    if (holdsMention(text)) return design;
    if (!seen.has(hash) && use.run({ guildId, hash }).changes > 0) add.run({ hash, data: text });
    seen.add(hash);
    return hash;
  });
}

function fillIn(data: unknown, designFor: (hash: string) => unknown): void {
  if (!isObject(data)) return;
  for (const field of Array.isArray(data) ? data : Object.values(data)) fillIn(field, designFor);
  if (typeof data.design === 'string') data.design = designFor(data.design);
}

/** Stored JSON with its designs in place. An earlier version's are left as stored, to be upgraded along with it. */
export function withDesigns(text: string, textOf: (hash: string) => string): unknown {
  const data: unknown = JSON.parse(text);
  const read = (hash: string, text: string) => remember({ hash, text, design: unpack(designSchema, text) });
  const shared = (hash: string) => (byHash.get(hash) ?? read(hash, textOf(hash))).design;
  fillIn(data, isCurrent(data) ? shared : (hash) => JSON.parse(textOf(hash)));
  return data;
}

export const unpackWithDesigns = <S extends z.ZodType>(db: Db, schema: S, text: string) =>
  parseStored(
    schema,
    withDesigns(text, (hash) => storedDesign(db, hash)),
  );
