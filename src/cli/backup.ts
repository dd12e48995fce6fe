import { existsSync, realpathSync } from 'node:fs';
import { copyDatabase } from '../store/backup.js';
import { causeOf, HostError } from '../store/hostError.js';
import { openSqlite, type Sqlite } from '../store/sqlite.js';
import type { Settings } from './settings.js';

/** Copies the bot's database to a new file, whether or not the bot is running, and says so. Throws a HostError. */
export function backup({ dbFile }: Pick<Settings, 'dbFile'>, file: string): void {
  if (!existsSync(dbFile))
    throw new HostError(`There is no database at ${dbFile}. Set LANCEPOST_DB to the bot's file.`);
  if (existsSync(file)) {
    const what = realpathSync(file) === realpathSync(dbFile) ? 'is the live database' : 'already exists';
    throw new HostError(`${file} ${what}, and was left alone. Name a new file.`);
  }
  let sqlite: Sqlite | undefined;
  try {
    sqlite = openSqlite(dbFile, { readonly: true });
    copyDatabase(sqlite, file);
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(
      `${dbFile} could not be copied to ${file} (${causeOf(error)}). Check that the folder exists, can be written and has room.`,
    );
  } finally {
    sqlite?.close();
  }
  console.log(`Copied ${dbFile} to ${file}.`);
}
