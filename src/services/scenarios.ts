import type { Battle } from '../battle/state/state.js';
import { BUNDLED_SCENARIOS } from '../content/scenarios/bundled.js';
import type { SetUp } from '../content/scenarios/mms.js';
import { setUpScenario } from '../content/scenarios/setup.js';
import { readScenarioFile, setUpFromStock } from '../content/scenarios/stock.js';
import { cited, keyOf } from '../formats/fileText.js';
import { scenarioSchema } from '../formats/scenario/scenario.js';
import { findByName, suggestByName } from '../language/names.js';
import { isWithinEdits } from '../language/spelling.js';
import { ok, type Result, refuse } from '../rules/result.js';
import type { Library } from './library/library.js';
import { stockFor } from './library/stock.js';

export const SCENARIOS = BUNDLED_SCENARIOS.map(({ name, summary }) => ({ name, summary }));

function bundledNamed(typed: string) {
  const match = findByName(typed, BUNDLED_SCENARIOS, ({ name }) => [name]);
  if ('found' in match) return match.found;
  const key = keyOf(typed.slice(0, 100));
  return BUNDLED_SCENARIOS.find(({ name }) => isWithinEdits(key, keyOf(name), key.length < 8 ? 1 : 2));
}

/** Heads a file's problems with its name. */
export const asScenario = <T>(name: string, opened: Result<T, string[]>): Result<T, string[]> =>
  opened.ok ? opened : refuse([`${cited(name)} cannot be used as a scenario.`, ...opened.error]);

type ScenarioSource = string | { name: string; bytes: Uint8Array };

/** The file of the library's scenario that a name means. A bundled one comes first, unless it only resembles the name. */
export function libraryScenario(library: Library, typed: string): Exclude<ScenarioSource, string> | undefined {
  if (SCENARIOS.some(({ name }) => keyOf(name) === keyOf(typed))) return undefined;
  const { scenarios } = library.whole();
  const exact = scenarios.find(({ name }) => keyOf(name) === keyOf(typed));
  if (exact || bundledNamed(typed)) return exact?.file;
  const match = findByName(typed, scenarios, ({ name, title }) => [name, title ?? '']);
  return 'found' in match ? match.found.file : undefined;
}

/** A scenario by name, or a scenario file, as a battle that is ready to start. `seed` settles what it leaves to chance. */
export function setUpFrom(library: Library, source: ScenarioSource, seed = ''): Result<SetUp, string[]> {
  if (typeof source !== 'string') {
    const read = readScenarioFile(source);
    return asScenario(
      source.name,
      read.ok ? setUpFromStock({ read: read.value, stock: stockFor(library, read.value, seed), seed }) : read,
    );
  }
  const file = libraryScenario(library, source);
  if (file) return setUpFrom(library, file, seed);
  const bundled = bundledNamed(source);
  if (!bundled) {
    const near = suggestByName(source, library.scenarios, ({ name }) => [name], 3).map(({ name }) => name);
    const names = SCENARIOS.map(({ name }) => name).join(', ');
    const inLibrary = near.length > 0 ? ` The library has ${near.join(', ')}.` : '';
    return refuse([`There is no scenario called ${cited(source)}. The bundled ones are: ${names}.${inLibrary}`]);
  }
  const battle = setUpScenario(library, scenarioSchema.parse(bundled.file));
  return battle.ok ? ok({ battle: battle.value, notes: [] }) : battle;
}

/** Like `setUpFrom`, without the notes. */
export function openScenario(library: Library, source: ScenarioSource): Result<Battle, string[]> {
  const opened = setUpFrom(library, source);
  return opened.ok ? ok(opened.value.battle) : opened;
}
