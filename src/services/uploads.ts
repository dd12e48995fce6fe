// Uploads are read in a worker, so these are for a command's handler: see `need` in workers/planning.ts.

import type { Battle } from '../battle/state/state.js';
import { sheetsIn } from '../content/maps/named.js';
import { type GameFile, readFile } from '../formats/files.js';
import type { FindDesign } from '../formats/megamek/mul/read.js';
import type { Scenario } from '../formats/scenario/scenario.js';
import type { Result } from '../rules/result.js';
import type { App } from './app.js';
import type { Library } from './library/library.js';
import { asScenario } from './scenarios.js';
import type { LookedUp, Stock } from './workers/fileJobs.js';

interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** A unit's file is a few kB, and is read sooner than a thread could be woken. */
const SMALL_BYTES = 16 * 1024;
/** A refusal shows fewer, and each is a search of the library. */
const MOST_EXPLAINED = 10;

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

function stockFor(library: Library, { units, map }: Scenario): Stock {
  const names = new Set(units.flatMap(({ unit }) => (typeof unit === 'string' ? unit : [])));
  const explained = [...names].filter((name) => !library.design(name)).slice(0, MOST_EXPLAINED);
  const rows = 'sheets' in map ? sheetsIn(map.sheets, library.maps) : undefined;
  const sheets = new Set(rows?.ok ? rows.value.flat().map(({ name }) => name) : []);
  return {
    units: [...names].map((name) => {
      const why = explained.includes(name) && library.whyNot('unit', name);
      return { name, design: library.design(name), faults: why ? [why] : undefined };
    }),
    sheets: [...sheets].map((name) => {
      const board = library.board(name);
      return { name, board, fault: board ? undefined : library.whyNot('map', name) };
    }),
    designs: explained.length > 0 ? library.designs.map(({ chassis, model }) => ({ chassis, model })) : [],
    maps: library.maps.map(({ name }) => ({ name })),
  };
}

export function openScenarioUpload(app: App, { name, bytes }: Upload, approximate = false): Result<Battle, string[]> {
  const [library, { planning }] = [app.library.allowing(approximate), app];
  const read = planning.need('scenarioFile', { bytes });
  if (!read.ok) return asScenario(name, read);
  const stock = planning.once(() => stockFor(library, read.value));
  return asScenario(name, planning.need('scenarioBattle', { scenario: read.value, stock }));
}
