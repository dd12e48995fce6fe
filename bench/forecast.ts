import { BUNDLED_MAPS } from '../src/content/maps/bundled.js';
import { required } from '../src/rules/result.js';
import { createForecaster } from '../src/services/workers/forecaster.js';
import { battleOn, LANCE_ON_LANCE } from './battles.js';
import { cpuTime, note, report } from './measure.js';

export async function run(): Promise<boolean> {
  const battle = battleOn(required(BUNDLED_MAPS['heron-ford'], 'map'), LANCE_ON_LANCE);
  const forecaster = createForecaster({ threads: 2 });
  const [wall, cpu] = [performance.now(), cpuTime()];
  const { rounds } = await forecaster.forecast(battle, { battles: 1000, seed: 'bench' });
  const [seconds, cpuSeconds] = [(performance.now() - wall) / 1000, (cpuTime() - cpu) / 1000];
  await forecaster.close();
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  const met = [
    report(
      `1,000 battles of 4 v 4 in 2 workers: ${seconds.toFixed(1)} s wall, ${cpuSeconds.toFixed(1)} s CPU`,
      '90 s wall',
      seconds <= 90,
    ),
    report(`peak resident memory ${megabytes.toFixed(0)} MB`, '400 MB', megabytes <= 400),
  ];
  note(`median ${rounds.median} rounds a battle`);
  return met.every(Boolean);
}
