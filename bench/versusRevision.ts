// The present planner, at each skill, against that of another git revision.

import { availableParallelism } from 'node:os';
import { FORECAST_ROUNDS } from '../src/battle/forecast.js';
import { type Skill, skillSchema } from '../src/rules/houseRules.js';
import { groupBy, sum } from '../src/rules/lists.js';
import { otherSide } from '../src/rules/units/unit.js';
import { createPool, type Pool } from '../src/services/workers/pool.js';
import type * as jobs from './duels.js';
import { type Duel, PAIRINGS_A_SET } from './duels.js';
import { note, type Options, percent, percentile, report, wilson } from './measure.js';
import { withRevision } from './revision.js';

const GOALS: Record<Skill, { least: number; most: number; words: string }> = {
  green: { least: 0.3, most: 0.4, words: '30 to 40%' },
  regular: { least: 0.57, most: 1, words: '57% or more' },
  veteran: { least: 0.67, most: 1, words: '67% or more' },
};
const PAIRINGS_A_JOB = 6;

function record(duels: readonly Duel[]) {
  const won = duels.filter(({ winner, side }) => winner === side).length;
  const decided = won + duels.filter(({ winner, side }) => winner === otherSide(side)).length;
  const [low, high] = wilson(won, decided);
  return {
    share: won / decided,
    words: `${percent(won, decided)} of ${decided} (${percent(low, 1)} to ${percent(high, 1)})`,
  };
}

const splitBy = (duels: readonly Duel[], keyOf: (duel: Duel) => string) =>
  [...groupBy(duels, keyOf)].map(([name, among]) => ({ name, ...record(among) }));

function judge(skill: Skill, duels: readonly Duel[]): boolean {
  const { least, most, words } = GOALS[skill];
  const all = record(duels);
  const met = [report(`${skill} wins ${all.words}`, words, all.share >= least && all.share <= most)];
  for (const { name, share, words: figure } of splitBy(duels, ({ ground }) => ground)) {
    if (skill === 'regular') met.push(report(`on ${name} maps ${figure}`, '50% or more', share >= 0.5));
    else note(`on ${name} maps ${figure}`);
  }
  for (const split of splitBy(duels, ({ era }) => `with ${era} lances`)) note(`${split.name} ${split.words}`);
  for (const split of splitBy(duels, ({ side }) => (side === 'enemy' ? 'moving first' : 'moving last')))
    note(`${split.name} ${split.words}`);

  const own = duels.flatMap(({ times }) => times.own);
  const rival = duels.flatMap(({ times }) => times.rival);
  const [mean, rivals] = [sum(own) / own.length, sum(rival) / rival.length];
  const time = `${mean.toFixed(1)} ms a round against ${rivals.toFixed(1)}: ${(mean / rivals).toFixed(2)} times`;
  const slowest = percentile(own, 1 - 1 / own.length);
  if (skill === 'regular') met.push(report(time, '1.5 times', mean <= 1.5 * rivals));
  else note(time);
  if (skill === 'veteran') met.push(report(`its slowest round ${slowest.toFixed(0)} ms`, '1 s', slowest <= 1000));
  const ended = duels.filter(({ winner }) => winner !== 'undecided').length;
  const ending = `${percent(ended, duels.length)} of ${duels.length} battles end within ${FORECAST_ROUNDS} rounds`;
  met.push(report(ending, '97% or more', ended >= 0.97 * duels.length));
  return met.every(Boolean);
}

async function play(pool: Pool<typeof jobs>, rival: string, skill: Skill, { battles, seed }: Options): Promise<Duel[]> {
  const pairings = PAIRINGS_A_SET * Math.ceil(battles / 2 / PAIRINGS_A_SET);
  const batches = Array.from({ length: pairings / PAIRINGS_A_JOB }, (_, job) =>
    Array.from({ length: PAIRINGS_A_JOB }, (_, place) => job * PAIRINGS_A_JOB + place),
  );
  return (
    await Promise.all(batches.map((batch) => pool.run('playDuels', { seed, pairings: batch, skill, rival })))
  ).flat();
}

export const versusRevision = (revision: string, options: Options) =>
  withRevision(revision, async (rival) => {
    const module = new URL('./duels.js', import.meta.url);
    const pool = createPool<typeof jobs>({ module, threads: availableParallelism(), youngMb: 64, oldMb: 1024 });
    try {
      const met: boolean[] = [];
      for (const skill of options.skill ? [options.skill] : skillSchema.options)
        met.push(judge(skill, await play(pool, rival, skill, options)));
      return met.every(Boolean);
    } finally {
      await pool.close();
    }
  });
