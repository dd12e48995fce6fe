import { describe, expect, it } from 'vitest';
import { commanderOf } from '../../src/battle/state/state.js';
import { unitOf } from '../../src/rules/field.js';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';
import { controlsOf } from '../support/club.js';
import { sheetOf } from '../support/machines.js';

const MATE = { side: 'players', unit: 'Griffin GRF-1N', at: '0612', player: 'kai', pilot: 'Okafor' };
const withMate = (mate = {}) => openRange({ units: [DRAGON, { ...MATE, ...mate }, SENTRY] });

describe('lance mates', () => {
  it('shows the reading of plain words before it counts, and the unit then follows it', async () => {
    const { club, kai, report } = await withMate();
    const { text } = await kai.must('order', { unit: 'okafor', order: 'fall back to 0614' });
    expect(text).toContain('Advance to 0614, then Hold');
    expect(commanderOf(club.game().battle, 'A2').order).toEqual({ order: 'oppose' });
    await report();
    expect(unitOf(club.game().battle, 'A2').at).toBe(614);
  });

  it('offers the four orders for words that it cannot read', async () => {
    const { club, kai } = await withMate();
    const reply = await kai.run('order', { unit: 'A2', order: 'make me a sandwich', target: 'B1' });
    expect(controlsOf(reply).map((control) => control.type === 2 && control.label)).toEqual([
      'Assault',
      'Oppose',
      'Hold',
      'Advance',
    ]);
    expect(club.game().orders).toEqual({});
    await kai.click(reply, 'Assault');
    expect(club.game().orders.A2?.standing).toEqual({ order: 'assault', target: 'B1' });
  });

  it('asks once to confirm the choice that a first order makes, then locks it', async () => {
    const { kai } = await withMate();
    const first = await kai.must('move', { unit: 'A2', path: 'F' });
    expect(first.text).toContain('This first order picks **Specific Orders**');
    expect((await kai.must('move', { unit: 'A2', path: 'FF' })).text).not.toContain('first order');
    await kai.click(first, 'Confirm');
    expect((await kai.run('lance', { mode: 'general' })).text).toContain('under Specific Orders for this whole battle');
    expect((await kai.run('order', { unit: 'A2', order: 'hold' })).refused).toBe(true);
  });

  it('lets a player switch before confirming, and locks the choice with the round', async () => {
    const { club, kai, report } = await withMate();
    await kai.must('move', { unit: 'A2', path: 'F' });
    await kai.click(await kai.run('order', { unit: 'A2', order: 'hold' }), 'Switch to General');
    expect(club.game().orders.A2?.move).toBeUndefined();
    await report();
    expect((await kai.run('move', { unit: 'A2', path: 'F' })).text).toContain(
      'under General Orders for the whole battle',
    );
  });

  it('gives a mercenary only General Orders', async () => {
    const { kai } = await withMate({ role: 'mercenary' });
    await kai.must('lance', { mode: 'specific' });
    expect((await kai.run('move', { unit: 'A2', path: 'F' })).text).toContain('takes only General Orders');
    await kai.must('order', { unit: 'A2', order: 'hold' });
  });

  it('gives an auxiliary unit one order', async () => {
    const { club, kai, report } = await withMate({ unit: 'Vedette Medium Tank', count: 3 });
    await kai.must('order', { unit: 'A3', order: 'hold' });
    await report();
    expect(['A2', 'A3', 'A4'].map((id) => commanderOf(club.game().battle, id).order.order)).toEqual([
      'hold',
      'hold',
      'hold',
    ]);
  });

  it('tells disobedience as a story with the dice beside it', async () => {
    const units = [DRAGON, { ...MATE, nature: 'brash', discipline: 3 }, { ...SENTRY, discipline: 11 }];
    const { kai, report } = await openRange({ units, settings: { 'command-rolls': true } });
    await kai.must('order', { unit: 'A2', order: 'hold' });
    expect((await report()) + (await report())).toMatch(
      /\*\*A2 Okafor\*\* \(Brash\) ignores Hold, \d+ against 3, and rushes at B1 Hunchback\./,
    );
  });

  it("warns a robot's owner away from a jammer, and then takes no orders for the robot", async () => {
    const units = [
      { ...DRAGON, modules: 'controller' },
      { ...MATE, robot: true },
      { ...SENTRY, modules: 'jammer' },
    ];
    const { kai, report } = await openRange({ units });
    await kai.must('order', { unit: 'A2', order: 'assault', backup: 'hold' });
    expect((await kai.must('move', { path: 'F' })).text).toContain('you lose your robots');
    expect(await report()).toContain("its owner's Controller is jammed");
    expect((await kai.run('order', { unit: 'A2', order: 'assault' })).text).toContain('follows its back-up order');
  });

  it("runs a silent player's mech by their ghosting instructions", async () => {
    const { club, kai, report } = await openRange({ units: [DRAGON, SENTRY] });
    await kai.must('ghost', { instructions: 'stay put, save the LRM ammo' });
    const text = await report();
    expect(text).toContain('is ghosted: Hold');
    expect(text).toMatch(/PPC \d+\+/);
    expect(sheetOf(unitOf(club.game().battle, 'A1'))).toMatchObject({ at: 812, ammo: [12, 12] });
  });
});

describe("the GM's hand on the enemy", () => {
  it('pauses for shots and for moves under enemy-control: gm', async () => {
    const { club, gm, kai, report } = await openRange({
      units: [DRAGON, SENTRY],
      settings: { 'enemy-control': 'gm', 'command-rolls': false },
    });
    await gm.must('move', { unit: 'B1', path: 'FF' });
    await report();
    await kai.must('fire', { target: 'B1', weapons: 'PPC' });
    await report();
    expect(club.game().battle.phase).toBe('enemy-fire');
    expect((await kai.run('fire', { target: 'none' })).text).toContain("The GM is giving the enemy's orders");
    await gm.must('fire', { unit: 'B1', target: 'A1', weapons: 'AC/20' });
    expect(await report()).toMatch(/PPC 4\+[\s\S]*AC\/20 7\+/);
    expect(club.game().battle).toMatchObject({ phase: 'enemy-move', units: [{}, { at: 807 }] });
  });

  it('calls shots at a waiting BOSS provisional', async () => {
    const { kai, opening } = await openRange({ units: [DRAGON, { ...SENTRY, boss: true, tactics: 12 }] });
    expect(opening.at(-1)?.text).toContain('won initiative, and moves after the players');
    expect((await kai.must('fire', { target: 'B1' })).text).toContain('**provisional**');
  });
});
