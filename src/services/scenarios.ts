import type { Battle } from '../battle/state/state.js';
import { BUNDLED_SCENARIOS } from '../content/scenarios/bundled.js';
import { setUpScenario } from '../content/scenarios/setup.js';
import { cited, keyOf } from '../formats/fileText.js';
import { readScenario, scenarioSchema } from '../formats/scenario/scenario.js';
import { findByName } from '../language/names.js';
import { isWithinEdits } from '../language/spelling.js';
import { type Result, refuse } from '../rules/result.js';
import type { Library } from './library/library.js';

export const SCENARIOS = BUNDLED_SCENARIOS.map(({ name, summary }) => ({ name, summary }));

function bundledNamed(typed: string) {
  const match = findByName(typed, BUNDLED_SCENARIOS, ({ name }) => [name]);
  if ('found' in match) return match.found;
  const key = keyOf(typed.slice(0, 100));
  return BUNDLED_SCENARIOS.find(({ name }) => isWithinEdits(key, keyOf(name), key.length < 8 ? 1 : 2));
}

/** Heads a file's problems with its name. */
export const asScenario = (name: string, battle: Result<Battle, string[]>): Result<Battle, string[]> =>
  battle.ok ? battle : refuse([`${cited(name)} cannot be used as a scenario.`, ...battle.error]);

/** A bundled scenario by name, or a scenario file, as a battle that is ready to start. */
export function openScenario(
  library: Library,
  source: string | { name: string; bytes: Uint8Array },
): Result<Battle, string[]> {
  if (typeof source !== 'string') {
    const read = readScenario(source.bytes);
    return asScenario(source.name, read.ok ? setUpScenario(library, read.value) : read);
  }
  const bundled = bundledNamed(source);
  if (bundled) return setUpScenario(library, scenarioSchema.parse(bundled.file));
  const names = SCENARIOS.map(({ name }) => name).join(', ');
  return refuse([`There is no scenario called ${cited(source)}. The bundled ones are: ${names}.`]);
}
