import { allHexes, type Board, CLEAR, DEFAULT_CF, MAX_BOARD_SIDE, type Terrain, terrainAt } from '../rules/board.js';
import { columnOf, FACINGS, type Hex, hexName, neighbour, readHex, rowOf } from '../rules/hex.js';
import { ok, type Result, refuse } from '../rules/result.js';
import {
  atLine,
  cited,
  type Line,
  linesOf,
  MAX_NAME_LENGTH,
  notInRange,
  oneLine,
  refuseFile,
  shortened,
  wholeNumber,
} from './fileText.js';

const MAX_LEVEL = 99;

type Features = Map<string, { level: number; exits: number | undefined }>;

/** What a kind of terrain becomes, and the note to give when that is not quite what the map's maker meant. */
type Reading = readonly [change: Partial<Terrain>, note?: string];

const asRough = (what: string): Reading => [{ rough: true }, `${what} plays as rough ground`];
const asNothing = (what: string): Reading => [{}, `${what} has no effect`];
const woodsOf = (level: number) => ({ woods: level >= 2 ? 2 : 1 }) as const;
const building = (features: Features, prefix: string) => ({
  height: Math.max(1, features.get(`${prefix}_elev`)?.level ?? 1),
  cf: Math.max(1, features.get(`${prefix}_cf`)?.level ?? DEFAULT_CF),
});

/** Applied in this order, so that ice and bridges cover what lies under them. */
const KINDS = new Map<string, (level: number, features: Features, ground: number) => Reading>([
  ['woods', (level) => (level > 2 ? [woodsOf(level), 'Ultra-heavy woods play as heavy woods'] : [woodsOf(level)])],
  ['jungle', (level) => [woodsOf(level), 'Jungle plays as woods']],
  ['foliage_elev', (level) => (level === 2 ? [{}] : [{}, 'Low or tall foliage plays as woods 2 levels high'])],
  ['rough', (level) => (level > 1 ? asRough('Ultra-rough ground') : [{ rough: true }])],
  ['rubble', (level) => (level > 5 ? [{ rubble: true }, 'Ultra rubble plays as rubble'] : [{ rubble: true }])],
  ['water', (level) => [{ water: Math.max(0, level) }]],
  ['rapids', () => [{}, 'Rapids play as still water']],
  ['pavement', () => [{ paved: true }]],
  ['road', () => [{}]],
  ['swamp', () => asRough('Swamp')],
  ['mud', () => asRough('Mud')],
  ['heavy_industrial', () => asRough('An industrial zone')],
  ['snow', (level) => (level > 1 ? asRough('Deep snow') : asNothing('Thin snow'))],
  ['magma', (level) => (level > 1 ? [{ impassable: true }, 'Liquid magma is impassable'] : asRough('Magma crust'))],
  ['hazardous_liquid', () => [{ impassable: true }, 'Hazardous liquid is impassable']],
  ['impassable', () => [{ impassable: true }]],
  ['sand', () => [{}, 'Sand plays as clear ground']],
  ['tundra', () => [{}, 'Tundra plays as clear ground']],
  ['planted_fields', () => [{}, 'Planted fields play as clear ground']],
  ['fortified', () => asNothing('Fortification')],
  ['cliff_top', () => [{}, 'A cliff plays as an ordinary change of level']],
  ['ice', () => [{ water: null }, 'Ice plays as firm ground, even over water']],
  ['building', (_, features) => [{ building: building(features, 'bldg') }]],
  ['fuel_tank', (_, features) => [{ building: building(features, 'fuel_tank') }, 'A fuel tank plays as a building']],
  [
    'bridge',
    (_, features, ground) => [
      { ...CLEAR, level: ground + (features.get('bridge_elev')?.level ?? 0), paved: true, bridge: true },
      "A bridge plays as paved ground at its deck's level",
    ],
  ],
]);

/** Decoration, and details that are read along with their building or bridge. */
const SILENT = /fluff$|^(bldg|bridge|fuel_tank|incline)_|^(cliff_bottom|metal_deposit|deployment_zone)$/;

function readFeatures(text: string): Result<Features> {
  const features: Features = new Map();
  for (const entry of text.split(';').filter((part) => part.trim() !== '')) {
    const [kind = '', levelText = '', exitsText, ...rest] = entry.split(':').map((part) => part.trim().toLowerCase());
    const level = wholeNumber(levelText, -MAX_LEVEL, /(_elev|^water)$/.test(kind) ? MAX_LEVEL : 1e9);
    const exits = exitsText === undefined ? undefined : wholeNumber(exitsText, -1, 1e9);
    if (!/^\w+$/.test(kind) || level === undefined || (exitsText && exits === undefined) || rest.length > 0) {
      return refuse(`terrain is written as kind:level, such as "woods:1", not ${cited(entry)}.`);
    }
    if (kind === 'space' || kind === 'sky') return refuse(`this is a ${kind} map; only ground maps can be played.`);
    features.set(kind, { level, exits: exits === -1 ? undefined : exits });
  }
  return ok(features);
}

interface Ground {
  terrain: Terrain;
  notes: string[];
  /** A road that was given no exits. */
  joinsUp: boolean;
}

function readGround(levelText: string, terrainText: string): Result<Ground> {
  const level = wholeNumber(levelText, -MAX_LEVEL, MAX_LEVEL);
  if (level === undefined) return refuse(notInRange('the level', levelText, -MAX_LEVEL, MAX_LEVEL));
  const read = readFeatures(terrainText);
  if (!read.ok) return read;
  const features = read.value;
  let terrain: Terrain = { ...CLEAR, level };
  const notes: string[] = [];
  for (const [kind, readKind] of KINDS) {
    const feature = features.get(kind);
    if (!feature) continue;
    const [change, note] = readKind(feature.level, features, level);
    terrain = { ...terrain, ...change };
    if (note) notes.push(note);
  }
  for (const kind of features.keys()) {
    if (!KINDS.has(kind) && !SILENT.test(kind)) notes.push(`The terrain ${cited(kind)} has no effect`);
  }
  const road = features.get('bridge') ?? features.get('road');
  if (road) terrain = { ...terrain, road: (road.exits ?? 0) & 63 };
  return ok({ terrain, notes, joinsUp: road !== undefined && road.exits === undefined });
}

/** The exits that join a road to the roads, and perhaps the pavement, next to it. */
function exitsFrom(board: Board, hex: Hex, toPavement: boolean): number {
  let exits = 0;
  for (const direction of FACINGS) {
    const next = terrainAt(board, neighbour(hex, direction));
    if (next.road !== null || (toPavement && next.paved)) exits |= 1 << direction;
  }
  return exits;
}

function readSize(lines: readonly Line[]): Result<{ width: number; height: number }> {
  const [line, second] = lines.filter(({ text }) => /^size\s/i.test(text));
  if (!line) {
    const first = lines[0] ?? { number: 1, text: '' };
    return refuse(atLine(first, `a board begins with its size, such as "size 16 17", not ${cited(first.text)}.`));
  }
  if (second) return refuse(atLine(second, 'the size is given twice. A file holds one board.'));
  const [width, height] = line.text
    .split(/\s+/)
    .slice(1)
    .map((side) => wholeNumber(side, 1, MAX_BOARD_SIDE));
  if (width && height) return ok({ width, height });
  return refuse(atLine(line, `a board is from 1×1 to ${MAX_BOARD_SIDE}×${MAX_BOARD_SIDE}, not ${cited(line.text)}.`));
}

function readHexes(lines: readonly Line[], width: number, height: number): Result<Map<Hex, Ground>, string[]> {
  const grounds = new Map<Hex, Ground>();
  // Most hexes of a board are alike: read each kind once, and share it.
  const known = new Map<string, Result<Ground>>();
  const problems: string[] = [];
  for (const line of lines) {
    if (/^(size|option|tag|description|note|background|end)\b/i.test(line.text)) continue;
    const words = /^hex\s+(\d+)\s+(\S+)(?:\s+["“]([^"”]*)["”]|$)/i.exec(line.text);
    const [, name = '', level = '', terrain = ''] = words ?? [];
    const hex = readHex(name);
    const ground = known.get(`${level} ${terrain}`) ?? readGround(level, terrain);
    known.set(`${level} ${terrain}`, ground);
    const complain = (sentence: string) => problems.push(atLine(line, sentence));
    if (hex === undefined) complain(`a hex is written as hex 0101 0 "woods:1" "", not ${cited(line.text)}.`);
    else if (columnOf(hex) > width || rowOf(hex) > height) complain(`${name} is off this ${width}×${height} board.`);
    else if (grounds.has(hex)) complain(`${name} is listed twice.`);
    else if (!ground.ok) complain(ground.error);
    else grounds.set(hex, ground.value);
  }
  return problems.length > 0 ? refuseFile(problems) : ok(grounds);
}

/** Reads a MegaMek board. The notes say what plays as something else. */
export function readBoard(text: string, name: string): Result<{ board: Board; notes: string[] }, string[]> {
  const lines = linesOf(text).filter((line) => line.text !== '');
  const size = readSize(lines);
  if (!size.ok) return refuseFile([size.error]);
  const read = readHexes(lines, size.value.width, size.value.height);
  if (!read.ok) return read;

  const [grounds, hexes] = [read.value, allHexes(size.value)];
  const missing = hexes.find((hex) => !grounds.has(hex));
  if (missing !== undefined && !lines.some((line) => /^end\b/i.test(line.text))) {
    return refuseFile([`The file stops at line ${lines.at(-1)?.number}, without hex ${hexName(missing)} or "end".`]);
  }

  const unjoined: Board = {
    name: oneLine(name).slice(0, MAX_NAME_LENGTH),
    ...size.value,
    hexes: hexes.map((hex) => grounds.get(hex)?.terrain ?? CLEAR),
  };
  const toPavement = !lines.some((line) => /^option\s+exit_roads_to_pavement\s+false/i.test(line.text));
  const joined = hexes.map((hex) => {
    const terrain = terrainAt(unjoined, hex);
    return grounds.get(hex)?.joinsUp ? { ...terrain, road: exitsFrom(unjoined, hex, toPavement) } : terrain;
  });

  const counts = new Map<string, number>();
  for (const hex of hexes) {
    for (const note of grounds.get(hex)?.notes ?? ['A hex that the file leaves out plays as clear ground']) {
      counts.set(note, (counts.get(note) ?? 0) + 1);
    }
  }
  const notes = [...counts].map(([note, count]) => `${note} (${count} ${count === 1 ? 'hex' : 'hexes'}).`);
  return ok({ board: { ...unjoined, hexes: joined }, notes: shortened(notes) });
}
