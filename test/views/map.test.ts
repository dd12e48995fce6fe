import { describe, expect, it } from 'vitest';
import type { MapScene } from '../../src/game/scene.js';
import type { Terrain } from '../../src/rules/board/board.js';
import type { Hex } from '../../src/rules/board/hex.js';
import { required } from '../../src/rules/result.js';
import { gap, INK, type Point, printable, SIDE_COLOURS, towards } from '../../src/views/canvas.js';
import { arrowsOf } from '../../src/views/map/arrows.js';
import { cropOf, frameOf, inCrop, pixelOf } from '../../src/views/map/frame.js';
import { legendOf } from '../../src/views/map/legend.js';
import { pointOn } from '../../src/views/map/lines.js';
import { describeMap, renderMap } from '../../src/views/map/render.js';
import { Spacing, spreadOut } from '../../src/views/map/spacing.js';
import { boardOf, DESIGNS, opened, posted } from './pictures.js';

const GRASS = '#a3b58a';

const sceneOf = (more: Partial<MapScene> = {}): MapScene => ({
  title: 'Heron Ford',
  subtitle: 'Round 4',
  board: boardOf(16, 17),
  units: [],
  ...more,
});

async function drawn(more: Partial<MapScene>) {
  const scene = sceneOf(more);
  const picture = await opened(await renderMap(scene));
  const near = (hex: Hex, bearing: number, length: number) =>
    picture.colourAt(towards(pixelOf(frameOf(scene), hex), bearing, length));
  return { ...picture, near };
}

describe('terrain', () => {
  it.each<[string, Partial<Terrain>, string]>([
    ['clear ground', {}, GRASS],
    ['level 1', { level: 1 }, '#cbc99b'],
    ['level 2', { level: 2 }, '#e6d8ab'],
    ['level 3', { level: 3 }, '#fbf0d4'],
    ['shallow water', { water: 1 }, '#7db3c3'],
    ['deep water', { water: 2 }, '#3f7a98'],
  ])('colours %s', async (_, terrain, colour) => {
    const { near } = await drawn({ board: boardOf(16, 17, { 806: terrain }) });
    expect([near(806, 90, 33), near(808, 90, 33)]).toEqual([colour, GRASS]);
  });

  it('draws no two terrains alike', async () => {
    // biome-ignore format: a list
    const terrains: Partial<Terrain>[] = [
      {}, { level: -1 }, { level: -9 }, { level: 40 }, { woods: 1 }, { woods: 2 }, { rough: true }, { rubble: true },
      { water: 0 }, { water: 7 }, { paved: true }, { road: 0 }, { road: 9 }, { road: 18 }, { road: 9, bridge: true },
      { building: { height: 1, cf: 15 } }, { building: { height: 8, cf: 90 } }, { impassable: true },
    ];
    const pictures = await Promise.all(
      terrains.map((terrain) => renderMap(sceneOf({ board: boardOf(3, 3, { 202: terrain }) }))),
    );
    const middles = await Promise.all(
      pictures.map(async (png) => {
        const { colourAt } = await opened(png);
        const centre = pixelOf(frameOf(sceneOf({ board: boardOf(3, 3) })), 202);
        return Array.from({ length: 48 }, (_, spot) => colourAt(towards(centre, spot * 37, spot))).join();
      }),
    );
    expect(new Set(middles).size).toBe(terrains.length);
  });

  it('runs a road out by its exits only', async () => {
    const { near } = await drawn({ board: boardOf(16, 17, { 806: { road: 0b010010 } }) });
    expect([near(806, 72, 32), near(806, 252, 32)]).toEqual(['#c9cbca', '#c9cbca']);
    expect([near(806, 120, 32), near(806, 300, 32)]).toEqual([GRASS, GRASS]);
  });
});

describe('units', () => {
  it('tells the sides by shape as well as colour', async () => {
    const { near } = await drawn({ units: [posted('A1', 404), posted('B1', 1010)] });
    expect([near(404, 180, 22), near(1010, 180, 22)]).toEqual([SIDE_COLOURS.players, SIDE_COLOURS.enemy]);
    expect(near(1010, 135, 35)).toBe(SIDE_COLOURS.enemy);
    expect(near(404, 135, 35)).not.toBe(SIDE_COLOURS.players);
  });

  it.each([0, 1, 2, 3, 4, 5] as const)('points the nose at facing %i', async (facing) => {
    const { near } = await drawn({ units: [posted('A1', 808, { facing })] });
    expect(near(808, facing * 60, 48)).toBe(INK.white);
    expect(near(808, facing * 60 + 180, 48)).not.toBe(INK.white);
  });

  it('gives infantry no facing', async () => {
    const facing = (way: 0 | 2) => renderMap(sceneOf({ units: [posted('A1', 808, { facing: way }, DESIGNS.platoon)] }));
    expect((await facing(0)).equals(await facing(2))).toBe(true);
  });

  it.each([
    ['destroyed', true],
    ['ejected', true],
    ['surrendered', true],
    ['withdrawn', false],
    ['fled', false],
  ] as const)('leaves a wreck for a unit that is %s: %s', async (fate, wreck) => {
    const { near } = await drawn({ units: [posted('B1', 808, { fate })] });
    expect(near(808, 180, 16)).toBe(wreck ? '#3a3e46' : GRASS);
  });

  it('parts counters that stand nose to nose, and leaves the rest where they are', () => {
    const places = spreadOut([
      { hex: 505, at: [0, 0], facing: 3 },
      { hex: 506, at: [0, 84], facing: 0 },
      { hex: 905, at: [288, 0], facing: 0 },
      { hex: 906, at: [288, 84], facing: 3 },
    ]);
    expect(gap(required(places.get(505), 'A'), required(places.get(506), 'B'))).toBeCloseTo(108);
    expect([places.get(905), places.get(906)]).toEqual([
      [288, 0],
      [288, 84],
    ]);
  });
});

describe('shots', () => {
  const arrows = (shots: MapScene['shots']) => arrowsOf(sceneOf({ shots }), (hex) => pixelOf(frameOf(sceneOf()), hex));

  it.each([506, 605, 507, 512, 1409])('keeps fire both ways between 0505 and %i apart', (hex) => {
    const [out, back] = arrows([
      { from: 505, to: hex, damage: 5 },
      { from: hex, to: 505, damage: 8 },
    ]).map(({ curve }) => Array.from({ length: 101 }, (_, step) => pointOn(curve, step / 100)));
    const gaps = required(out, 'arrow').flatMap((a) => required(back, 'arrow').map((b) => gap(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  });

  it('adds up a volley, which misses only if all of it does', () => {
    const volley = (...damages: (number | null)[]) =>
      arrows(damages.map((damage) => ({ from: 505, to: 909, damage }))).map(({ kind, tag }) => [kind, tag?.text]);
    expect(volley(5, null, 10)).toEqual([['hit', '−15']]);
    expect(volley(null, null)).toEqual([['miss', undefined]]);
  });

  it('moves a label off another, and keeps it in the picture', () => {
    const spacing = new Spacing({ centre: [200, 200], size: [400, 400] });
    const spots = [0, 100, 130, 200].map((x): Point => [x, 100]);
    expect([spacing.claim(spots, [60, 40]), spacing.claim(spots, [60, 40])]).toEqual([spots[1], spots[3]]);
  });

  it('draws a hit in red', async () => {
    const { near } = await drawn({ shots: [{ from: 803, to: 813, damage: 5 }] });
    expect(near(806, 0, 0)).toBe(INK.hit);
  });
});

describe('large boards', () => {
  const board = boardOf(99, 99);
  const units = [posted('A1', 5050), posted('B1', 5554), posted('B2', 202, { fate: 'fled' })];

  it('crops to the action, to the focus, or not at all', () => {
    expect(cropOf(sceneOf({ board, units }))).toEqual({ left: 45, right: 60, top: 44, bottom: 60 });
    expect(cropOf(sceneOf({ board, units, focus: [9901] }))).toEqual({ left: 84, right: 99, top: 1, bottom: 17 });
    expect(cropOf(sceneOf({ board, units, whole: true }))).toEqual({ left: 1, right: 99, top: 1, bottom: 99 });
  });

  it('shows the right ground in a crop', async () => {
    const { near, width } = await drawn({ board: boardOf(99, 99, { 4847: { water: 2 } }), units, focus: [5151] });
    expect([width, near(4847, 90, 33), near(5050, 180, 22)]).toEqual([1272, '#3f7a98', SIDE_COLOURS.players]);
  });

  it.each([
    [1, 1],
    [99, 1],
    [1, 99],
    [32, 34],
    [48, 51],
    [99, 99],
  ])('fits the whole of %i by %i in a picture of modest size', { tags: 'long' }, async (columns, rows) => {
    const corner = posted('B1', columns * 100 + rows);
    const { width, height, count } = await drawn({ board: boardOf(columns, rows), units: [corner], whole: true });
    expect(width).toBeGreaterThanOrEqual(1272);
    expect(width * height).toBeLessThan(6.5e6);
    const sideKey = (await drawn({ board: boardOf(columns, rows), whole: true })).count(SIDE_COLOURS.enemy);
    expect(count(SIDE_COLOURS.enemy) - sideKey).toBeGreaterThan(200);
  });
});

describe('the legend', () => {
  const names = (more: Partial<MapScene>) =>
    legendOf(sceneOf(more), frameOf(sceneOf(more)))
      .flat()
      .map(({ name }) => name);

  it('lists only what is in the picture', () => {
    expect(names({ units: [posted('A1', 505)] })).toEqual(['Drover']);
    expect(
      names({
        board: boardOf(60, 60, { 303: { woods: 2 }, 606: { level: 2 }, 5050: { water: 1 } }),
        units: [posted('A1', 505, { prone: true }), posted('B1', 909, {}, DESIGNS.tank)],
        trails: [{ side: 'enemy', mode: 'run', hexes: [910, 909] }],
        shots: [{ from: 909, to: 505, damage: null }],
      }),
    ).toEqual(['Drover', 'Badger Tank', 'Heavy woods', '2+ levels', 'Run', 'Miss', 'Vehicle', 'Prone']);
  });
});

describe('the title', () => {
  it('drops what the font lacks', () => {
    expect(printable('Łódź 戦い 🔥\nridge\u202e')).toBe('Łódź ridge');
  });

  it('stays clear of the key to the sides, however long', async () => {
    const { colourAt } = await drawn({ title: 'W'.repeat(300), subtitle: 'M'.repeat(300) });
    const strip = Array.from({ length: 160 * 8 }, (_, spot) => colourAt([802 + (spot % 8), Math.floor(spot / 8)]));
    expect(new Set(strip)).toEqual(new Set([INK.panel]));
  });
});

describe('alt text', () => {
  it('tells who is where, and who shot whom', () => {
    const units = [
      posted('A1', 505, { facing: 2, prone: true }),
      posted('B1', 909, {}, DESIGNS.platoon),
      posted('B2', 303, { fate: 'destroyed' }),
    ];
    expect(describeMap(sceneOf({ units, shots: [{ from: 505, to: 303, damage: 10 }] }))).toBe(
      'Map: Heron Ford, Round 4. 16 by 17 hexes. Players: A1 Drover DRV-2 at 0505, facing SE, prone. ' +
        'Enemy: B1 Foot Platoon (Rifle) at 0909. Fire: A1 hit B2 for 10. Wrecks: B2 0303.',
    );
  });

  it('stays within 1,024 characters, giving up detail before units', () => {
    const crowd = (length: number) => Array.from({ length }, (_, index) => posted(`B${index + 1}`, 101 + index * 100));
    const text = (length: number) =>
      describeMap(sceneOf({ title: 'x'.repeat(2000), board: boardOf(99, 9), units: crowd(length) }));
    expect(text(60)).toContain('B60 6001');
    expect(text(99)).toHaveLength(1024);
  });
});

describe('a close-up', () => {
  const closeUp = (focus: Hex[], board = boardOf(16, 17)) => sceneOf({ board, focus, closeUp: true });

  it('shows a margin round its focus, and no less than 12 by 9 hexes', () => {
    expect(cropOf(closeUp([808, 806]))).toEqual({ left: 3, right: 14, top: 3, bottom: 11 });
    expect(cropOf(closeUp([314, 1304]))).toEqual({ left: 1, right: 15, top: 2, bottom: 16 });
  });

  it.each<[number, number, Hex[]]>([
    [1, 1, [101]],
    [16, 17, [101]],
    [16, 17, [101, 1617]],
    [5, 40, [340, 320]],
    [99, 99, [9999]],
    [99, 99, [2020, 4830]],
    [99, 99, [101, 9999]],
  ])('of %i by %i keeps %j in view, with hexes no smaller on a phone than a map has them', (columns, rows, focus) => {
    const scene = closeUp(focus, boardOf(columns, rows));
    const [near, far] = [frameOf(scene), frameOf({ ...scene, closeUp: false })];
    expect(focus.filter((hex) => !inCrop(near.crop, hex))).toEqual([]);
    expect(near.scale / near.width).toBeGreaterThanOrEqual(0.99 * (far.scale / far.width));
  });

  it('shows the right ground, and leaves out units that are far off', async () => {
    const units = [posted('A1', 808), posted('B1', 817)];
    const { near, count } = await drawn({ ...closeUp([808], boardOf(16, 17, { 606: { water: 2 } })), units });
    expect([near(606, 90, 22), near(808, 180, 15)]).toEqual(['#3f7a98', SIDE_COLOURS.players]);
    expect(count(SIDE_COLOURS.enemy)).toBe((await drawn(closeUp([808]))).count(SIDE_COLOURS.enemy));
  });
});

describe('the shared canvas', () => {
  it('gives each of many maps at once its own picture', { tags: 'long' }, async () => {
    const scenes = Array.from({ length: 12 }, (_, index) =>
      sceneOf({
        board: boardOf(16, 17, { [105 + index * 100]: { water: 1 } }),
        units: [posted('A1', 110 + index * 100)],
      }),
    );
    const together = await Promise.all(scenes.map((scene) => renderMap(scene)));
    for (const [index, scene] of scenes.entries()) expect(together[index]?.equals(await renderMap(scene))).toBe(true);
    expect(new Set(together.map((png) => png.toString('base64'))).size).toBe(12);
  });
});
