// Deleted rows leave copies behind: in the write-ahead log, in pages that 0.1.0 freed, and in the slack of pages that
// SQLite has rearranged. The file's `user_version` is 1 from a deletion until all of those are gone.
import type { Db } from '../database.js';

const numberOf = (db: Db, pragma: string) => Number(db.$client.pragma(pragma, { simple: true }));

/** Call it in the transaction that deletes. */
export function noteRemains(db: Db): void {
  if (numberOf(db, 'user_version') === 0) db.$client.pragma('user_version = 1');
}

/** Empties the log and, unless the file holds over `mostBytes`, writes the file afresh. */
export function clearRemains(db: Db, mostBytes: number): void {
  if (numberOf(db, 'user_version') === 0) return;
  const rewritten =
    (numberOf(db, 'page_count') - numberOf(db, 'freelist_count')) * numberOf(db, 'page_size') <= mostBytes;
  if (rewritten) db.$client.exec('VACUUM');
  const heldByReader = numberOf(db, 'wal_checkpoint(TRUNCATE)') === 1;
  if (rewritten && !heldByReader) db.$client.pragma('user_version = 0');
}
