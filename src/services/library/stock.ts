// A scenario is set up on another thread, which has no library. So it is sent as much of one as it needs.
import { sheetsIn } from '../../content/maps/named.js';
import { sheetNamesIn } from '../../content/scenarios/mmsMap.js';
import type { ReadScenario, Stock } from '../../content/scenarios/stock.js';
import { keyOf } from '../../formats/fileText.js';
import { unitsOf } from '../../formats/megamek/mms/read.js';
import type { Design } from '../../rules/units/design.js';
import type { Library } from './library.js';

/** A refusal shows fewer, and each is a search of the library. */
const MOST_EXPLAINED = 10;

function namesIn(library: Library, read: ReadScenario, seed: string): { units: string[]; sheets: string[] } {
  if ('mms' in read) {
    const sheets = sheetNamesIn(read.mms, library.maps, seed).flatMap((name) => name ?? []);
    return { units: unitsOf(read.mms).map(({ name }) => name), sheets };
  }
  const { units, map } = read.scenario;
  const rows = 'sheets' in map ? sheetsIn(map.sheets, library.maps) : undefined;
  return {
    units: units.flatMap(({ unit }) => (typeof unit === 'string' ? unit : [])),
    sheets: rows?.ok ? rows.value.flat().map(({ name }) => name) : [],
  };
}

/** Old MegaMek scenarios name a unit by its model alone. */
function onlyOfModel({ designs }: Library, model: string): Design | undefined {
  const key = keyOf(model);
  const [only, rival] = key === '' ? [] : designs.filter((design) => keyOf(design.model) === key);
  return rival ? undefined : only;
}

export function stockFor(given: Library, read: ReadScenario, seed: string): Stock {
  const library = 'mms' in read ? given.whole() : given;
  const names = namesIn(library, read, seed);
  const units = [...new Set(names.units)].map((name) => ({
    name,
    design: library.design(name) ?? ('mms' in read ? onlyOfModel(library, name) : undefined),
  }));
  const explained = units.filter(({ design }) => !design).slice(0, MOST_EXPLAINED);
  return {
    units: units.map((unit) => ({
      ...unit,
      fault: explained.includes(unit) ? library.whyNot('unit', unit.name) : undefined,
    })),
    sheets: [...new Set(names.sheets)].map((name) => {
      const board = library.board(name);
      return { name, board, fault: board ? undefined : library.whyNot('map', name) };
    }),
    designs: explained.length > 0 ? library.designs.map(({ chassis, model }) => ({ chassis, model })) : [],
    maps: library.maps,
  };
}
