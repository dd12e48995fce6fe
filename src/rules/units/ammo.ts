import { ITEMS, type ItemName, salvosInATon, WEAPONS } from '../equipment/catalogue.js';
import { blastOf } from '../equipment/profile.js';
import type { Munition, Profile } from '../equipment/rows.js';
import { groupBy, minBy, sum } from '../lists.js';
import { binAt, mountAt, mountOf, mountsFor } from './layout.js';
import type { Machine } from './machine.js';
import { isDestroyed, mountName, setState, stateOf } from './mounts.js';

export const munitionIn = (machine: Machine, bin: number): Munition =>
  stateOf(machine, bin).munition ?? binAt(machine, bin).munition;

/** The salvos that fill a bin. A bulkier munition than it was built for leaves room for fewer. */
export function capacityOf(machine: Machine, bin: number, munition = munitionIn(machine, bin)): number {
  const built = binAt(machine, bin);
  if (munition === built.munition) return built.salvos;
  return Math.floor((built.salvos * salvosInATon(built.feeds, munition)) / salvosInATon(built.feeds, built.munition));
}

export const salvosIn = (machine: Machine, bin: number) => stateOf(machine, bin).salvos ?? capacityOf(machine, bin);

export const setSalvos = (machine: Machine, bin: number, salvos: number) =>
  setState(machine, bin, { salvos: salvos === capacityOf(machine, bin) ? undefined : salvos });

/** The bins that feed an item, with one munition or with any. */
export const binsFor = (machine: Machine, item: ItemName, munition?: Munition) =>
  mountsFor(machine.design, 'ammo').filter(
    (bin) => binAt(machine, bin).feeds === item && (munition === undefined || munitionIn(machine, bin) === munition),
  );

/** Infinite for an item that needs no ammo. */
export function salvosLeft(machine: Machine, item: ItemName, munition?: Munition): number {
  if (!ITEMS[item].ammo) return Number.POSITIVE_INFINITY;
  let salvos = 0;
  for (const bin of mountsFor(machine.design, 'ammo')) {
    if (binAt(machine, bin).feeds === item && (munition === undefined || munitionIn(machine, bin) === munition))
      salvos += salvosIn(machine, bin);
  }
  return salvos;
}

/** Draws on the bin with least in it, so that there is soon one fewer to explode. */
export function spendSalvo(machine: Machine, item: ItemName, munition?: Munition): void {
  const loaded = binsFor(machine, item, munition).filter((bin) => salvosIn(machine, bin) > 0);
  const emptiest = minBy(loaded, (bin) => salvosIn(machine, bin));
  if (emptiest !== undefined) setSalvos(machine, emptiest, salvosIn(machine, emptiest) - 1);
}

/** What one salvo of a bin does if it blows up. */
export const salvoBlast = (machine: Machine, bin: number) =>
  blastOf(binAt(machine, bin).feeds, munitionIn(machine, bin));

/** The bins that have something in them to blow up. */
export const liveBins = (machine: Machine) =>
  mountsFor(machine.design, 'ammo').filter((bin) => salvosIn(machine, bin) > 0 && salvoBlast(machine, bin) > 0);

/** Empties the bins that are hit or went with their location. */
export function dropLostAmmo(machine: Machine): void {
  for (const bin of mountsFor(machine.design, 'ammo'))
    if (salvosIn(machine, bin) > 0 && isDestroyed(machine, bin)) setSalvos(machine, bin, 0);
}

/** Fills a bin with a munition. */
export const reload = (machine: Machine, bin: number, munition: Munition) =>
  setState(machine, bin, {
    munition: munition === binAt(machine, bin).munition ? undefined : munition,
    salvos: undefined,
  });

/** A machine's ammo by what it feeds and its munition, in the design's order. */
export function stocksOf(machine: Machine) {
  const groups = groupBy(mountsFor(machine.design, 'ammo'), (bin) => mountName(machine, bin));
  return [...groups].map(([name, bins]) => ({
    /** "LRM 10", or "LB 10-X AC cluster". */
    name: name.replace(/ ammo$/, ''),
    bins,
    left: sum(bins.map((bin) => salvosIn(machine, bin))),
    full: sum(bins.map((bin) => capacityOf(machine, bin))),
  }));
}

/** The salvos that one weapon can draw on: its own one, or all in its bins. */
export function salvosFor(machine: Machine, weapon: number, munition?: Munition): number {
  const { item } = mountOf(machine, weapon);
  return WEAPONS[item].oneShot ? (stateOf(machine, weapon).salvos ?? 1) : salvosLeft(machine, item, munition);
}

/** Pays the ammo for one shot. */
export function spendShot(machine: Machine, weapon: number, { munition, rate }: Profile): void {
  const { item } = mountOf(machine, weapon);
  if (WEAPONS[item].oneShot) setState(machine, weapon, { salvos: 0 });
  else for (let salvo = 0; salvo < rate; salvo++) spendSalvo(machine, item, munition);
}

/** The damage that a mount would do if it were hit now: a bin's whole load, or a weapon's own charge. */
export function explosiveIn(machine: Machine, mount: number): number {
  const held = mountAt(machine, mount);
  if (held.item === 'ammo') return salvosIn(machine, mount) * salvoBlast(machine, mount);
  return stateOf(machine, mount).hits ? 0 : (ITEMS[held.item].explodes ?? 0);
}
