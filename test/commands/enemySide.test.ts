import { describe, expect, it } from 'vitest';
import type { RawOptions } from '../../src/commands/bot.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import { startClock } from '../../src/services/clock.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { boardFile, DRAGON, SENTRY } from '../support/battles.js';
import { openClub } from '../support/club.js';
import { fileOf } from '../support/gmTable.js';

/** Rex plays B1, against Kai. */
async function rivals(settings: RawOptions = {}) {
  const club = await openClub();
  const [gm, kai, rex] = [club.member('gm'), club.member('kai'), club.member('rex')];
  await gm.must('battle new', { file: boardFile(), seed: 'rivals' });
  await gm.must('battle settings', { 'command-rolls': false, ...settings });
  for (const unit of [DRAGON, { side: 'enemy', unit: 'Jenner JR7-D', at: '0302', player: 'rex' }, SENTRY])
    await gm.must('battle add', unit);
  const state = () => `${club.game().battle.round} ${club.game().battle.phase}`;
  return { club, gm, kai, rex, state, jenner: () => unitOf(club.game().battle, 'B1') };
}

describe("a member on the enemy's side", () => {
  it('deploys, is asked for the opening move, and gets the one that they gave', async () => {
    const { club, gm, kai, rex, state, jenner } = await rivals();
    await rex.must('deploy', { at: '0401' });
    expect((await rex.run('move', { path: 'F' })).text).toContain('asked for your opening move');
    club.posts();
    expect((await gm.must('battle start')).text).toContain('waits for the opening move of <@rex>');
    const posts = club.posts();
    const status = required(posts.at(-1), 'status');
    expect(status.pings).toEqual(['rex']);
    expect(posts.map(({ text }) => text).join()).not.toContain('The enemy opens');
    for (const reply of [await kai.run('move', { path: 'F' }), await kai.run('ready')])
      expect(reply).toMatchObject({ refused: true, text: expect.stringContaining('opening move') });
    expect((await rex.run('fire', { target: 'A1' })).text).toContain('a move alone');

    expect((await rex.click(status, 'Move')).refused).toBeFalsy();
    await rex.must('move', { path: 'FFF' });
    await rex.must('ready');
    expect([state(), jenner().at]).toEqual(['1 orders', 404]);
    expect(club.posts().at(-1)?.pings).toEqual(['kai', 'rex']);

    await rex.must('turn', { text: 'F, shoot A1' });
    await gm.must('resolve-turn', { force: true });
    expect(jenner().at).toBe(405);
    await gm.must('gm undo');
    expect([state(), jenner().at]).toEqual(['1 orders', 404]);
    await gm.must('battle end');
    expect(verifyExport(fileOf(await gm.must('battle export')).data)).toMatchObject({
      ok: true,
      value: { replayed: 3 },
    });
  });

  it('is ghosted if the GM goes on, who is asked first', async () => {
    const { gm, state } = await rivals();
    await gm.must('battle start');
    const question = await gm.must('resolve-turn');
    expect(question.text).toContain('<@rex> has not ordered for the opening move');
    await gm.click(question, 'Ghost');
    expect(state()).toBe('1 orders');
  });

  it('is reminded, and then ghosted, by the clock', async () => {
    const { club, gm, state } = await rivals();
    await gm.must('gm deadline', { time: '4h', auto: true });
    await gm.must('battle start');
    const clock = startClock(club.app);
    const after = async (hours: number) => {
      club.clock.now += hours * 3_600_000;
      await clock.tick();
      return club.posts().at(-1);
    };
    expect(await after(3.5)).toMatchObject({ pings: ['rex'], text: expect.stringContaining('the opening move') });
    await after(1);
    await clock.stop();
    expect(state()).toBe('1 orders');
  });

  it('is not waited for when away', async () => {
    const { gm, rex, state } = await rivals();
    await rex.must('away');
    await gm.must('battle start');
    expect(state()).toBe('1 orders');
  });

  it('does not hurry a GM who moves the rest of the enemy', async () => {
    const { club, gm, rex, state, jenner } = await rivals({ 'enemy-control': 'gm' });
    await gm.must('battle start');
    expect(club.posts().at(-1)?.pings).toEqual(['rex', 'gm']);
    await rex.must('move', { path: 'F' });
    await rex.must('ready');
    expect(state()).toBe('0 enemy-move');
    await gm.must('resolve-turn');
    expect([state(), jenner().at]).toEqual(['1 orders', 303]);
  });

  it('finds a reinforcement of theirs in its entry hex, unmoved', async () => {
    const { club, gm } = await rivals();
    await gm.must('battle reinforce', { side: 'enemy', unit: 'Locust', at: '1501', player: 'zed', arrives: 2 });
    await gm.must('battle start');
    for (const _ of ['the opening', 'round 1']) await gm.must('resolve-turn', { force: true });
    expect(unitOf(club.game().battle, 'B3').at).toBe(1501);
  });
});
