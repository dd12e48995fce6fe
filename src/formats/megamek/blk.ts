import { DEFAULT_CF } from '../../rules/board/board.js';
import { fitsVehicles, type GearName } from '../../rules/equipment/catalogue.js';
import type { Result } from '../../rules/result.js';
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
  wholeNumber,
} from '../fileText.js';
import { type Blocks, splitUp } from './blkBlocks.js';
import { inSheetOrder, mountFor, withBinsMatched } from './equipment.js';
import { platoon, type SmallArms } from './platoons.js';
import type { Tech } from './spellings.js';
import { Approximations, originOf, techIn, type UnitFile } from './unitFile.js';

const MAX_ITEMS = 200;

interface Reading extends Blocks {
  tech: Tech;
  approximations: Approximations;
}

// MegaMek's numbers for each kind, from 0.
const ENGINES = ['fusion', 'combustion', 'XL fusion', 'XXL fusion', 'light fusion', 'compact fusion', 'fuel cell'];
const OTHER_ENGINES = ['fission', 'unpowered', 'maglev', 'steam', 'battery', 'solar', 'external'];
// biome-ignore format: a table
const ARMOURS: Record<number, string> = {
  0: 'standard', 1: 'ferro-fibrous', 2: 'reactive', 3: 'reflective', 4: 'hardened', 5: 'light ferro', 6: 'heavy ferro',
  7: 'patchwork', 8: 'stealth', 9: 'prototype', 10: 'commercial', 14: 'industrial', 15: 'heavy industrial',
  16: 'ferro-lamellor', 17: 'primitive', 22: 'stealth', 23: 'ablative', 24: 'heat-dissipating', 25: 'impact-resistant',
  26: 'ballistic-reinforced',
};
const ARMOUR_ROWS: Record<string, GearName> = { reflective: 'Reflective Armour', 'ferro-lamellor': 'Ferro-Lamellor' };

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

function readRacks(reading: Reading, placeOf: (rack: string) => Location | 'absent' | undefined): Mount[] {
  const { fields, racks, notes, tech, approximations } = reading;
  const mounts: Mount[] = [];
  for (const rack of racks) {
    const location = placeOf(rack);
    for (const line of fields.all(`${rack} equipment`)) {
      const name = cited(line.text);
      if (location === 'absent') notes.push(`${name} is left out, as in MegaMek: the unit has no ${rack} to hold it.`);
      else if (location === undefined) fields.problems.push(cannotPlay(line, `${name} in ${cited(rack)}`));
      else {
        const held = approximations.equipment(line, tech);
        if (!held || ['jump jet', 'heat sink', 'dead weight'].includes(held.item)) continue;
        if (held.item === 'ammo') mounts.push(mountFor(held, 'body'));
        else if (fitsVehicles(held.item)) mounts.push(mountFor({ ...held, rear: false }, location));
        else approximations.add(line, held.item, 'dead weight', name);
      }
    }
  }
  if (mounts.length <= MAX_ITEMS) return withBinsMatched(mounts).sort(inSheetOrder);
  fields.problems.push(`A unit holds at most ${MAX_ITEMS} items.`);
  return [];
}

function readMotive<T>(fields: Fields, motives: ReadonlyMap<string, T>, kind: string): T | undefined {
  const line = fields.needed('motion_type');
  const motive = line && motives.get(keyOf(line.text));
  if (line && !motive) fields.problems.push(cannotPlay(line, `${kind} that moves as ${cited(line.text)}`));
  return motive;
}

function readArmour({ fields, approximations }: Reading, isVtol: boolean): VehicleDesign['armour'] {
  const order = ['front', 'right', 'left', 'rear', isVtol ? 'rotor' : 'turret'];
  const lines = fields.all('Armor');
  const extra = lines[order.length];
  if (extra && isVtol) approximations.add(extra, "a VTOL's turret", 'part of its front');
  else if (extra) approximations.add(extra, 'a second turret', 'part of the first');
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
function readBuild({ fields, notes, approximations }: Reading): { engine: VehicleDesign['engine']; plating: Mount[] } {
  const kindOf = (field: string, names: Record<number, string>) => {
    const number = Math.max(0, fields.number(field, -1, 99, 0));
    return names[number] ?? `type ${number}`;
  };
  const unlisted = (field: string, name: string, playsAs: string) => {
    for (const line of fields.all(field)) approximations.add(line, name, playsAs);
  };
  const [kind, armour] = [kindOf('engine_type', [...ENGINES, ...OTHER_ENGINES]), kindOf('armor_type', ARMOURS)];
  const structure = kindOf('internal_type', ['standard']);
  const engine = /fusion|fission/.test(kind) ? 'fusion' : 'combustion';
  if (!ENGINES.includes(kind)) unlisted('engine_type', `its ${kind} engine`, `a ${engine} engine`);
  else if (kind !== engine) notes.push(`Its ${kind} engine plays as a ${engine} engine.`);
  const item = ARMOUR_ROWS[armour];
  if (!item && armour.includes('ferro'))
    notes.push(`Its ${armour} armour plays as the same points of standard armour.`);
  else if (!item && armour !== 'standard') unlisted('armor_type', `${armour} armour`, 'standard');
  if (structure !== 'standard') unlisted('internal_type', `structure of ${structure}`, 'standard');
  return { engine, plating: item ? [{ item, location: 'body' }] : [] };
}

function readVehicle(reading: Reading): Design | undefined {
  const { fields, notes } = reading;
  const motive = readMotive(fields, VEHICLE_MOTIVES, 'a vehicle');
  const armour = readArmour(reading, motive === 'vtol');
  const places: Location[] = ['body', ...(Object.keys(armour) as Location[])];
  const turret = armour.turret !== undefined ? 'turret' : fields.all('Armor').length > 5 ? 'front' : 'absent';
  const placeOf = (rack: string) =>
    /^(front|rear)?turret\d?$/.test(rack) ? turret : places.find((place) => place === rack);
  const tonnage = fields.needed('Tonnage');
  const tons = Number(tonnage?.text.replace(',', '.'));
  if (tonnage && !(tons > 0 && tons <= 100)) {
    fields.problems.push(atLine(tonnage, `a vehicle weighs up to 100 tons, not ${cited(tonnage.text)}.`));
  }
  if (fields.all('transporters').length > 0) notes.push('Its troop or cargo space has no effect in play.');
  const [name, mounts] = [fields.unitName('Name'), readRacks(reading, placeOf)];
  const { engine, plating } = readBuild(reading);
  const design = {
    ...name,
    mounts: [...mounts, ...plating],
    tons,
    walk: fields.number('cruiseMP', 0, 50),
    jump: fields.number('jumpingMP', 0, 50, 0),
    engine,
    armour,
  };
  return motive && { kind: 'vehicle', motive, ...design };
}

function readPlatoon(reading: Reading): Design | undefined {
  const { fields, notes } = reading;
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
  readRacks(reading, () => undefined);
  for (const field of ['armorKit', 'armordivisor', 'specialization', 'augmentation']) {
    const unusual = fields.all(field).filter(({ text }) => !/^(generic ?kit|0|1\.0)$/i.test(text));
    fields.problems.push(...unusual.map((line) => cannotPlay(line, `${field} ${cited(line.text)}`)));
  }
  const weapon = support ?? rifles;
  if (support) notes.push(`It plays as a standard platoon of ${support}.`);
  return motive && weapon && platoon(name, motive, weapon, troopers);
}

function readTurret(reading: Reading): Design {
  const { fields, notes } = reading;
  if (fields.all('ConstructionFactor').length === 0) notes.push(`The file gives no CF, so it has ${DEFAULT_CF}.`);
  if (fields.all('Turret').length === 0) notes.push('Its fixed guns play as a turret, and turn freely.');
  const cf = fields.number('ConstructionFactor', 1, 999, DEFAULT_CF);
  return { kind: 'turret', ...fields.unitName('Name'), mounts: readRacks(reading, () => 'turret'), cf };
}

const READERS = new Map([
  ['tank', readVehicle],
  ['vtol', readVehicle],
  ['supporttank', readVehicle],
  ['supportvtol', readVehicle],
  ['infantry', readPlatoon],
  ['gunemplacement', readTurret],
]);

/** The name in a file, whether or not it can be played. */
export const nameInBlk = (text: string) => splitUp(linesOf(text)).fields.unitName('Name');

/** Reads a MegaMek vehicle, VTOL, platoon or gun emplacement. */
export function readBlk(text: string, approximate = false): Result<UnitFile, string[]> {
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
  const [tech, approximations] = [techIn(fields.all('type')[0]), new Approximations()];
  if (keyOf(type.text).startsWith('support'))
    approximations.add(type, 'support vehicle', 'a combat vehicle', `a unit of the type ${cited(type.text)}`);
  const design = read({ ...blocks, tech, approximations });
  if (!design || fields.problems.length > 0)
    return refuseFile([...fields.problems, ...(approximate ? [] : approximations.refusals)]);
  return approximations.settle({ ...design, ...originOf(fields, tech, 'year') }, blocks.notes, approximate);
}
