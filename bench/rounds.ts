import { advance } from '../src/battle/advance.js';
import { placementFault } from '../src/battle/edits/setup.js';
import { type Battle, stepKey } from '../src/battle/state/state.js';
import { generateMap, MAP_KINDS } from '../src/content/maps/generator.js';
import { bundledDesign } from '../src/content/units/bundled.js';
import { allHexes, type Board, depthOf, terrainAt } from '../src/rules/board/board.js';
import { distance, hexAt } from '../src/rules/board/hex.js';
import { diceCup } from '../src/rules/dice.js';
import { nearestFoe } from '../src/rules/field.js';
import { minBy } from '../src/rules/lists.js';
import { required } from '../src/rules/result.js';
import { newMachine } from '../src/rules/units/machine.js';
import { isActive, type Side } from '../src/rules/units/unit.js';
import { battleOn, type Forces, LANCE_ON_LANCE } from './battles.js';
import { cpuTime, note, percentile, report } from './measure.js';

export const SIZES = [
  { lances: 1, width: 16, height: 17, battles: 60, goal: 15 },
  { lances: 3, width: 32, height: 34, battles: 20, goal: 120 },
  { lances: 10, width: 64, height: 68, battles: 10, goal: 1000 },
];
const ROUNDS_A_BATTLE = 4;
const LRM_RANGE = 21;

/** Two lines, 12 hexes apart across the middle of the map. */
export function linedUp(board: Board, lances: number, forces: Forces): Battle {
  const force = (side: Side) => Array.from({ length: lances }, () => forces[side]).flat();
  const machine = newMachine(required(bundledDesign('Wasp WSP-1A'), 'a mech'));
  return battleOn(board, { players: force('players'), enemy: force('enemy') }, {}, (side, index, battle) => {
    const column = Math.ceil(((index + 0.5) * board.width) / (4 * lances));
    const place = hexAt(column, Math.ceil(board.height / 2) + (side === 'players' ? 6 : -6));
    const dry = allHexes(board).filter((hex) => distance(hex, place) < 6 && depthOf(terrainAt(board, hex)) === 0);
    return {
      at: minBy(
        dry.filter((hex) => !placementFault(battle, machine, hex)),
        (hex) => distance(hex, place),
      ),
    };
  });
}

const step = (battle: Battle, seed: string) => advance(battle, {}, diceCup(seed, stepKey(battle)).dice).battle;

const allEngaged = (battle: Battle) =>
  battle.units.every((unit) => isActive(unit) && distance(unit.at, nearestFoe(battle, unit)?.at ?? 0) <= LRM_RANGE);

/** The bot keeps one object for each design. It may not have seen a board for days, so nothing is cached for that. */
const asReadAgain = (battle: Battle): Battle => ({
  ...structuredClone({ ...battle, units: [] }),
  units: battle.units.map((unit) => Object.assign(structuredClone(unit), { design: unit.design })),
});

export function timeRounds(
  { lances, width, height, battles }: (typeof SIZES)[number],
  seed: string,
  forces = LANCE_ON_LANCE,
) {
  const times: { wall: number; cpu: number }[] = [];
  for (let index = 0; index < battles; index++) {
    const kind = required(MAP_KINDS[index % MAP_KINDS.length], 'kind of map');
    let battle = step(linedUp(generateMap(kind, `${seed} ${index}`, width, height), lances, forces), seed);
    for (let round = 0; round < ROUNDS_A_BATTLE && allEngaged(battle); round++) {
      const stored = asReadAgain(battle);
      const [wall, cpu] = [performance.now(), cpuTime()];
      battle = step(stored, `${seed} ${index}`);
      times.push({ wall: performance.now() - wall, cpu: cpuTime() - cpu });
    }
  }
  return times;
}

export function run(): boolean {
  timeRounds(required(SIZES[0], 'size'), 'warm-up');
  const met = SIZES.map((size) => {
    const times = timeRounds(size, 'rounds');
    const at = (clock: 'wall' | 'cpu', part: number) =>
      percentile(
        times.map((time) => time[clock]),
        part,
      );
    const name = `${4 * size.lances} v ${4 * size.lances} on ${size.width}×${size.height}`;
    const inTime = report(
      `${name}: median ${at('wall', 0.5).toFixed(1)} ms wall`,
      `${size.goal} ms`,
      at('wall', 0.5) <= size.goal,
    );
    note(
      `${times.length} rounds; 95th percentile ${at('wall', 0.95).toFixed(1)} ms wall; median ${at('cpu', 0.5).toFixed(1)} ms CPU`,
    );
    return inTime;
  });
  return met.every(Boolean);
}
