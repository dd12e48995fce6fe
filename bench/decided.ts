import { FORECAST_ROUNDS, playOut } from '../src/battle/forecast.js';
import { battleOn, COMBINED_ARMS, LANCE_ON_LANCE, mapsFor } from './battles.js';
import { percent, percentile, report } from './measure.js';

const BATTLES_A_MAP = 20;

const TRIALS = [
  ['4 v 4', LANCE_ON_LANCE, true],
  ['4 v 4, no Discipline or Morale', LANCE_ON_LANCE, false],
  ['combined arms', COMBINED_ARMS, true],
] as const;

export function run(): boolean {
  const boards = mapsFor(4);
  const met = TRIALS.map(([name, forces, commandRolls]) => {
    const summaries = boards.flatMap((board, map) => {
      const battle = battleOn(board, forces, { commandRolls });
      return Array.from({ length: BATTLES_A_MAP }, (_, index) => playOut(battle, `decided ${map} ${index}`));
    });
    const decided = summaries.filter(({ winner }) => winner !== 'undecided').length;
    const median = percentile(
      summaries.map(({ rounds }) => rounds),
      0.5,
    );
    return report(
      `${name}: ${percent(decided, summaries.length)} of ${summaries.length} battles on ${boards.length} maps end within ${FORECAST_ROUNDS} rounds, median ${median}`,
      '97% or more',
      decided >= 0.97 * summaries.length,
    );
  });
  return met.every(Boolean);
}
