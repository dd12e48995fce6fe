import { turned } from '../../../rules/board/hex.js';
import { GEAR, type ItemName, isWeaponName } from '../../../rules/equipment/catalogue.js';
import { capacityOf, reload, setSalvos } from '../../../rules/units/ammo.js';
import { isMechLocation, type Location, locationName, vehicleLocationSchema } from '../../../rules/units/anatomy.js';
import type { Mount } from '../../../rules/units/design.js';
import { binAt, mountAt, mountsFor, slotsOf, weaponOf, weaponsOf } from '../../../rules/units/layout.js';
import type { Machine, Vehicle } from '../../../rules/units/machine.js';
import { isDestroyed, setSlotHit, setState } from '../../../rules/units/mounts.js';
import { cited, keyOf, notInRange, wholeNumber } from '../../fileText.js';
import { type Equipment, readEquipment } from '../equipment.js';
import { isSystem } from '../names.js';
import { twinOf } from '../spellings.js';
import { standInFor } from '../standIns.js';
import { childrenOf, type XmlElement } from '../xml.js';
import { mulLocations, mulSlots } from './layout.js';

/** What is wrong with one unit's entry, and what plays as something else. */
export interface Findings {
  problems: string[];
  notes: string[];
}

const word = (source: XmlElement | undefined, name: string) => keyOf(source?.attributes[name] ?? '');
export const isSet = (source: XmlElement | undefined, name: string) => word(source, name) === 'true';

/** Undefined when the attribute is absent, blank or wrong. */
export function numberIn(source: XmlElement | undefined, name: string, most: number, found: Findings, what = name) {
  const text = source?.attributes[name]?.trim() || undefined;
  const value = text === undefined ? undefined : wholeNumber(text, 0, most);
  if (text !== undefined && value === undefined) found.problems.push(notInRange(what, text, 0, most));
  return value;
}

type Points = Partial<Record<string, number>>;

function readArmour(machine: Machine, location: Location, entry: XmlElement, found: Findings): void {
  const type = word(entry, 'type');
  const left = (most: number, what: string) => {
    if (word(entry, 'points') === 'na') return most;
    return word(entry, 'points') === 'destroyed' ? 0 : (numberIn(entry, 'points', most, found, what) ?? most);
  };
  if (machine.kind === 'infantry' && type === 'internal') machine.troopers = left(machine.troopers, 'troopers');
  if (machine.kind !== 'mech' && machine.kind !== 'vehicle') return;
  const points: Points = type === 'internal' ? machine.structure : machine.armour;
  const face = type === 'rear' ? `${location}R` : location;
  const what = `${locationName(machine.design, location)} ${type === 'internal' ? 'structure' : 'armour'}`;
  const most = points[face];
  if (most !== undefined) points[face] = left(most, what);
}

function destroy(machine: Machine, location: Location): void {
  if (machine.kind === 'infantry') machine.troopers = 0;
  else if (machine.kind !== 'turret') {
    const tables: Points[] = [machine.armour, machine.structure];
    for (const points of tables) for (const face of [location, `${location}R`]) if (face in points) points[face] = 0;
  }
  for (const bin of mountsFor(machine.design, 'ammo'))
    if (binAt(machine, bin).location === location) setSalvos(machine, bin, 0);
}

function breakSlot(machine: Machine, location: Location, place: number, mount: number, found: Findings): void {
  const isBin = mountAt(machine, mount).item === 'ammo';
  if (isBin) setSalvos(machine, mount, 0);
  if (machine.kind === 'mech') {
    if (isMechLocation(location)) setSlotHit(machine, location, place);
  } else if (!isBin) {
    if (machine.kind === 'vehicle') setState(machine, mount, { hits: [0] });
    else found.notes.push('its weapons are whole, since only its CF or troopers can be lost.');
  }
}

/** One hit wrecks all the slots of a large item, but only that one counts as a critical. */
const isWrecked = (machine: Machine, mount: number) =>
  !isSystem(mountAt(machine, mount)) && slotsOf(machine.design, mount).length > 1 && isDestroyed(machine, mount);

function isSameItem(mount: Mount, item: Equipment | undefined, rear: boolean): boolean {
  const isEither = (ours: ItemName, named: ItemName) => ours === named || ours === twinOf(named);
  if (mount.item === 'ammo') return item?.item === 'ammo' && isEither(mount.feeds, item.feeds);
  return mount.item === item?.item && ((mount.rear ?? false) === rear || !isWeaponName(mount.item));
}

/** Editions of a unit order their slots differently, so the equipment's name counts for more than its number. */
function readSlots(machine: Machine, location: Location, entries: XmlElement[], found: Findings): void {
  const slots = mulSlots(machine.design, location);
  const claimed = new Set<number>();
  for (const entry of entries.toSorted((a, b) => Number(isSet(b, 'ishit')) - Number(isSet(a, 'ishit')))) {
    const { type = 'System', index = '', shots } = entry.attributes;
    const broken = ['ishit', 'isdestroyed', 'ismissing'].some((name) => isSet(entry, name));
    if (keyOf(type) === 'empty' || (!broken && shots === undefined)) continue;
    const { design } = machine;
    const tech = design.clan ? 'clan' : 'is';
    const listed = readEquipment(type, tech);
    const isStoodIn = !listed && design.notPlayed !== undefined && keyOf(type) !== 'system';
    const item = isStoodIn ? standInFor(type, tech).equipment : listed;
    // What fills slots that take no criticals has no damage to read, nor has dead weight that is in no slot.
    if (item === null || (item?.item === 'dead weight' && design.kind !== 'mech')) continue;
    if (item && item.item !== 'ammo' && !isWeaponName(item.item) && GEAR[item.item].solid && !isSet(entry, 'ishit'))
      continue;
    const fits = (place: number) => {
      const mount = slots[place] ?? null;
      return mount !== null && !claimed.has(place) && isSameItem(mountAt(machine, mount), item, isSet(entry, 'isrear'));
    };
    const numbered = Number(index) - 1;
    const place = keyOf(type) === 'system' || fits(numbered) ? numbered : slots.findIndex((_, other) => fits(other));
    const mount = slots[place] ?? null;
    if (mount === null) {
      const sentence = `it has no ${cited(type)} at slot ${cited(index)} of its ${locationName(design, location)}.`;
      (machine.kind === 'mech' || shots !== undefined ? found.problems : found.notes).push(sentence);
      continue;
    }
    claimed.add(place);
    if (item?.item === 'ammo') {
      reload(machine, mount, item.munition);
      const full = capacityOf(machine, mount);
      // A ton of caseless ammo holds more than a ton of standard.
      const most = item.special ? 999 : Math.max(full, item.salvos);
      const left = numberIn(entry, 'shots', most, found, `shots of ${item.feeds} ammo`);
      setSalvos(machine, mount, Math.min(full, left ?? full));
      if (item.special) found.notes.push(`${cited(type)} plays as standard ${item.feeds} ammo.`);
    }
    if (isSet(entry, 'ishit') || (broken && !isWrecked(machine, mount)))
      breakSlot(machine, location, place, mount, found);
  }
}

function readLocation(machine: Machine, entry: XmlElement, found: Findings): void {
  const locations = mulLocations(machine.design);
  const index = wholeNumber(entry.attributes.index ?? '', 0, locations.length);
  // MegaMek gives every platoon a second location, for field guns.
  if (machine.kind === 'infantry' && index === 1) return;
  const location = locations[index ?? -1];
  if (!location) {
    found.problems.push(`it has no location ${cited(entry.attributes.index ?? '')}.`);
    return;
  }
  for (const armour of childrenOf(entry, 'armor')) readArmour(machine, location, armour, found);
  readSlots(machine, location, childrenOf(entry, 'slot'), found);
  // A gun emplacement has no structure, so MegaMek marks even a whole one as destroyed.
  if (machine.kind === 'turret') return;
  if (isSet(entry, 'isdestroyed') || childrenOf(entry, 'blownoff').length > 0) destroy(machine, location);
  if (childrenOf(entry, 'breached').length > 0) found.notes.push('its hull breach has no effect.');
  const side = vehicleLocationSchema.safeParse(location).data;
  if (machine.kind === 'vehicle' && side && isSet(childrenOf(entry, 'stabilizer')[0], 'ishit')) {
    machine.faults.stabilisers.push(side);
  }
}

function readFaults(vehicle: Vehicle, entity: XmlElement, found: Findings): void {
  const { faults, design } = vehicle;
  const first = (name: string) => childrenOf(entity, name)[0];
  const [motive, criticals, lock, ours] = ['motive', 'tcriticals', 'turretlock', 'lancepost'].map(first);
  faults.mpLost = numberIn(motive, 'damage', 99, found, 'motive damage') ?? 0;
  faults.driving = numberIn(motive, 'penalty', 99, found, 'motive penalty') ?? 0;
  faults.sensorHits = numberIn(criticals, 'sensors', 99, found) ?? 0;
  faults.engineHit = word(criticals, 'engine') === 'hit';
  faults.driverHit = word(criticals, 'driver') === 'hit';
  faults.commanderHit = word(criticals, 'commander') === 'hit';
  faults.turret = lock ? 'locked' : isSet(ours, 'turretjammed') ? 'jammed' : 'free';
  faults.turretFacing = turned(0, numberIn(lock ?? ours, 'direction', 5, found, 'turret direction') ?? 0);
  faults.stunned = numberIn(ours, 'stunned', 99, found) ?? 0;
  for (const jam of ours ? childrenOf(ours, 'jam') : []) {
    const weapon = numberIn(jam, 'weapon', weaponsOf(design).length - 1, found, 'a jammed weapon');
    if (weapon !== undefined) setState(vehicle, weapon, { jammed: true });
  }
  const stopped =
    word(first('movement'), 'speed') === 'immobile' ||
    faults.engineHit ||
    (faults.mpLost > 0 && faults.mpLost >= design.walk);
  faults.immobilised = ours ? isSet(ours, 'immobilised') : stopped;
}

/** Marks on a new machine the damage and spent ammo of its entry in a force list. */
export function readDamage(machine: Machine, entity: XmlElement, found: Findings): void {
  for (const entry of childrenOf(entity, 'location')) readLocation(machine, entry, found);
  for (const spent of childrenOf(entity, 'lancepost').flatMap((ours) => childrenOf(ours, 'spent'))) {
    const weapon = numberIn(spent, 'weapon', weaponsOf(machine.design).length - 1, found, 'a spent launcher');
    if (weapon !== undefined && weaponOf(machine, weapon).oneShot) setState(machine, weapon, { salvos: 0 });
  }
  if (machine.kind === 'vehicle') readFaults(machine, entity, found);
  if (machine.kind === 'turret') {
    machine.cf = numberIn(childrenOf(entity, 'lancepost')[0], 'cf', machine.design.cf, found, 'CF') ?? machine.cf;
  }
  if (machine.kind !== 'mech') return;
  if (machine.structure.RT === 0 && machine.structure.RA > 0) destroy(machine, 'RA');
  if (machine.structure.LT === 0 && machine.structure.LA > 0) destroy(machine, 'LA');
}
