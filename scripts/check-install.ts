// Installs Lancepost outside the checkout, from a tarball and from git, and runs both: npx tsx scripts/check-install.ts
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A whole battle through the loopback Discord, the practice table in a browser, and the worker threads. */
const TESTS = ['test/e2e/battle.test.ts', 'test/table/browser.test.ts', 'test/cli/main.test.ts'];

const scratch = mkdtempSync(join(tmpdir(), 'lancepost-install-'));
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

try {
  const tarball = npm('.', 'pack', '--silent', '--pack-destination', scratch).split('\n').at(-1) ?? '';
  // Git installs what is committed, not what is in the working tree.
  const sources = { tarball: join(scratch, tarball), git: `git+${pathToFileURL(process.cwd())}` };
  for (const [name, source] of Object.entries(sources)) {
    const home = join(scratch, name);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "private": true }');
    console.log(`Installing from ${source}`);
    npm(home, 'install', '--no-audit', '--no-fund', source);
    const program = join(home, 'node_modules/.bin/lancepost');
    console.log(`lancepost ${execFileSync(program, ['--version'], { cwd: home, encoding: 'utf8' }).trim()}`);
    execFileSync('npx', ['vitest', 'run', ...TESTS], {
      stdio: 'inherit',
      env: { ...process.env, LANCEPOST_PROGRAM: program },
    });
  }
  console.log('Both installs run the bot and the practice table.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
