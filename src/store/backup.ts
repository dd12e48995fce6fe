import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import type { Sqlite } from './sqlite.js';

/** A whole, consistent copy, taken without stopping writers. It appears under its name only once it is on the disk. */
export function copyDatabase(sqlite: Sqlite, file: string): void {
  const partial = `${file}.${process.pid}.partial`;
  try {
    sqlite.prepare('VACUUM INTO ?').run(partial);
    const descriptor = openSync(partial, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
