import { describe, expect, it } from 'vitest';
import { required } from '../../src/rules/result.js';
import { sha256 } from '../../src/store/json.js';
import { loadStep } from '../../src/store/steps.js';
import type { Club } from '../support/club.js';
import { gmTable } from '../support/gmTable.js';

const stateOf = (club: Club) => ({ ...club.game().battle, revision: 0, orders: club.game().orders });
const lastStep = (club: Club) => required(loadStep(club.app.db, club.game().id, club.game().battle.revision), 'step');

describe('/gm undo', () => {
  it('goes back any number of rounds, again and again, with their orders', async () => {
    const { club, gm, kai, play } = await gmTable();
    const eves = [];
    for (const path of ['FF', 'R', 'L', 'B']) {
      await kai.must('move', { path });
      eves.push(stateOf(club));
      await play();
    }
    await gm.must('gm undo', { rounds: 2 });
    expect(stateOf(club)).toEqual(eves[2]);
    await gm.must('gm undo');
    expect(stateOf(club)).toEqual(eves[1]);
    await kai.must('move', { path: 'LL' });
    const second = stateOf(club);
    await play(2);
    await gm.must('gm undo', { rounds: 2 });
    expect(stateOf(club)).toEqual(second);
    expect((await gm.run('gm undo', { rounds: 2 })).text).toContain('1 round at most');
    await gm.must('gm undo');
    expect(stateOf(club)).toEqual(eves[0]);
    expect((await gm.run('gm undo')).text).toContain('No round has been played');
  });

  it('keeps the dice of unchanged orders, and gives changed ones fresh dice', async () => {
    const { club, gm, kai, play } = await gmTable();
    await kai.must('move', { path: 'FFRFFFF' });
    await play();
    const first = lastStep(club);
    await gm.must('gm undo');
    await play();
    expect(first.rolls.length).toBeGreaterThan(3);
    expect(lastStep(club)).toMatchObject({ rolls: first.rolls, events: first.events });
    await gm.must('gm undo');
    await kai.must('move', { path: 'FFRFFF' });
    await play();
    expect(lastStep(club).retakes).toEqual({ A1: 1 });
  });

  it('cancels posts that have not gone, and old buttons', async () => {
    const { club, gm, kai, play } = await gmTable();
    await gm.must('gm repost');
    const status = required(club.posts().at(-1), 'status');
    club.delivering = false;
    await play();
    await gm.must('gm undo');
    expect(club.posts().map(({ embeds }) => embeds?.[0]?.title)).toEqual([
      '↩️ Back to round 1',
      expect.stringContaining('Round 1'),
    ]);
    expect((await kai.click(status, 'Ready')).text).toContain('earlier round');
  });

  it('counts a part-played round as one', async () => {
    const { club, gm, play } = await gmTable();
    await gm.must('battle settings', { 'enemy-control': 'gm' });
    await play(3);
    const eve = stateOf(club);
    await play(2);
    await gm.must('gm undo');
    expect(stateOf(club)).toEqual(eve);
  });

  it("takes back later edits and reinforcements, but not the battle's people", async () => {
    const { club, gm, unit, play } = await gmTable();
    await play();
    await gm.must('gm set', { unit: 'A1', gunnery: 1 });
    await gm.must('battle add', { side: 'players', unit: 'Locust LCT-1V', player: 'sam' });
    await gm.must('gm replace', { unit: 'A2', player: 'noor' });
    await gm.must('gm undo');
    expect(unit('A1').pilot.gunnery).toBe(4);
    expect(club.game().seats).toEqual({ A1: 'kai', A2: 'noor' });
    await play();
  });

  it('reopens a battle that a round ended, under a new seed', async () => {
    const { club, gm, channel, play } = await gmTable();
    await gm.must('battle settings', { 'round-limit': 2 });
    await play(2);
    channel();
    await gm.must('gm undo');
    const { seed, pastSeeds, battle } = club.game();
    expect([battle.round, battle.phase, battle.outcome, pastSeeds]).toEqual([2, 'orders', null, ['table']]);
    const told = channel();
    expect(told).toContain(sha256(seed));
    expect(told).not.toContain(seed);
  });

  it("takes back the GM's own ending without losing a round or its orders", async () => {
    const { club, gm, kai, play } = await gmTable();
    await play();
    await kai.must('move', { path: 'R' });
    const eve = stateOf(club);
    await gm.must('battle end');
    await gm.must('gm undo');
    expect(stateOf(club)).toEqual(eve);
  });

  it('is refused once the channel has begun another battle', async () => {
    const { gm, play } = await gmTable();
    await play();
    await gm.must('battle end');
    await gm.must('battle new');
    expect(await gm.run('gm undo')).toMatchObject({
      refused: true,
      text: expect.stringContaining('cannot be reopened'),
    });
  });
});
