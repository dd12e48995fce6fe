import { setImmediate as breathe } from 'node:timers/promises';
import { transaction } from '../../store/database.js';
import { cancelDeparture, departedServers, noteDeparture, storedServers } from '../../store/privacy/servers.js';
import type { App } from '../app.js';
import { deleteServer, wipeRemains } from './privacy.js';

const DAY_MS = 24 * 60 * 60_000;
const REVIEW_EVERY_MS = 60_000;

/** Whether the bot is in a server. It is `unknown` unless the shard of that server is ours, and is connected. */
export type Presence = 'present' | 'removed' | 'unknown';

/** Deletes the data of servers that removed the bot, `app.keepDays` after it first knew. */
export function startRetention(app: App, presenceIn: (guildId: string) => Presence) {
  const { db, log, keepDays } = app;
  let inHand: Promise<void> = Promise.resolve();
  let stopped = false;

  /** Returns the servers that are newly known to have removed the bot. */
  function takeStock(): string[] {
    const departed = departedServers(db);
    for (const server of departed.keys()) {
      if (presenceIn(server) === 'present') cancelDeparture(db, server);
    }
    const leavers = storedServers(db).filter((server) => !departed.has(server) && presenceIn(server) === 'removed');
    for (const server of leavers) noteDeparture(db, server, app.now());
    return leavers;
  }

  async function deleteExpired(): Promise<void> {
    for (const [server, since] of departedServers(db)) {
      const isDue = () =>
        !stopped &&
        keepDays !== undefined &&
        app.now() >= since + keepDays * DAY_MS &&
        presenceIn(server) === 'removed';
      if (!isDue()) continue;
      await deleteServer(app, server, isDue);
      if (!departedServers(db).has(server))
        log.info({ server }, 'the data of a server that removed the bot was deleted');
      await breathe();
    }
    wipeRemains(app);
  }

  const failed = (error: unknown) => log.error({ err: error }, 'the review of departed servers failed');

  function review(): Promise<void> {
    if (stopped) return inHand;
    try {
      for (const server of transaction(db, takeStock)) {
        log.info({ server, deleteAfterDays: keepDays ?? 'off' }, 'the bot is no longer in a server that has data');
      }
      inHand = inHand.then(deleteExpired).catch(failed);
    } catch (error) {
      failed(error);
    }
    return inHand;
  }

  const timer = setInterval(review, REVIEW_EVERY_MS).unref();
  return {
    review,
    stop(): Promise<void> {
      stopped = true;
      clearInterval(timer);
      return inHand;
    },
  };
}
