import { DEFAULT_CF } from '../../rules/board/board.js';
import { fitsVehicles } from '../../rules/equipment/catalogue.js';
import { ok, type Result } from '../../rules/result.js';
import type { Location } from '../../rules/units/anatomy.js';
import type { Design, InfantryDesign, Mount, VehicleDesign } from '../../rules/units/design.js';
import {
  atLine,
  cannotPlay,
  cited,
  type Fields,
  keyOf,
  type Line,
  linesOf,
  notInRange,
  refuseFile,
  shortened,
  wholeNumber,
} from '../fileText.js';
import { type Blocks, splitUp } from './blkBlocks.js';
import { inSheetOrder, mountFor, readEquipment } from './equipment.js';
import { platoon, type SmallArms } from './platoons.js';

const MAX_ITEMS = 200;

/** Carried in the file, but outside the rules that we play. */
const IDLE_EQUIPMENT = /^(is)?(mounted)?(searchlight|cargo|liquidcargo|troopspace|(trailer)?hitch)/;

// MegaMek's numbers for each kind, from 0.
const ENGINES = ['fusion', 'combustion', 'XL fusion', 'XXL fusion', 'light fusion', 'compact fusion', 'fuel cell'];
const ARMOURS = ['standard', 'ferro-fibrous', 'reactive', 'reflective', 'hardened', 'light ferro', 'heavy ferro'];

const VEHICLE_MOTIVES = new Map<string, VehicleDesign['motive']>([
  ['tracked', 'tracked'],
  ['wheeled', 'wheeled'],
  ['hover', 'hover'],
  ['vtol', 'vtol'],
]);
const PLATOON_MOTIVES = new Map<string, InfantryDesign['motive']>([
  ['leg', 'foot'],
  ['foot', 'foot'],
  ['motorized', 'motorised'],
  ['motorised', 'motorised'],
  ['jump', 'jump'],
]);

const RIFLES: [RegExp, SmallArms][] = [
  [/^(infantry)?(auto(matic)?|assault)?rifle(moderngeneric)?$/, 'Infantry Rifles'],
  [/^(infantry)?laserrifle$/, 'Infantry Lasers'],
];
const SUPPORT_WEAPONS: [RegExp, SmallArms][] = [
  [/machinegun|^infantry\w*mg$/, 'Infantry Machine Guns'],
  [/flamer/, 'Infantry Flamers'],
  [/^(?!.*inferno).*srm/, 'Infantry SRMs'],
];

function readRacks({ fields, racks, notes }: Blocks, placeOf: (rack: string) => Location | 'absent' | undefined) {
  const mounts: Mount[] = [];
  const named = new Set<string>();
  for (const rack of racks) {
    const location = placeOf(rack);
    for (const line of fields.all(`${rack} equipment`)) {
      const item = readEquipment(line.text);
      const name = cited(line.text);
      if (location === 'absent') notes.push(`${name} is left out, as in MegaMek: the unit has no ${rack} to hold it.`);
      else if (location === undefined) fields.problems.push(cannotPlay(line, `${name} in ${cited(rack)}`));
      else if (item?.item === 'ammo') {
        mounts.push(mountFor(item, 'body'));
        if (item.special) notes.push(`${name} plays as standard ${item.feeds} ammo.`);
      } else if (item && fitsVehicles(item.item)) mounts.push(mountFor({ ...item, rear: false }, location));
      else if (IDLE_EQUIPMENT.test(keyOf(line.text))) notes.push(`${name} has no effect in play.`);
      else if (item?.item !== 'jump jet' && item?.item !== 'heat sink' && !named.has(name)) {
        fields.problems.push(cannotPlay(line, name));
        named.add(name);
      }
    }
  }
  if (mounts.length > MAX_ITEMS) fields.problems.push(`A unit holds at most ${MAX_ITEMS} items.`);
  return { mounts: mounts.sort(inSheetOrder) };
}

function readMotive<T>(fields: Fields, motives: ReadonlyMap<string, T>, kind: string): T | undefined {
  const line = fields.needed('motion_type');
  const motive = line && motives.get(keyOf(line.text));
  if (line && !motive) fields.problems.push(cannotPlay(line, `${kind} that moves as ${cited(line.text)}`));
  return motive;
}

function readArmour(fields: Fields, isVtol: boolean): VehicleDesign['armour'] {
  const order = ['front', 'right', 'left', 'rear', isVtol ? 'rotor' : 'turret'];
  const lines = fields.all('Armor');
  const extra = lines[order.length];
  if (extra) fields.problems.push(cannotPlay(extra, isVtol ? "a VTOL's turret" : 'a second turret'));
  if (lines.length < (isVtol ? 5 : 4)) fields.problems.push(`"Armor" needs a line each for ${order.join(', ')}.`);
  return Object.fromEntries(
    lines.slice(0, order.length).map((line, index) => {
      const points = wholeNumber(line.text, 0, 999);
      if (points === undefined) fields.problems.push(atLine(line, notInRange('armour', line.text, 0, 999)));
      return [order[index], points];
    }),
  );
}

/** Lighter engines and armour only save weight on a vehicle, so they play as the standard kinds. */
function readBuild({ fields, notes }: Blocks): VehicleDesign['engine'] {
  const kindOf = (field: string, names: readonly string[]) => {
    const number = Math.max(0, fields.number(field, -1, 99, 0));
    return names[number] ?? `type ${number}`;
  };
  const unplayable = (field: string, what: string) =>
    fields.problems.push(...fields.all(field).map((line) => cannotPlay(line, what)));
  const [engine, armour] = [kindOf('engine_type', ENGINES), kindOf('armor_type', ARMOURS)];
  const structure = kindOf('internal_type', ['standard']);
  const playsAs = engine.includes('fusion') ? 'fusion' : 'combustion';
  if (!ENGINES.includes(engine)) unplayable('engine_type', `an engine of ${engine}`);
  else if (engine !== playsAs) notes.push(`Its ${engine} engine plays as a ${playsAs} engine.`);
  if (armour.includes('ferro')) notes.push(`Its ${armour} armour plays as the same points of standard armour.`);
  else if (armour !== 'standard') unplayable('armor_type', `${armour} armour`);
  if (structure !== 'standard') unplayable('internal_type', `structure of ${structure}`);
  return playsAs;
}

function readVehicle(blocks: Blocks): Design | undefined {
  const { fields, notes } = blocks;
  const motive = readMotive(fields, VEHICLE_MOTIVES, 'a vehicle');
  const armour = readArmour(fields, motive === 'vtol');
  const places: Location[] = ['body', ...(Object.keys(armour) as Location[])];
  const placeOf = (rack: string) =>
    places.find((place) => place === rack) ?? (rack === 'turret' ? 'absent' : undefined);
  const tonnage = fields.needed('Tonnage');
  const tons = Number(tonnage?.text.replace(',', '.'));
  if (tonnage && !(tons > 0 && tons <= 100)) {
    fields.problems.push(atLine(tonnage, `a vehicle weighs up to 100 tons, not ${cited(tonnage.text)}.`));
  }
  if (fields.all('transporters').length > 0) notes.push('Its troop or cargo space has no effect in play.');
  const design = {
    ...fields.unitName('Name'),
    ...readRacks(blocks, placeOf),
    tons,
    walk: fields.number('cruiseMP', 0, 50),
    jump: fields.number('jumpingMP', 0, 50, 0),
    engine: readBuild(blocks),
    armour,
  };
  return motive && { kind: 'vehicle', motive, ...design };
}

function readPlatoon(blocks: Blocks): Design | undefined {
  const { fields, notes } = blocks;
  const arms = (line: Line | undefined, kinds: readonly [RegExp, SmallArms][]) => {
    const weapon = line && kinds.find(([pattern]) => pattern.test(keyOf(line.text.slice(0, 80))))?.[1];
    if (line && !weapon) fields.problems.push(cannotPlay(line, `a platoon armed with ${cited(line.text)}`));
    return weapon;
  };
  const name = fields.unitName('Name');
  const motive = readMotive(fields, PLATOON_MOTIVES, 'mechanised or special infantry');
  const rifles = arms(fields.needed('Primary'), RIFLES);
  const support =
    fields.number('secondn', 0, 9, 1) > 0 ? arms(fields.optional('Secondary'), SUPPORT_WEAPONS) : undefined;
  const troopers = fields.number('squad_size', 1, 30) * fields.number('squadn', 1, 30);
  if (troopers > 30) fields.problems.push(`A platoon has at most 30 troopers, not ${troopers}.`);
  readRacks(blocks, () => undefined);
  for (const field of ['armorKit', 'armordivisor', 'specialization', 'augmentation']) {
    const unusual = fields.all(field).filter(({ text }) => !/^(generic ?kit|0|1\.0)$/i.test(text));
    fields.problems.push(...unusual.map((line) => cannotPlay(line, `${field} ${cited(line.text)}`)));
  }
  const weapon = support ?? rifles;
  if (support) notes.push(`It plays as a standard platoon of ${support}.`);
  return motive && weapon && platoon(name, motive, weapon, troopers);
}

function readTurret(blocks: Blocks): Design {
  const { fields, notes } = blocks;
  if (fields.all('ConstructionFactor').length === 0) notes.push(`The file gives no CF, so it has ${DEFAULT_CF}.`);
  if (fields.all('Turret').length === 0) notes.push('Its fixed guns play as a turret, and turn freely.');
  const cf = fields.number('ConstructionFactor', 1, 999, DEFAULT_CF);
  return { kind: 'turret', ...fields.unitName('Name'), ...readRacks(blocks, () => 'turret'), cf };
}

const READERS = new Map([
  ['tank', readVehicle],
  ['vtol', readVehicle],
  ['infantry', readPlatoon],
  ['gunemplacement', readTurret],
]);

/** The name in a file, whether or not it can be played. */
export const nameInBlk = (text: string) => splitUp(linesOf(text)).fields.unitName('Name');

/** Reads a MegaMek vehicle, VTOL, platoon or gun emplacement. The notes say what plays as something else. */
export function readBlk(text: string): Result<{ design: Design; notes: string[] }, string[]> {
  const lines = linesOf(text).filter((line) => line.text !== '');
  const blocks = splitUp(lines);
  const { fields } = blocks;
  if (blocks.cut) return refuseFile([blocks.cut]);
  const type = fields.optional('UnitType');
  if (!type) {
    const first = lines[0] ?? { number: 1, text: '' };
    return refuseFile([atLine(first, `a .blk file has a <UnitType> block; this one begins ${cited(first.text)}.`)]);
  }
  const read = READERS.get(keyOf(type.text));
  if (!read) return refuseFile([cannotPlay(type, `a unit of the type ${cited(type.text)}`)]);
  const design = read(blocks);
  // Clan vehicles have CASE built in.
  const clan = design?.kind === 'vehicle' && fields.all('type').find((line) => /clan/i.test(line.text));
  if (clan) fields.problems.push(cannotPlay(clan, `the technology ${cited(clan.text)}`));
  if (!design || fields.problems.length > 0) return refuseFile(fields.problems);
  return ok({ design, notes: shortened(blocks.notes) });
}
