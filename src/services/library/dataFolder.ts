import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { MAX_FILE_BYTES, splitFileName, tooLarge } from '../../formats/files.js';
import { sum } from '../../rules/lists.js';
import { ok, type Result, refuse } from '../../rules/result.js';

/** For a zip, and again for all the units and maps in it once unzipped. */
export const MAX_ZIP_BYTES = 256 * 1024 * 1024;

export interface FoundFile {
  /** A zip counts as a folder. */
  path: string;
  bytes: Result<Uint8Array>;
}

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EACCES: 'Permission to read it is denied.',
};

const reasonFor = (error: unknown) =>
  REASONS[error instanceof Error && 'code' in error ? String(error.code) : ''] ?? `It cannot be read: ${error}`;

/** Checks the size first, so that a huge file is never loaded. */
export async function readBytes(path: string, limit = MAX_FILE_BYTES): Promise<Result<Uint8Array>> {
  try {
    const info = await stat(path);
    if (!info.isFile()) return refuse(info.isDirectory() ? 'This is a folder, not a file.' : 'This is not a file.');
    return info.size > limit ? refuse(tooLarge(info.size, limit)) : ok(await readFile(path));
  } catch (error) {
    return refuse(reasonFor(error));
  }
}

/** Leaves out the shadow files that macOS adds to zips. */
function isForLibrary(path: string): boolean {
  const { name, format } = splitFileName(path);
  return format !== undefined && format !== 'mul' && !name.startsWith('._');
}

/** No entry unzips past the size that it declares. */
const sizeOf = ({ size, originalSize }: UnzipFileInfo) => Math.max(size, originalSize);

function listZip(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(entry) {
      if (isForLibrary(entry.name)) entries.push(entry);
      return false;
    },
  });
  return entries;
}

/** Unzipping holds up the bot, so it is done this many entries at a time. */
const BATCH = 250;

function* unzip(path: string, zip: Uint8Array): Generator<FoundFile> {
  const fits = (entry: UnzipFileInfo) => sizeOf(entry) <= MAX_FILE_BYTES;
  try {
    const entries = listZip(zip);
    if (sum(entries.filter(fits).map(sizeOf)) > MAX_ZIP_BYTES) {
      yield { path, bytes: refuse(`Unzipped, it is over ${MAX_ZIP_BYTES / 2 ** 20} MB.`) };
      return;
    }
    for (let first = 0; first < entries.length; first += BATCH) {
      const batch = entries.slice(first, first + BATCH);
      const wanted = new Set(batch.map(({ name }) => name));
      // A name that many entries share is unzipped once.
      const contents = unzipSync(zip, { filter: (entry) => fits(entry) && wanted.delete(entry.name) });
      for (const entry of batch) {
        const bytes = contents[entry.name];
        yield { path: `${path}/${entry.name}`, bytes: bytes ? ok(bytes) : refuse(tooLarge(sizeOf(entry))) };
      }
    }
  } catch {
    yield { path, bytes: refuse('It is damaged, or not a zip.') };
  }
}

const isZip = (path: string) => /\.zip$/i.test(path);

async function* walk(location: string, path: string, visited: Set<string>): AsyncGenerator<FoundFile> {
  try {
    if (!(await stat(location)).isDirectory()) {
      const bytes = await readBytes(location, isZip(location) ? MAX_ZIP_BYTES : MAX_FILE_BYTES);
      if (bytes.ok && isZip(location)) yield* unzip(path, bytes.value);
      else if (isZip(location) || isForLibrary(location)) yield { path, bytes };
      return;
    }
    // A link can lead back to a folder above it.
    const real = await realpath(location);
    if (visited.has(real)) return;
    visited.add(real);
    const entries = await readdir(location, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.isFile() && !isZip(entry.name) && !isForLibrary(entry.name)) continue;
      yield* walk(join(location, entry.name), `${path}/${entry.name}`, visited);
    }
  } catch (error) {
    yield { path, bytes: refuse(reasonFor(error)) };
  }
}

/** Every unit, map and scenario under a folder, loose or zipped, in a fixed order. */
export const filesIn = (folder: string) => walk(folder, folder.replace(/[\\/]+$/, ''), new Set());
