// Reading uploads, and building what they describe. The library stays on the main thread, which looks up names for these.

import type { Battle } from '../../battle/state/state.js';
import { addForce, type ForceRequest } from '../../content/forces.js';
import { generateMap } from '../../content/maps/generator.js';
import type { Generation } from '../../content/maps/named.js';
import { writeScenario } from '../../content/scenarios/write.js';
import { readFile } from '../../formats/files.js';
import type { Design } from '../../rules/units/design.js';

export interface LookedUp {
  name: string;
  design: Design | undefined;
  /** Why it cannot be played, if the host has it. */
  faults?: readonly string[] | undefined;
}

/** A force list's reading stands only once no name is left `unasked`. */
export function megamekFile(upload: { name: string; bytes: Uint8Array; units: LookedUp[]; approximate?: boolean }) {
  const { name, bytes, units, approximate } = upload;
  const known = new Map(units.map((unit) => [unit.name, unit]));
  const unasked = new Set<string>();
  const find = (named: string) => {
    if (!known.has(named)) unasked.add(named);
    return known.get(named);
  };
  const read = readFile(name, bytes, (named) => find(named)?.design, {
    findFaults: (named) => find(named)?.faults,
    approximate,
  });
  return { read, unasked: [...unasked] };
}

export { readScenarioFile, setUpFromStock } from '../../content/scenarios/stock.js';

export const enemyForce = ({ battle, request }: { battle: Battle; request: ForceRequest }) =>
  addForce(battle, 'enemy', request);

export const newMap = ({ kind, seed, width, height }: Generation) => generateMap(kind, seed, width, height);

export const scenarioText = ({ battle }: { battle: Battle }) => writeScenario(battle);
