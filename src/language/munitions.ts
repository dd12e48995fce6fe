// Which munition goes in which bin, as an owner or a GM types it: `inferno`, `bin 2 cluster`, `SRM 6 inferno`.

import { munitionsOf } from '../rules/equipment/catalogue.js';
import type { Munition } from '../rules/equipment/rows.js';
import { groupBy } from '../rules/lists.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { munitionIn } from '../rules/units/ammo.js';
import { binAt, mountsFor } from '../rules/units/layout.js';
import type { Machine } from '../rules/units/machine.js';
import type { Load } from '../rules/units/rearming.js';
import { findByName, nameWords } from './names.js';
import { quoted } from './spelling.js';
import { munitionAt } from './weapons/munitions.js';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Players know a bin by its place among the machine's bins, from 1. */
export const numberedBins = (machine: Machine) =>
  mountsFor(machine.design, 'ammo').map((bin, place) => {
    const { feeds, location } = binAt(machine, bin);
    return { bin, number: place + 1, feeds, location, holds: munitionIn(machine, bin), takes: munitionsOf(feeds) };
  });
type NumberedBin = ReturnType<typeof numberedBins>[number];

const choicesFor = (bins: readonly NumberedBin[]) =>
  [...groupBy(bins, ({ feeds }) => feeds)]
    .map(([feeds, alike]) => {
      const numbers = `${alike.length > 1 ? 'bins' : 'bin'} ${alike.map(({ number }) => number).join(', ')}`;
      const takes = munitionsOf(feeds);
      return `The ${feeds} (${numbers}) takes ${takes.length > 1 ? '' : 'only '}${either.format(takes)}.`;
    })
    .join(' ');

/** The munition comes last or first. First, `SRM` and `LRM` begin the name of a launcher instead. */
function splitMunition(item: string): { munition?: Munition; rest: string } {
  const words = item.split(/[\s:=]+/).filter((word) => word && !/^(ammo|bins?|in|to|with|for|the)$/i.test(word));
  const keys = words.map((word) => nameWords(word).join(''));
  for (const length of [2, 1]) {
    const last = words.length >= length ? munitionAt(keys, words.length - length) : undefined;
    if (last?.length === length) return { munition: last.munition, rest: words.slice(0, -length).join(' ') };
  }
  const first = munitionAt(keys, 0);
  if (first && first.munition !== 'lrm' && first.munition !== 'srm')
    return { munition: first.munition, rest: words.slice(first.length).join(' ') };
  return { rest: words.join(' ') };
}

/** By number, or by the weapon that they feed. Undefined if it names none. */
function binsNamed(bins: readonly NumberedBin[], text: string): NumberedBin[] | undefined {
  if (/^(all|every|everything)?$/i.test(text)) return [...bins];
  if (/^#?\d+( (and )?#?\d+)*$/i.test(text)) {
    const named = (text.match(/\d+/g) ?? []).map((number) => bins[Number(number) - 1]);
    return named.every((bin) => bin !== undefined) ? named : undefined;
  }
  const spellings = (feeds: string) => {
    const short = feeds.replace(/^Clan /, '');
    return [feeds, short, short.replace(/-X AC$/, ''), short.replace(/^LB (\d+)-X AC$/, 'LBX $1')];
  };
  const match = findByName(text.replace(/^all /i, ''), [...new Set(bins.map(({ feeds }) => feeds))], spellings);
  const weapons = 'found' in match ? [match.found] : 'ambiguous' in match ? match.ambiguous : [];
  return weapons.length > 0 ? bins.filter(({ feeds }) => weapons.includes(feeds)) : undefined;
}

function readLoad(bins: readonly NumberedBin[], item: string): Result<Load[]> {
  const { munition, rest } = splitMunition(item);
  if (!munition) return refuse(`${quoted(item)} names no munition that can be loaded. ${choicesFor(bins)}`);
  const named = binsNamed(bins, rest);
  if (!named) return refuse(`It has no bin ${quoted(rest)}. ${choicesFor(bins)}`);
  const fitting = named.filter(({ takes }) => takes.includes(munition));
  const isByNumber = /^#?\d/.test(rest);
  if (fitting.length === 0 || (isByNumber && fitting.length < named.length))
    return refuse(`${isByNumber ? 'That bin cannot' : 'No such bin can'} hold ${munition} ammo. ${choicesFor(named)}`);
  const changing = fitting.filter(({ holds }) => holds !== munition);
  // Infernos in every bin would leave nothing that does damage, so that is never assumed.
  if (rest === '' && changing.length > 1) {
    const ways = [...changing.map(({ number }) => `"bin ${number} ${munition}"`), `"all ${munition}"`];
    return refuse(`Several bins can hold ${munition} ammo. Say ${either.format(ways)}. ${choicesFor(changing)}`);
  }
  return ok(fitting.map(({ bin }) => ({ bin, munition })));
}

/** The bins that a list changes. One that holds its munition already is left out. */
export function readLoads(machine: Machine, text: string): Result<Load[]> {
  const bins = numberedBins(machine);
  if (bins.length === 0) return refuse('It carries no ammo.');
  const loads = new Map<number, Load>();
  // In "bins 1, 2 inferno" the comma joins two numbers, and parts no two loads.
  for (const item of text.replace(/(?<=\d)\s*,\s*(?=\d)/g, ' ').split(/[,;]|(?<!\d) and /i)) {
    if (item.trim() === '') continue;
    const read = readLoad(bins, item.trim());
    if (!read.ok) return read;
    for (const load of read.value) {
      const other = loads.get(load.bin);
      if (other && other.munition !== load.munition)
        return refuse(`A bin holds one kind, and that puts both ${other.munition} and ${load.munition} ammo in one.`);
      loads.set(load.bin, load);
    }
  }
  if (loads.size === 0) return refuse(`${quoted(text)} names no munition. ${choicesFor(bins)}`);
  return ok([...loads.values()].filter(({ bin, munition }) => munitionIn(machine, bin) !== munition));
}
