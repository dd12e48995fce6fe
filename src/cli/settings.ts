import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { format, join, parse } from 'node:path';
import { z } from 'zod';
import { COMMANDS_A_MINUTE } from '../commands/bot.js';
import { IN_MEMORY } from '../store/database.js';
import { HostError } from '../store/hostError.js';
import type { Shards } from '../store/shards.js';
import { readEnvFile } from './envFile.js';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
const MOST_SHARDS = 1024;

export interface Settings {
  /** Without one, there is only the practice table. */
  token: string | undefined;
  apiUrl: string | undefined;
  dbFile: string;
  /** Beside the bot's, and never the same file. */
  practiceDbFile: string;
  libraryFolder: string | undefined;
  port: number;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Undefined for all of them, as many as Discord advises. */
  shards: Shards | undefined;
  split: boolean;
  commandsAMinute: number;
  /** Undefined if a server's data is kept for good. */
  keepDays: number | undefined;
}

function whole(min: number, max: number) {
  const range = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(range).int(range).min(min, range).max(max, range);
}

// 0 is refused, since one host would mean "at once" by it and another "never".
const KEEP_DAYS = 'must be a number of days above 0, or off to delete nothing';
const keepDaysSchema = z.union(
  [z.stringbool({ truthy: [], falsy: ['off', 'never', 'false', 'no'] }), z.coerce.number().positive(KEEP_DAYS)],
  KEEP_DAYS,
);

/** No shell reads `.env`, so `~` is ours to expand. A folder that really has that name may hold a database, and wins. */
const pathSchema = z
  .string()
  .transform((path) => (/^~[\\/]/.test(path) && !existsSync('~') ? join(homedir(), path.slice(2)) : path));

const environmentSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, 'must be the token alone, as copied from the Bot page of the developer portal'))
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  LANCEPOST_DB: pathSchema.default('lancepost.db'),
  LANCEPOST_LIBRARY: pathSchema.optional(),
  PORT: whole(0, 65_535).default(3000),
  LANCEPOST_LOG: z.enum(LOG_LEVELS, `must be one of: ${LOG_LEVELS.join(', ')}`).default('info'),
  LANCEPOST_SHARDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, 'must be shard numbers, such as 0,1')
    .transform((list) => [...new Set(list.split(',').map(Number))].sort((a, b) => a - b))
    .optional(),
  LANCEPOST_SHARD_COUNT: whole(1, MOST_SHARDS).optional(),
  LANCEPOST_SPLIT: z.stringbool('must be true or false').default(false),
  LANCEPOST_COMMANDS_A_MINUTE: whole(1, 1_000_000).default(COMMANDS_A_MINUTE),
  LANCEPOST_DELETE_AFTER_DAYS: keepDaysSchema.default(30),
});

function shardsOf(ids: number[] | undefined, count: number | undefined): Shards | undefined {
  if (count === undefined) {
    if (ids) throw new HostError('LANCEPOST_SHARDS needs LANCEPOST_SHARD_COUNT, the number of shards in all.');
    return undefined;
  }
  if (ids?.some((id) => id >= count))
    throw new HostError(`LANCEPOST_SHARDS must be from 0 to ${count - 1}, as LANCEPOST_SHARD_COUNT is ${count}.`);
  return { ids: ids ?? Array.from({ length: count }, (_, id) => id), count };
}

function practiceFileBeside(dbFile: string): string {
  if (dbFile === IN_MEMORY) return dbFile;
  const { dir, name, ext } = parse(dbFile);
  return format({ dir, name: `${name}-practice`, ext });
}

/** The environment wins over `.env`, and an empty value counts as unset. Throws a HostError, which never quotes a value. */
export function readSettings(env: NodeJS.ProcessEnv, envFile = '.env'): Settings {
  const given = Object.entries({ ...readEnvFile(envFile, Object.keys(environmentSchema.shape)), ...env })
    .map(([name, value]) => [name, String(value ?? '').trim()])
    .filter(([, value]) => value !== '');
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success)
    throw new HostError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));
  const { data } = parsed;
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL,
    dbFile: data.LANCEPOST_DB,
    practiceDbFile: practiceFileBeside(data.LANCEPOST_DB),
    libraryFolder: data.LANCEPOST_LIBRARY,
    port: data.PORT,
    logLevel: data.LANCEPOST_LOG,
    shards: shardsOf(data.LANCEPOST_SHARDS, data.LANCEPOST_SHARD_COUNT),
    split: data.LANCEPOST_SPLIT,
    commandsAMinute: data.LANCEPOST_COMMANDS_A_MINUTE,
    keepDays: typeof data.LANCEPOST_DELETE_AFTER_DAYS === 'number' ? data.LANCEPOST_DELETE_AFTER_DAYS : undefined,
  };
}
