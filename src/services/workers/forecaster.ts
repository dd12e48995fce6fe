import { type Summary, type Tally, tally } from '../../battle/forecast.js';
import type { Battle } from '../../battle/state/state.js';
import type * as jobs from './forecastJobs.js';
import { createPool } from './pool.js';

export interface ForecastOptions {
  battles: number;
  /** The same seed gives the same forecast, on any number of threads. Never the battle's own. */
  seed: string;
  onProgress?: ((done: number, of: number) => void) | undefined;
  /** Aborting rejects the forecast, and stops its work. */
  signal?: AbortSignal | undefined;
}

export interface Forecaster {
  forecast(battle: Battle, options: ForecastOptions): Promise<Tally>;
  /** Rejects any forecast that is still running. */
  close(): Promise<void>;
}

const IDLE_MS = 5000;
const LOWEST_PRIORITY = 19;
/** About a second's work, so that progress shows and two forecasts take turns. */
const UNITS_A_BATCH = 80;

/** Its workers start on first use, and end when idle. */
export function createForecaster({ threads }: { threads: number }): Forecaster {
  const module = new URL('./forecastJobs.js', import.meta.url);
  const pool = createPool<typeof jobs>({ module, threads, idleMs: IDLE_MS, nice: LOWEST_PRIORITY, youngMb: 24 });

  return {
    async forecast(battle, { battles, seed, onProgress, signal }) {
      const size = Math.max(1, Math.min(Math.floor(UNITS_A_BATCH / battle.units.length), Math.ceil(battles / threads)));
      const waiting = Array.from({ length: battles }, (_, index) => `${seed} ${index}`);
      const summaries: Summary[] = [];
      const work = async () => {
        while (waiting.length > 0) {
          signal?.throwIfAborted();
          summaries.push(...(await pool.run('playBatch', { battle, seeds: waiting.splice(0, size) }, signal)));
          onProgress?.(summaries.length, battles);
        }
      };
      try {
        await Promise.all(Array.from({ length: threads }, work));
      } finally {
        // After a failure, the other threads take no more.
        waiting.length = 0;
      }
      return tally(summaries);
    },

    close: pool.close,
  };
}
