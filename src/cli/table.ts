import { serveTable } from '../table/server.js';
import { openPractice } from './practice.js';
import type { Settings } from './settings.js';

/** Serves the practice table until the process is told to stop. */
export async function runTable(settings: Settings): Promise<void> {
  const { table, log, stop } = await openPractice(settings, settings.practiceDbFile);
  try {
    await table.openTutorial();
    const server = await serveTable(table, log, settings.port);
    const told = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
    console.log(`The practice table is at ${server.url}`);
    console.log(`Its battles are kept in ${settings.practiceDbFile}. Ctrl+C stops it.`);
    console.log('To run the Discord bot instead, set DISCORD_TOKEN.');
    await told;
    await server.close();
  } finally {
    await stop();
  }
}
