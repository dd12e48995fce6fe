// The CPU time and bytes of each kind of picture, drawn on this thread.
import { setImmediate as pause } from 'node:timers/promises';
import { generateMap } from '../src/content/maps/generator.js';
import type { Picture } from '../src/game/message.js';
import { MAX_BOARD_SIDE } from '../src/rules/board/board.js';
import { isActive } from '../src/rules/units/unit.js';
import { render } from '../src/services/pictures/render.js';
import { battleScene, stepScene } from '../src/views/scenes.js';
import { opening } from './loadStock.js';
import { cpuTime, note, percentile, report } from './measure.js';

const BATTLES = 24;

async function measure(name: string, pictures: Picture[]): Promise<number> {
  const costs: { ms: number; kB: number }[] = [];
  // The first pass draws the sprites, as the bot's first pictures do.
  for (const picture of [...pictures, ...pictures]) {
    const before = cpuTime();
    const { data } = await render(picture);
    await pause();
    costs.push({ ms: cpuTime() - before, kB: data.length / 1000 });
  }
  const median = (of: 'ms' | 'kB') =>
    percentile(
      costs.slice(pictures.length).map((cost) => cost[of]),
      0.5,
    );
  note(`${name}: median ${median('ms').toFixed(1)} ms of CPU, ${Math.round(median('kB'))} kB`);
  return median('ms');
}

export async function run(): Promise<boolean> {
  const steps = Array.from({ length: BATTLES }, (_, index) => opening(index));
  // A unit's aim at every foe, which makes as wide a preview as there is.
  const plans = steps.map(({ battle }) => {
    const [own, ...others] = battle.units.filter(isActive);
    const foes = others.filter(({ side }) => side !== own?.side);
    const aims = own ? foes.map(({ at }) => ({ from: own.at, to: at, label: '58%' })) : [];
    return battleScene(battle, { aims, focus: aims.flatMap(({ from, to }) => [from, to]) });
  });
  const board = generateMap('town', 'drawing', MAX_BOARD_SIDE, MAX_BOARD_SIDE);
  const preview = await measure(
    'a preview',
    plans.map((scene) => ({ kind: 'preview', scene })),
  );
  const map = await measure(
    "a round's map",
    steps.map((step) => ({ kind: 'map', scene: stepScene(step) })),
  );
  await measure(
    'a sheet',
    steps.slice(0, 1).flatMap(({ battle }) => battle.units.map((unit) => ({ kind: 'sheet', unit }))),
  );
  await measure(
    `all of ${board.width}×${board.height}`,
    steps.slice(0, 3).map(({ battle }) => ({ kind: 'map', scene: battleScene(battle, { board, whole: true }) })),
  );
  return report(`a preview costs ${Math.round((100 * preview) / map)}% of a round's map`, '60%', preview <= 0.6 * map);
}
