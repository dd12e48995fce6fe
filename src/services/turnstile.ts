import { setImmediate as breathe } from 'node:timers/promises';

/** Lets one thing at a time change a channel's battle, in the order that they came. */
export function createTurnstile() {
  const queues = new Map<string, Promise<unknown>>();
  return {
    pass<T>(channelId: string, work: () => T | Promise<T>): Promise<T> {
      // Without a breath between them, a backlog in one channel would run as one long stall for every other.
      const result = (queues.get(channelId)?.then(() => breathe()) ?? Promise.resolve()).then(work);
      const leave = () => queues.get(channelId) === done && queues.delete(channelId);
      const done: Promise<unknown> = result.then(leave, leave);
      queues.set(channelId, done);
      return result;
    },
    /** Resolves when all that is in hand has finished. */
    async drained(): Promise<void> {
      while (queues.size > 0) await Promise.all(queues.values());
    },
  };
}
export type Turnstile = ReturnType<typeof createTurnstile>;
