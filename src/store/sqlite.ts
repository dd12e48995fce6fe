import { createRequire } from 'node:module';
import type Driver from 'better-sqlite3';
import { causeOf, HostError } from './hostError.js';

const require = createRequire(import.meta.url);

/**
 * Version 13 comes ready built for every Node with Node-API 10 (22.14 and later), and crashes any other.
 * Version 12 is built for one Node at a time, and is reported to abort if that is 24.19 or later.
 */
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

export type Sqlite = Driver.Database;

function loadDriver(): typeof Driver {
  try {
    const driver: typeof Driver = require(DRIVER);
    // The native part is not loaded until a database is opened.
    new driver(':memory:').close();
    return driver;
  } catch (error) {
    const cure = DRIVER === 'better-sqlite3' ? 'npm rebuild better-sqlite3' : 'npm install --include=optional';
    throw new HostError(
      `The native module better-sqlite3 is missing, or was not built for Node ${process.version} on this machine (${causeOf(error)}). In a clone, npm start mends that. Elsewhere, run: ${cure}`,
    );
  }
}

let driver: typeof Driver | undefined;

/** Throws a HostError if SQLite itself cannot be loaded, so that the file does not get the blame. */
export function openSqlite(file: string, options?: Driver.Options): Sqlite {
  driver ??= loadDriver();
  return new driver(file, options);
}
