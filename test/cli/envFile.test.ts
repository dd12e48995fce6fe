import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readEnvFile } from '../../src/cli/envFile.js';

const folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
afterAll(() => rmSync(folder, { recursive: true }));

const NAMES = ['DISCORD_TOKEN', 'LANCEPOST_DB', 'PORT'];

function read(content: string | Uint8Array) {
  writeFileSync(join(folder, '.env'), content);
  return readEnvFile(join(folder, '.env'), NAMES);
}

const CLEAN = 'PORT=81\nLANCEPOST_DB=René.db\n';

it.each(
  Object.entries({
    'a line of spaces': CLEAN.replace('\n', '\n  \t\n'),
    'indented comments': CLEAN.replace('\n', "\n  # it's a=b\n ; so is this\n// and this\n"),
    'an indented setting': CLEAN.replace('\n', '\n\t '),
    'export, spaces and a comment': 'export PORT = 81 # the table\nLANCEPOST_DB="René.db" # "ours"',
    'CR line ends': CLEAN.replaceAll('\n', '\r'),
    'a UTF-8 mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'Windows text': Buffer.from(CLEAN, 'latin1'),
    'a UTF-8 mark on Windows text': Buffer.from(`\xef\xbb\xbf${CLEAN}`, 'latin1'),
    'a setting given again': `PORT=80\n${CLEAN}`,
    "another program's key of several lines": `KEY="begin\nabc def\nend"\nHOST=x\n${CLEAN}`,
    "another program's open quote": `NOTE="oops\nPORT="81"\nLANCEPOST_DB=René.db`,
  }),
)('reads every setting of a file with %s', (_, content) =>
  expect(read(content)).toEqual({ PORT: '81', LANCEPOST_DB: 'René.db' }),
);

it.each(['C:\\bots\\new\\club.db', 'D:\\records\\', '\\\\nas\\rooms\\my club.db', '//nas/a;b.db'])(
  'keeps the path %s',
  (path) => {
    for (const quote of ['', '"', "'"]) expect(read(`LANCEPOST_DB=${quote}${path}${quote}`).LANCEPOST_DB).toBe(path);
  },
);

it.each([
  ['DISCORD_TOKEN secret', 'is not NAME=value'],
  ['secret', 'is not NAME=value'],
  ['set DISCORD_TOKEN=secret', 'is not NAME=value'],
  ['DISCORD_TOKEN="secret', 'one pair of plain quotes'],
  ['DISCORD_TOKEN=“secret”', 'one pair of plain quotes'],
  ['discord_token=secret', 'Did you mean DISCORD_TOKEN'],
  ['LANCEPOST_BD=secret', 'Did you mean LANCEPOST_DB'],
  ['LANCEPOST_DB=C:\\c#\\secret.db', 'Put the value in quotes'],
  ['LANCEPOST_DB=secret\ufffd.db', 'garbled'],
  ['LANCEPOST_DB=secret.dbDISCORD_TOKEN=secret', 'a line of its own'],
  ['LANCEPOST_DB=secret.db PORT=82', 'a line of its own'],
  ['LANCEPOST_DB=secret.db ; ours', 'Begin the remark with #'],
  ['LANCEPOST_DB=secret.db // ours', 'Begin the remark with #'],
  ['PORT=', 'which an earlier line sets'],
])('refuses %s by its line, without the value', (line, words) => {
  const reading = () => read(`PORT=81\n\n${line}\nLANCEPOST_DB="club.db"\n`);
  expect(reading).toThrow(new RegExp(`^Line 3 of .*${words}`));
  expect(reading).toThrow(/^(?!.*secret)/);
});

it('refuses a line that PowerShell added in UTF-16', () =>
  expect(() => read(Buffer.concat([Buffer.from(CLEAN), Buffer.from('PORT=82\r\n', 'utf16le')]))).toThrow(/^Line \d/));

it('needs no file', () => expect(readEnvFile(join(folder, 'none'), NAMES)).toEqual({}));
