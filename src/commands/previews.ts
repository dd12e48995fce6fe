import type { Job, Jobs } from '../services/workers/planning.js';
import type { Input, Output } from '../services/workers/pool.js';
import { Busy } from '../services/workers/queue.js';
import type { Context } from './context.js';

/** Longer than this, and a player would rather know that the order was saved. */
export const PREVIEW_WAIT_MS = 10_000;

export const NO_PREVIEW = 'The bot could not work out its preview just now. `/orders` shows the plan.';

/** What a job makes of something that is saved already. Undefined if it fails or is late, so that the reply can still confirm. */
export async function previewOf<K extends Job>(
  { app, caller }: Context,
  job: K,
  input: Input<Jobs[K]> & object,
): Promise<Output<Jobs[K]> | undefined> {
  const patience = new AbortController();
  const { signal } = patience;
  const timer = setTimeout(() => patience.abort(), PREVIEW_WAIT_MS);
  const late = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
  const preview = app.planning.run(job, input, { ...caller, signal }).catch((error: unknown) => {
    if (error !== signal.reason && !(error instanceof Busy)) app.log.error({ err: error, job }, 'a preview failed');
    return undefined;
  });
  return Promise.race([preview, late]).finally(() => clearTimeout(timer));
}
