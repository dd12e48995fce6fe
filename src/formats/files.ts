import type { Board } from '../rules/board/board.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { designName } from '../rules/units/design.js';
import { cited, decodeText, isGarbled } from './fileText.js';
import { nameInBlk, readBlk } from './megamek/blk.js';
import { readBoard } from './megamek/board.js';
import { type Mms, readMms, unitsOf } from './megamek/mms/read.js';
import { nameInMtf, readMtf } from './megamek/mtf.js';
import { type FindDesign, type Force, type ReadOptions, readMul } from './megamek/mul/read.js';
import type { UnitFile } from './megamek/unitFile.js';

/** A 99×99 board with a building in every hex is under 1 MB. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** That board has under 10,000. */
export const MAX_FILE_LINES = 30_000;

export type GameFile =
  | ({ kind: 'unit' } & UnitFile)
  | { kind: 'board'; board: Board; notes: string[] }
  | ({ kind: 'force' } & Force)
  | { kind: 'scenario'; mms: Mms; notes: string[] };

type Reader = (text: string, name: string, findDesign: FindDesign, options: ReadOptions) => Result<GameFile, string[]>;

const READERS = {
  mtf(text, _name, _findDesign, { approximate }) {
    const read = readMtf(text, approximate);
    return read.ok ? ok({ kind: 'unit', ...read.value }) : read;
  },
  blk(text, _name, _findDesign, { approximate }) {
    const read = readBlk(text, approximate);
    return read.ok ? ok({ kind: 'unit', ...read.value }) : read;
  },
  board(text, name) {
    const read = readBoard(text, name);
    return read.ok ? ok({ kind: 'board', ...read.value }) : read;
  },
  mul(text, _, findDesign, options) {
    const read = readMul(text, findDesign, options);
    return read.ok ? ok({ kind: 'force', ...read.value }) : read;
  },
  mms(text, name) {
    const read = readMms(text, name);
    return read.ok ? ok({ kind: 'scenario', ...read.value }) : read;
  },
} satisfies Record<string, Reader>;

/** A file's name without its folders or extension, and its format. Editors like to add `.txt` or `.xml`. */
export function splitFileName(fileName: string): { name: string; format: keyof typeof READERS | undefined } {
  const base = (fileName.split(/[\\/]/).at(-1) ?? '').trim();
  const ending = /\.(mtf|blk|board|mul|mms)(\.txt|\.xml)?$/i.exec(base);
  const format = ending?.[1]?.toLowerCase() as keyof typeof READERS | undefined;
  return { name: base.slice(0, ending?.index), format };
}

export const tooLarge = (bytes: number, limit = MAX_FILE_BYTES) =>
  `The file is ${Math.ceil(bytes / 1024)} KB; the limit is ${limit / 1024} KB.`;

function namesIn(file: GameFile): string[] {
  if (file.kind === 'force') return file.members.map(({ pilot }) => pilot.name);
  if (file.kind === 'scenario') return [file.mms.name, ...unitsOf(file.mms).map(({ pilot }) => pilot.name)];
  return file.kind === 'unit' ? [designName(file.design)] : [];
}

/** What the unit or map in a file is called, whether or not it can be played. */
export function nameIn(fileName: string, text: string): { chassis: string; model: string } {
  const { name, format } = splitFileName(fileName);
  const given = format === 'board' ? undefined : (format === 'blk' ? nameInBlk : nameInMtf)(text);
  return given?.chassis ? given : { chassis: name, model: '' };
}

/** Reads any MegaMek file that we know, as saved or from `decodeText`. `findDesign` matches the units of a force list. */
export function readFile(
  fileName: string,
  content: Uint8Array | string,
  findDesign: FindDesign,
  options: ReadOptions = {},
): Result<GameFile, string[]> {
  const { name, format } = splitFileName(fileName);
  if (!format) return refuse([`${cited(name)} is not a MegaMek .mtf, .blk, .board, .mul or .mms file.`]);
  if (content.length > MAX_FILE_BYTES) return refuse([tooLarge(content.length)]);
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text.includes('\0')) {
    const line = text.slice(0, text.indexOf('\0')).split('\n').length;
    return refuse([`Line ${line}: a zero byte, so this is damaged or not a text file. If it is zipped, unzip it.`]);
  }
  if (text.split('\n', MAX_FILE_LINES + 1).length > MAX_FILE_LINES) {
    return refuse([`The file has more than ${MAX_FILE_LINES} lines, which is the limit.`]);
  }
  if (text.trim() === '') return refuse(['The file is empty.']);
  const read = READERS[format](text, name, findDesign, options);
  const garbled = read.ok && namesIn(read.value).find(isGarbled);
  if (garbled)
    read.value.notes.push(`The name ${cited(garbled)} looks garbled. Type it again, and save the file as UTF-8.`);
  return read;
}
