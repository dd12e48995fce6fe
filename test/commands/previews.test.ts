// What a player is told must be what then happens.
import { describe, expect, it } from 'vitest';
import { unitOf } from '../../src/rules/field.js';
import { DRAGON, openRange, SENTRY, WASP } from '../support/battles.js';
import { controlsOf } from '../support/club.js';
import { gmTable } from '../support/gmTable.js';

describe('a path', () => {
  it.each(['to B1', 'toward b1', 'run at the Hunchback'])('“%s” heads for that unit', async (path) => {
    const { kai } = await openRange();
    expect((await kai.must('move', { path })).text).toContain('0806 facing N');
  });

  it('does not read a label as steps back', async () => {
    const { kai } = await openRange();
    expect(await kai.run('move', { path: 'FF to B1' })).toMatchObject({ refused: true });
    expect((await kai.must('move', { path: 'B1' })).text).toContain('0813');
  });

  it('by the compass is a jump only for a unit with jets that was not told to go', async () => {
    const { kai, mia } = await openRange();
    expect((await kai.must('move', { path: 'north 3' })).text).toMatch(/Walk.*0809/);
    expect((await mia.must('move', { path: 'go north' })).text).toMatch(/Walk.*1011/);
    expect((await mia.must('move', { path: 'north 3' })).text).toMatch(/Jump.*1009/);
    expect((await mia.must('orders')).text).toContain('A2 Wasp**: jump to 1009 facing N;');
  });

  it("is refused by the player's own count of steps when getting up was added", async () => {
    const { gm, kai } = await openRange();
    await gm.must('gm set', { unit: 'A1', state: 'prone' });
    expect((await kai.run('move', { path: 'FFFFFFF' })).text).toContain('After getting up, step 7 (F)');
  });

  it('of death from above ends on its target', async () => {
    const { mia } = await openRange({ units: [DRAGON, WASP, { ...SENTRY, at: '1009' }] });
    expect((await mia.must('melee', { attack: 'death from above', target: 'B1' })).text).toContain('→ **1009**');
  });
});

describe('a unit with no move', () => {
  it('is ghosted if it has no shots either', async () => {
    const { kai, opening } = await openRange();
    const { text } = await kai.click(opening.at(-1) ?? {}, 'Move');
    expect(text).toContain('Left so, it is ghosted');
    expect(text).not.toMatch(/stands still|Heat after/);
    expect((await kai.must('fire', { target: 'B1' })).text).toContain('so it stands still');
  });

  it('goes on withdrawing through shots and new ghosting instructions', async () => {
    const { kai, club, report } = await openRange();
    await kai.must('withdraw');
    expect((await kai.must('ghost', { instructions: 'assault' })).text).toContain('still withdrawing');
    expect((await kai.must('fire', { target: 'B1' })).text).toContain('**withdrawing**');
    expect((await kai.must('orders')).text).toContain('A1 Grand Dragon**: withdraws');
    await report();
    expect(unitOf(club.game().battle, 'A1').at).toBeGreaterThan(812);
  });

  it("is not moved twice in the GM's pause", async () => {
    const { gm, kai } = await openRange({ settings: { 'command-rolls': false, 'enemy-control': 'gm' } });
    await gm.must('resolve-turn');
    await kai.must('move', { path: 'FFF' });
    await gm.must('resolve-turn', { force: true });
    expect((await kai.must('orders')).text).toContain('has moved, and is in 0809');
    expect((await gm.must('orders')).text).toMatch(/^Enemy/);
  });
});

describe('also', () => {
  it('adds weapons to a target that has some', async () => {
    const { kai } = await openRange();
    await kai.must('fire', { target: 'B1', weapons: 'LRM' });
    expect((await kai.must('fire', { target: 'B1', weapons: 'PPC', also: true })).text).toMatch(
      /PPC.*LRM 10|LRM 10.*PPC/s,
    );
    expect((await kai.must('orders')).text).toContain('PPC, LRM 10 at B1');
  });

  it('names a second target that cannot be hit', async () => {
    const { kai } = await openRange({ units: [DRAGON, SENTRY, { ...SENTRY, at: '0817' }] });
    await kai.must('fire', { target: 'B1', weapons: 'all' });
    const { text } = await kai.must('fire', { target: 'B2', weapons: 'LRM', also: true });
    expect(text).toContain('Nothing fires at B2');
  });
});

it("offers an objective's building in the menu, and shows what is left of it", async () => {
  const { gm, kai, report, opening } = await openRange({ hexes: { '0809': '0 "building:2;bldg_cf:90;bldg_elev:2"' } });
  await gm.must('battle objective', { kind: 'destroy', at: '0809' });
  const panel = await kai.click(opening.at(-1) ?? {}, 'Fire');
  expect(controlsOf(panel)[0]).toMatchObject({
    options: expect.arrayContaining([expect.objectContaining({ value: '0809' })]),
  });
  await kai.click(panel, 'Choose a target', '0809');
  const [, left] = /The building in \*\*0809\*\* took \*\*\d+\*\*; CF (\d+) left/.exec(await report()) ?? [];
  expect((await kai.must('status')).text).toContain(`destroy the building in 0809 (CF ${left} left)`);
  for (const [name, option] of [
    ['odds', 'target'],
    ['sheet', 'unit'],
  ] as const)
    expect((await kai.run(name, { [option]: '0809' })).text).toContain(`CF ${left} left`);
});

it("reads the map's edge as a hex, or as the escort's way out", async () => {
  const { gm } = await gmTable('convoy');
  expect((await gm.must('order', { unit: 'A4', order: 'drive to the north edge' })).text).toContain(
    'leave by the north edge',
  );
  expect((await gm.must('order', { unit: 'A4', order: 'fall back to the west edge' })).text).toMatch(/ 01\d\d/);
});

it('marks jammers and Controllers in the status', async () => {
  const { kai } = await gmTable('dead-air');
  expect((await kai.must('status')).text).toMatch(/A1[^\n]*Controller.*B1[^\n]*jammer \(6 hexes\)/s);
});

describe('indirect fire', () => {
  async function behindAHill() {
    const range = await openRange({ hexes: { '0810': '4 ""' } });
    await range.mia.must('move', { path: 'jump to 1007' });
    await range.mia.must('spot', { target: 'B1' });
    return range;
  }

  it('counts in /odds', async () => {
    expect((await (await behindAHill()).kai.must('odds', { target: 'B1' })).text).toMatch(/indirect.*LRM 10/s);
  });

  it('stays forbidden when the shot falls back', async () => {
    const { kai, report } = await behindAHill();
    expect((await kai.must('fire', { target: 'B1', indirect: false })).text).toContain('holds fire');
    expect(await report()).not.toContain('LRM 10');
  });
});

it('twists so that a second target gets its shot', async () => {
  const units = [
    { ...DRAGON, at: '0810' },
    { ...SENTRY, at: '0807' },
    { ...SENTRY, unit: 'Locust LCT-1V', at: '1210' },
  ];
  const { kai } = await openRange({ units });
  await kai.must('fire', { target: 'B1' });
  expect((await kai.must('fire', { target: 'B2', also: true })).text).toMatch(/🎯 \*\*B1.*🎯 \*\*B2/su);
});

it('lists no shots for a unit that gives them up', async () => {
  const { kai } = await openRange();
  await kai.must('fire', { target: 'B1' });
  await kai.must('melee', { attack: 'charge', target: 'B1' });
  expect((await kai.must('orders')).text).toContain('charge on B1 Hunchback; no shots');
});

it("tells the GM that an enemy's charge comes after this round's Fire", async () => {
  const { gm } = await openRange({ units: [DRAGON, { ...SENTRY, at: '0809' }] });
  const { text } = await gm.must('melee', { attack: 'charge', target: 'A1', unit: 'B1' });
  expect(text).toMatch(/next round's Fire phase.*moves after Fire/s);
});

describe('an order that would not be followed', () => {
  const MATE = { ...WASP, player: 'kai' };

  it("is refused: the GM's standing order under Specific Orders", async () => {
    const { gm, kai } = await openRange({ units: [DRAGON, MATE, SENTRY] });
    await kai.must('move', { path: 'F', unit: 'A2' });
    expect((await gm.run('order', { unit: 'A2', order: 'hold' })).text).toMatch(/under Specific Orders.*ghost unit:A1/);
  });

  it('is refused: one for a robot whose owner is unconscious', async () => {
    const { gm, kai } = await openRange({
      units: [{ ...DRAGON, modules: 'controller' }, { ...MATE, robot: true }, SENTRY],
    });
    await gm.must('gm set', { unit: 'A1', state: 'unconscious' });
    expect((await kai.run('move', { path: 'F', unit: 'A2' })).text).toContain('hears no new orders');
  });

  it("is refused: a withdrawal in the GM's pause", async () => {
    const { gm, kai } = await openRange({ settings: { 'enemy-control': 'gm' } });
    for (const _pause of [1, 2]) await gm.must('resolve-turn', { force: true });
    expect((await kai.run('withdraw')).text).toContain('yours are closed');
  });

  it('is warned of: following a leader who is gone', async () => {
    const { gm, kai } = await openRange({ units: [DRAGON, MATE, SENTRY] });
    await gm.must('gm set', { unit: 'A1', state: 'destroyed' });
    expect((await kai.must('order', { unit: 'A2', order: 'guard me' })).text).toContain('no leader in the fight');
  });

  it('is warned of: ghosting instructions that an undo takes back', async () => {
    const { gm, kai, report, club } = await openRange();
    await report();
    await kai.must('ghost', { instructions: 'hold' });
    await gm.must('gm undo');
    expect(club.posts().map(({ text }) => text)).toContainEqual(expect.stringContaining('taken back too, for A1.'));
  });
});
