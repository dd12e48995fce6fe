import { availableParallelism } from 'node:os';
import { mil } from '../src/campaign/money.js';
import { groupBy, sum } from '../src/rules/lists.js';
import { createPool } from '../src/services/workers/pool.js';
import type * as jobs from './careers.js';
import type { Career, Fought } from './careers.js';
import { note, type Options, percent, percentile, report } from './measure.js';

const mean = (values: readonly number[]) => sum(values) / values.length;
const shareOf = <T>(items: readonly T[], counts: (item: T) => boolean) =>
  percent(items.filter(counts).length, items.length);

/** What hiring added to the company's worth, and half the width of its 95% interval. */
function gainIn(missions: readonly Fought[]) {
  const gains = missions.flatMap(({ help }) => help?.gain ?? []);
  const gain = mean(gains);
  const margin = 1.96 * Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / gains.length);
  const shown = (amount: number) => mil(100 * Math.round(amount / 100));
  return { gain, words: `${shown(gain)} ± ${shown(margin)} in ${gains.length}` };
}

function describe(careers: readonly Career[], missions: readonly Fought[]): void {
  const wonAlone = ({ won, help }: Fought) => help?.wonWithout ?? won;
  const against = (some: readonly Fought[]) =>
    `${some.length} missions, forecast ${percent(mean(some.map(({ odds }) => odds)), 1)}, won unhelped ${shareOf(some, wonAlone)}`;
  note(`all: ${against(missions)}`);
  for (const [kind, some] of groupBy(missions, ({ kind }) => kind)) {
    const median = (of: 'ratio' | 'rounds') =>
      percentile(
        some.map((each) => each[of]),
        0.5,
      );
    note(
      `${kind}: ${against(some)}; median ${median('rounds')} rounds, against ${median('ratio').toFixed(2)} times the strength`,
    );
  }
  const helps = missions.flatMap(({ help }) => help ?? []);
  note(
    `with a band: forecast ${percent(mean(helps.map(({ odds }) => odds)), 1)}, won ${shareOf(helps, ({ won }) => won)}`,
  );
  note(
    `short-handed in ${shareOf(missions, ({ isShortHanded }) => isShortHanded)} of missions, and hired in ${shareOf(missions, ({ hired }) => hired)}`,
  );
  const lessons = careers.flatMap(({ firstLesson }) => firstLesson ?? []);
  note(
    `a first lesson after a median of ${percentile(lessons, 0.5)} missions; Gunnery 3 in ${shareOf(careers, ({ bestGunnery }) => bestGunnery <= 3)} of companies, and 2 in ${shareOf(careers, ({ bestGunnery }) => bestGunnery <= 2)}`,
  );
  note(`a BOSS came back to fight ${shareOf(careers, ({ rematches }) => rematches > 0)} of companies`);
}

function judge(careers: readonly Career[]): boolean {
  const missions = careers.flatMap((career) => career.missions);
  const won = missions.filter((each) => each.won).length / missions.length;
  const broke = careers.filter(({ isBroke }) => isBroke).length / careers.length;
  const growths = careers.map((career) => career.growth);
  const [low, growth = 0, high] = [0.1, 0.5, 0.9].map((part) => percentile(growths, part));
  const [pressed, easy] = [
    gainIn(missions.filter(({ isShortHanded }) => isShortHanded)),
    gainIn(missions.filter(({ isShortHanded }) => !isShortHanded)),
  ];
  const times = missions.map(({ time }) => time);
  const slowest = Math.max(...times);
  const met = [
    report(
      `the players win ${percent(won, 1)} of ${missions.length} missions`,
      '55 to 75%',
      won >= 0.55 && won <= 0.75,
    ),
    report(`${percent(broke, 1)} of ${careers.length} companies go broke`, '5 to 25%', broke >= 0.05 && broke <= 0.25),
    report(
      `the median company ends worth ${growth.toFixed(2)} times what it began with; 8 in 10 end from ${low?.toFixed(2)} to ${high?.toFixed(2)}`,
      '1.2 to 3',
      growth >= 1.2 && growth <= 3,
    ),
    report(
      `hiring adds ${pressed.words} short-handed missions, and ${easy.words} others`,
      'sometimes a gain, sometimes not',
      pressed.gain * easy.gain < 0,
    ),
    report(
      `a mission is balanced in a median of ${percentile(times, 0.5).toFixed(0)} ms, and ${slowest.toFixed(0)} at most`,
      '10 s',
      slowest <= 10_000,
    ),
  ];
  describe(careers, missions);
  return met.every(Boolean);
}

export async function run({ campaigns, difficulty, forecasts, seed }: Options): Promise<boolean> {
  const module = new URL('./careers.js', import.meta.url);
  const pool = createPool<typeof jobs>({ module, threads: availableParallelism(), youngMb: 64, oldMb: 1024 });
  const play = (index: number) =>
    pool.run('playCareer', { seed: `${seed} ${index}`, players: 2 + (index % 3), difficulty, forecasts });
  return judge(await Promise.all(Array.from({ length: campaigns }, (_, index) => play(index))).finally(pool.close));
}
