import { expect, it } from 'vitest';
import type { BattleEvent } from '../../src/battle/state/events.js';
import { detailLines } from '../../src/views/report/details.js';
import { isBusy, statusScene, stepScene } from '../../src/views/scenes.js';
import { openRange } from '../support/battles.js';

const shot = (unit: string, number = 7): BattleEvent => ({
  type: 'attack',
  kind: 'direct',
  unit,
  target: 'B1',
  weapon: 'PPC',
  from: 812,
  to: 805,
  modifiers: [{ reason: 'gunnery', value: number }],
  number,
  roll: 8,
  hit: true,
});

it('tells a kill after the rest of its blow, and later hits as wasted', async () => {
  const { battle } = (await openRange()).club.game();
  const lines = detailLines(battle, [
    shot('A1'),
    { type: 'out', unit: 'B1', fate: 'destroyed', cause: 'ammo-explosion', by: 'A1' },
    { type: 'wounded', unit: 'B1', hits: 1, cause: 'ammo-explosion' },
    shot('A2', -1),
  ]);
  expect(lines.filter((line) => !line.includes('→ **B1'))).toEqual([
    '✅ PPC 7+, rolled 8 → **pilot wounded** (1 hit)',
    expect.stringMatching(/^💀 .*Hunchback.* is destroyed$/u),
    '✅ PPC automatic (−1), rolled 8, on the wreck',
  ]);
});

it('keeps the arrows of a busy round off the map that players plan on', async () => {
  const { battle } = (await openRange()).club.game();
  const events = Array.from({ length: 9 }, (_, index) => shot(`A${index + 1}`));
  expect([isBusy(events.slice(1)), isBusy(events)]).toEqual([false, true]);
  expect(statusScene({ battle, events: events.slice(1) }).shots).toHaveLength(8);
  expect(statusScene({ battle, events }).shots).toBeUndefined();
  expect(stepScene({ battle, events }).shots).toHaveLength(9);
});
