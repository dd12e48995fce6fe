import { existsSync, realpathSync } from 'node:fs';
import { HostError } from './hostError.js';
import { openSqlite } from './sqlite.js';

/**
 * Keeps a second bot off a database, and returns the way to let go. The lock is the operating system's, on a file
 * beside the database, so it ends with the process and leaves the database itself open to a backup.
 */
export function lockDatabase(file: string): () => void {
  const lock = openSqlite(`${existsSync(file) ? realpathSync(file) : file}.lock`, { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!(error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY')) throw error;
    throw new HostError(`Another Lancepost is already using ${file}. Stop it, or set LANCEPOST_DB to another file.`);
  }
  return () => lock.close();
}
