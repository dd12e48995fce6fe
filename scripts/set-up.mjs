// Lets `npm start` and `npm test` work on a fresh clone, or after a change of Node: installs what is missing, builds,
// and sees that the native modules load.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const INSTALLED = 'node_modules/.package-lock.json';
// Without install scripts, SQLite is compiled only for a Node that has no ready-built one.
const INSTALL = 'npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund';
const REBUILD = 'npm rebuild better-sqlite3 --ignore-scripts=false';
const BUILD = 'npm run --silent build';

const NATIVE = [
  { name: '@napi-rs/canvas', trial: "import '@napi-rs/canvas'", cure: INSTALL },
  {
    name: 'better-sqlite3',
    trial: "import { openSqlite } from './dist/store/sqlite.js'; openSqlite(':memory:').close()",
    // As in src/store/sqlite.ts.
    cure: Number(process.versions.napi) >= 10 ? INSTALL : REBUILD,
  },
];

function fail(message) {
  console.error(`lancepost: ${message}`);
  process.exit(1);
}

const runs = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

/** In a process of its own, since a module that was built for another Node can crash whatever loads it. */
const loads = (trial) => spawnSync(process.execPath, ['--input-type=module', '--eval', trial]).status === 0;

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 12)) fail(`This is Node ${process.version}. It takes 20.12 or later.`);

const stale = !existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync('package-lock.json').mtimeMs;
if (stale && !runs(INSTALL)) fail('The packages could not be installed. npm says why, above.');
if (!runs(BUILD)) fail('The build failed. If node_modules came from another machine, delete it and try again.');

for (const { name, trial, cure } of NATIVE) {
  if (loads(trial)) continue;
  console.error(`Setting up ${name} for Node ${process.version}. That can take a few minutes.`);
  if (runs(cure) && loads(trial)) continue;
  const advice =
    cure === REBUILD
      ? 'Install Python, make and a C++ compiler, or use Node 22.14 or later, which needs none.'
      : `It may have no build for ${process.platform} on ${process.arch}.`;
  fail(`The native module ${name} could not be set up for Node ${process.version}. ${advice}`);
}
