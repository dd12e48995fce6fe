import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type Options, optionsSchema } from './measure.js';

/** Each module exports `run`, which prints its figures and returns whether they meet their goals. */
const BENCHMARKS: Record<string, () => Promise<{ run(options: Options): boolean | Promise<boolean> }>> = {
  // First, as its figure is the process's peak memory.
  forecast: () => import('./forecast.js'),
  storage: () => import('./storage.js'),
  rounds: () => import('./rounds.js'),
  eras: () => import('./eras.js'),
  strength: () => import('./strength.js'),
  veteran: () => import('./veteran.js'),
  decided: () => import('./decided.js'),
  campaign: () => import('./campaign.js'),
  stalls: () => import('./stalls.js'),
  fairness: () => import('./fairness.js'),
  release: () => import('./release.js'),
  drawing: () => import('./drawing.js'),
  replay: () => import('./replay.js'),
  library: () => import('./library.js'),
  load: () => import('./load.js'),
};

const flags = Object.fromEntries(Object.keys(optionsSchema.shape).map((name) => [name, { type: 'string' } as const]));
const { values, positionals: asked } = parseArgs({ options: flags, allowPositionals: true });
const options = optionsSchema.parse(values);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, load] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  if (!(await (await load()).run(options))) process.exitCode = 1;
}
