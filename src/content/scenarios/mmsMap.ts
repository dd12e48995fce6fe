// The mapsheets of a MegaMek scenario. Its paths are only compared with those of a shelf's maps, and never opened.
import seedrandom from 'seedrandom';
import { atLine, cited, keyOf } from '../../formats/fileText.js';
import type { Mms, MmsSheet } from '../../formats/megamek/mms/read.js';
import type { Board } from '../../rules/board/board.js';
import { maxBy } from '../../rules/lists.js';
import { ok, type Result, refuse, required } from '../../rules/result.js';
import { generateMap } from '../maps/generator.js';
import { layOut } from '../maps/mapsheets.js';
import { boardOn, type Shelf } from './shelf.js';

type Maps = Shelf['maps'];

/** How many of a path's last parts are those of another. */
function sharedTail(path: readonly string[], other: readonly string[]): number {
  const differs = path
    .toReversed()
    .findIndex((part, place) => place >= other.length || keyOf(part) !== keyOf(other.at(-1 - place) ?? ''));
  return differs < 0 ? path.length : differs;
}

/** Map packs reuse file names, so the map whose folders agree best is the one that is meant. */
function nameOnShelf(maps: Maps, path: readonly string[]): string {
  const fit = ({ file }: Maps[number]) => sharedTail(path, file?.path ?? []);
  const best = maxBy(maps, fit);
  return best && fit(best) > 0 ? best.name : (path.at(-1) ?? '');
}

function randomChoices(maps: Maps, { width, height, folders }: Mms['random']): string[] {
  const isOffered = (path: readonly string[]) =>
    folders.length === 0 || folders.some((folder) => sharedTail(folder, path.slice(0, -1)) === folder.length);
  return maps.flatMap(({ name, file }) =>
    file?.width === width && file.height === height && isOffered(file.path) ? name : [],
  );
}

/** The shelf's name for each mapsheet, row by row. A random one has none if the shelf has nothing to offer. */
export function sheetNamesIn(mms: Mms, maps: Maps, seed: string): (string | undefined)[] {
  const random = seedrandom(`mapsheets ${seed}.`);
  let unused: string[] = [];
  return mms.sheets.flat().map(({ path }) => {
    if (path) return nameOnShelf(maps, path);
    if (unused.length === 0) unused = randomChoices(maps, mms.random);
    return unused.splice(Math.floor(random() * unused.length), 1)[0];
  });
}

const OPEN_COUNTRY = ['hills', 'plains'] as const;

export function mapOfMms(shelf: Shelf, mms: Mms, seed: string): Result<{ board: Board; notes: string[] }> {
  const [sheets, names] = [mms.sheets.flat(), sheetNamesIn(mms, shelf.maps, seed)];
  const { width, height } = mms.random;
  const board = layOut(mms.sheets, ({ line }: MmsSheet, place) => {
    const name = names[place];
    if (name === undefined)
      return ok(generateMap(required(OPEN_COUNTRY[place % 2], 'kind'), `${seed} ${place}`, width, height));
    const found = boardOn(shelf, name);
    return found.ok || !line ? found : refuse(atLine(line, found.error));
  });
  if (!board.ok) return board;
  const drawn = names.filter((_, place) => !sheets[place]?.path);
  const chosen = drawn.flatMap((name) => (name === undefined ? [] : cited(name)));
  const terrainNotes = shelf.maps
    .filter(({ name }) => names.includes(name))
    .flatMap(({ name, notes = [] }) => notes.map((note) => `${name}: ${note}`));
  const notes = [
    chosen.length > 0 && `Drawn at random: ${chosen.join(', ')}.`,
    chosen.length < drawn.length &&
      `The library has no ${width}×${height} map to draw at random, so open country is generated.`,
  ];
  return ok({ board: board.value, notes: [...notes.filter((note) => note !== false), ...terrainNotes] });
}
