import { describe, expect, it, onTestFinished } from 'vitest';
import { generateMap } from '../../src/content/maps/generator.js';
import { Refusal } from '../../src/services/refusal.js';
import { createPool } from '../../src/services/workers/pool.js';
import { Busy, createQueue } from '../../src/services/workers/queue.js';
import type * as jobs from '../support/jobs.js';

describe('a queue', () => {
  it('gives servers turns, and within a server its members', async () => {
    const queue = createQueue({ what: 'jobs' });
    const done: string[] = [];
    const asked = ['a kai', 'a kai', 'a kai', 'a kai', 'a mira', 'b ned', 'b ned'];
    await Promise.all(
      asked.map((who) => {
        const [guildId = '', userId] = who.split(' ');
        return queue.run({ guildId, userId }, () => done.push(who));
      }),
    );
    expect(done).toEqual(['a kai', 'b ned', 'a mira', 'b ned', 'a kai', 'a kai', 'a kai']);
  });

  it('refuses what is over a limit without doing it, unless it is owed', async () => {
    const queue = createQueue({ what: 'maps', most: { member: 1, server: 2 } });
    const done: string[] = [];
    const ask = (userId: string, owed = false) => queue.run({ guildId: 'a', userId, owed }, () => done.push(userId));
    const results = await Promise.allSettled([
      ask('kai'),
      ask('kai'),
      ask('kai'),
      ask('mira'),
      ask('ned'),
      ask('clock', true),
    ]);
    const refusals = results.flatMap((each) =>
      each.status === 'rejected' && each.reason instanceof Busy ? each.reason.message : [],
    );
    expect(refusals).toEqual([
      expect.stringMatching(/^You have 1 maps/),
      expect.stringMatching(/^This server has 2 maps/),
    ]);
    expect(done.toSorted()).toEqual(['clock', 'kai', 'kai', 'mira']);
  });

  it('never begins a job that was aborted while it waited', async () => {
    const queue = createQueue({ what: 'jobs' });
    const done: string[] = [];
    const patience = new AbortController();
    const first = queue.run({ guildId: 'a' }, () => done.push('first'));
    const second = queue.run({ guildId: 'a', signal: patience.signal }, () => done.push('second'));
    patience.abort();
    await expect(second).rejects.toMatchObject({ name: 'AbortError' });
    await Promise.all([first, queue.run({ guildId: 'a' }, () => done.push('third'))]);
    expect(done).toEqual(['first', 'third']);
  });
});

describe('a pool', () => {
  function open(options: { timeLimitMs?: number; batch?: number } = {}) {
    const pool = createPool<typeof jobs>({ module: new URL('../support/jobs.js', import.meta.url), ...options });
    onTestFinished(pool.close);
    return pool;
  }

  it('keeps one object for a board, on both sides, and passes refusals on', async () => {
    const pool = open();
    const [board, twin, other] = ['a', 'a', 'b'].map((seed) => generateMap('hills', seed, 10, 10));
    const seen = [];
    for (const each of [board, twin, other]) seen.push(await pool.run('recognise', { board: each ?? {} }));
    expect(seen.map(({ known }) => known)).toEqual([false, true, false]);
    expect(seen[1]?.board).toBe(twin);
    await expect(pool.run('refuse', 'No.')).rejects.toEqual(new Refusal('No.'));
    await expect(pool.run('refuse', 'No.')).rejects.toBeInstanceOf(Refusal);
  });

  it('stops a job that never ends, and still does the one behind it', async () => {
    const pool = open({ timeLimitMs: 8000, batch: 2 });
    const [endless, next] = await Promise.allSettled([pool.run('spin', {}), pool.run('recognise', { board: {} })]);
    expect([endless.status, next.status]).toEqual(['rejected', 'fulfilled']);
  });
});
