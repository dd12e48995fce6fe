import { loadImage } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { newBattle } from '../../src/battle/edits/setup.js';
import type { BattleEvent, EventOf } from '../../src/battle/state/events.js';
import { sum } from '../../src/rules/lists.js';
import type { Unit } from '../../src/rules/units/unit.js';
import { frameOf } from '../../src/views/map/frame.js';
import { describeReplay } from '../../src/views/replay/captions.js';
import { startFilm } from '../../src/views/replay/film.js';
import { renderReplay } from '../../src/views/replay/render.js';
import { type Cel, storyboardOf } from '../../src/views/replay/storyboard.js';
import { reportScene } from '../../src/views/scenes.js';
import { boardOf, opened, posted } from './pictures.js';

const step = (name: EventOf<'step'>['step']): BattleEvent => ({ type: 'step', step: name, round: 3 });
const moved = (unit: string, ...path: number[]): BattleEvent => ({
  type: 'moved',
  unit,
  mode: 'walk',
  path,
  facing: 0,
  mp: 2,
  hexes: 2,
});

function shot(from: Unit, to: Unit, points: number, kind: 'direct' | 'melee' = 'direct'): BattleEvent[] {
  const attack = { unit: from.id, target: to.id, from: from.at, to: to.at, weapon: 'PPC', kind };
  const roll: BattleEvent = {
    type: 'attack',
    ...attack,
    modifiers: [],
    number: 7,
    roll: points ? 9 : 3,
    hit: points > 0,
  };
  return points ? [roll, { type: 'damage', unit: to.id, location: 'CT', points, structure: 0 }] : [roll];
}

function replayOf(before: Unit[], after: Unit[], events: BattleEvent[], board = boardOf(16, 17)) {
  const battle = { ...newBattle({ name: 'Heron Ford', board }), units: after };
  return { before, events, scene: reportScene({ battle, events }) };
}

function skirmish() {
  const [a1, b1, b2] = [posted('A1', 808), posted('B1', 805), posted('B2', 1005)];
  const events: BattleEvent[] = [
    step('movement'),
    moved('A1', 810, 809, 808),
    step('fire'),
    ...shot(a1, b1, 10),
    ...shot(a1, b1, 5),
    { type: 'out', unit: 'B1', fate: 'destroyed', cause: 'heat', by: 'A1' },
    ...shot(b1, a1, 20),
    ...shot(b2, a1, 0),
    { type: 'fell', unit: 'A1', at: 808, levels: 0, facing: 2, points: 6 },
    { type: 'damage', unit: 'A1', location: 'CT', points: 6, structure: 0 },
    step('enemy move'),
    moved('B2', 1005, 1006, 1007),
  ];
  const after: Unit[] = [
    { ...a1, prone: true, facing: 2 },
    { ...b1, fate: 'destroyed' },
    { ...b2, at: 1007 },
  ];
  return replayOf([{ ...a1, at: 810 }, b1, b2], after, events);
}

const lengthOf = (cels: Cel[]) => sum(cels.map(({ ms }) => ms));

it('shows the moves, each unit firing in turn, who dropped, and the enemy moving, then rests', () => {
  const cels = storyboardOf(skirmish());
  expect([...new Set(cels.map(({ scene }) => scene.title.replace(/ .* fires/, ' fires')))]).toEqual([
    'Round 3',
    'The players move',
    'A1 fires',
    'B1 fires',
    'B2 fires',
    'B1 is destroyed',
    'The enemy moves',
    'After round 3',
  ]);
  expect(cels[0]?.scene.units.map(({ at }) => at)).toEqual([810, 805, 1005]);
  expect(cels.at(-1)).toMatchObject({ ms: 2500, scene: { tolls: { A1: 26, B1: 15 } } });
});

it('leaves a doomed unit standing until it has fired', () => {
  const cels = storyboardOf(skirmish());
  const firing = cels.find(({ scene }) => scene.shots?.[0]?.from === 805);
  expect(firing?.scene.units).toMatchObject([{ prone: false }, { fate: null }, {}]);
  expect(firing?.scene.shots).toEqual([{ from: 805, to: 808, damage: 20 }]);
  expect(cels.find(({ scene }) => scene.title === 'B1 is destroyed')?.scene).toMatchObject({
    subtitle: 'A1 falls',
    units: [{ prone: true }, { fate: 'destroyed' }, { at: 1005 }],
  });
});

it('tells the same in its alt text', () => {
  expect(describeReplay(skirmish())).toBe(
    'Replay: Heron Ford, Round 3. The players move. A1 hits B1 for 15. B1 hits A1 for 20. B2 misses A1. B1 is destroyed, A1 falls. The enemy moves.',
  );
});

it('is a GIF as wide as its frame', async () => {
  const replay = skirmish();
  const gif = await renderReplay(replay);
  expect(gif.toString('latin1', 0, 6)).toBe('GIF89a');
  expect((await loadImage(gif)).width).toBe(frameOf(replay.scene).width);
});

it('keeps a small patch of colour exactly, among more colours than a GIF holds', async () => {
  const rgba = new Uint8ClampedArray(4 * 200 * 200);
  for (let at = 0; at < 200 * 200; at++)
    rgba.set(at < 20 ? [0x3d, 0xdc, 0x6e, 255] : [at % 200, 0, Math.floor(at / 200), 255], 4 * at);
  const film = startFilm(200, 200);
  film.add(rgba, 100);
  expect((await opened(film.finish())).colourAt([10, 0])).toBe('#3ddc6e');
});

it.each([
  [4, 12_000],
  [12, 20_000],
  [60, 20_000],
])('keeps every shot and kick of %i a side within %i ms, and a bounded picture', (each, longest) => {
  const pairs = Array.from({ length: each }, (_, index) => {
    const column = 100 * (index + 5);
    return [posted(`A${index + 1}`, column + 50), posted(`B${index + 1}`, column + 49)] as const;
  });
  const attacks = (kind: 'direct' | 'melee') =>
    pairs.flatMap(([a, b]) => [...shot(a, b, 5, kind), ...shot(b, a, 5, kind)]);
  const events = [step('fire'), ...attacks('direct'), step('melee'), ...attacks('melee')];
  const replay = replayOf(pairs.flat(), pairs.flat(), events, boardOf(99, 99));
  const cels = storyboardOf(replay);
  expect(lengthOf(cels)).toBeLessThanOrEqual(longest);
  expect(cels.length).toBeLessThan(60);
  expect(cels.flatMap(({ scene }) => scene.shots ?? [])).toHaveLength(4 * each);
  expect(frameOf(replay.scene).width).toBeLessThan(900);
  expect(describeReplay(replay).length).toBeLessThanOrEqual(1024);
});
