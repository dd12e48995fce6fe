// A scenario's `Unit_Faction_1` lines, and those that add to them, such as `Unit_Faction_1_CritHit`.
import { z } from 'zod';
import { LATEST_ARRIVAL } from '../../../battle/state/state.js';
import { FACING_NAMES, type Facing, facingSchema } from '../../../rules/board/hex.js';
import { FATAL_PILOT_HITS, type Pilot } from '../../../rules/units/unit.js';
import { atLine, cited, type Line, MAX_NAME_LENGTH, notInRange, oneLine, wholeNumber } from '../../fileText.js';
import type { Settings } from './settings.js';

/** Locations are numbered from 0 and slots from 1, as in the file. */
interface Slot {
  line: Line;
  location: number;
  slot: number;
}

/** The damage that a unit starts with, before it is known what the unit is. */
export interface Harm {
  points: { line: Line; layer: 'armour' | 'rear' | 'structure'; location: number; left: number }[];
  criticals: Slot[];
  munitions: (Slot & { ammo: string })[];
  salvos: (Slot & { left: number })[];
  /** Hits of 5 points, each to a location that is rolled. */
  blows: number;
}

export interface MmsUnit {
  line: Line;
  name: string;
  pilot: Pick<Pilot, 'name' | 'gunnery' | 'piloting' | 'hits'>;
  facing: Facing | undefined;
  place: { column: number; row: number } | undefined;
  arrives: number | undefined;
  harm: Harm;
}

/** More than any unit could stand. */
const MOST_BLOWS = 200;

const whole = (what: string, least: number, most: number) =>
  z.string(`it gives no ${what}.`).transform((text, context) => {
    const value = wholeNumber(text, least, most);
    if (value === undefined) context.addIssue({ code: 'custom', message: notInRange(what, text, least, most) });
    return value ?? least;
  });

const named = (what: string) =>
  z
    .string(`it gives no ${what}.`)
    .transform(oneLine)
    .pipe(z.string().max(MAX_NAME_LENGTH, `a ${what} has at most ${MAX_NAME_LENGTH} characters.`));

const unitLineSchema = z
  .object({
    name: named("unit's name").pipe(z.string().min(1, "it gives no unit's name.")),
    pilot: named("pilot's name"),
    gunnery: whole('Gunnery', 0, 8),
    piloting: whole('Piloting', 0, 8),
    facing: z
      .string()
      .toUpperCase()
      .pipe(z.enum(FACING_NAMES, `the facing must be one of: ${FACING_NAMES.join(', ')}.`))
      .transform((way) => facingSchema.parse(FACING_NAMES.indexOf(way)))
      .optional(),
    column: whole('the column', 0, 999).optional(),
    row: whole('the row', 0, 999).optional(),
  })
  .refine(({ column, row }) => (column === undefined) === (row === undefined), 'a hex needs a column and a row.');

const FORM = 'A unit is written as name,pilot,gunnery,piloting and then, if you like, facing,column,row.';

function readUnitLine(line: Line, problems: string[]) {
  const [name, pilot, gunnery, piloting, ...more] = line.text.split(',').map((part) => part.trim());
  // Later versions put the pilot's gender, and then whether they are of a Clan, before the facing.
  const isOfPilot = (part: string, place: number) =>
    place === 0 ? /^-?\d$/.test(part) : place === 1 && /^(true|false)$/i.test(part);
  const [facing, column, row] = more.filter((part, place) => !isOfPilot(part, place)).map((part) => part || undefined);
  const read = unitLineSchema.safeParse({ name, pilot, gunnery, piloting, facing, column, row });
  if (!read.success) problems.push(atLine(line, `${read.error.issues[0]?.message} ${FORM}`));
  return read.data;
}

const LAYERS = { N: 'armour', R: 'rear', I: 'structure' } as const;
const layerSchema = z
  .string()
  .toUpperCase()
  .pipe(z.enum(['N', 'R', 'I']));

/** What each figure of a mech's `Armor` line sets. */
const ARMOUR_ORDER = 'N0 N1 R1 N2 R2 N3 R3 N4 N5 N6 N7 I0 I1 I2 I3 I4 I5 I6 I7'.split(' ');

function readHarm(settings: Settings, key: string): Harm {
  const matching = (items: Line[], form: RegExp, example: string) =>
    items.flatMap((line) => {
      const parts = form.exec(line.text.replace(/ *([:-]) */g, '$1'))?.slice(1);
      if (!parts) settings.problems.push(atLine(line, `${cited(line.text)} should be written like ${example}.`));
      return parts ? { line, parts } : [];
    });
  const slots = (names: string[], form: RegExp, example: string) =>
    matching(
      names.flatMap((name) => settings.list(`${key}_${name}`)),
      form,
      example,
    ).map(({ line, parts: [location, slot, rest = ''] }) => ({
      line,
      location: Number(location),
      slot: Number(slot),
      rest,
    }));
  const armour = matching(settings.list(`${key}_Armor`).slice(0, ARMOUR_ORDER.length), /^(\d{1,4})$/, '24').map(
    ({ line }, place) => ({ ...line, text: `${ARMOUR_ORDER[place]}:${line.text}` }),
  );
  const points = matching(
    [...armour, ...settings.list(`${key}_DamageSpecific`)],
    /^([NRI])(\d{1,2}):(\d{1,4})$/i,
    'N1:10',
  );
  return {
    points: points.map(({ line, parts: [layer, location, left] }) => ({
      line,
      layer: LAYERS[layerSchema.parse(layer)],
      location: Number(location),
      left: Number(left),
    })),
    criticals: slots(['CritHit', 'CriticalHit'], /^(\d{1,2}):(\d{1,2})$/, '1:8').map(({ rest: _, ...slot }) => slot),
    munitions: slots(['SetAmmoType'], /^(\d{1,2}):(\d{1,2})-(.{1,100})$/, '3:1-IS Ammo SRM-6 Inferno').map(
      ({ rest, ...slot }) => ({ ...slot, ammo: rest }),
    ),
    salvos: slots(['SetAmmoTo'], /^(\d{1,2}):(\d{1,2})-(\d{1,4})$/, '2:11-3').map(({ rest, ...slot }) => ({
      ...slot,
      left: Number(rest),
    })),
    blows: settings.number(`${key}_Damage`, 0, MOST_BLOWS, 0),
  };
}

/** `key` is such as `Unit_Kurita_1`. Undefined if its line is at fault, which is added to the settings' problems. */
export function readUnit(settings: Settings, key: string): MmsUnit | undefined {
  const [line, twin] = settings.all(key);
  if (line && twin)
    settings.problems.push(
      atLine(twin, `${cited(key)} is given on line ${line.number} too. Each unit needs its own number.`),
    );
  const read = line && readUnitLine(line, settings.problems);
  const harm = readHarm(settings, key);
  // MegaMek never starts a pilot dead.
  const hits = Math.min(FATAL_PILOT_HITS - 1, settings.number(`${key}_PilotHits`, 0, 99, 0));
  const round = settings.number(`${key}_DeploymentRound`, 0, LATEST_ARRIVAL, 0);
  if (!line || !read) return undefined;
  const { name, pilot, gunnery, piloting, facing, column, row } = read;
  // There, a unit with a round to arrive in loses its hex.
  const place = round === 0 && column !== undefined && row !== undefined ? { column, row } : undefined;
  return {
    line,
    name,
    pilot: { name: pilot, gunnery, piloting, hits },
    facing,
    place,
    arrives: round || undefined,
    harm,
  };
}
