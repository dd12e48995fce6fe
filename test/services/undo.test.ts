import { describe, expect, it } from 'vitest';
import { required } from '../../src/rules/result.js';
import { sha256 } from '../../src/store/json.js';
import { loadStep } from '../../src/store/steps.js';
import type { Club } from '../support/club.js';
import { fileOf, gmTable } from '../support/gmTable.js';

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

  it('names the orders and seats that it takes away', async () => {
    const { gm, kai, channel, play } = await gmTable();
    await play();
    await kai.must('move', { path: 'R' });
    await gm.must('battle add', { side: 'players', unit: 'Locust LCT-1V', player: 'sam' });
    channel();
    await gm.must('gm undo');
    const told = channel();
    expect(told).toContain('The orders given for round 2 are dropped, for A1.');
    expect(told).toContain('A3 had not arrived yet, so sam no longer has it.');
  });

  it('says who exported the hidden orders while the battle was over, once', async () => {
    const { gm, kai, channel } = await gmTable();
    await gm.must('battle end');
    await kai.must('battle export');
    await gm.must('gm undo');
    expect(channel()).toContain('kai exported its record');
    await gm.must('battle export');
    await gm.must('battle end');
    await gm.must('gm undo');
    expect(channel()).not.toContain('exported');
  });
});

describe('an ending, once another battle has been set up', () => {
  async function displaced() {
    const table = await gmTable();
    await table.kai.must('move', { path: 'R' });
    const eve = stateOf(table.club);
    await table.gm.must('battle end');
    const zed = table.club.member('zed');
    await zed.must('battle new', { scenario: 'convoy' });
    return { ...table, eve, zed };
  }

  it("is undone past a stranger's set-up, which they can still download", async () => {
    const { club, gm, kai, zed, eve, channel, play } = await displaced();
    expect((await kai.run('gm undo')).text).toContain("Only this battle's GM");
    await gm.must('gm undo');
    expect(stateOf(club)).toEqual(eve);
    expect(channel()).toContain('**Convoy** is called off, since **First Contact** is reopened');
    expect(fileOf(await zed.must('battle save', { back: 1 })).name).toBe('convoy.json');
    expect((await zed.run('battle save')).refused).toBe(true);
    expect((await zed.run('gm undo')).refused).toBe(true);
    await play();
    await gm.must('battle end');
    await zed.must('battle new', { name: 'Third' });
    expect(club.game().battle.name).toBe('Third');
  });

  it('is undone past a battle that was called off', async () => {
    const { club, gm, zed, eve } = await displaced();
    await zed.must('battle end');
    await gm.must('gm undo');
    expect(stateOf(club)).toEqual(eve);
  });

  it('waits for a battle under way, then asks', async () => {
    const { club, gm, zed, eve } = await displaced();
    await zed.must('battle start');
    expect((await gm.run('gm undo')).text).toContain('Once it is over');
    await zed.must('battle end');
    const question = await gm.run('gm undo');
    expect((await zed.click(question, 'Reopen')).refused).toBe(true);
    await gm.click(question, 'Reopen');
    expect(stateOf(club)).toEqual(eve);
    expect((await gm.click(question, 'Reopen')).text).toContain('moved on');
    expect(fileOf(await zed.must('battle export', { back: 1 })).name).toBe('convoy-record.json');
  });

  it('asks first when the ending is old', async () => {
    const { club, gm } = await displaced();
    club.clock.now += 30 * 24 * 60 * 60 * 1000;
    expect((await gm.run('gm undo')).text).toContain('Nothing was changed yet');
    expect(club.game().battle.phase).toBe('setup');
  });

  it('asks which is meant, when its own GM has called off the next', async () => {
    const { club, gm } = await gmTable();
    await gm.must('battle end');
    await gm.must('battle new', { scenario: 'convoy' });
    const setUp = club.game();
    await gm.must('battle end');
    await gm.click(await gm.run('gm undo'), 'Bring back');
    expect(club.game()).toEqual(setUp);
  });
});
