import { setImmediate } from 'node:timers/promises';

/** Lets waiting timers and sockets be served. One `setImmediate` is not enough: from a socket's callback, it comes first. */
export async function breathe(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
