// Uploads are read in a worker, so these are for a command's handler: see `need` in workers/planning.ts.

import type { SetUp } from '../content/scenarios/mms.js';
import { type GameFile, readFile } from '../formats/files.js';
import type { FindDesign } from '../formats/megamek/mul/read.js';
import type { Result } from '../rules/result.js';
import type { App } from './app.js';
import { stockFor } from './library/stock.js';
import { asScenario } from './scenarios.js';
import type { LookedUp } from './workers/fileJobs.js';

interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** A unit's file is a few kB, and is read sooner than a thread could be woken. */
const SMALL_BYTES = 16 * 1024;

export function readMegamekUpload(
  app: App,
  { name, bytes }: Upload,
  find: FindDesign,
  approximate = false,
): Result<GameFile, string[]> {
  const [library, { planning }] = [app.library.allowing(approximate), app];
  if (bytes.length <= SMALL_BYTES) return readFile(name, bytes, find, { findFaults: library.faultsOf, approximate });
  const units: LookedUp[] = [];
  for (;;) {
    const { read, unasked } = planning.need('megamekFile', { name, bytes, units, approximate });
    if (unasked.length === 0) return read;
    const lookUp = (named: string) => ({ name: named, design: find(named), faults: library.faultsOf(named) });
    units.push(...planning.once(() => unasked.map(lookUp)));
  }
}

/** `seed` settles whatever the scenario leaves to chance. */
export function openScenarioUpload(
  app: App,
  { name, bytes }: Upload,
  { approximate = false, seed = '' } = {},
): Result<SetUp, string[]> {
  const [library, { planning }] = [app.library.allowing(approximate), app];
  const read = planning.need('readScenarioFile', { name, bytes });
  if (!read.ok) return asScenario(name, read);
  const stock = planning.once(() => stockFor(library, read.value, seed));
  return asScenario(name, planning.need('setUpFromStock', { read: read.value, stock, seed }));
}
