// A map as it is typed: `heron-ford`, `forest 32x34`, or mapsheets such as `heron-ford, forest; town, hills rotated`.
import { MAX_SHEETS } from '../../formats/scenario/scenario.js';
import { type Board, MAX_BOARD_SIDE } from '../../rules/board/board.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { MAP_KINDS, type MapKind } from './generator.js';
import { layOut, type Sheet } from './mapsheets.js';

const SMALLEST_GENERATED = 8;

export interface Generation {
  kind: MapKind;
  seed: string;
  width: number;
  height: number;
}

/** What `forest` or `forest 32x34` asks for, as the sheet in this place. Undefined for any other name. */
export function generationOf(name: string, seed: string, place: number): Result<Generation> | undefined {
  const [, word = '', across = '16', down = '17'] =
    /^(\w+)(?:\s+(\d{1,4})\s*[x×]\s*(\d{1,4}))?$/.exec(name.toLowerCase()) ?? [];
  const kind = MAP_KINDS.find((each) => each === word);
  if (!kind) return undefined;
  const [width, height] = [Number(across), Number(down)];
  if (Math.min(width, height) < SMALLEST_GENERATED || Math.max(width, height) > MAX_BOARD_SIDE)
    return refuse(`A generated map is from ${SMALLEST_GENERATED} to ${MAX_BOARD_SIDE} hexes each way.`);
  return ok({ kind, seed: place === 0 ? seed : `${seed} ${place}`, width, height });
}

type Maps = readonly { name: string }[];

const isCalled = (maps: Maps, text: string) => maps.some(({ name }) => name.toLowerCase() === text.toLowerCase());

/** Map packs have names such as `City (Hills, Residential)`. */
const COMMA_OUTSIDE_BRACKETS = /,(?![^()]*\))/;

const partsOf = (text: string, separator: string | RegExp) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

function sheetOf(text: string, maps: Maps): Sheet {
  const name = text.replace(/^rotated?[:\s]\s*|\s\(?rotated\)?$/i, '').trim();
  return name === '' || isCalled(maps, text) ? { name: text, rotated: false } : { name, rotated: name !== text };
}

/** The rows of mapsheets in a text. One of `maps` is taken whole, whatever its name holds. */
export function sheetsIn(typed: string, maps: Maps): Result<Sheet[][]> {
  const text = typed.trim();
  if (isCalled(maps, text)) return ok([[{ name: text, rotated: false }]]);
  // Some shells and habits leave the quotes on.
  const rows = partsOf(text.replace(/^["“](.*)["”]$/, '$1'), ';')
    .map((row) => partsOf(row, COMMA_OUTSIDE_BRACKETS))
    .filter((row) => row.length > 0);
  if (rows.flat().length > MAX_SHEETS) return refuse(`A map is made of at most ${MAX_SHEETS} mapsheets.`);
  return ok(rows.map((row) => row.map((name) => sheetOf(name, maps))));
}

/** The map that a text names. `open` finds or generates one mapsheet. */
export function mapNamed(
  typed: string,
  maps: Maps,
  open: (name: string, place: number) => Result<Board>,
): Result<Board> {
  const rows = sheetsIn(typed, maps);
  return rows.ok ? layOut(rows.value, ({ name }, place) => open(name, place)) : rows;
}
