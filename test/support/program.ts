import { fileURLToPath } from 'node:url';

/** The built program, which `npm test` makes first. LANCEPOST_PROGRAM tries another, such as an installed one. */
export const PROGRAM =
  process.env.LANCEPOST_PROGRAM ?? fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
