import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createBot } from '../commands/bot.js';
import type { App } from '../services/app.js';
import { startClock } from '../services/clock.js';
import type { Library } from '../services/library/library.js';
import { type Channels, createOutbox } from '../services/outbox/outbox.js';
import { createPictures } from '../services/pictures/pictures.js';
import { startPictureThread } from '../services/pictures/thread.js';
import { wipeRemains } from '../services/privacy/privacy.js';
import { createTurnstile } from '../services/turnstile.js';
import { createForecaster } from '../services/workers/forecaster.js';
import { createPlanning, stepperOn } from '../services/workers/planning.js';
import { claimDatabase } from '../store/database.js';
import { claimShards, type Shards } from '../store/shards.js';

export interface RuntimeOptions {
  dbFile: string;
  library: Library;
  log: Logger;
  channels: Channels;
  now?: () => number;
  commandsAMinute?: number;
  shards?: Shards | undefined;
  split?: boolean;
  keepDays?: number | undefined;
  /** Worth its memory where many people play at once. */
  drawOnThread?: boolean;
}

/** How long a stopping bot waits for posts. Those that miss it go out after the next start. */
const LAST_POSTS_MS = 10_000;
const MOST_FORECAST_THREADS = 4;

/** The wiring that both front ends share. Throws a HostError if the database cannot be used. */
export function startRuntime(options: RuntimeOptions) {
  const { dbFile, library, log, channels, now = Date.now, commandsAMinute, keepDays } = options;
  const { db, close } = claimDatabase(dbFile);
  try {
    claimShards(db, options.shards, options.split);
  } catch (error) {
    close();
    throw error;
  }

  const planning = createPlanning();
  const app: App = {
    db,
    library,
    log,
    now,
    keepDays,
    planning,
    stepper: stepperOn(planning),
    forecaster: createForecaster({ threads: Math.max(1, Math.min(MOST_FORECAST_THREADS, availableParallelism() - 1)) }),
    turnstile: createTurnstile(),
    flush: (channelId, byGm) => outbox.flush(channelId, byGm),
  };
  wipeRemains(app, Number.POSITIVE_INFINITY);
  const thread = options.drawOnThread ? startPictureThread() : undefined;
  const pictures = createPictures(log, { draw: thread?.draw });
  const outbox = createOutbox(app, channels, pictures);
  // A thread that cannot start is logged by the first job that needs it.
  planning.warmUp().catch(() => {});
  outbox.resume();
  const clock = startClock(app);

  return {
    app,
    bot: createBot(app, { commandsAMinute }),
    pictures,
    outbox,
    clock,

    /** Finishes the rounds and posts in hand, then lets go of the database. */
    async stop(): Promise<void> {
      await clock.stop();
      await app.turnstile.drained();
      await Promise.race([outbox.idle(), sleep(LAST_POSTS_MS, undefined, { ref: false })]);
      outbox.stop();
      await Promise.all([planning.close(), app.forecaster.close(), thread?.close()]);
      close();
    },
  };
}
export type Runtime = ReturnType<typeof startRuntime>;
