import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { copyDatabase } from './backup.js';
import { causeOf, HostError } from './hostError.js';
import { lockDatabase } from './lock.js';
import { openSqlite, type Sqlite } from './sqlite.js';

export const IN_MEMORY = ':memory:';
const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));
/** SQLite waits on the main thread, so a long wait would cost every other player their 3 seconds. */
const BUSY_TIMEOUT_MS = 50;

/** When the last migration applied to it was written; 0 for a new database. */
function schemaDate(sqlite: Sqlite): number {
  if (!sqlite.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get()) return 0;
  return Number(sqlite.prepare('select max(created_at) from __drizzle_migrations').pluck().get());
}

/** `:memory:` opens a database that lasts as long as the process. */
export function openDatabase(file: string, migrationsFolder = MIGRATIONS) {
  const sqlite = openSqlite(file);
  try {
    const stored = schemaDate(sqlite);
    const known = readMigrationFiles({ migrationsFolder }).at(-1)?.folderMillis ?? 0;
    if (stored > known)
      throw new HostError(`${file} was written by a newer version of Lancepost. Upgrade, or restore an older backup.`);
    if (stored > 0 && stored < known) copyDatabase(sqlite, `${file}.before-upgrade-${known}`);
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('foreign_keys = ON');
    // What is deleted or replaced is overwritten, and does not linger in free pages.
    sqlite.pragma('secure_delete = ON');
    const db = drizzle(sqlite);
    if (stored < known) migrate(db, { migrationsFolder });
    sqlite.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

export type Db = ReturnType<typeof openDatabase>;

/** Opens the database for this process alone. Throws a HostError. */
export function claimDatabase(file: string): { db: Db; close(): void } {
  let unlock = () => {};
  try {
    if (file !== IN_MEMORY) {
      mkdirSync(dirname(file), { recursive: true });
      unlock = lockDatabase(file);
    }
    const db = openDatabase(file);
    return {
      db,
      close() {
        db.$client.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    if (error instanceof HostError) throw error;
    throw new HostError(
      `The database ${file} cannot be opened (${causeOf(error)}). Check LANCEPOST_DB, the folder's permissions and the free space.`,
    );
  }
}

/** All or nothing. There is one connection, so whatever `work` does through `db` is inside. */
export const transaction = <T>(db: Db, work: () => T): T => db.$client.transaction(work)();

/** A transaction that does not wait for the disk, for a change that would do no harm if a power cut undid it. */
export function lightTransaction(db: Db, work: () => void): void {
  db.$client.pragma('synchronous = NORMAL');
  try {
    transaction(db, work);
  } finally {
    db.$client.pragma('synchronous = FULL');
  }
}

/** Prepares a statement once for each database. Building a small query costs more than running it. */
export function prepared<T extends object>(prepare: (db: Db) => T): (db: Db) => T {
  const statements = new WeakMap<Db, T>();
  return (db) => {
    const statement = statements.get(db) ?? prepare(db);
    statements.set(db, statement);
    return statement;
  };
}

const STORAGE_FAULTS: Record<string, string> = {
  SQLITE_FULL: "the bot's disk is full",
  SQLITE_BUSY: "the bot's database is locked",
  SQLITE_LOCKED: "the bot's database is locked",
  SQLITE_IOERR: "the bot's disk could not be written",
  SQLITE_READONLY: "the bot's database is read-only",
};

/** Why a write failed, in words, if the cause is the disk or a lock and not a bug. */
export function storageFault(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = 'code' in error ? String(error.code).split('_').slice(0, 2).join('_') : '';
  return STORAGE_FAULTS[code] ?? storageFault(error.cause);
}
