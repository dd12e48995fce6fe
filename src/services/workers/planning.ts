import type { Battle } from '../../battle/state/state.js';
import { speedOf } from '../../rules/movement/speed.js';
import type * as battleJobs from './battleJobs.js';
import { createPool, type Input, type Output, type Pool } from './pool.js';
import { createQueue, type Ticket } from './queue.js';
import type { Asker } from './rota.js';
import type { Stepper } from './stepper.js';

export type Jobs = typeof battleJobs;
export type Job = keyof Jobs;

/** Beyond any of these, a battle's jobs are long enough to delay those of other battles. */
const LIGHT = { units: 16, hexes: 2500, mp: 18 };
/** Few enough that a newcomer's wait for them goes unnoticed. */
const LIGHT_AT_ONCE = 8;
const MOST_WAITING = { member: 20, server: 200, all: 1000 };
const TIME_LIMIT_MS = 60_000;
const HEAVY_IDLE_MS = 30_000;

function isLight(input: object): boolean {
  const about: { battle?: Battle; game?: { battle: Battle } } = input;
  const battle = about.battle ?? about.game?.battle;
  if (!battle || battle.units.length > LIGHT.units || battle.board.hexes.length > LIGHT.hexes) return false;
  return battle.units.map(speedOf).every(({ run, jump }) => Math.max(run, jump) <= LIGHT.mp);
}

/** One thread for everyday battles, one for all that is larger, and one that balances missions. The last two end when idle. */
export function planningThreads(timeLimitMs = TIME_LIMIT_MS) {
  const module = new URL('./battleJobs.js', import.meta.url);
  return {
    light: createPool<Jobs>({ module, timeLimitMs, batch: LIGHT_AT_ONCE }),
    heavy: createPool<Jobs>({ module, timeLimitMs, idleMs: HEAVY_IDLE_MS, nice: 5 }),
    missions: createPool<Jobs>({ module, timeLimitMs, idleMs: HEAVY_IDLE_MS, nice: 5, youngMb: 24 }),
  };
}

/** Thrown through a transaction, to roll it back until this job is done. */
class Wanted extends Error {
  constructor(readonly fetch: (asker: Asker) => Promise<unknown>) {
    super('A job was needed outside `settle`');
  }
}

/** Runs a battle's slow jobs off the main thread, each in its asker's turn. */
export function createPlanning(
  given: Record<'light' | 'heavy', Pool<Jobs>> & { missions?: Pool<Jobs> } = planningThreads(),
) {
  const pools = { missions: given.heavy, ...given };
  const queue = (atOnce: number) => createQueue({ what: 'requests', atOnce, most: MOST_WAITING });
  const queues = { light: queue(LIGHT_AT_ONCE), heavy: queue(1), missions: queue(1) };
  /** What the transaction in hand has been given so far, and how much of that it has asked for on this run. */
  let attempt: { results: unknown[]; asked: number } | undefined;

  function once<T>(make: () => T): T {
    if (!attempt) return make();
    if (attempt.asked === attempt.results.length) attempt.results.push(make());
    return attempt.results[attempt.asked++] as T;
  }

  function run<K extends Job>(job: K, input: Input<Jobs[K]> & object, ticket: Ticket): Promise<Output<Jobs[K]>> {
    const lane = job === 'prepareMission' ? 'missions' : isLight(input) ? 'light' : 'heavy';
    return queues[lane].run(ticket, () => pools[lane].run(job, input));
  }

  return {
    run,

    /** A value that stays the same however often `settle` runs its transaction, such as a random seed. */
    once,

    /** A job's result, for code that runs under `settle`, and so cannot wait for it. */
    need<K extends Job>(job: K, input: Input<Jobs[K]> & object): Output<Jobs[K]> {
      return once(() => {
        throw new Wanted((asker) => run(job, input, asker));
      });
    },

    /**
     * Runs a transaction that may `need` jobs. At each, it is rolled back, and run again once the job is done.
     * So it must ask for the same things each time: the caller holds the channel's turnstile throughout.
     */
    async settle<T>(asker: Asker, transaction: () => T): Promise<T> {
      const results: unknown[] = [];
      for (;;) {
        let wanted: Wanted;
        attempt = { results, asked: 0 };
        try {
          return transaction();
        } catch (error) {
          if (!(error instanceof Wanted)) throw error;
          wanted = error;
        } finally {
          attempt = undefined;
        }
        results.push(await wanted.fetch(asker));
      }
    },

    /** Starts the everyday thread, so that the first order does not wait for it. */
    warmUp: () => queues.light.run({ guildId: '' }, () => pools.light.run('warmUp', {})),

    async close(): Promise<void> {
      await Promise.all(Object.values(pools).map((pool) => pool.close()));
    },
  };
}
export type Planning = ReturnType<typeof createPlanning>;

/** A round is owed to its players, so it takes its turn however many wait. */
export const stepperOn = (planning: Planning): Stepper => ({
  step: (request, asker) => planning.run('runStep', request, { ...asker, owed: true }),
});
