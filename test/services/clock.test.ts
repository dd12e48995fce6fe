import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { durationWords, readDuration } from '../../src/language/duration.js';
import { startClock, statusDelivered } from '../../src/services/clock.js';
import { runStep } from '../../src/services/workers/stepper.js';
import { posts } from '../../src/store/schema/outbox.js';
import { type Club, openClub } from '../support/club.js';
import { gmTable } from '../support/gmTable.js';

const HOUR = 3_600_000;

/** Lets hours pass, and gives what the channel is then told. */
function waiter(club: Club) {
  const clock = startClock(club.app);
  onTestFinished(clock.stop);
  return async (hours: number) => {
    club.posts();
    club.clock.now += hours * HOUR;
    await clock.tick();
    return club.posts();
  };
}

async function timed(auto: boolean, dbFile = ':memory:') {
  const table = await gmTable('first-contact', { dbFile });
  await table.gm.must('gm deadline', { time: '48h', auto });
  table.club.posts();
  return { ...table, wait: waiter(table.club), round: () => table.club.game().battle.round };
}

describe('a length of time', () => {
  it.each([
    ['48h', '2 days'],
    ['2 days', '2 days'],
    ['Two Days', '2 days'],
    ['1d 12h', '1 day 12 hours'],
    ['1.5 days', '1 day 12 hours'],
    ['1,5 days', '1 day 12 hours'],
    ['a week', '7 days'],
    ['1 day, 2 hours and 5 min', '1 day 2 hours 5 minutes'],
    ['3 huors', '3 hours'],
  ])('reads %s as %s', (typed, words) => {
    const read = readDuration(typed);
    expect(read.ok && read.value && durationWords(read.value)).toBe(words);
  });

  it.each(['48', 'soon', '-2h', '1,000 minutes', '0h', '61 days', '2 months', 'h', '…'])(
    'does not guess at %s',
    (typed) => {
      expect(readDuration(typed).ok).toBe(false);
    },
  );
});

describe('a deadline', () => {
  it("is posted in each reader's own time, and can be turned off", async () => {
    const { gm, club, channel } = await gmTable();
    await gm.must('gm deadline', { time: '2 days' });
    expect(channel()).toContain(`<t:${(club.clock.now + 48 * HOUR) / 1000}:F>`);
    await gm.must('gm deadline', { time: 'off' });
    expect(channel()).toContain('no deadline');
    expect(await waiter(club)(100)).toEqual([]);
  });

  it('starts when the status post is delivered, and only once', async () => {
    const { club, gm, play } = await timed(false);
    club.delivering = false;
    await play();
    club.clock.now += 100 * HOUR;
    expect(club.game().clock.dueAt).toBeNull();
    club.posts();
    const dueAt = club.clock.now + 48 * HOUR;
    expect(club.game().clock.dueAt).toBe(dueAt);
    expect(
      club.app.db
        .select()
        .from(posts)
        .all()
        .map(({ kind }) => kind),
    ).toEqual(['refresh']);
    club.clock.now += HOUR;
    await gm.must('gm repost');
    expect(club.posts().map(({ kind }) => kind)).toContain('status');
    expect(club.game().clock.dueAt).toBe(dueAt);
  });

  it("is not started by an earlier round's status post", async () => {
    const { club, play } = await timed(true);
    const { id, turn } = club.game();
    club.delivering = false;
    await play();
    statusDelivered(club.app, id, turn, 'late');
    expect(club.game().clock.dueAt).toBeNull();
  });

  it('reminds only those still awaited, once', async () => {
    const { kai, wait } = await timed(false);
    await kai.must('move', { path: 'FF' });
    expect(await wait(35)).toEqual([]);
    expect(await wait(1)).toMatchObject([{ pings: ['mira'], text: expect.stringContaining('round 1') }]);
    expect(await wait(1)).toEqual([]);
  });

  it('does not remind a player who is away', async () => {
    const { mira, club, wait } = await timed(false);
    await mira.must('away');
    club.posts();
    expect(await wait(40)).toMatchObject([{ pings: ['kai'] }]);
  });

  it('tells the GM once, with no stale reminder, when the round is theirs to resolve', async () => {
    const { kai, wait, round } = await timed(false);
    await kai.must('ready');
    expect(await wait(60)).toMatchObject([{ pings: ['gm'], text: expect.stringContaining('No orders from <@mira>.') }]);
    expect(await wait(60)).toEqual([]);
    expect(round()).toBe(1);
  });

  it('survives a restart, and resolves one round after a long outage', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'clock-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    (await timed(true, join(folder, 'db'))).club.app.db.$client.close();
    const club = await openClub(join(folder, 'db'));
    const wait = waiter(club);
    expect((await wait(48 * 5)).map(({ text }) => text).join()).not.toContain('are due');
    await wait(0);
    expect(club.game().battle.round).toBe(2);
    expect(club.game().clock.dueAt).toBe(club.clock.now + 48 * HOUR);
  });
});

describe('resolving by itself', () => {
  it('goes on when everyone is ready or away, but not when all are away', async () => {
    const { kai, mira, round } = await timed(true);
    await kai.must('ready');
    expect(round()).toBe(1);
    await mira.must('away');
    expect(round()).toBe(2);
    await kai.must('away');
    expect(round()).toBe(2);
  });

  it('goes on at once if it is turned on when all are ready', async () => {
    const { gm, kai, mira, round } = await timed(false);
    await Promise.all([kai.must('ready'), mira.must('ready')]);
    expect(round()).toBe(1);
    await gm.must('gm deadline', { auto: true });
    expect(round()).toBe(2);
  });

  it('pauses after two rounds in which nobody ordered, until the players are back', async () => {
    const { kai, mira, wait, round } = await timed(true);
    await wait(48);
    await wait(48);
    expect(await wait(48)).toMatchObject([{ pings: ['gm'], text: expect.stringContaining('paused') }]);
    expect(await wait(500)).toEqual([]);
    expect(round()).toBe(3);
    await Promise.all([kai.must('ready'), mira.must('ready')]);
    await wait(48);
    expect(round()).toBe(5);
  });

  it("waits for the GM alone in the enemy's pauses, then lets the computer play", async () => {
    const { gm, kai, mira, club, wait } = await timed(true);
    await gm.must('battle settings', { 'enemy-control': 'gm' });
    await Promise.all([kai.must('ready'), mira.must('ready')]);
    await mira.must('away');
    expect(club.game().battle.phase).toBe('enemy-fire');
    club.posts();
    expect(await wait(40)).toMatchObject([{ pings: ['gm'] }]);
    await wait(8);
    expect(club.game().battle.phase).toBe('enemy-move');
  });

  it("does not let one battle's failure stop another", async () => {
    const { club, wait, round } = await timed(true);
    const other = club.member('gm', { channelId: 'other' });
    await other.must('battle new', { scenario: 'lance-on-lance' });
    await other.must('battle start');
    await other.must('gm deadline', { time: '49h', auto: true });
    club.app.stepper.step = async (request) => {
      if (request.battle.name === 'First Contact') throw new Error('broken');
      return runStep(request);
    };
    await wait(50);
    expect([round(), club.game().faulted, club.game('other').battle.round]).toEqual([1, true, 2]);

    club.app.db.$client.prepare("update games set data = '{', wake_at = 0 where channel_id = 'channel'").run();
    await wait(50);
    expect(club.game('other').battle.round).toBe(3);
    expect(club.errors).toHaveLength(2);
  });
});
