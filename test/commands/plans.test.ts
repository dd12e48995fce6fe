// Every view of a unit's orders says the same, and nothing that was confirmed is dropped in silence.

import { describe, expect, it } from 'vitest';
import { commanderOf } from '../../src/battle/state/state.js';
import type { RawOptions } from '../../src/commands/bot.js';
import { distance } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import { DRAGON, openRange, SENTRY, WASP } from '../support/battles.js';
import { controlsOf } from '../support/club.js';

const NEAR = { ...SENTRY, at: '0809' };
const FAR_BEHIND = { ...SENTRY, unit: 'Locust LCT-1V', at: '0817' };
const MATE = { side: 'players', unit: 'Hunchback HBK-4G', at: '0612', facing: 'N', role: 'computer', leader: 'A1' };
const textOf = (posts: { text: string }[]) => posts.map(({ text }) => text).join('\n');
const figure = (text: string, pattern: RegExp) => required(pattern.exec(text)?.[1], `${pattern} in ${text}`);
const [EXPECTED, HEAT] = [/Expected damage \*\*([\d.]+)/, /Heat after this round: \*\*(\d+)/];

describe('/odds', () => {
  it('uses the weapons that were ordered, from the planned hex and from any other', async () => {
    const { kai } = await openRange({ units: [DRAGON, NEAR] });
    const preview = await kai.must('fire', { target: 'B1', weapons: 'all' });
    for (const from of [{}, { from: '0812', facing: 'N' }] as RawOptions[]) {
      const { text } = await kai.must('odds', { target: 'B1', ...from });
      expect(figure(text, /You deal about \*\*([\d.]+)/)).toBe(figure(preview.text, EXPECTED));
      expect(figure(text, HEAT)).toBe(figure(preview.text, HEAT));
    }
  });

  it('deals nothing after /fire none, and shows what firing would do', async () => {
    const { kai } = await openRange({ units: [DRAGON, NEAR] });
    await kai.must('fire', { target: 'none' });
    expect((await kai.must('odds', { target: 'B1' })).text).toMatch(
      /You deal about \*\*0.0\*\*.*Holding fire.*If you fired at it instead.*Medium Laser/s,
    );
  });
});

describe('a weapon named for a second target that it cannot hit', () => {
  it('is held, and every view says so', async () => {
    const { kai, report } = await openRange({ units: [DRAGON, SENTRY, FAR_BEHIND] });
    await kai.must('fire', { target: 'B1' });
    const preview = await kai.must('fire', { target: 'B2', also: true, weapons: 'LRM' });
    expect(preview.text).toContain('**Nothing fires at B2 Locust** (out of arc)');
    for (const view of ['orders', 'ready', 'sheet'])
      expect((await kai.must(view)).text).toMatch(/nothing fires at B2 Locust \(out of arc\); PPC[^\n]* at B1/);
    const round = await report();
    expect(round).toContain('fires nothing at B2 Locust (out of arc)');
    expect(round).not.toMatch(/[✅❌] LRM/);
  });

  it('is listed once among the held', async () => {
    const { kai } = await openRange({ units: [DRAGON, { ...SENTRY, at: '0801' }, { ...SENTRY, at: '0901' }] });
    await kai.must('fire', { target: 'B1' });
    expect((await kai.must('fire', { target: 'B2', also: true })).text).toContain(
      'Held: Medium Laser ×3 (out of range)',
    );
  });
});

it('fires at the one target that the preview named, when no shots were ordered', async () => {
  const atlas = { ...DRAGON, unit: 'Atlas AS7-D' };
  const { kai, mia, report } = await openRange({ units: [atlas, WASP, NEAR, { ...FAR_BEHIND, at: '0814' }] });
  const named = figure((await kai.must('move', { path: 'stay' })).text, /best cool ones, at (B\d)/);
  await mia.must('fire', { target: named });
  expect((await report()).match(/(?<=\*\*A1 Atlas\*\* → \*\*)B\d/g)).toEqual([named]);
});

describe('a withdrawal', () => {
  it('is in /orders, whose button clears it', async () => {
    const { club, kai, report } = await openRange();
    await kai.must('withdraw');
    const plans = await kai.must('orders');
    expect(plans.text).toMatch(/A1 Grand Dragon\*\*: withdraws to the south edge/);
    expect((await kai.click(plans, 'Clear')).text).toContain('The withdrawal of A1 Grand Dragon is called off');
    await report();
    expect(commanderOf(club.game().battle, 'A1').withdrawing).toBe(false);
  });

  it('is previewed from where it will end', async () => {
    const { club, kai, report } = await openRange({ units: [{ ...DRAGON, at: '0807' }, SENTRY] });
    await kai.must('withdraw');
    const hex = figure((await kai.must('fire', { target: 'B1' })).text, /→ \*\*(\d{4})/);
    await report();
    expect(hex).not.toBe('0807');
    expect(unitOf(club.game().battle, 'A1').at).toBe(Number(hex));
  });

  it('is called off even if it was ordered in words', async () => {
    const { kai } = await openRange({ units: [DRAGON, MATE, SENTRY] });
    await kai.must('order', { unit: 'A2', order: 'withdraw' });
    await kai.must('withdraw', { unit: 'A2', cancel: true });
    expect((await kai.must('orders')).text).toContain('**A2 Hunchback**: Oppose the nearest foe');
  });

  it('takes a whole auxiliary unit, whatever its members were told before', async () => {
    const tank = { ...MATE, unit: 'Scorpion Light Tank', group: 'Pickets' };
    const { club, kai, report } = await openRange({ units: [DRAGON, tank, { ...tank, at: '0512' }, SENTRY] });
    await kai.must('order', { unit: 'A2', order: 'hold' });
    await kai.must('withdraw', { unit: 'A2' });
    await report();
    expect(['A2', 'A3'].map((id) => commanderOf(club.game().battle, id).withdrawing)).toEqual([true, true]);
  });
});

describe('a lance mate', () => {
  it('under Specific Orders is named by /ready if it has none', async () => {
    const { kai } = await openRange({ units: [DRAGON, MATE, SENTRY] });
    await kai.must('lance', { mode: 'specific' });
    await kai.must('move', { path: 'F' });
    expect((await kai.must('ready')).text).toContain('⚠️ A2 Hunchback has no move or shots');
  });

  it.each([
    ['stay in the trees', '0 "woods:1"'],
    ['hold the hill', '1 ""'],
  ])('told to %s goes there, and stays', async (order, ground) => {
    const { club, kai, report } = await openRange({ units: [DRAGON, MATE, SENTRY], hexes: { '0610': ground } });
    await kai.must('order', { unit: 'A2', order });
    for (const round of [1, 2]) {
      await kai.must('move', { path: 'stay' });
      await report();
      expect(unitOf(club.game().battle, 'A2').at, `after round ${round}`).toBe(610);
    }
  });

  it.each([
    ['hold the hill', 'There is no hill that it can get to'],
    ['jump to 0610', 'It cannot jump'],
    ['hatchet B1', 'It has no hatchet'],
  ])('that cannot %s says so', async (order, warning) => {
    const { kai } = await openRange({ units: [DRAGON, MATE, SENTRY] });
    expect((await kai.must('order', { unit: 'A2', order })).text).toContain(`⚠️ ${warning}`);
  });

  it('loses its orders to a change of mode only with a word', async () => {
    const { kai } = await openRange({ units: [DRAGON, MATE, SENTRY] });
    await kai.must('move', { path: 'F', unit: 'A2' });
    expect((await kai.must('lance', { mode: 'general' })).text).toMatch(/given A2 Hunchback .* are dropped/);
  });
});

describe("a GM's action", () => {
  it('leaves a robot the back-up order that was confirmed before it was jammed', async () => {
    const units = [{ ...DRAGON, modules: 'controller' }, { ...MATE, robot: true }, SENTRY];
    const { club, gm, kai, report } = await openRange({ units });
    await kai.must('order', { unit: 'A2', order: 'hold', backup: 'assault B1' });
    await gm.must('gm jam', { unit: 'A1' });
    expect((await kai.must('sheet', { unit: 'A2' })).text).toContain('on its back-up order: Assault B1');
    await report();
    expect(distance(unitOf(club.game().battle, 'A2').at, 805)).toBeLessThan(distance(612, 805));
  });

  it.each<[string, RawOptions]>([
    ['gm set', { unit: 'B1', at: '0801' }],
    ['gm set', { hex: '0811', terrain: 'heavy woods' }],
    ['gm set', { unit: 'A1', state: 'shut down' }],
    ['gm remove', { unit: 'B1' }],
    ['gm modifier', { value: 2, reason: 'night' }],
  ])('/%s %j calls back the player whose plan it changes, and nobody else', async (name, options) => {
    const { club, gm, kai, mia } = await openRange({ units: [DRAGON, WASP, SENTRY, FAR_BEHIND] });
    await kai.must('move', { path: 'F' });
    await kai.must('fire', { target: 'B1' });
    await mia.must('fire', { target: 'none' });
    await kai.must('ready');
    club.posts();
    await gm.must(name, options);
    expect(club.posts().filter(({ pings }) => pings?.length)).toMatchObject([
      { pings: ['kai'], text: expect.stringContaining('changes what was confirmed for A1 Grand Dragon.') },
    ]);
    expect(club.game().ready).toEqual([]);
  });

  it('that hands a lance mate to a player with the other kind of orders says so', async () => {
    const { club, gm, kai, mia } = await openRange({ units: [DRAGON, WASP, MATE, SENTRY] });
    await kai.must('order', { unit: 'A3', order: 'assault B1' });
    await mia.must('lance', { mode: 'specific' });
    await gm.must('gm replace', { unit: 'A3', player: 'mia' });
    expect(textOf(club.posts())).toContain('changes what was confirmed for A3 Hunchback');
  });

  it('that undoes a round names the orders that go with it', async () => {
    const { club, gm, kai, mia, report } = await openRange();
    await report();
    await kai.must('move', { path: 'R' });
    await mia.must('withdraw');
    await gm.must('gm undo');
    expect(textOf(club.posts())).toMatch(/given for round 2 are dropped, for A1 and A2\..*taken back too, for A2\./s);
  });
});

it('marks the weapons in the menu that cannot hit', async () => {
  const { kai } = await openRange({ units: [DRAGON, { ...SENTRY, at: '0801' }] });
  const menu = controlsOf(await kai.must('fire', { target: 'B1' })).find(({ custom_id }) =>
    custom_id.startsWith('weapons'),
  );
  expect(menu).toMatchObject({
    options: expect.arrayContaining([
      expect.objectContaining({
        label: expect.stringMatching(/^🚫 .*Medium Laser/),
        description: 'Cannot hit: out of range',
      }),
    ]),
  });
});

it('points at the stray letter in a path', async () => {
  const { kai } = await openRange();
  expect((await kai.run('move', { path: 'FFXF' })).text).toContain('the X (letter 3) of "FFXF"');
});
