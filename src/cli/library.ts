import type { App } from '../services/app.js';
import { type Library, openLibrary } from '../services/library/library.js';
import { whileReading } from '../services/library/reading.js';

/** What cannot be read is a warning, since the bundled units and maps still play. */
export async function libraryIn(folder: string | undefined): Promise<Library> {
  const library = await openLibrary(folder);
  for (const problem of library.problems) console.error(`LANCEPOST_LIBRARY: ${problem}`);
  return library;
}

/** Reads the folder while the bot runs, once it has `begun`. A command that needs it before then waits. */
export function readLibraryInto(app: App, folder: string, begun: Promise<unknown> = Promise.resolve()): Promise<void> {
  const done = begun
    .then(() => libraryIn(folder))
    .then((library) => {
      app.library = library;
      app.log.info({ units: library.designs.length, maps: library.maps.length }, 'the library is read');
    });
  app.library = whileReading(app.library, done);
  return done;
}
