import { indicesOf } from '../../rules/lists.js';
import type { Loading } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { salvosFor } from '../../rules/units/ammo.js';
import { locationName } from '../../rules/units/anatomy.js';
import type { Design } from '../../rules/units/design.js';
import { mountOf, weaponOf, weaponsOf } from '../../rules/units/layout.js';
import type { Machine } from '../../rules/units/machine.js';
import { quoted } from '../spelling.js';
import { readWeaponGroups, type WeaponGroup } from './groups.js';
import { asksFor, canEverFire, loadingsFor, mostShots } from './loadings.js';

export const MAX_WEAPONS_LENGTH = 300;

export interface WeaponChoice {
  /** Places in the design's weapon list, from 0. */
  weapons: number[];
  /** For those that were given a munition or a rate. */
  loadings: Loading[];
}

const sheetOf = (design: Design) =>
  weaponsOf(design)
    .map(({ item, location, rear }, index) => {
      const place = locationName(design, location);
      return `#${index + 1} ${item} (${rear ? (place.includes(' leg') ? `${place}, rear` : `rear ${place}`) : place})`;
    })
    .join(', ');

/** All that the group's words fit. ML is a Medium Laser on a unit that has one, and otherwise any medium laser. */
function matching({ named, tests, sheet }: WeaponGroup, { design }: Machine): number[] {
  const mounts = weaponsOf(design);
  if (sheet) {
    const [first, last] = [Math.min(...sheet), Math.max(...sheet)];
    return first < 1 || last > mounts.length ? [] : indicesOf(mounts).slice(first - 1, last);
  }
  const leftOut = mounts.map((mount) =>
    tests.every((test) => test(mount, design)) ? (named ? named.meanings.get(mount.item) : 0) : undefined,
  );
  const all = indicesOf(mounts).filter((index) => leftOut[index] !== undefined);
  const least = Math.min(...leftOut.flatMap((each) => each ?? []));
  const closest = all.filter((index) => leftOut[index] === least);
  return named?.plural && closest.length === 1 ? all : closest;
}

/** "x2" is a rate for weapons that have rates, unless it can only be how many of them there are. */
function withTimesRead(group: WeaponGroup, machine: Machine): WeaponGroup {
  const { times, count, rate, sheet, excluded } = group;
  if (times === undefined) return group;
  const weapons = matching(group, machine);
  const rapid = weapons.length > 0 && weapons.every((weapon) => weaponOf(machine, weapon).rates);
  const counts = times <= weapons.length && weapons.some((weapon) => times > mostShots(machine, weapon));
  const isRate = sheet || count !== undefined || (rapid && !counts && !excluded && rate === undefined);
  return isRate ? { ...group, rate: times } : { ...group, count: times };
}

/** So many out of `pool`, which is in the order that they are to be taken. */
function counted({ text, count, times }: WeaponGroup, machine: Machine, pool: number[]): Result<number[]> {
  if (count === undefined || count === pool.length) return ok(pool);
  const asked = quoted(`${count} ${text}`.trim());
  if (count > pool.length) {
    const guns = pool.length > 0 && pool.every((weapon) => weaponOf(machine, weapon).ammo);
    const once = times !== undefined && guns && pool.every((weapon) => mostShots(machine, weapon) === 1);
    return refuse(
      `${asked} is more than the ${pool.length} to choose from${once ? ', and each fires 1 shot a round' : ''}.`,
    );
  }
  if (count > 0 && new Set(pool.map((weapon) => mountOf(machine, weapon).item)).size > 1) {
    return refuse(`${asked} could mean different weapons, so name them.`);
  }
  return ok(pool.slice(0, count));
}

/** A munition or a rate with no weapon: "PPC and infernos". */
const isLoose = (group: WeaponGroup) =>
  asksFor(group) && !group.named && !group.sheet && group.tests.length === 0 && !group.all;

function choose(groups: WeaponGroup[], machine: Machine, preferred: (index: number) => boolean): Result<WeaponChoice> {
  const mounts = weaponsOf(machine.design);
  const listing = (fault: string) => refuse(`${fault} Choose from ${sheetOf(machine.design)}.`);
  const rank = (index: number) =>
    (preferred(index) ? 0 : 2) + Number(mounts[index]?.rear || mounts[index]?.location === 'rear');
  const bestFirst = indicesOf(mounts).sort((a, b) => rank(a) - rank(b));
  // "no PPC" is everything else.
  const chosen = new Set(groups.length > 0 && groups.every(({ excluded }) => excluded) ? bestFirst : []);
  let loadings: Loading[] = [];
  // A count takes from what the named weapons leave.
  const turn = (group: WeaponGroup) =>
    (group.excluded ? 4 : isLoose(group) ? 2 : 0) + Number(group.count !== undefined);
  for (const group of groups.toSorted((a, b) => turn(a) - turn(b))) {
    const { text, sheet, excluded, count } = group;
    if (excluded && asksFor(group)) return listing('Name the munition or rate to fire, and not one to leave out.');
    let fitting = matching(group, machine);
    if (fitting.length === 0)
      return listing(sheet ? `${quoted(text)} is not on this unit's sheet.` : `This unit has no ${quoted(text)}.`);
    if (isLoose(group)) {
      const able = fitting.filter((weapon) => canEverFire(machine, weapon, group));
      const loaded = able.filter((weapon) => salvosFor(machine, weapon, group.munition) > 0);
      const narrower = [able.filter((weapon) => chosen.has(weapon)), loaded, able];
      fitting = narrower.find(({ length }) => length > 0) ?? fitting;
    }
    const pool = bestFirst.filter(
      (weapon) => fitting.includes(weapon) && (count === undefined || chosen.has(weapon) === excluded),
    );
    const picked = counted(group, machine, excluded ? pool.toReversed() : pool);
    if (!picked.ok) return listing(picked.error);
    const loaded = loadingsFor(machine, picked.value, group, loadings);
    if (!loaded.ok) return loaded;
    loadings = loaded.value;
    for (const weapon of picked.value) {
      if (excluded) chosen.delete(weapon);
      else chosen.add(weapon);
    }
  }
  if (chosen.size === 0) return listing('That leaves no weapon to fire; to hold fire, use target none.');
  return ok({
    weapons: [...chosen].sort((a, b) => a - b),
    loadings: loadings.filter(({ weapon }) => chosen.has(weapon)),
  });
}

/** A count takes the `preferred` weapons first, then forward mounts. */
export function readWeapons(
  text: string,
  machine: Machine,
  preferred: (index: number) => boolean = () => true,
): Result<WeaponChoice> {
  if (text.length > MAX_WEAPONS_LENGTH) {
    return refuse(`A list of weapons may be at most ${MAX_WEAPONS_LENGTH} characters. Use sheet numbers, as in 1-3.`);
  }
  if (weaponsOf(machine.design).length === 0) return refuse('This unit has no weapons. Use target none.');
  const groups = /^\W*(none|nothing|hold fire|hold)\W*$/i.test(text) ? ok([]) : readWeaponGroups(text);
  if (!groups.ok) return refuse(`${groups.error} Choose from ${sheetOf(machine.design)}.`);
  return choose(
    groups.value.map((group) => withTimesRead(group, machine)),
    machine,
    preferred,
  );
}

/** The loadings of an order once more weapons join it. Those weapons lose any that they had. Undefined for none. */
export function withLoadings(earlier: readonly Loading[] | undefined, { weapons, loadings }: WeaponChoice) {
  const all = [...(earlier ?? []).filter(({ weapon }) => !weapons.includes(weapon)), ...loadings];
  return all.length > 0 ? all : undefined;
}
