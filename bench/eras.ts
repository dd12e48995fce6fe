import { required } from '../src/rules/result.js';
import { LANCE_ON_LANCE, LANCES_OF_3067 } from './battles.js';
import { note, percentile, report } from './measure.js';
import { SIZES, timeRounds } from './rounds.js';

const BATCHES = 6;
const BATTLES_A_BATCH = 10;
const MOST_TIMES_SLOWER = 2;

/** The two eras take turns on the same maps, so that a change in the machine's load falls on both. */
export function run(): boolean {
  const size = { ...required(SIZES[0], 'size'), battles: BATTLES_A_BATCH };
  const batch = (seed: string) => ({
    early: timeRounds(size, seed, LANCE_ON_LANCE),
    late: timeRounds(size, seed, LANCES_OF_3067),
  });
  batch('warm-up');
  const batches = Array.from({ length: BATCHES }, (_, index) => batch(`eras ${index}`));
  const timesOf = (era: 'early' | 'late', clock: 'wall' | 'cpu') =>
    batches.flatMap((each) => each[era].map((time) => time[clock]));
  const compared = (clock: 'wall' | 'cpu') => {
    const [early, late] = [percentile(timesOf('early', clock), 0.5), percentile(timesOf('late', clock), 0.5)];
    return { ratio: late / early, words: `${late.toFixed(1)} ms against ${early.toFixed(1)} ms` };
  };
  const [wall, cpu] = [compared('wall'), compared('cpu')];
  const met = report(
    `4 v 4 of 3067 against 3025: median ${wall.words} wall, ${wall.ratio.toFixed(2)} times`,
    `${MOST_TIMES_SLOWER} times`,
    wall.ratio <= MOST_TIMES_SLOWER,
  );
  const rounds = `${timesOf('late', 'wall').length} and ${timesOf('early', 'wall').length} rounds`;
  note(`${rounds}; median ${cpu.words} CPU, ${cpu.ratio.toFixed(2)} times`);
  return met;
}
