import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { everyUnit } from '../battle/state/reinforcements.js';
import type { Battle } from '../battle/state/state.js';
import { readBytes } from '../services/library/dataFolder.js';
import type { Library } from '../services/library/library.js';
import { setUpFrom } from '../services/scenarios.js';
import { createForecaster } from '../services/workers/forecaster.js';
import { HostError } from '../store/hostError.js';
import { printable } from '../table/transcript.js';
import { forecastLines } from '../views/forecast.js';
import { notPlayedLines } from '../views/notPlayed.js';
import { unfenced } from '../views/text.js';

async function scenarioFile(path: string) {
  const bytes = await readBytes(path);
  if (!bytes.ok) throw new HostError(`${path}: ${bytes.error}`);
  return { name: basename(path), bytes: bytes.value };
}

async function battleOf(scenario: string, library: Library, seed: string): Promise<Battle> {
  const isFile = /[./\\]/.test(scenario) || existsSync(scenario);
  const opened = setUpFrom(library, isFile ? await scenarioFile(scenario) : scenario, seed);
  if (!opened.ok) throw new HostError(printable(opened.error.join(' ')));
  const { battle, notes } = opened.value;
  for (const line of [...notes, ...unfenced(notPlayedLines(everyUnit(battle).map(({ design }) => design)))])
    console.error(printable(line));
  return battle;
}

export async function simulate(
  scenario: string,
  { battles, seed = randomBytes(4).toString('hex'), json }: { battles: number; seed?: string; json: boolean },
  library: Library,
): Promise<void> {
  const battle = await battleOf(scenario, library, seed);
  const forecaster = createForecaster({ threads: Math.min(battles, availableParallelism()) });
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar(
    { format: '{bar} {value}/{total} battles, {eta_formatted} to go', clearOnComplete: true },
    Presets.shades_classic,
  );
  bar.start(battles, 0);
  const tally = await forecaster
    .forecast(battle, { battles, seed, onProgress: (done) => bar.update(done) })
    .finally(() => {
      bar.stop();
      return forecaster.close();
    });
  if (json) console.log(JSON.stringify({ scenario: battle.name, seed, ...tally }));
  else console.log(printable([`${battle.name}, with --seed ${seed}`, ...forecastLines(battle, tally)].join('\n')));
}
