import { ok, type Result } from '../../rules/result.js';
import { LOCATION_NAMES, MECH_LOCATIONS, type MechLocation } from '../../rules/units/anatomy.js';
import { isMechTonnage, type MechDesign } from '../../rules/units/design.js';
import { atLine, cannotPlay, cited, Fields, incomplete, keyOf, type Line, linesOf, refuseFile } from '../fileText.js';
import { isCutEquipment, readEquipment } from './equipment.js';
import { byLocation, type Fittings, fitSlots, slotsIn } from './mechSlots.js';

const HEADINGS = new Map<string, MechLocation>([
  ...MECH_LOCATIONS.map((location) => [keyOf(LOCATION_NAMES[location]), location] as const),
  ['centertorso', 'CT'],
]);

/** Every location is written with this many lines, even those that have 6 slots. */
const LINES_A_LOCATION = 12;

const standard = (noun: string) => new RegExp(`^(is)?standard(${noun})?(innersphere|is|unknowntechnologybase)?$`);

/** The construction that we can play, as each field's value without its spaces and punctuation. */
const PLAYABLE: Record<string, RegExp> = {
  Config: /^biped(omnime(ch|k))?$/,
  TechBase: /^(innersphere|is|mixedischassis)$/,
  Engine: /^\d+(standard)?(fusion)?(engine)?(is|innersphere)?$/,
  Structure: standard('structure'),
  Myomer: standard('myomer'),
  Armor: standard('armor'),
  Gyro: standard('gyro'),
  Cockpit: standard('cockpit'),
  'Heat Sinks': /^\d+((is)?single(is|innersphere)?)?$/,
};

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
    const colon = /:(size:|omni)/i.test(line.text) ? -1 : line.text.indexOf(':');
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
      fields.problems.push(atLine(line, `the ${LOCATION_NAMES[open]} is listed twice. A file holds one mech.`));
      open = undefined;
    }
  }
  return { fields, blocks, unfinished: open && (blocks[open]?.lines.length ?? 0) < slotsIn(open) ? open : undefined };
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

function constructionProblems(fields: Fields): string[] {
  return Object.entries(PLAYABLE).flatMap(([name, playable]) => {
    const line = fields.optional(name);
    if (!line || playable.test(keyOf(line.text))) return [];
    const counted = name === 'Engine' || name === 'Heat Sinks';
    if (counted && !/^\d/.test(line.text))
      return atLine(line, `${name} must begin with a number: ${cited(line.text)}.`);
    return cannotPlay(line, `${name} ${cited(line.text)}`);
  });
}

function readFittings(blocks: Blocks, problems: string[]): Fittings {
  const named = new Set<string>();
  return byLocation((location) => {
    const { heading, lines = [] } = blocks[location] ?? {};
    const items = lines.map((line) => {
      if (keyOf(line.text) === 'empty') return null;
      const item = readEquipment(line.text);
      if (item && !(item.item === 'ammo' && item.special)) return item;
      if (!named.has(line.text)) problems.push(cannotPlay(line, cited(line.text)));
      named.add(line.text);
      return null;
    });
    const room = slotsIn(location);
    const held = items.slice(room).some(Boolean) ? items.filter(Boolean) : items.slice(0, room);
    if (heading && held.length > room) {
      problems.push(
        atLine(heading, `the ${LOCATION_NAMES[location]} has ${room} slots, but ${held.length} are filled.`),
      );
    }
    return held;
  });
}

function readFigures(fields: Fields) {
  const leadingNumber = (name: string) => Number.parseInt(fields.needed(name)?.text ?? '', 10);
  const armour = (face: string) => fields.number(`${face} Armor`, 0, 99);
  const tons = fields.number('Mass', 10, 100);
  const [rating, heatSinks] = [leadingNumber('Engine'), leadingNumber('Heat Sinks')];
  const complain = (name: string, sentence: string) =>
    fields.problems.push(...fields.all(name).map((line) => atLine(line, sentence)));
  if (!isMechTonnage(tons)) complain('Mass', `a mech's mass goes in steps of 5 tons, so it cannot be ${tons}.`);
  if (rating < tons || rating > 500) complain('Engine', `the engine's rating must be from ${tons} to 500.`);
  if (heatSinks > 99) complain('Heat Sinks', 'a mech has at most 99 heat sinks.');
  // As in MegaMek, the engine and the jets decide the MP; these lines need only make sense.
  for (const name of ['Walk MP', 'Jump MP']) fields.number(name, 0, 50, 0);
  return {
    tons,
    walk: Math.floor(rating / tons),
    heatSinks,
    canTwist: !fields.all('Quirk').some(({ text }) => keyOf(text) === 'notwist'),
    armour: { ...byLocation(armour), CTR: armour('RTC'), RTR: armour('RTR'), LTR: armour('RTL') },
  };
}

/** Why the file seems to have been cut short. Its last line may be half a word, so that is not held against it. */
function signOfCut(text: string, lines: readonly Line[], { fields, blocks, unfinished }: Parts): string | undefined {
  const last = lines.findLast((line) => line.text !== '');
  const [config] = fields.all('Config');
  if (config && config.number !== last?.number && !keyOf(config.text).startsWith('biped')) return undefined;
  const lastIn = MECH_LOCATIONS.find((location) => last && blocks[location]?.lines.includes(last));
  const halfWritten = last && text.endsWith(last.text) && isCutEquipment(last.text) ? lastIn : undefined;
  const stopsIn = unfinished ?? halfWritten;
  if (stopsIn) return `it ends part-way through the ${LOCATION_NAMES[stopsIn]}`;
  const missing = MECH_LOCATIONS.filter((location) => !blocks[location]).map((location) => LOCATION_NAMES[location]);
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

const inLineOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Reads a MegaMek mech, in the old format or the current one. */
export function readMtf(text: string): Result<MechDesign, string[]> {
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

  // What we cannot play comes alone: a quad's missing arms would only confuse.
  const unplayable = constructionProblems(fields);
  const fittings = readFittings(blocks, unplayable);
  if (unplayable.length > 0) return refuseFile(unplayable.toSorted(inLineOrder));

  const { problems } = fields;
  const [name, figures] = [fields.unitName('Chassis'), readFigures(fields)];
  if (problems.length > 0) return refuseFile(problems);

  const fitted = fitSlots(fittings);
  return fitted.ok
    ? ok({ kind: 'mech', form: 'biped', heatSink: 'heat sink', ...name, ...figures, ...fitted.value })
    : refuseFile(fitted.error);
}
