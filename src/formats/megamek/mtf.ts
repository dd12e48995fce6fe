import { GEAR_NAMES, type GearName } from '../../rules/equipment/catalogue.js';
import type { Result } from '../../rules/result.js';
import {
  formSchema,
  locationCode,
  locationName,
  MECH_LOCATIONS,
  type MechLocation,
} from '../../rules/units/anatomy.js';
import { isMechTonnage, type MechDesign } from '../../rules/units/design.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { atLine, cited, Fields, incomplete, keyOf, type Line, linesOf, refuseFile } from '../fileText.js';
import { isCutEquipment, readEquipment } from './equipment.js';
import { formOf, type MechBuild, readBuild } from './mechBuild.js';
import { byLocation, ENGINE_SIDE_SLOTS, type Fittings, fitSlots, slotsIn } from './mechSlots.js';
import { twinOf } from './spellings.js';
import { Approximations, originOf, type UnitFile } from './unitFile.js';

/** Older files give a quad's legs the names of a biped's limbs. */
const HEADINGS = new Map<string, MechLocation>([
  ...formSchema.options.flatMap((form) =>
    MECH_LOCATIONS.map((location) => [keyOf(locationName({ kind: 'mech', form }, location)), location] as const),
  ),
  ['centertorso', 'CT'],
]);

const shapeIn = (fields: Fields) => ({ kind: 'mech', form: formOf(fields.all('Config')[0]?.text ?? '') ?? 'biped' });

/** Every location is written with this many lines, even those that have 6 slots. */
const LINES_A_LOCATION = 12;

const SLOT_WITH_COLON = /^(?!chassis|model)[^:]*:(size:|omni$)|^commsgear:/i;

interface Block {
  heading: Line;
  lines: Line[];
}
type Blocks = Partial<Record<MechLocation, Block>>;

interface Parts {
  fields: Fields;
  blocks: Blocks;
  /** The location in which the file ends, if that lacks slots. */
  unfinished: MechLocation | undefined;
}

function splitUp(lines: readonly Line[]): Parts {
  const fields = new Fields();
  const blocks: Blocks = {};
  let open: MechLocation | undefined;
  for (const line of lines.filter(({ text }) => text !== '')) {
    const colon = SLOT_WITH_COLON.test(line.text) ? -1 : line.text.indexOf(':');
    if (colon < 0) {
      const held = open && blocks[open]?.lines;
      if (held && (held.length < LINES_A_LOCATION || readEquipment(line.text))) held.push(line);
      continue;
    }
    const [name, value] = [line.text.slice(0, colon), line.text.slice(colon + 1).trim()];
    open = value === '' ? HEADINGS.get(keyOf(name)) : undefined;
    if (!open) fields.add(name, { ...line, text: value });
    else if (!blocks[open]) blocks[open] = { heading: line, lines: [] };
    else {
      fields.problems.push(
        atLine(line, `the ${locationName(shapeIn(fields), open)} is listed twice. A file holds one mech.`),
      );
      open = undefined;
    }
  }
  const isShort = open && (blocks[open]?.lines.length ?? 0) < slotsIn(open, shapeIn(fields));
  return { fields, blocks, unfinished: isShort ? open : undefined };
}

/** The old format has the chassis and model on bare lines after `Version:`, or after Solaris Skunk Werks' `Generator:`. */
function addOldNames(fields: Fields, lines: readonly Line[]): void {
  const version = lines.findIndex(({ text }) => /^version\s*:/i.test(text));
  if (version < 0 || fields.all('Chassis').length > 0) return;
  const [chassis, model] = lines.slice(version + 1).filter(({ text }) => !/^(generator\s*:|$)/i.test(text));
  if (!chassis || chassis.text.includes(':')) return;
  fields.add('Chassis', chassis);
  if (model && !model.text.includes(':')) fields.add('Model', model);
}

function readFittings({ fields, blocks }: Parts, build: MechBuild, approximations: Approximations): Fittings {
  return byLocation((location) => {
    const { heading, lines = [] } = blocks[location] ?? {};
    const items = lines.map((line) =>
      keyOf(line.text) === 'empty' ? null : approximations.equipment(line, build.tech),
    );
    const room = slotsIn(location, build);
    // MegaMek closes the gaps outside the head, and force lists number the slots as it does.
    const held = location !== 'HD' || items.slice(room).some(Boolean) ? items.filter(Boolean) : items.slice(0, room);
    if (heading && held.length > room) {
      const name = locationName(shapeIn(fields), location);
      fields.problems.push(atLine(heading, `the ${name} has ${room} slots, but ${held.length} are filled.`));
    }
    return held;
  });
}

/** Files are careless about whose make an engine or a heat sink is, and the slots show it. */
function makeOf(stated: GearName, isShown: (make: GearName) => boolean): GearName {
  const twin = GEAR_NAMES.find((name) => name === twinOf(stated));
  return twin && isShown(twin) ? twin : stated;
}

/** Patchwork armour has its kind before its points. */
function readArmour(fields: Fields, location: MechLocation | 'RTC' | 'RTR' | 'RTL'): number {
  const code = MECH_LOCATIONS.find((each) => each === location);
  const names = [code ? locationCode(shapeIn(fields), code) : location, location].map((face) => `${face} Armor`);
  const [own = '', other = ''] = names;
  const name = fields.all(own).length === 0 && fields.all(other).length > 0 ? other : own;
  if (/patchwork/i.test(fields.all('Armor')[0]?.text ?? ''))
    for (const line of fields.all(name)) line.text = line.text.slice(line.text.lastIndexOf(':') + 1);
  return fields.number(name, 0, 99);
}

function readFigures(fields: Fields, { approximated }: MechBuild) {
  const leadingNumber = (name: string) => Number.parseInt(fields.needed(name)?.text ?? '', 10);
  const armour = (face: Parameters<typeof readArmour>[1]) => readArmour(fields, face);
  const tons = fields.number('Mass', 10, 100);
  const [rating, heatSinks] = [leadingNumber('Engine'), leadingNumber('Heat Sinks')];
  const complain = (name: string, sentence: string) =>
    fields.problems.push(...fields.all(name).map((line) => atLine(line, sentence)));
  if (!isMechTonnage(tons)) complain('Mass', `a mech's mass goes in steps of 5 tons, so it cannot be ${tons}.`);
  if (rating < tons || rating > 500) complain('Engine', `the engine's rating must be from ${tons} to 500.`);
  if (heatSinks > 99) complain('Heat Sinks', 'a mech has at most 99 heat sinks.');
  // As in MegaMek, the engine and the jets decide the MP; these lines need only make sense.
  const [statedWalk = 0] = ['Walk MP', 'Jump MP'].map((name) => fields.number(name, 0, 50, 0));
  // A primitive mech needs a larger engine for its speed.
  const isPrimitive = approximated.includes('engine') || approximated.includes('cockpit');
  return {
    tons,
    rating,
    walk: (isPrimitive && statedWalk) || Math.floor(rating / tons),
    heatSinks,
    canTwist: !fields.all('Quirk').some(({ text }) => keyOf(text) === 'notwist'),
    armour: { ...byLocation(armour), CTR: armour('RTC'), RTR: armour('RTR'), LTR: armour('RTL') },
  };
}

/** Someone who types `LRM 5` into a Clan design may not know what MegaMek makes of it. */
function makeNotes(fields: Fields, design: MechDesign): string[] {
  if (keyOf(fields.all('TechBase')[0]?.text ?? '') !== 'clan') return [];
  return weaponsOf(design).flatMap(({ item }) =>
    twinOf(item)?.startsWith('Clan ')
      ? `Its ${item} is the Inner Sphere's, as in MegaMek. The Clans' is written "Clan ${item}".`
      : [],
  );
}

/** Why the file seems to have been cut short. Its last line may be half a word, so that is not held against it. */
function signOfCut(text: string, lines: readonly Line[], { fields, blocks, unfinished }: Parts): string | undefined {
  const last = lines.findLast((line) => line.text !== '');
  const [config] = fields.all('Config');
  if (config && config.number !== last?.number && !formOf(config.text)) return undefined;
  const nameOf = (location: MechLocation) => locationName(shapeIn(fields), location);
  const lastIn = MECH_LOCATIONS.find((location) => last && blocks[location]?.lines.includes(last));
  const halfWritten = last && text.endsWith(last.text) && isCutEquipment(last.text) ? lastIn : undefined;
  const stopsIn = unfinished ?? halfWritten;
  if (stopsIn) return `it ends part-way through the ${nameOf(stopsIn)}`;
  const missing = MECH_LOCATIONS.filter((location) => !blocks[location]).map(nameOf);
  if (missing.length === 0) return undefined;
  return `it lists no critical slots${missing.length < MECH_LOCATIONS.length ? ` for the ${missing.join(', ')}` : ''}`;
}

/** The name in a file, whether or not it can be played. */
export function nameInMtf(text: string): { chassis: string; model: string } {
  const lines = linesOf(text);
  const { fields } = splitUp(lines);
  addOldNames(fields, lines);
  return fields.unitName('Chassis');
}

/** Reads a MegaMek mech, in the old format or the current one. */
export function readMtf(text: string, approximate = false): Result<UnitFile<MechDesign>, string[]> {
  const lines = linesOf(text);
  const parts = splitUp(lines);
  const { fields, blocks } = parts;
  if (
    Object.keys(blocks).length + ['Version', 'Chassis', 'Config', 'Mass'].flatMap((name) => fields.all(name)).length ===
    0
  ) {
    const first = lines.find((line) => line.text !== '') ?? { number: 1, text: '' };
    return refuseFile([atLine(first, `a mech file begins with "chassis:" or "Version:", not ${cited(first.text)}.`)]);
  }
  addOldNames(fields, lines);
  const cut = signOfCut(text, lines, parts);
  if (cut) return refuseFile([incomplete(cut)]);

  const approximations = new Approximations();
  const build = readBuild(fields, approximations);
  const refused = (problems: readonly string[]) =>
    refuseFile([...problems, ...(approximate ? [] : approximations.refusals)]);
  // A shape that we cannot play comes alone: its missing limbs would only confuse.
  if (!formOf(fields.all('Config')[0]?.text ?? 'Biped')) return refuseFile(fields.problems);
  const fittings = readFittings(parts, build, approximations);
  const [name, { rating, ...figures }] = [fields.unitName('Chassis'), readFigures(fields, build)];
  if (fields.problems.length > 0) return refused(fields.problems);

  const sideSlots = fittings.RT.filter((held) => held?.item === 'engine').length;
  const engine = makeOf(build.engine, (make) => ENGINE_SIDE_SLOTS[make] === sideSlots);
  const fitted = fitSlots(fittings, { ...build, engine, largeEngine: rating > 400 });
  if (!fitted.ok) return refused(fitted.error);
  const heatSink = makeOf(build.heatSink, (make) => fitted.value.mounts.some(({ item }) => item === make));
  const origin = originOf(fields, build.tech, 'Era');
  const design: MechDesign = {
    kind: 'mech',
    form: build.form,
    heatSink,
    ...name,
    ...origin,
    ...figures,
    ...fitted.value,
  };
  return approximations.settle(design, makeNotes(fields, design), approximate);
}
