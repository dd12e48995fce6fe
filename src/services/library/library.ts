import { setImmediate as nextTurn } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { BUNDLED_MAPS } from '../../content/maps/bundled.js';
import type { ShelvedMap } from '../../content/scenarios/shelf.js';
import { BUNDLED_DESIGNS } from '../../content/units/bundled.js';
import { nameIn, readFile, splitFileName } from '../../formats/files.js';
import { decodeText, keyOf } from '../../formats/fileText.js';
import { prepareNames } from '../../language/names.js';
import type { Board } from '../../rules/board/board.js';
import type { Design } from '../../rules/units/design.js';
import { namesOfDesign } from '../../rules/units/designNames.js';
import { filesIn } from './dataFolder.js';
import { DesignIndex } from './designIndex.js';
import { type Unplayable, whyNot } from './refusals.js';

/** Names match in any case, with or without their punctuation, and a Clan mech answers to either of its own. */
export interface Library {
  /** The bundled ones first. */
  designs: readonly Design[];
  design(name: string): Design | undefined;
  maps: readonly ListedMap[];
  board(name: string): Board | undefined;
  /** MegaMek scenarios. */
  scenarios: readonly ShelvedScenario[];
  /** What the host should put right: a folder, zip or file that could not be read. */
  problems: readonly string[];
  /** Files that were read but cannot be played as they are, which is usual for rare equipment. */
  unplayable: readonly { file: string; problems: readonly string[] }[];
  /** Why the unit of exactly this name cannot be played. */
  faultsOf(name: string): readonly string[] | undefined;
  /** In plain words, why what was typed cannot be played. Undefined if it names something playable, or nothing. */
  whyNot(kind: 'unit' | 'map', typed: string): string | undefined;
  /** The same library, with or without the units that play only if they are approximated. They come last. */
  allowing(approximate: boolean | undefined): Library;
  /** Itself, for a caller that must not take a list of what has been read so far for all that there is. */
  whole(): Library;
}

type ListedMap = ShelvedMap & { notes: readonly string[] };
type KeptMap = ListedMap & { open(): Board | undefined };

interface ShelvedScenario {
  /** Its file's name. */
  name: string;
  /** Undefined for one that cannot be read, which is kept so that asking for it says why. */
  title: string | undefined;
  file: { name: string; bytes: Uint8Array };
}

const noDesigns = () => undefined;

/** A thousand parsed boards would fill the memory, so each is kept as its compressed file. */
function shelve(listed: ListedMap, bytes: Uint8Array): KeptMap {
  const { name } = listed;
  // Copied, because zlib's result holds on to a much larger buffer.
  const packed = Uint8Array.from(deflateRawSync(bytes, { level: 1 }));
  const open = () => {
    const read = readFile('shelved.board', inflateRawSync(packed), noDesigns);
    return read.ok && read.value.kind === 'board' ? { ...read.value.board, name } : undefined;
  };
  return { ...listed, open };
}

/** Map packs reuse file names, so a later one is numbered. */
function freeName(name: string, taken: ReadonlyMap<string, unknown>): string {
  let free = name;
  for (let copy = 2; taken.has(keyOf(free)); copy++) free = `${name} (copy ${copy})`;
  return free;
}

const emptyShelves = () => ({
  exact: new DesignIndex<Design>(),
  approximated: new DesignIndex<Design>(),
  /** Why each of the approximated is refused when that was not asked for. */
  unlisted: new DesignIndex<Unplayable>(),
  refused: { unit: new DesignIndex<Unplayable>(), map: new DesignIndex<Unplayable>() },
  maps: new Map<string, KeptMap>(),
  scenarios: new Map<string, ShelvedScenario>(),
  problems: [] as string[],
  unplayable: [] as Library['unplayable'][number][],
});
type Shelves = ReturnType<typeof emptyShelves>;

function putAway(shelves: Shelves, root: string, path: string, bytes: Uint8Array): void {
  const text = decodeText(bytes);
  const read = readFile(path, text, noDesigns, { approximate: true });
  const { name: stem, format } = splitFileName(path);
  if (format === 'mms') {
    const name = freeName(stem, shelves.scenarios);
    const title = read.ok && read.value.kind === 'scenario' ? read.value.mms.name : undefined;
    shelves.scenarios.set(keyOf(name), { name, title, file: { name: `${name}.mms`, bytes: Uint8Array.from(bytes) } });
  } else if (!read.ok) {
    shelves.unplayable.push({ file: path, problems: read.error });
    const kind = format === 'board' ? 'map' : 'unit';
    shelves.refused[kind].add({ ...nameIn(path, text), problems: read.error });
  } else if (read.value.kind === 'unit') {
    const { design, unlisted } = read.value;
    shelves[unlisted.length > 0 ? 'approximated' : 'exact'].add(design);
    if (unlisted.length === 0) return;
    shelves.unplayable.push({ file: path, problems: unlisted });
    shelves.unlisted.add({
      chassis: design.chassis,
      model: design.model,
      clanName: design.clanName,
      problems: unlisted,
    });
  } else if (read.value.kind === 'board') {
    const name = freeName(read.value.board.name, shelves.maps);
    const { width, height } = read.value.board;
    const file = {
      path: [...path.slice(root.length).split(/[\\/]/).slice(0, -1).filter(Boolean), stem],
      width,
      height,
    };
    shelves.maps.set(keyOf(name), shelve({ name, notes: read.value.notes, file }, bytes));
  }
}

function libraryOf({
  exact,
  approximated,
  unlisted,
  refused,
  maps,
  scenarios,
  problems,
  unplayable,
}: Shelves): Library {
  const mapNames = [...maps.values()].map(({ name }) => ({ chassis: name, model: '' }));
  const every = new DesignIndex<Design>();
  for (const design of [...exact.all, ...approximated.all]) every.add(design);
  const isExact = new Set(exact.all);

  function view(approximate: boolean): Library {
    const designs = approximate ? every.all : exact.all;
    prepareNames(designs, namesOfDesign);
    const faulty = [...(approximate ? [] : unlisted.all), ...refused.unit.all];
    return {
      designs,
      design(name) {
        const found = every.get(name);
        return found && (approximate || isExact.has(found)) ? found : undefined;
      },
      maps: [...maps.values()].map(({ open: _, ...listed }) => listed),
      scenarios: [...scenarios.values()],
      board: (name) => maps.get(keyOf(name))?.open(),
      problems,
      unplayable,
      faultsOf: (name) => ((approximate ? undefined : unlisted.get(name)) ?? refused.unit.get(name))?.problems,
      whyNot: (kind, typed) =>
        kind === 'map' ? whyNot(typed, mapNames, refused.map.all) : whyNot(typed, designs, faulty),
      allowing: (wanted) => (wanted ? lenient : strict),
      whole: () => (approximate ? lenient : strict),
    };
  }
  const [strict, lenient] = [view(false), view(true)];
  return strict;
}

/** How long reading goes on before it lets the bot answer someone. */
const SLICE_MS = 10;

/** The bundled units and maps, and those in a MegaMek `data` folder. The first unit of a name is kept. */
export async function openLibrary(folder?: string): Promise<Library> {
  const shelves = emptyShelves();
  for (const design of BUNDLED_DESIGNS) shelves.exact.add(design);
  for (const [name, board] of Object.entries(BUNDLED_MAPS))
    shelves.maps.set(keyOf(name), { name, notes: [], open: () => board });

  let found = 0;
  let sliceBegan = performance.now();
  for await (const { path, bytes } of folder ? filesIn(folder) : []) {
    found++;
    if (bytes.ok) putAway(shelves, folder ?? '', path, bytes.value);
    else shelves.problems.push(`${path}: ${bytes.error}`);
    if (performance.now() - sliceBegan > SLICE_MS) sliceBegan = await nextTurn().then(() => performance.now());
  }
  if (folder && found === 0)
    shelves.problems.push(`${folder}: It holds no units or maps. Name MegaMek's "data" folder.`);
  return libraryOf(shelves);
}
