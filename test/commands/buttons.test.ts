import { describe, expect, it } from 'vitest';
import { attendance } from '../../src/game/game.js';
import { required } from '../../src/rules/result.js';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';
import { controlsOf, openClub } from '../support/club.js';

const statusOf = <T extends { kind: string }>(posts: T[]) =>
  required(
    posts.findLast(({ kind }) => kind === 'status'),
    'status post',
  );

describe('a turn by buttons alone', () => {
  it('goes from the status post through a suggested move, a target and weapons to Ready', async () => {
    const club = await openClub();
    const [gm, kai] = [club.member('gm'), club.member('kai')];
    await gm.must('battle new', { scenario: 'first-contact', seed: 'buttons' });
    await gm.must('battle start');
    const status = statusOf(club.posts());
    await kai.click(await kai.click(status, 'Join'), 'Choose a mech', 'A1');
    const moved = await kai.click(await kai.click(status, 'Move'), 'Best shot');
    const aimed = await kai.click(moved, 'Choose a target', 'B1');
    await kai.click(await kai.click(aimed, 'Choose weapons', '1', '2'), 'Ready');
    expect(club.game().orders.A1).toMatchObject({
      move: { kind: 'ground' },
      fire: { volleys: [{ target: 'B1', weapons: [0, 1] }] },
    });
    expect(attendance(club.game()).get('kai')).toBe('ready');
    await gm.click(status, 'Resolve');
    expect(club.game().battle.round).toBe(2);
  });

  it('builds a path step by step, where a double click adds one step', async () => {
    const { club, kai, opening } = await openRange({ hexes: { '0810': '3 ""' } });
    const stepper = await kai.click(await kai.click(statusOf(opening), 'Move'), 'Step by step');
    await kai.click(stepper, '↑ Forward');
    const atCliff = await kai.click(stepper, '↑ Forward');
    expect(controlsOf(atCliff)).toContainEqual(expect.objectContaining({ label: '↑ Forward', disabled: true }));
    await kai.click(await kai.click(await kai.click(atCliff, '↱ Right'), '↱ Right'), 'Undo step');
    expect(club.game().orders.A1?.move).toEqual({ kind: 'ground', steps: ['F', 'R'] });
  });

  it('builds a jump', async () => {
    const { club, mia, opening } = await openRange();
    const jumper = await mia.click(await mia.click(statusOf(opening), 'Move'), 'Jump');
    await mia.click(await mia.click(await mia.click(jumper, 'NE'), 'NE'), '↰ Face left');
    expect(club.game().orders.A2?.move).toEqual({ kind: 'jump', to: 1211, facing: 5 });
  });

  it('offers melee next to a foe', async () => {
    const { club, kai } = await openRange({ units: [DRAGON, { ...SENTRY, at: '0810' }] });
    await kai.click(await kai.must('move', { path: 'F' }), 'Add a melee attack', 'kick B1');
    expect(club.game().orders.A1?.melee).toEqual({ attack: 'kick', target: 'B1' });
  });

  it('says that a button is from an earlier round, and changes nothing', async () => {
    const { club, gm, kai, opening, report } = await openRange();
    const panel = await kai.click(statusOf(opening), 'Move');
    await report();
    const before = club.game();
    for (const reply of [await kai.click(panel, 'Stand still'), await gm.click(statusOf(opening), 'Resolve')]) {
      expect(reply.text).toContain('from an earlier round');
    }
    expect(club.game()).toEqual(before);
  });
});
