import { type Library, openLibrary } from '../services/library/library.js';

/** What cannot be read is a warning, since the bundled units and maps still play. */
export async function libraryIn(folder: string | undefined): Promise<Library> {
  const library = await openLibrary(folder);
  for (const problem of library.problems) console.error(`LANCEPOST_LIBRARY: ${problem}`);
  return library;
}
