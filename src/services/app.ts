import type { Logger } from 'pino';
import type { Db } from '../store/database.js';
import type { Library } from './library/library.js';
import type { Turnstile } from './turnstile.js';
import type { Forecaster } from './workers/forecaster.js';
import type { Planning } from './workers/planning.js';
import type { Stepper } from './workers/stepper.js';

/** What outlives a command. */
export interface App {
  db: Db;
  library: Library;
  log: Logger;
  now(): number;
  planning: Planning;
  stepper: Stepper;
  forecaster: Forecaster;
  turnstile: Turnstile;
  /** How long the data of a server that removed the bot is kept. Unset, it is kept for good. */
  keepDays?: number | undefined;
  /**
   * Tells the outbox that a transaction which may owe this channel posts has been committed.
   * `byGm` also tries again any that were held for want of permissions.
   */
  flush(channelId: string, byGm?: boolean): void;
}
