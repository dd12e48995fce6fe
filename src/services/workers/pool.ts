import { Piscina } from 'piscina';
import { Refusal } from '../refusal.js';
import { nameOf, unwrap, wrap } from './parcel.js';
import type { Request, Response } from './thread.js';

export type Input<F> = F extends (input: infer I) => unknown ? I : never;
export type Output<F> = F extends (input: never) => infer O ? Awaited<O> : never;

/** Runs the functions that a module exports, each of which takes and returns plain data. `J` is that module's type. */
export interface Pool<J> {
  /** Rejects if the job throws, is aborted or runs past the time limit. A Refusal arrives as one. */
  run<K extends keyof J & string>(job: K, input: Input<J[K]>, signal?: AbortSignal): Promise<Output<J[K]>>;
  /** Rejects any job that is still in hand. */
  close(): Promise<void>;
}

export interface PoolOptions {
  /** Of the jobs' module, as it would be imported: `new URL('./jobs.js', import.meta.url)`. */
  module: URL;
  threads?: number;
  /** Jobs handed to a thread together, so that it need not wait for the main thread between them. */
  batch?: number;
  /** It counts from the call, so jobs should wait their turn in a queue, not here. */
  timeLimitMs?: number;
  /** A thread starts on first use, and ends after this long with nothing to do. Unset, it stays. */
  idleMs?: number;
  /** A thread's heap, for new and for lasting objects. */
  youngMb?: number;
  oldMb?: number;
  /** From 0 to 19: how readily it gives way to other threads. */
  nice?: number;
}

const ENTRY = new URL(import.meta.url.endsWith('.ts') ? './thread.source.mjs' : './thread.js', import.meta.url);

/** Worker threads. A board or design is copied to a thread once, and comes back as the very object that was sent. */
export function createPool<J>(options: PoolOptions): Pool<J> {
  const { module, threads = 1, batch = 1, timeLimitMs, idleMs, youngMb = 16, oldMb = 256, nice = 0 } = options;
  let piscina: Piscina<Request, Response> | undefined;
  let closed = false;

  const start = () =>
    new Piscina<Request, Response>({
      filename: ENTRY.href,
      minThreads: idleMs === undefined ? threads : 0,
      maxThreads: threads,
      concurrentTasksPerWorker: batch,
      idleTimeout: idleMs ?? 0,
      niceIncrement: nice,
      // A thread must keep its event loop turning, which is what frees a canvas's memory.
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: youngMb, maxOldGenerationSizeMb: oldMb },
    });

  /** A job past its time can be stopped only with its thread. Any others that were in hand are sent again. */
  async function send(request: Request, signal: AbortSignal | undefined): Promise<Response> {
    if (closed) throw new Error('The worker pool is closed');
    piscina ??= start();
    const used = piscina;
    let late = false;
    const giveUp = () => {
      if (used !== piscina) return;
      [late, piscina] = [true, undefined];
      void used.destroy();
    };
    const timer = timeLimitMs === undefined ? undefined : setTimeout(giveUp, timeLimitMs);
    try {
      return await used.run(request, { signal: signal ?? null });
    } catch (error) {
      if (late) throw new Error(`${request.job} was aborted, as it took more than ${timeLimitMs} ms`);
      if (used !== piscina) return send(request, signal);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async function run(job: string, given: unknown, signal: AbortSignal | undefined): Promise<unknown> {
    const fixtures = new Map<string, object>();
    const input = wrap(given, (fixture) => {
      fixtures.set(nameOf(fixture), fixture);
      return nameOf(fixture);
    });
    const lacked = new Set<string>();
    for (;;) {
      const sent = new Map([...fixtures].map(([name, fixture]) => [name, lacked.has(name) ? fixture : undefined]));
      const response = await send({ module: module.href, job, input, fixtures: sent }, signal);
      if ('output' in response) return unwrap(response.output, fixtures);
      if ('refusal' in response) throw new Refusal(response.refusal, response.components);
      for (const name of response.lacks) lacked.add(name);
    }
  }

  return {
    run: async (job, input, signal) => (await run(job, input, signal)) as Output<J[typeof job]>,
    async close() {
      closed = true;
      await piscina?.destroy();
    },
  };
}

/** The same jobs on this thread, for where nobody else is waiting. */
export const inProcess = <J>(jobs: J): Pool<J> => ({
  run: async (job, input) => (jobs[job] as (given: typeof input) => Promise<Output<J[typeof job]>>)(input),
  close: async () => {},
});
