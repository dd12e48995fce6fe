import { Refusal } from '../refusal.js';
import { type Asker, createRota } from './rota.js';

/** How many jobs may wait, beside those in hand. */
export type MostWaiting = Record<'member' | 'server' | 'all', number>;

/** The queue is full, and none of the work was done. */
export class Busy extends Refusal {}

const WHOSE = { member: 'You have', server: 'This server has', all: 'The bot has' } as const;

export interface QueueOptions {
  /** What waits here, in the plural, for a refusal: "exports". */
  what: string;
  atOnce?: number;
  most?: Partial<MostWaiting>;
}

export interface Ticket extends Asker {
  /** Owed whatever the load, as a round is, so no limit refuses it. */
  owed?: boolean;
  /** Aborting rejects the job, and it is not begun. */
  signal?: AbortSignal | undefined;
}

/** Shares slow work fairly between servers, and then between members. */
export function createQueue({ what, atOnce = 1, most = {} }: QueueOptions) {
  const rota = createRota<() => Promise<void>>();
  let inHand = 0;

  function beginNext(): void {
    const begin = inHand < atOnce && rota.next();
    if (!begin) return;
    inHand++;
    void begin().then(() => {
      inHand--;
      beginNext();
    });
  }

  function admit(ticket: Ticket): void {
    const waiting = rota.waiting(ticket);
    for (const whose of ['member', 'server', 'all'] as const)
      if (waiting[whose] >= (most[whose] ?? Number.POSITIVE_INFINITY))
        throw new Busy(`${WHOSE[whose]} ${waiting[whose]} ${what} waiting, which is the limit. Try again in a minute.`);
  }

  return {
    /** Rejects with `Busy`, at once, if the queue is full. */
    run: <T>(ticket: Ticket, work: () => T | Promise<T>) =>
      new Promise<T>((resolve, reject) => {
        const { signal, owed } = ticket;
        signal?.throwIfAborted();
        if (!owed) admit(ticket);
        const leave = () => {
          if (rota.drop((each) => each === begin).length > 0) reject(signal?.reason);
        };
        const begin = async () => {
          signal?.removeEventListener('abort', leave);
          try {
            resolve(await work());
          } catch (error) {
            reject(error);
          }
        };
        signal?.addEventListener('abort', leave);
        rota.add(ticket, begin);
        beginNext();
      }),
  };
}
export type Queue = ReturnType<typeof createQueue>;
