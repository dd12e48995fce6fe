import { existsSync } from 'node:fs';
import { claimDatabase } from '../store/database.js';
import { HostError } from '../store/hostError.js';
import { holdsOtherServers } from '../store/tableMessages.js';
import { PLACE, tableChannels } from '../table/channel.js';
import { createTable } from '../table/table.js';
import { libraryIn } from './library.js';
import { createLog } from './log.js';
import { type Runtime, startRuntime } from './runtime.js';
import type { Settings } from './settings.js';

/** The table's clock and outbox would otherwise resolve real battles and swallow their posts. */
function refuseLiveDatabase(file: string): void {
  if (!existsSync(file)) return;
  const { db, close } = claimDatabase(file);
  const live = holdsOtherServers(db, PLACE.guildId);
  close();
  if (live) throw new HostError(`${file} holds battles from Discord. Set LANCEPOST_DB to another file for practice.`);
}

/** The commands, with a practice table in place of Discord and no limit on their rate. */
export async function openPractice(settings: Settings, dbFile: string) {
  refuseLiveDatabase(dbFile);
  const runtime: Runtime = startRuntime({
    dbFile,
    library: await libraryIn(settings.libraryFolder),
    log: createLog({ ...settings, logLevel: settings.logLevel === 'info' ? 'warn' : settings.logLevel }),
    channels: tableChannels(() => runtime.app.db, Date.now),
    commandsAMinute: Number.POSITIVE_INFINITY,
  });
  return { table: createTable(runtime), log: runtime.app.log, stop: runtime.stop };
}
