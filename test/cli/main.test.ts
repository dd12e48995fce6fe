import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { emptyFolder, lancepost, startTable } from './program.js';

it('prints its version and its commands', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await lancepost(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect((await lancepost(['--help'])).stdout).toMatch(/play.*inspect.*simulate.*verify.*backup/s);
});

it.each([
  [['paly'], {}, /no command "paly"/],
  [['play', '--scrpt', 'x'], {}, /unknown option.*--script/],
  [['play', '--script', 'nowhere.txt'], {}, /nowhere.txt: There is no such file/],
  [['simulate', 'waterloo'], {}, /no scenario called .*first-contact/],
  [['simulate', 'nowhere.json'], {}, /nowhere.json: There is no such file/],
  [['simulate', 'first-contact', '--battles', '0'], {}, /whole number from 1/],
  [['verify', 'nowhere.json'], {}, /nowhere.json: There is no such file/],
  [['backup', 'copy.db'], {}, /no database at lancepost.db/],
  [['inspect'], {}, /missing required argument/],
  [[], { PORT: 'eighty' }, /PORT must be a whole number/],
])('lancepost %j with %j says in one line what to fix', async (args, env, words) => {
  const { code, stdout, stderr } = await lancepost(args, { env });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(words)]);
});

it('says so when the port is taken', async () => {
  const { port } = await startTable();
  const { code, stderr } = await lancepost([], { env: { PORT: port } });
  expect({ code, stderr }).toEqual({ code: 1, stderr: `lancepost: Port ${port} is in use. Set PORT to another.\n` });
});

it('inspects files, and fails if one cannot be played', async () => {
  const cwd = emptyFolder();
  writeFileSync(join(cwd, 'flat.board'), 'size 8 8\nend\n');
  const { code, stdout } = await lancepost(['inspect', '--json', 'flat.board', 'nowhere.mtf'], { cwd });
  const lines = stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).playable)).toEqual([true, false]);
  expect(code).toBe(1);
});

it('simulates the same battles from the same seed', async () => {
  const args = ['simulate', 'first-contact', '--battles', '4', '--seed', 'x', '--json'];
  const first = await lancepost(args);
  expect(first).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse(first.stdout)).toMatchObject({ battles: 4, seed: 'x' });
  expect(await lancepost(args)).toEqual(first);
});
