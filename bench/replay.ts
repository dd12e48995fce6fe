// The length, bytes and CPU time of rounds' replays, drawn on this thread.
import type { Battle } from '../src/battle/state/state.js';
import { generateMap, MAP_KINDS } from '../src/content/maps/generator.js';
import { hexAt } from '../src/rules/board/hex.js';
import { sum } from '../src/rules/lists.js';
import { render } from '../src/services/pictures/render.js';
import { runStep } from '../src/services/workers/stepper.js';
import { storyboardOf } from '../src/views/replay/storyboard.js';
import { reportScene } from '../src/views/scenes.js';
import { battleOn, LANCE_ON_LANCE } from './battles.js';
import { cpuTime, note, percentile, report } from './measure.js';

interface Cost {
  seconds: number;
  kB: number;
  cpuMs: number;
}

async function costsOf(start: Battle, rounds: number): Promise<Cost[]> {
  const costs: Cost[] = [];
  for (let battle = start; battle.round <= rounds && battle.phase !== 'over'; ) {
    const step = runStep({ battle, orders: {}, seed: 'replay', retakes: {} });
    const began = cpuTime();
    const replay = { before: battle.units, events: step.events, scene: reportScene(step) };
    const { data } = await render({ kind: 'replay', replay });
    const cpuMs = cpuTime() - began;
    costs.push({ seconds: sum(storyboardOf(replay).map(({ ms }) => ms)) / 1000, kB: data.length / 1000, cpuMs });
    battle = step.battle;
  }
  return costs;
}

function worstOf(name: string, costs: Cost[]): Cost {
  const all = (of: keyof Cost) => costs.map((cost) => cost[of]);
  const figures = (pick: (values: number[]) => number): Cost => ({
    seconds: pick(all('seconds')),
    kB: Math.round(pick(all('kB'))),
    cpuMs: Math.round(pick(all('cpuMs'))),
  });
  const words = ({ seconds, kB, cpuMs }: Cost) => `${seconds.toFixed(1)} s, ${kB} kB, ${cpuMs} ms of CPU`;
  const [median, worst] = [figures((values) => percentile(values, 0.5)), figures((values) => Math.max(...values))];
  note(`${name}, ${costs.length} rounds: median ${words(median)}; at most ${words(worst)}`);
  return worst;
}

/** The lances repeated, in two lines 12 hexes apart. */
function linedUp(lances: number, side: number): Battle {
  const repeated = (names: readonly string[]) => Array.from({ length: lances }, () => names).flat();
  const forces = { players: repeated(LANCE_ON_LANCE.players), enemy: repeated(LANCE_ON_LANCE.enemy) };
  const battle = battleOn(generateMap('town', 'replay', side, side), forces);
  const units = battle.units.map((unit, index) => {
    const column = Math.floor(side / 2) - 2 * lances + (index % (4 * lances));
    return { ...unit, at: hexAt(column, Math.floor(side / 2) + (unit.side === 'players' ? 6 : -6)) };
  });
  return { ...battle, units };
}

export async function run(): Promise<boolean> {
  const costs: Cost[] = [];
  for (const kind of MAP_KINDS)
    costs.push(...(await costsOf(battleOn(generateMap(kind, 'replay'), LANCE_ON_LANCE), 6)));
  const { seconds, kB, cpuMs } = worstOf('4 v 4', costs);
  worstOf('12 v 12', await costsOf(linedUp(3, 34), 3));
  worstOf('60 v 60', await costsOf(linedUp(15, 99), 2));
  return [
    report(`the longest 4 v 4 replay lasts ${seconds.toFixed(1)} s`, '12 s', seconds <= 12),
    report(`the largest is ${kB} kB`, '2 MB', kB <= 2000),
    report(`the costliest takes ${cpuMs} ms of CPU`, '1.5 s', cpuMs <= 1500),
  ].every(Boolean);
}
