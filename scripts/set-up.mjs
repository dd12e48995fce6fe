// Lets `npm start` and `npm test` work on a fresh clone: installs what is missing, then builds.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const INSTALLED = 'node_modules/.package-lock.json';
const run = (command) => execSync(command, { stdio: 'inherit' });

if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync('package-lock.json').mtimeMs) {
  // Installing builds too, through `prepare`.
  run('npm ci --include=dev --no-audit --no-fund');
} else {
  run('npm run --silent build');
}
