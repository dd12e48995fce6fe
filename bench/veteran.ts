// How long a veteran enemy thinks for, in battles larger than a lance's.

import { advance } from '../src/battle/advance.js';
import { type Battle, stepKey } from '../src/battle/state/state.js';
import { generateMap, MAP_KINDS } from '../src/content/maps/generator.js';
import { diceCup } from '../src/rules/dice.js';
import { computer } from '../src/tactics/computer.js';
import { LANCE_ON_LANCE, LANCES_OF_3067 } from './battles.js';
import { timed } from './duels.js';
import { percentile, report } from './measure.js';
import { linedUp } from './rounds.js';

const SIZES = [
  { lances: 1, width: 16, height: 17, goal: 1000 },
  { lances: 3, width: 32, height: 34, goal: 5000 },
];
const ROUNDS = 6;

export const run = () =>
  SIZES.map(({ lances, width, height, goal }) => {
    const times = MAP_KINDS.flatMap((kind) =>
      [LANCE_ON_LANCE, LANCES_OF_3067].flatMap((forces) => {
        const start = linedUp(generateMap(kind, 'veteran', width, height), lances, forces);
        const enemy = timed(computer);
        let battle: Battle = { ...start, rules: { ...start.rules, enemySkill: 'veteran' } };
        while (battle.phase !== 'over' && battle.round < ROUNDS)
          battle = advance(battle, {}, diceCup(kind, stepKey(battle)).dice, {
            players: computer,
            enemy: enemy.planner,
          }).battle;
        return enemy.times();
      }),
    );
    const slowest = Math.max(...times);
    return report(
      `${4 * lances} veterans on ${width}×${height}: median ${percentile(times, 0.5).toFixed(0)} ms of ${times.length} rounds, slowest ${slowest.toFixed(0)} ms`,
      `${goal / 1000} s`,
      slowest <= goal,
    );
  }).every(Boolean);
