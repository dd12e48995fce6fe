import { type Switch, switchesOf } from '../../battle/edits/criticalEdits.js';
import { loseLocation } from '../../rules/damage/armour.js';
import { groupBy, indicesOf, sum } from '../../rules/lists.js';
import { ok, type Result, refuse, required } from '../../rules/result.js';
import { capacityOf, dropLostAmmo, salvosIn, setSalvos, stocksOf } from '../../rules/units/ammo.js';
import {
  armourFaceSchema,
  HANGS_FROM,
  INWARD,
  locationCode,
  locationName,
  MECH_LOCATIONS,
  vehicleLocationSchema,
} from '../../rules/units/anatomy.js';
import { isLost, newMachine } from '../../rules/units/machine.js';
import { isDestroyed, setState } from '../../rules/units/mounts.js';
import { copyUnit, type Unit } from '../../rules/units/unit.js';
import { findByName, nameWords } from '../names.js';
import { lookUp, quoted } from '../spelling.js';

/** As the GM typed them. */
export interface Corrections {
  structure?: string | undefined;
  armour?: string | undefined;
  repair?: string | undefined;
  critical?: string | undefined;
  ammo?: string | undefined;
  /** A platoon's troopers, or a turret's CF. */
  strength?: number | undefined;
}

const keyOf = (text: string) => nameWords(text).join('').replace('center', 'centre');

const ALL_PLACES = [...armourFaceSchema.options, ...vehicleLocationSchema.options, 'body'] as const;
const placeIn = (place: string) =>
  required(
    ALL_PLACES.find((each) => each === place),
    `location ${place}`,
  );
export const placeName = ({ design }: Unit, place: string) => locationName(design, placeIn(place));
const placeCode = ({ design }: Unit, place: string) => locationCode(design, placeIn(place));

function spellingsOf(unit: Unit, place: string): string[] {
  const name = placeName(unit, place);
  const [, end, side] = /^(front|rear) (left|right) leg$/.exec(name) ?? [];
  if (end) return [place, placeCode(unit, place), name, `${side} ${end} leg`, `${end} ${side}`];
  const front = name.replace(/^rear /, '');
  const rear = front === name ? [] : [`${front} rear`, `${place.slice(0, 2)} rear`, `rear ${place.slice(0, 2)}`];
  return [place, name, ...rear];
}

const placeNamed = (unit: Unit, text: string) =>
  lookUp(
    keyOf(text),
    new Map(
      ALL_PLACES.flatMap((place) => spellingsOf(unit, place).map((spelling) => [keyOf(spelling), place] as const)),
    ),
  );

export const itemsOf = (text: string) => text.split(/[,;]|\band\b/i).flatMap((item) => item.trim() || []);

/** `CT 10`, `left arm: full` or `RT -5`: what is named, and its new value given the old and the most. */
function readAmount(item: string) {
  const [, name = '', amount] = /^(.*?)[\s:=]*(full|[+−-]?\d{1,4})$/i.exec(item) ?? [];
  if (amount === undefined) return undefined;
  const number = Number(amount.replace('−', '-'));
  const relative = /^[+−-]/.test(amount);
  return {
    name: /^all$/i.test(name) ? '' : name,
    from: (now: number, most: number) => (Number.isNaN(number) ? most : relative ? Math.max(0, now + number) : number),
  };
}

function setPoints(unit: Unit, layer: 'armour' | 'structure', text: string): string | null {
  const fresh = newMachine(unit.design);
  if (!('armour' in unit && 'armour' in fresh)) return `${unit.id} has no ${layer}. Set its strength instead.`;
  const [left, whole]: Record<string, number>[] = [unit[layer], fresh[layer]];
  if (!left || !whole) return null;
  const structure: Record<string, number> = unit.structure;
  const isGone = (place: string) =>
    layer === 'armour' && structure[unit.kind === 'mech' ? place.slice(0, 2) : place] === 0;
  const known = Object.keys(whole);
  for (const item of itemsOf(text)) {
    const amount = readAmount(item);
    const place = amount && placeNamed(unit, amount.name);
    const everywhere = amount?.name === '' && /full|all/i.test(item);
    if (!amount || !(everywhere || (place && known.includes(place)))) {
      return `I cannot read ${quoted(item)}. Give a location and the ${layer} left, as in "${known[1]} 5, ${known[0]} full". ${unit.id} has ${known.map((each) => placeCode(unit, each)).join(', ')}.`;
    }
    for (const each of place ? [place] : known.filter((other) => !isGone(other))) {
      const most = whole[each] ?? 0;
      const points = amount.from(left[each] ?? 0, most);
      if (points > most) return `${unit.id}'s ${placeName(unit, each)} has at most ${most} ${layer}.`;
      if (points > 0 && isGone(each))
        return `${unit.id}'s ${placeName(unit, each)} is gone. Give it some structure too.`;
      left[each] = points;
    }
  }
  return null;
}

function setStructure(unit: Unit, text: string): string | null {
  const lostArms = Object.values(HANGS_FROM).filter((arm) => unit.kind === 'mech' && isLost(unit, arm));
  const fault = setPoints(unit, 'structure', text);
  if (fault || unit.kind !== 'mech') return fault;
  const loose = lostArms.find((arm) => !isLost(unit, arm) && isLost(unit, INWARD[arm] ?? arm));
  if (loose) return `${unit.id}'s ${placeName(unit, loose)} needs its side torso. Give that some structure too.`;
  for (const location of MECH_LOCATIONS) if (isLost(unit, location)) loseLocation(unit, location);
  dropLostAmmo(unit);
  return null;
}

/** "RA PPC". It reads back as itself. */
export const componentName = (unit: Unit, { location, name }: Switch) =>
  location ? `${placeCode(unit, location)} ${name}` : name;

/** "Clan Ultra AC/5 jam" is also "UAC/5 jam". */
function typedNames(name: string): string[] {
  const short = name
    .replace(/^Clan /, '')
    .replace('Machine Gun', 'MG')
    .replace(/(U)ltra AC|(R)otary AC/, '$1$2AC')
    .replace(/LB (\d+)-X AC/, 'LB $1');
  return short === name ? [] : [short];
}

/** A location may come before or after the rest. */
function splitPlace(unit: Unit, item: string): { place?: string; rest: string } {
  const words = item.split(/[\s():]+/).filter((word) => word && !/^(in|the|slot|hit)$/i.test(word));
  for (const length of [3, 2, 1]) {
    if (words.length <= length) continue;
    const [before, after] = [
      placeNamed(unit, words.slice(0, length).join(' ')),
      placeNamed(unit, words.slice(-length).join(' ')),
    ];
    if (before) return { place: before, rest: words.slice(length).join(' ') };
    if (after) return { place: after, rest: words.slice(0, -length).join(' ') };
  }
  return { rest: words.join(' ') };
}

function componentNamed(unit: Unit, item: string, candidates: Switch[]): Switch[] {
  const exact = candidates.find((each) => keyOf(componentName(unit, each)) === keyOf(item));
  if (exact) return [exact];
  const { place, rest } = splitPlace(unit, item);
  const there = candidates.filter(({ location }) => !place || location === place);
  if (place && /^\d+$/.test(rest)) return there.filter(({ slot }) => slot === Number(rest));
  const distinct = [...groupBy(there, (each) => componentName(unit, each)).values()].flatMap(([first]) => first ?? []);
  const match = findByName(rest, distinct, ({ name }) => [name, ...typedNames(name)]);
  return 'found' in match ? [match.found] : 'ambiguous' in match ? match.ambiguous : [];
}

function setCriticals(unit: Unit, text: string, broken: boolean): string | null {
  const candidates = () => switchesOf(unit).filter((each) => each.broken !== broken);
  if (switchesOf(unit).length === 0) return `${unit.id} takes no critical hits.`;
  if (!broken && /^(all|everything)$/i.test(text)) {
    for (const mount of indicesOf(unit.mounts)) setState(unit, mount, { hits: undefined });
    for (const component of candidates()) component.set(false);
    return null;
  }
  for (const item of itemsOf(text)) {
    const [first, ...others] = componentNamed(unit, item, candidates());
    const offer = (some: Switch[]) =>
      [...new Set(some.map((each) => componentName(unit, each)))].slice(0, 12).join(', ');
    if (!first && broken)
      return `${unit.id} has nothing whole called ${quoted(item)}. Name a part, as in ${offer(candidates().slice(0, 2))}; the option suggests them all.`;
    if (!first) return `${unit.id} has no critical hit on ${quoted(item)}. It has: ${offer(candidates()) || 'none'}.`;
    if (others.length > 0) return `${quoted(item)} could be ${offer([first, ...others])}. Say which.`;
    first.set(broken);
  }
  return null;
}

function setAmmo(unit: Unit, text: string): string | null {
  const stocks = stocksOf(unit);
  const weapons = stocks.map(({ name }) => name);
  const [first] = weapons;
  if (!first) return `${unit.id} carries no ammo.`;
  for (const item of itemsOf(text)) {
    // "LRM 10" alone names a weapon, and not 10 salvos.
    const amount = weapons.some((weapon) => keyOf(weapon) === keyOf(item)) ? undefined : readAmount(item);
    const match = amount?.name
      ? findByName(amount.name.replace(/\s*ammo/i, ''), weapons, (weapon) => [weapon, ...typedNames(weapon)])
      : undefined;
    const everything = amount?.name === '' && (weapons.length === 1 || /full|^(all\W*)?0$/i.test(item));
    const named = match && 'found' in match ? [match.found] : everything ? weapons : [];
    if (!amount || named.length === 0) {
      return `I cannot read ${quoted(item)}. Give a weapon and the salvos left, as in "${first}: 3", or "full". ${unit.id} has ammo for ${weapons.join(', ')}.`;
    }
    for (const { name, bins } of stocks.filter((stock) => named.includes(stock.name))) {
      const own = bins.filter((bin) => !isDestroyed(unit, bin));
      const most = sum(own.map((bin) => capacityOf(unit, bin)));
      let left = amount.from(sum(own.map((bin) => salvosIn(unit, bin))), most);
      if (left > most) return `${unit.id} has room for ${most} salvos of ${name} ammo.`;
      for (const bin of own) {
        const salvos = Math.min(left, capacityOf(unit, bin));
        setSalvos(unit, bin, salvos);
        left -= salvos;
      }
    }
  }
  return null;
}

function setStrength(unit: Unit, strength: number): string | null {
  if (unit.kind === 'infantry' && strength <= unit.design.troopers) unit.troopers = strength;
  else if (unit.kind === 'turret' && strength <= unit.design.cf) unit.cf = strength;
  else if (unit.kind === 'infantry') return `${unit.id} has at most ${unit.design.troopers} troopers.`;
  else if (unit.kind === 'turret') return `${unit.id} has at most ${unit.design.cf} CF.`;
  else return 'Only a platoon or a turret has a strength. Set armour or structure instead.';
  return null;
}

/** A copy of the unit with its damage and ammo as the GM says. */
export function corrected(
  before: Unit,
  { structure, armour, repair, critical, ammo, strength }: Corrections,
): Result<Unit> {
  const unit = copyUnit(before);
  const fault =
    (structure && setStructure(unit, structure)) ||
    (armour && setPoints(unit, 'armour', armour)) ||
    (repair && setCriticals(unit, repair, false)) ||
    (critical && setCriticals(unit, critical, true)) ||
    (ammo && setAmmo(unit, ammo)) ||
    (strength !== undefined && setStrength(unit, strength));
  return fault ? refuse(fault) : ok(unit);
}
