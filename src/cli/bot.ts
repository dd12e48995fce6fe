import { connectDiscord } from '../discord/connection.js';
import { openLibrary } from '../services/library/library.js';
import { startRetention } from '../services/privacy/retention.js';
import { HostError } from '../store/hostError.js';
import { readLibraryInto } from './library.js';
import { createLog } from './log.js';
import { startRuntime } from './runtime.js';
import type { Settings } from './settings.js';

const TALLY_EVERY_MS = 60 * 60_000;
/** A request that is still waiting out a rate limit would keep the process alive. */
const LINGER_MS = 500;

/** Runs the bot until SIGTERM or SIGINT. Throws a HostError if it cannot start, or Discord shuts it out. */
export async function runBot(settings: Settings): Promise<void> {
  const { token, apiUrl, dbFile, shards, split, commandsAMinute, keepDays } = settings;
  if (!token) throw new HostError('DISCORD_TOKEN is not set. Copy it from the Bot page of the developer portal.');
  const log = createLog(settings);

  // Node would print all of an error's properties, and those can hold a request or a stored game.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'a failure went unhandled'));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'the bot crashed');
    process.exit(1);
  });

  let end: (failure?: unknown) => void = () => {};
  const ended = new Promise<unknown>((resolve) => {
    end = resolve;
  });
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => end());

  const library = await openLibrary();
  const discord = connectDiscord({ token, apiUrl, shards, log, onFatal: end });
  const runtime = startRuntime({
    dbFile,
    library,
    log,
    channels: discord.channels,
    commandsAMinute,
    shards,
    split,
    keepDays,
    drawOnThread: true,
  });
  const tally = () => log.info({ pictures: runtime.pictures.counts() }, 'pictures wanted and drawn since the start');
  let opened = false;
  setInterval(tally, TALLY_EVERY_MS).unref();
  const retention = startRetention(runtime.app, discord.presenceIn);
  const opening = discord.open(runtime, retention.review);
  // Reading would slow the log-in.
  if (settings.libraryFolder) readLibraryInto(runtime.app, settings.libraryFolder, opening).catch(end);
  opening.then((link) => {
    opened = true;
    console.log(`Lancepost is ready. Invite it to a server with:\n${link}`);
  }, end);

  const failure = await ended;
  await discord.close();
  await retention.stop();
  await runtime.stop();
  if (opened) tally();
  setTimeout(() => process.exit(), LINGER_MS).unref();
  if (failure) throw failure;
}
