import { MAX_UNITS } from '../../../battle/state/state.js';
import { MAX_BOARD_SIDE } from '../../../rules/board/board.js';
import type { Zone } from '../../../rules/board/zones.js';
import { groupBy } from '../../../rules/lists.js';
import { ok, type Result, refuse } from '../../../rules/result.js';
import type { Side } from '../../../rules/units/unit.js';
import { atLine, cited, incomplete, keyOf, type Line, MAX_NAME_LENGTH, oneLine, refuseFile } from '../../fileText.js';
import { MAX_BRIEFING_LENGTH, MAX_SHEETS } from '../../scenario/scenario.js';
import { Settings } from './settings.js';
import { type MmsUnit, readUnit } from './units.js';

export interface MmsSheet {
  line: Line | undefined;
  /** Its folders and then its name, only ever to be compared with those of a library. Undefined for a random one. */
  path: string[] | undefined;
  rotated: boolean;
}

export interface Faction {
  name: string;
  zone: Zone;
  units: MmsUnit[];
}

export interface Mms {
  name: string;
  briefing: string;
  /** In rows from north to south, each from west to east. */
  sheets: MmsSheet[][];
  /** The size of a random mapsheet, and the folders to draw it from. */
  random: { width: number; height: number; folders: string[][] };
  sides: Record<Side, Faction[]>;
}

const MOST_FACTIONS = 40;

const pathOf = (text: string) =>
  text
    .replace(/\.board$/i, '')
    .split(/[\\/]/)
    .map((part) => part.trim())
    .filter(Boolean);

function readSheets(settings: Settings): MmsSheet[][] {
  const [across = 1, down = 1] = ['BoardWidth', 'BoardHeight'].map((key) => settings.number(key, 1, MAX_SHEETS, 1));
  if (across * down > MAX_SHEETS)
    settings.problems.push(`It has ${across}×${down} mapsheets, and the limit is ${MAX_SHEETS}.`);
  const listed = settings.list('Maps');
  const spare = listed[across * down];
  if (spare)
    settings.notes.push(
      atLine(spare, `the map is ${across}×${down} mapsheets, so those from ${cited(spare.text)} on are left out.`),
    );
  const sheetOf = (line: Line | undefined): MmsSheet => {
    const text = line?.text.replace(/^rotate\s*:\s*/i, '') ?? 'random';
    return {
      line,
      path: /^random$/i.test(text) ? undefined : pathOf(text),
      rotated: line !== undefined && text !== line.text,
    };
  };
  // MegaMek's example says that they go row by row, but it fills each column in turn, and scenarios are written for that.
  return Array.from({ length: down }, (_, row) =>
    Array.from({ length: across }, (_, column) => sheetOf(listed[column * down + row])),
  );
}

const ZONES = new Map<string, Zone>([
  ['n', 'north'],
  ['ne', 'north-east'],
  ['e', 'east'],
  ['se', 'south-east'],
  ['s', 'south'],
  ['sw', 'south-west'],
  ['w', 'west'],
  ['nw', 'north-west'],
  ['ctr', 'centre'],
  ['edg', 'any edge'],
  ['any', 'anywhere'],
  ['r', 'anywhere'],
]);

function readZone(settings: Settings, faction: string): Zone {
  const line = settings.optional(`Location_${faction}`);
  const word = keyOf(line?.text ?? 'any');
  const zone = ZONES.get(word) ?? [...ZONES.values()].find((each) => keyOf(each) === word);
  if (line && !zone)
    settings.notes.push(
      atLine(line, `${cited(line.text)} is not a location, so ${cited(faction)} may start anywhere, as in MegaMek.`),
    );
  return zone ?? 'anywhere';
}

/** The keys that declare units, by their faction's key and in the order of their numbers. */
function unitKeysIn(settings: Settings, factions: readonly string[]): Map<string, string[]> {
  const known = new Set(factions.map(keyOf));
  const declared = settings.unread().flatMap(({ key }) => {
    const [, faction = '', number = ''] = /^unit_(.+)_([^_]+)$/i.exec(key) ?? [];
    return known.has(keyOf(faction)) ? { key, faction: keyOf(faction), number: Number.parseInt(number, 10) || 0 } : [];
  });
  const distinct = [...groupBy(declared, ({ key }) => keyOf(key)).values()].flatMap((same) => same.slice(0, 1));
  const inOrder = groupBy(
    distinct.sort((a, b) => a.number - b.number),
    ({ faction }) => faction,
  );
  return new Map([...inOrder].map(([faction, units]) => [faction, units.map(({ key }) => key)]));
}

/** The teams that have units, in the order of their first factions. */
function readTeams(settings: Settings): Result<Faction[][]> {
  const names = [...new Map(settings.list('Factions').map(({ text }) => [keyOf(text), oneLine(text)])).values()];
  if (names.length === 0) return refuse(incomplete('it gives no "Factions"'));
  if (names.length > MOST_FACTIONS)
    return refuse(`It has ${names.length} factions, and the limit is ${MOST_FACTIONS}.`);
  const keys = unitKeysIn(settings, names);
  const count = [...keys.values()].flat().length;
  if (count > MAX_UNITS) return refuse(`It has ${count} units, and a battle holds at most ${MAX_UNITS}.`);
  let team = 0;
  const factions = names.flatMap((name) => {
    // A faction with no team is in the one after the last faction's.
    team = settings.number(`Team_${name}`, 0, 1e9, team + 1);
    const [zone, own] = [readZone(settings, name), keys.get(keyOf(name)) ?? []];
    if (own.length === 0) settings.notes.push(`${cited(name)} has no units, and is left out.`);
    const units = own.flatMap((key) => readUnit(settings, key) ?? []);
    // Team 0 is no team: each of those fights alone.
    return own.length > 0 ? { team: team || name, faction: { name, zone, units } } : [];
  });
  return ok(
    [...groupBy(factions, (each) => each.team).values()].map((members) => members.map(({ faction }) => faction)),
  );
}

export const teamName = (team: readonly Faction[]) => team.map(({ name }) => cited(name)).join(' and ');

function teamsFault(teams: readonly Faction[][]): string {
  if (teams.length > 2)
    return `It has ${teams.length} teams (${teams.slice(0, 6).map(teamName).join('; ')}), and a battle has two sides. Give allies one number, as in Team_Name=1.`;
  const [only] = teams;
  return only
    ? `Only one team has units, ${teamName(only)}, and a battle needs two.`
    : incomplete('none of its factions has a unit');
}

/** What MegaMek plays and we do not, by the keys that ask for it. */
const NOT_PLAYED: readonly [RegExp, string | null][] = [
  [/^planetaryconditions/, 'weather, light and gravity'],
  [/^gameoptionsfile$/, 'game options and their victory conditions'],
  [/^minefields/, 'minefields'],
  [/^bridgecf$/, "bridges' strength"],
  [/^unit.*advantages$/, "pilots' special abilities"],
  [/^unit.*autoeject$/, 'automatic ejection'],
  [/^unit.*commander$/, 'who is a commander'],
  [/^unit.*altitude$/, 'altitudes'],
  [/^camo|^unit.*camo$/, 'camouflage'],
  // These only steer MegaMek's own dialogues.
  [/^(fixed(gameoptions|planetaryconditions)|singleplayer|planet)$|externalid$/, null],
];

function leftOutNotes(settings: Settings): string[] {
  const kinds = groupBy(settings.unread(), ({ key }) => NOT_PLAYED.find(([keys]) => keys.test(keyOf(key)))?.[1]);
  const features = [...kinds.keys()].filter((kind) => typeof kind === 'string');
  const strays = groupBy(kinds.get(undefined) ?? [], ({ key }) =>
    /^unit_.*_(damage|damagespecific|crithit|criticalhit|setammoto|setammotype|armor|pilothits|deploymentround)$/i.test(
      key,
    ),
  );
  const orphans = strays.get(true) ?? [];
  return [
    ...(features.length > 0 ? [`Left out: ${features.join('; ')}.`] : []),
    ...orphans
      .slice(0, 1)
      .map((line) =>
        atLine(
          line,
          `${cited(line.key)} is about a unit that the scenario does not have, and is passed over${orphans.length > 1 ? `, with ${orphans.length - 1} more like it` : ''}.`,
        ),
      ),
    ...(strays.get(false) ?? []).map((line) =>
      atLine(
        line,
        `${cited(line.key)} is ${/^unit_/i.test(line.key) ? 'not a unit of one of the Factions, or a setting of one' : 'not a setting that Lancepost knows'}, and is left out.`,
      ),
    ),
  ];
}

function versionFault(text: string, settings: Settings): string | undefined {
  const line = settings.optional('MMSVersion');
  if (line && /^1(\.0+)?$/.test(line.text)) return undefined;
  const version = line?.text ?? /^[ \t]*MMSVersion[ \t]*:[ \t]*(\S+)/im.exec(text)?.[1];
  return version === undefined || version === '1'
    ? 'It has no line "MMSVersion=1", so it is not a MegaMek scenario.'
    : `It is a MegaMek scenario of version ${cited(version)}, and only version 1 can be read.`;
}

/** Reads a MegaMek scenario of version 1, without looking up anything that it names. */
export function readMms(text: string, fileName: string): Result<{ mms: Mms; notes: string[] }, string[]> {
  const settings = new Settings(text);
  const wrongVersion = versionFault(text, settings);
  if (wrongVersion) return refuse([wrongVersion]);
  const prose = (key: string, joint: string) =>
    settings
      .all(key)
      .map((line) => oneLine(line.text))
      .join(joint);
  const [name, description] = [prose('Name', ' ') || oneLine(fileName) || 'Scenario', prose('Description', '\n')];
  if (description.length > MAX_BRIEFING_LENGTH)
    settings.notes.push(`The description is cut to ${MAX_BRIEFING_LENGTH} characters.`);
  const sheets = readSheets(settings);
  const random = {
    width: settings.number('MapWidth', 1, MAX_BOARD_SIDE, 16),
    height: settings.number('MapHeight', 1, MAX_BOARD_SIDE, 17),
    folders: settings
      .list('RandomDirs')
      .slice(0, 200)
      .map((line) => pathOf(line.text)),
  };
  const teams = readTeams(settings);
  if (!teams.ok) return refuseFile([...settings.problems, teams.error]);
  const [players, enemy, third] = teams.value;
  if (!players || !enemy || third) return refuseFile([teamsFault(teams.value), ...settings.problems]);
  if (settings.problems.length > 0) return refuseFile(settings.problems);
  const briefing = description.slice(0, MAX_BRIEFING_LENGTH);
  return ok({
    mms: { name: name.slice(0, MAX_NAME_LENGTH), briefing, sheets, random, sides: { players, enemy } },
    notes: [...leftOutNotes(settings), ...settings.notes].slice(0, 100),
  });
}

export const unitsOf = ({ sides }: Mms): MmsUnit[] => [...sides.players, ...sides.enemy].flatMap(({ units }) => units);
