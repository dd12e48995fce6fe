import { CLEAR, DEFAULT_CF, type Terrain } from '../../rules/board/board.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { lookUp, plain, quoted, vocabularyOf } from '../spelling.js';

export const TERRAIN_EXAMPLES = [
  'clear',
  'light woods',
  'heavy woods',
  'rough',
  'rubble',
  'water 1',
  'water 2',
  'road',
  'pavement',
  'bridge',
  'building 2 cf 40',
  'impassable',
];

const WORDS = vocabularyOf({
  clear: 'clear open none',
  woods: 'light woods wood forest trees',
  heavy: 'heavy',
  rough: 'rough',
  rubble: 'rubble',
  water: 'water depth',
  ford: 'ford',
  road: 'road',
  pavement: 'pavement paved',
  bridge: 'bridge',
  building: 'building height',
  cf: 'cf',
  impassable: 'impassable',
  level: 'level',
  filler: 'and with a of ground',
});
const RANGES: Record<string, [number, number]> = { water: [0, 9], building: [1, 20], cf: [1, 999], level: [-20, 20] };

/** All that is in a hex, such as `light woods, road` or `building 2 cf 60`. Its level stays unless given. */
export function readTerrain(text: string): Result<Partial<Terrain>> {
  const said = new Map<string, number | undefined>();
  let last = '';
  for (const word of plain(text).match(/(?<![a-z])-\d+|\d+|\p{L}+/gu) ?? ['']) {
    const range = RANGES[last];
    const meaning = lookUp(word, WORDS);
    if (range && /\d/.test(word)) {
      if (Number(word) < range[0] || Number(word) > range[1])
        return refuse(`The number after ${last} is from ${range.join(' to ')}.`);
      said.set(last, Number(word));
    } else if (!meaning)
      return refuse(`I cannot read ${quoted(word || text)} as terrain. Try ${TERRAIN_EXAMPLES.join(', ')}.`);
    else if (meaning !== 'filler') {
      last = meaning;
      said.set(meaning, said.get(meaning));
    }
  }
  const has = (...words: string[]) => words.some((word) => said.has(word));
  const level = said.get('level');
  if ([...said.keys()].every((word) => word === 'level'))
    return level === undefined ? refuse('Say what is in the hex.') : ok({ level });
  const kinds = [
    ['woods', 'heavy'],
    ['water', 'ford'],
    ['building', 'cf'],
    ['bridge', 'pavement'],
  ];
  if (kinds.filter((words) => has(...words)).length > 1)
    return refuse('A hex holds only one of woods, water, a building, and a bridge or pavement.');
  const { level: _, ...bare } = CLEAR;
  return ok({
    ...bare,
    ...(level !== undefined && { level }),
    woods: has('heavy') ? 2 : has('woods') ? 1 : 0,
    rough: has('rough'),
    rubble: has('rubble'),
    water: has('ford') ? 0 : has('water') ? (said.get('water') ?? 1) : null,
    paved: has('pavement', 'bridge'),
    road: has('road', 'bridge') ? 0 : null,
    bridge: has('bridge'),
    building: has('building', 'cf') ? { height: said.get('building') ?? 1, cf: said.get('cf') ?? DEFAULT_CF } : null,
    impassable: has('impassable'),
  });
}

export function terrainWords({
  level,
  woods,
  rough,
  rubble,
  water,
  paved,
  road,
  bridge,
  building,
  impassable,
}: Terrain): string {
  const features = [
    woods > 0 && (woods === 2 ? 'heavy woods' : 'light woods'),
    rough && 'rough',
    rubble && 'rubble',
    water !== null && (water === 0 ? 'ford' : `water of depth ${water}`),
    bridge ? 'bridge' : road !== null ? 'road' : paved && 'pavement',
    building && `building of height ${building.height}, CF ${building.cf}`,
    impassable && 'impassable',
  ].filter(Boolean);
  return `${features.join(', ') || 'clear'}, level ${level}`;
}
