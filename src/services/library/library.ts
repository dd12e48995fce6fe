import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { BUNDLED_MAPS } from '../../content/maps/bundled.js';
import { BUNDLED_DESIGNS } from '../../content/units/bundled.js';
import { nameIn, readFile, splitFileName } from '../../formats/files.js';
import { decodeText, designKey, keyOf } from '../../formats/fileText.js';
import type { Board } from '../../rules/board/board.js';
import { type Design, designName } from '../../rules/units/design.js';
import { filesIn } from './dataFolder.js';
import { type Unplayable, whyNot } from './refusals.js';

/** Names match in any case, with or without their punctuation. */
export interface Library {
  /** The bundled ones first. */
  designs: readonly Design[];
  design(name: string): Design | undefined;
  /** The notes say what terrain plays as something else. */
  maps: readonly { name: string; notes: readonly string[] }[];
  board(name: string): Board | undefined;
  /** What the host should put right: a folder, zip or file that could not be read. */
  problems: readonly string[];
  /** Files that were read but cannot be played, which is usual for later technology. */
  unplayable: readonly { file: string; problems: readonly string[] }[];
  /** Why the unit of exactly this name cannot be played. */
  faultsOf(name: string): readonly string[] | undefined;
  /** In plain words, why what was typed cannot be played. Undefined if it names something playable, or nothing. */
  whyNot(kind: 'unit' | 'map', typed: string): string | undefined;
}

interface ShelvedMap {
  name: string;
  notes: readonly string[];
  open(): Board | undefined;
}

const noDesigns = () => undefined;

/** A thousand parsed boards would fill the memory, so each is kept as its compressed file. */
function shelve(name: string, notes: readonly string[], bytes: Uint8Array): ShelvedMap {
  // Copied, because zlib's result holds on to a much larger buffer.
  const packed = Uint8Array.from(deflateRawSync(bytes, { level: 1 }));
  const open = () => {
    const read = readFile('shelved.board', inflateRawSync(packed), noDesigns);
    return read.ok && read.value.kind === 'board' ? { ...read.value.board, name } : undefined;
  };
  return { name, notes, open };
}

/** Map packs reuse file names, so a later one is numbered. */
function freeName(name: string, taken: ReadonlyMap<string, unknown>): string {
  let free = name;
  for (let copy = 2; taken.has(keyOf(free)); copy++) free = `${name} (copy ${copy})`;
  return free;
}

/** The bundled units and maps, and every playable one in a MegaMek `data` folder. The first unit of a name is kept. */
export async function openLibrary(folder?: string): Promise<Library> {
  const designs = new Map(BUNDLED_DESIGNS.map((design) => [designKey(designName(design)), design]));
  const maps = new Map<string, ShelvedMap>(
    Object.entries(BUNDLED_MAPS).map(([name, board]) => [keyOf(name), { name, notes: [], open: () => board }]),
  );
  const problems: string[] = [];
  const unplayable: Library['unplayable'][number][] = [];
  const refused = { unit: new Map<string, Unplayable>(), map: new Map<string, Unplayable>() };
  let found = 0;

  for await (const { path, bytes } of folder ? filesIn(folder) : []) {
    found++;
    if (!bytes.ok) {
      problems.push(`${path}: ${bytes.error}`);
      continue;
    }
    const text = decodeText(bytes.value);
    const read = readFile(path, text, noDesigns);
    if (!read.ok) {
      unplayable.push({ file: path, problems: read.error });
      const name = nameIn(path, text);
      const kind = splitFileName(path).format === 'board' ? 'map' : 'unit';
      refused[kind].set(designKey(designName(name)), { ...name, problems: read.error });
    } else if (read.value.kind === 'unit') {
      const key = designKey(designName(read.value.design));
      if (!designs.has(key)) designs.set(key, read.value.design);
    } else if (read.value.kind === 'board') {
      const name = freeName(read.value.board.name, maps);
      maps.set(keyOf(name), shelve(name, read.value.notes, bytes.value));
    }
  }
  if (folder && found === 0) problems.push(`${folder}: It holds no units or maps. Name MegaMek's "data" folder.`);

  const playable = {
    unit: [...designs.values()],
    map: [...maps.values()].map(({ name }) => ({ chassis: name, model: '' })),
  };
  return {
    designs: playable.unit,
    design: (name) => designs.get(designKey(name)),
    maps: [...maps.values()].map(({ name, notes }) => ({ name, notes })),
    board: (name) => maps.get(keyOf(name))?.open(),
    problems,
    unplayable,
    faultsOf: (name) => refused.unit.get(designKey(name))?.problems,
    whyNot: (kind, typed) => whyNot(typed, playable[kind], [...refused[kind].values()]),
  };
}
