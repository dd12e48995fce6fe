import { describe, expect, it } from 'vitest';
import { turnId } from '../../src/game/message.js';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';
import { controlsOf } from '../support/club.js';

const LOCUST = { ...SENTRY, unit: 'Locust LCT-1V', at: '0606' };
const GRIFFIN = { side: 'players', unit: 'Griffin GRF-1N', at: '0514', facing: 'N', player: 'kai', pilot: 'Sato' };
const STINGER = { side: 'players', unit: 'Stinger STG-3R', at: '1114', facing: 'N', player: 'kai', pilot: 'Okafor' };

async function open() {
  const range = await openRange({ units: [DRAGON, GRIFFIN, STINGER, SENTRY, LOCUST] });
  return { ...range, ordersOf: (id = 'A1') => range.club.game().orders[id] };
}
const acceptId = (reply: Parameters<typeof controlsOf>[0]) =>
  controlsOf(reply).find(({ custom_id }) => custom_id.startsWith('accept'))?.custom_id ?? '';

describe('/turn', () => {
  it('saves a move, shots and a blow, and shows the preview', async () => {
    const { kai, ordersOf, report } = await open();
    const { text } = await kai.must('turn', {
      text: 'FF, PPC at the Locust, otherwise the Hunchback, kick if adjacent',
    });
    expect(text).toMatch(/0810 facing N.*PPC/s);
    expect(ordersOf()).toEqual({
      move: { kind: 'ground', steps: ['F', 'F'] },
      fire: { volleys: [], choice: { targets: ['B2', 'B1'], weapons: [expect.any(Number)] } },
      ifAdjacent: { attack: 'kick' },
    });
    await report();
  });

  it.each([
    ['FFFFFFFFFFFF, shoot B1', /Step 7/],
    ['FF, fire the AC/20 at B1', /has no/],
    ['FF, shoot B1, hatchet B1', /no hatchet/],
    ['F3, ending in 0801', /ends in 0809/],
    ["FFFFFF, don't run", /ruled out/],
  ])('saves no part of %j', async (text, why) => {
    const { kai, ordersOf } = await open();
    await kai.must('turn', { text: 'F, shoot B2' });
    const before = ordersOf();
    expect(await kai.run('turn', { text })).toMatchObject({ refused: true, text: expect.stringMatching(why) });
    expect(ordersOf()).toEqual(before);
  });

  it('replaces the last turn, but keeps a move that it says nothing of', async () => {
    const { kai, ordersOf } = await open();
    await kai.must('turn', { text: 'FF, shoot B1, kick if adjacent' });
    expect((await kai.must('turn', { text: 'shoot B2' })).text).toMatch(/earlier move stands/);
    expect(ordersOf()).toEqual({
      move: { kind: 'ground', steps: ['F', 'F'] },
      fire: { volleys: [{ target: 'B2', weapons: null }] },
    });
  });

  it('finds the move for an order, and a way through waypoints', async () => {
    const { club, kai, report } = await open();
    expect((await kai.must('turn', { text: '0811, 0911, 1010 facing B1' })).text).toMatch(/1010 facing/);
    await kai.must('turn', { text: 'get away from B1 and shoot it' });
    await report();
    expect(club.game().battle.units[0]?.at ?? 0).toSatisfy((at: number) => at % 100 > 12);
  });

  it('offers the part that it read to its sender alone, and saves that on a press', async () => {
    const { kai, mia, ordersOf } = await open();
    const offer = await kai.run('turn', { text: 'FF, taunt the Hunchback, shoot B2' });
    expect(offer.text).toMatch(/“taunt the Hunchback”.*move FF; fire at B2/s);
    expect(ordersOf()).toBeUndefined();
    expect((await mia.press(acceptId(offer))).refused).toBe(true);
    expect((await kai.press(acceptId(offer))).refused).toBeUndefined();
    expect(ordersOf()).toMatchObject({ move: { steps: ['F', 'F'] }, fire: { volleys: [{ target: 'B2' }] } });
  });

  it('says that an offer which it no longer holds has lapsed, and why', async () => {
    const { club, kai, ordersOf } = await open();
    const { text } = await kai.press(turnId(club.game(), 'accept', 'forgotten'));
    expect(text).toMatch(/lapsed, so nothing was changed.*restarts\. Give the order again/);
    expect(ordersOf()).toBeUndefined();
  });
});

it('reads the same phrases in /move, /fire and /melee, each in its own part', async () => {
  const { kai, ordersOf } = await open();
  await kai.must('move', { path: '0811 then 0810 facing the Hunchback' });
  await kai.must('fire', { target: 'B1 with the PPC, only on 9 or less' });
  await kai.must('melee', { attack: 'kick', target: 'B2 if adjacent' });
  expect(ordersOf()).toEqual({
    move: { kind: 'ground', steps: ['F', 'F'] },
    fire: { volleys: [{ target: 'B1', weapons: [expect.any(Number)] }], maxNumber: 9 },
    ifAdjacent: { attack: 'kick', target: 'B2' },
  });
  expect((await kai.run('move', { path: 'FF, shoot B1' })).text).toMatch(/more than a move/);
  expect((await kai.run('fire', { target: 'B1 and fall back' })).text).toMatch(/more than shots/);
});

describe('/order', () => {
  it.each(['all', 'A2, A3', 'A2 A3', 'Sato and the Stinger'])('takes %j for its unit', async (unit) => {
    const { kai, ordersOf } = await open();
    await kai.must('order', { unit, order: 'shoot my target' });
    const standing = { order: 'oppose', targets: [{ rule: 'target of', friend: 'A1' }] };
    expect([ordersOf('A2')?.standing, ordersOf('A3')?.standing]).toEqual([standing, standing]);
  });

  it('goes to the one who is addressed, and to nobody else', async () => {
    const { kai, ordersOf } = await open();
    expect((await kai.run('order', { unit: 'A2', order: 'Okafor, attack B1' })).text).toMatch(/addressed to A3/);
    await kai.must('order', { unit: 'all', order: 'Okafor, attack B1' });
    expect([ordersOf('A2'), ordersOf('A3')?.standing]).toEqual([undefined, { order: 'oppose', target: 'B1' }]);
  });

  it('adds a restriction to the order that stands, and ends no withdrawal', async () => {
    const { kai, ordersOf } = await open();
    await kai.must('order', { unit: 'A2', order: 'go to 0510' });
    await kai.must('withdraw', { unit: 'A2' });
    await kai.must('order', { unit: 'A2', order: 'cease fire' });
    expect(ordersOf('A2')).toEqual({ standing: { order: 'advance', at: 510, holdFire: true }, withdraw: true });
    await kai.must('order', { unit: 'A2', order: 'open fire' });
    expect(ordersOf('A2')?.standing).toEqual({ order: 'advance', at: 510 });
  });

  it('offers the part that it read', async () => {
    const { kai, ordersOf } = await open();
    const offer = await kai.run('order', { unit: 'A2', order: 'fall back and make us proud' });
    await kai.press(acceptId(offer));
    expect(ordersOf('A2')?.standing).toEqual({ order: 'fall back' });
  });

  it('takes the name of an auxiliary unit', async () => {
    const tank = { side: 'enemy', unit: 'Vedette Medium Tank', group: 'Red Kites' };
    const { club, gm } = await openRange({ units: [DRAGON, SENTRY, tank, tank] });
    await gm.must('order', { unit: 'red kites', order: 'fall back' });
    expect(Object.keys(club.game().orders)).toEqual(['B2', 'B3']);
  });
});

describe('a move towards a unit', () => {
  it.each([
    ['turn', 'text'],
    ['move', 'path'],
  ])('by /%s is a walk when it says so', async (name, option) => {
    const { kai } = await open();
    expect((await kai.must(name, { [option]: 'walk toward B1' })).text).toMatch(/\*\*Walk\*\* `FFFFF`/);
    expect((await kai.must(name, { [option]: 'go toward B1' })).text).toMatch(/\*\*Run\*\*/);
  });
});

it('does not say that a unit turns to the foe that it already had, when only its weapons change', async () => {
  const { kai, report } = await open();
  const { text } = await kai.must('turn', { text: 'stay, fire 4 at B1' });
  expect(text).toMatch(/The weapons ordered cannot hit B1.*it fires others/s);
  expect(await report()).toMatch(/with the weapons ordered|could not fire the weapons ordered/);
});
