import { CLEAR, DEFAULT_CF, type Terrain } from '../../rules/board/board.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { cited, notInRange, wholeNumber } from '../fileText.js';

const MAX_LEVEL = 99;

type Features = Map<string, { level: number; exits: number | undefined }>;

/** What a kind of terrain becomes, and the note to give when that is not quite what the map's maker meant. */
type Reading = readonly [change: Partial<Terrain>, note?: string];

const asRough = (what: string): Reading => [{ rough: true }, `${what} plays as rough ground`];
const asNothing = (what: string): Reading => [{}, `${what} has no effect`];

function woodsOf(level: number, note?: string): Reading {
  if (level < 1) return [{}, 'Woods or jungle of level 0 play as no woods'];
  return [{ woods: level >= 2 ? 2 : 1 }, note];
}

/** Light, medium, heavy and hardened buildings, and walls. */
const CF_BY_CLASS = [15, 40, 90, 120, 120];

function buildingOf(features: Features, prefix: string, usualCf: number, note?: string): Reading {
  const [height, cf] = ['elev', 'cf'].map((figure) => features.get(`${prefix}_${figure}`)?.level);
  const guessed = [cf === undefined && `CF ${usualCf}`, height === undefined && 'height 1']
    .filter(Boolean)
    .join(' and ');
  const building = { height: Math.max(1, height ?? 1), cf: Math.max(1, cf ?? usualCf) };
  return [{ building }, note ?? (guessed && `A building whose figures are left out has ${guessed}`)];
}

/** Applied in this order, so that ice and bridges cover what lies under them. */
const KINDS = new Map<string, (level: number, features: Features, ground: number) => Reading>([
  ['woods', (level) => woodsOf(level, level > 2 ? 'Ultra-heavy woods play as heavy woods' : undefined)],
  ['jungle', (level) => woodsOf(level, 'Jungle plays as woods')],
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
  ['building', (kind, features) => buildingOf(features, 'bldg', CF_BY_CLASS[kind - 1] ?? DEFAULT_CF)],
  ['fuel_tank', (_, features) => buildingOf(features, 'fuel_tank', DEFAULT_CF, 'A fuel tank plays as a building')],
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

export interface Ground {
  terrain: Terrain;
  notes: string[];
  /** A road that was given no exits. */
  joinsUp: boolean;
}

/** A hex of a `.board`, from its level and its list of terrain. */
export function readGround(levelText: string, terrainText: string): Result<Ground> {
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
