import { indicesOf } from '../../rules/lists.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { LOCATION_NAMES } from '../../rules/units/anatomy.js';
import type { Design, WeaponMount } from '../../rules/units/design.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { quoted } from '../spelling.js';
import { readWeaponGroups, type WeaponGroup } from './groups.js';

export const MAX_WEAPONS_LENGTH = 300;

const sheetOf = (mounts: readonly WeaponMount[]) =>
  mounts
    .map(
      ({ item, location, rear }, index) => `#${index + 1} ${item} (${rear ? 'rear ' : ''}${LOCATION_NAMES[location]})`,
    )
    .join(', ');

/** The group's weapons out of `pool`, which is in the order that they are to be taken. */
function pick(
  { text, tests, count, sheet }: WeaponGroup,
  mounts: readonly WeaponMount[],
  pool: number[],
): Result<number[]> {
  if (sheet) {
    const [first, last] = [Math.min(...sheet), Math.max(...sheet)];
    if (first < 1 || last > mounts.length) return refuse(`${quoted(text)} is not on this unit's sheet.`);
    return ok(indicesOf(mounts).slice(first - 1, last));
  }
  const fits = (mount: WeaponMount | undefined) => mount !== undefined && tests.every((test) => test(mount));
  if (!mounts.some(fits)) return refuse(`This unit has no ${quoted(text)}.`);
  const fitting = pool.filter((index) => fits(mounts[index]));
  if (count === undefined || count === fitting.length) return ok(fitting);
  const asked = quoted(`${count} ${text}`.trim());
  if (count > fitting.length) return refuse(`${asked} is more than the ${fitting.length} to choose from.`);
  if (count > 0 && new Set(fitting.map((index) => mounts[index]?.item)).size > 1) {
    return refuse(`${asked} could mean different weapons, so name them.`);
  }
  return ok(fitting.slice(0, count));
}

function choose(
  groups: WeaponGroup[],
  mounts: readonly WeaponMount[],
  preferred: (index: number) => boolean,
): Result<number[]> {
  const rank = (index: number) =>
    (preferred(index) ? 0 : 2) + Number(mounts[index]?.rear || mounts[index]?.location === 'rear');
  const bestFirst = indicesOf(mounts).sort((a, b) => rank(a) - rank(b));
  // "no PPC" is everything else.
  const chosen = new Set(groups.length > 0 && groups.every(({ excluded }) => excluded) ? bestFirst : []);
  // A count takes from what the named weapons leave.
  const turn = ({ excluded, count }: WeaponGroup) => (excluded ? 2 : 0) + Number(count !== undefined);
  for (const group of groups.toSorted((a, b) => turn(a) - turn(b))) {
    const pool = bestFirst.filter((index) => chosen.has(index) === group.excluded);
    const picked = pick(group, mounts, group.excluded ? pool.toReversed() : pool);
    if (!picked.ok) return picked;
    for (const index of picked.value) {
      if (group.excluded) chosen.delete(index);
      else chosen.add(index);
    }
  }
  if (chosen.size === 0) return refuse('That leaves no weapon to fire; to hold fire, use target none.');
  return ok([...chosen].sort((a, b) => a - b));
}

/** Places in the design's weapon list, from 0. A count takes the `preferred` weapons first, then forward mounts. */
export function readWeapons(
  text: string,
  design: Design,
  preferred: (index: number) => boolean = () => true,
): Result<number[]> {
  if (text.length > MAX_WEAPONS_LENGTH) {
    return refuse(`A list of weapons may be at most ${MAX_WEAPONS_LENGTH} characters. Use sheet numbers, as in 1-3.`);
  }
  if (weaponsOf(design).length === 0) return refuse('This unit has no weapons. Use target none.');
  const groups = /^\W*(none|nothing|hold fire|hold)\W*$/i.test(text) ? ok([]) : readWeaponGroups(text);
  const chosen = groups.ok ? choose(groups.value, weaponsOf(design), preferred) : groups;
  return chosen.ok ? chosen : refuse(`${chosen.error} Choose from ${sheetOf(weaponsOf(design))}.`);
}
