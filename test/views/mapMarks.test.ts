import { describe, expect, it } from 'vitest';
import { newBattle } from '../../src/battle/edits/setup.js';
import { bundledDesign } from '../../src/content/units/bundled.js';
import type { MapScene } from '../../src/game/scene.js';
import { required } from '../../src/rules/result.js';
import type { Design } from '../../src/rules/units/design.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { newUnit, type Unit } from '../../src/rules/units/unit.js';
import { INK, SIDE_COLOURS, towards } from '../../src/views/canvas.js';
import { ecmMarks, networkMarks } from '../../src/views/electronics.js';
import { counterKindOf } from '../../src/views/map/counters.js';
import { cropOf, frameOf, inCrop, pixelOf } from '../../src/views/map/frame.js';
import { legendOf } from '../../src/views/map/legend.js';
import { describeMap, renderMap } from '../../src/views/map/render.js';
import { reachMarks } from '../../src/views/orders/reach.js';
import { battleScene, statusScene } from '../../src/views/scenes.js';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';
import { GUNSMITH, PROWLER } from '../support/laterDesigns.js';
import { boardOf, opened } from './pictures.js';

const unit = (id: string, name: string, at: number) =>
  newUnit(newMachine(required(bundledDesign(name), name)), {
    id,
    side: id[0] === 'A' ? 'players' : 'enemy',
    at,
    facing: 0,
  });
const battleOf = (units: Unit[], board = boardOf(16, 17)) => ({
  ...newBattle({ name: 'Marks', board }),
  units,
  phase: 'orders' as const,
  round: 1,
});
const legend = (scene: MapScene) =>
  legendOf(scene, frameOf(scene))
    .flat()
    .map(({ name }) => name);

describe('a large map', () => {
  const fight = [unit('A1', 'Griffin GRF-1N', 4040), unit('B1', 'Locust LCT-1V', 4045)];
  const sceneOf = (units: Unit[]) => statusScene({ battle: battleOf(units, boardOf(60, 60)), events: [] });

  it('is of the fight, and marks a far-off unit at its edge', async () => {
    const scene = sceneOf([...fight, unit('B2', 'Locust LCT-1V', 242)]);
    expect(cropOf(scene)).toEqual(cropOf(sceneOf(fight)));
    expect(describeMap(scene)).toContain('Beyond the edge: B2.');
    const [left, y] = [frameOf(scene).origin[0], pixelOf(frameOf(scene), 242)[1]];
    const { colourAt } = await opened(await renderMap(scene));
    expect(Array.from({ length: 90 }, (_, x) => colourAt([left + x, y]))).toContain(SIDE_COLOURS.enemy);
  });

  it('shows both sides until they meet', () => {
    const units = [unit('A1', 'Griffin GRF-1N', 3055), unit('B1', 'Locust LCT-1V', 3005)];
    expect(units.map(({ at }) => inCrop(cropOf(sceneOf(units)), at))).toEqual([true, true]);
  });

  it('takes the larger of two fights that are far apart', () => {
    const skirmish = [unit('A2', 'Wasp WSP-1A', 303), unit('B2', 'Wasp WSP-1A', 305)];
    const crop = cropOf(sceneOf([...skirmish, ...fight, unit('B3', 'Wasp WSP-1A', 4244)]));
    expect([inCrop(crop, 4040), inCrop(crop, 303)]).toEqual([true, false]);
  });
});

describe('counters', () => {
  it('tells a quad, and gives each chassis in the legend once a side', () => {
    const units = [unit('A1', 'Barghest BGS-3T', 404), unit('B1', 'Wasp WSP-1A', 808), unit('B2', 'Wasp WSP-1A', 810)];
    expect(units.map(counterKindOf)).toEqual(['quad', 'mech', 'mech']);
    expect(legend(battleScene(battleOf(units)))).toEqual(['Barghest', 'Wasp', 'Quad', 'Home edge']);
  });

  it('has a bar once it is hurt', async () => {
    const scene = battleScene(battleOf([unit('A1', 'Wasp WSP-1A', 404), unit('A2', 'Wasp WSP-1A', 808)]), {
      health: { A2: 0.4 },
    });
    const { colourAt } = await opened(await renderMap(scene));
    const bar = (hex: number, across: number) => {
      const [x, y] = pixelOf(frameOf(scene), hex);
      return colourAt([x + across, y + 22]);
    };
    expect([bar(404, -12), bar(808, -12), bar(808, 12)]).toEqual([SIDE_COLOURS.players, '#ff4d5e', INK.black]);
  });
});

describe('electronics', () => {
  const network = [
    unit('A1', 'Naginata NG-C3A', 215),
    unit('A2', 'Grand Dragon DRG-7K', 1215),
    unit('A3', 'Grand Dragon DRG-7K', 203),
  ];
  const raven = unit('B1', 'Raven RVN-3L', 602);

  it('shades the six hexes round an ECM', async () => {
    const battle = battleOf([raven]);
    const scene = battleScene(battle, ecmMarks(battle)[1]);
    const { colourAt } = await opened(await renderMap(scene));
    const ground = (hex: number) => colourAt(towards(pixelOf(frameOf(scene), hex), 90, 33));
    expect(ground(608)).not.toBe(ground(611));
    expect(ground(609)).toBe(ground(611));
    expect(describeMap(scene)).toContain('ECM, 6 hexes round: B1 at 0602.');
  });

  it('tells the links that are cut from those that work', () => {
    const battle = battleOf([...network, raven]);
    const [words, marks] = networkMarks(battle);
    expect(words).toMatch(/Cut: A1–A3\..*Linked: A1–A2\./s);
    expect(describeMap(battleScene(battle, marks))).toContain(
      'C3 links that are cut: A1 to A3. C3 links that work: A1 to A2.',
    );
    expect(legend(battleScene(battle, marks))).toEqual(expect.arrayContaining(['Enemy ECM', 'C3 link', 'Link cut']));
  });

  it('says when there is nothing to show', () => {
    const battle = battleOf([{ ...raven, shutdown: true }]);
    expect([ecmMarks(battle)[0], networkMarks(battle)[0]]).toEqual([
      'No ECM or jammer is covering any ground.',
      'There is no C3 network on the field.',
    ]);
  });
});

it('marks the hexes that only MASC reaches, and none for a mech without it', async () => {
  const { club } = await openRange({ units: [DRAGON, SENTRY] });
  const marksFor = (design: Design) => {
    const runner = newUnit(newMachine(design), { id: 'A1', side: 'players', at: 812, facing: 0 });
    const game = { ...club.game(), battle: battleOf([runner]) };
    return { ...battleScene(game.battle), ...reachMarks({ game, unit: runner })[1] };
  };
  const boosted = marksFor(GUNSMITH);
  const ahead = [806, 805, 804, 803].map((at) => boosted.highlights?.find(({ hex }) => hex === at)?.kind);
  expect(ahead).toEqual(['run', 'boost', 'boost', undefined]);
  expect(legend(boosted)).toContain('Needs a booster');
  expect(legend(marksFor(PROWLER))).not.toContain('Needs a booster');
});
