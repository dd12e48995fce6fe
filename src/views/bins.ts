import { numberedBins } from '../language/munitions.js';
import { salvosIn } from '../rules/units/ammo.js';
import { locationName } from '../rules/units/anatomy.js';
import type { Machine } from '../rules/units/machine.js';
import type { Load } from '../rules/units/rearming.js';
import { joined, listOf, plural } from './text.js';

type NumberedBin = ReturnType<typeof numberedBins>[number];

const binWords = (machine: Machine, { number, feeds, location }: NumberedBin) =>
  `Bin ${number} (${feeds}, ${locationName(machine.design, location)})`;

const contents = (machine: Machine, { bin, holds }: NumberedBin) =>
  `**${holds}**, ${plural(salvosIn(machine, bin), 'salvo')}`;

/** Every bin, with what else it could hold. */
export function binLines(machine: Machine): string[] {
  const bins = numberedBins(machine);
  if (bins.length === 0) return ['It carries no ammo.'];
  return bins.map((each) => {
    const others = each.takes.filter((munition) => munition !== each.holds);
    const offer = others.length > 0 && `or ${listOf(others, 'disjunction')}`;
    return joined(' · ', `${binWords(machine, each)}: ${contents(machine, each)}`, offer);
  });
}

/** The bins that were changed, as they now are. */
export const loadLines = (machine: Machine, loads: readonly Load[]) =>
  numberedBins(machine)
    .filter(({ bin }) => loads.some((load) => load.bin === bin))
    .map((each) => `${binWords(machine, each)}: now ${contents(machine, each)}`);

/** Each change that could be made to one bin, for autocomplete. */
export const loadChoices = (machine: Machine) =>
  numberedBins(machine).flatMap((each) =>
    each.takes
      .filter((munition) => munition !== each.holds)
      .map((munition) => ({
        name: `${binWords(machine, each)}: ${munition}`,
        value: `bin ${each.number} ${munition}`,
      })),
  );
