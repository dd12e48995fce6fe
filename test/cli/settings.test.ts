import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { DiscordAPIError } from 'discord.js';
import { DrizzleQueryError } from 'drizzle-orm';
import { afterAll, describe, expect, it } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { readSettings } from '../../src/cli/settings.js';

const folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
afterAll(() => rmSync(folder, { recursive: true }));

function settings(env: NodeJS.ProcessEnv, envText = '') {
  writeFileSync(join(folder, '.env'), envText);
  return readSettings(env, join(folder, '.env'));
}

describe('settings', () => {
  it('take the example file as it stands for the defaults', () => {
    expect(settings({}, readFileSync(new URL('../../.env.example', import.meta.url), 'utf8'))).toEqual(settings({}));
  });

  it('come from the environment before .env, where an empty value switches one off', () => {
    const read = settings(
      { PORT: '81', DISCORD_TOKEN: '' },
      'PORT=80\r\nDISCORD_TOKEN=abc\r\nLANCEPOST_LOG="warn"\r\n',
    );
    expect(read).toMatchObject({ port: 81, token: undefined, logLevel: 'warn' });
  });

  it('forgive the usual slips', () => {
    const read = settings({ DISCORD_TOKEN: ' Bot abc.def ', DISCORD_API_URL: 'http://127.0.0.1:9/api/v10/' });
    expect(read).toMatchObject({ token: 'abc.def', apiUrl: 'http://127.0.0.1:9/api' });
  });

  it("give the practice table a file beside the bot's", () => {
    expect(settings({ LANCEPOST_DB: join('data', 'club.db') }).practiceDbFile).toBe(join('data', 'club-practice.db'));
  });

  it('keep a departed server for 30 days, another time, or for good', () => {
    const days = (value: string) => settings({ LANCEPOST_DELETE_AFTER_DAYS: value }).keepDays;
    expect(['', '7', '0.5', 'off', 'Never'].map(days)).toEqual([30, 7, 0.5, undefined, undefined]);
    for (const bad of ['0', '-1', 'a week', 'true']) expect(() => days(bad)).toThrow(/days above 0, or off/);
  });

  it('run every shard when given only their number', () => {
    expect(settings({ LANCEPOST_SHARD_COUNT: '3' }).shards).toEqual({ ids: [0, 1, 2], count: 3 });
  });

  it.each([
    [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535.'],
    [{ DISCORD_API_URL: 'localhost:80' }, 'DISCORD_API_URL must be an address'],
    [{ DISCORD_TOKEN: 'my token' }, 'DISCORD_TOKEN must be the token alone'],
    [{ LANCEPOST_SHARDS: '0' }, 'needs LANCEPOST_SHARD_COUNT'],
    [{ LANCEPOST_SHARDS: '2', LANCEPOST_SHARD_COUNT: '2' }, 'must be from 0 to 1'],
  ])('refuse %j', (env, words) => expect(() => settings(env)).toThrow(words));
});

describe('the log', () => {
  const SECRET = 'a-chosen-seed';
  const request = { body: { content: SECRET } };

  it.each([
    ['a query', new DrizzleQueryError('update games set data = ?', [`{"seed":"${SECRET}"}`]), /update games/],
    [
      'a request',
      new DiscordAPIError({ code: 50035, message: 'Bad' }, 50035, 400, 'POST', `/${SECRET}`, request),
      /50035/,
    ],
    ['an address', new Error(`No answer from /webhooks/1/${SECRET}/messages`), /No answer/],
    ['a cause', new Error('Failed', { cause: new Error(`Bad seed ${'ab'.repeat(32)}`) }), /Bad seed/],
    ['a token', new Error('Bad header: Bot the.token'), /Bad header/],
  ])('keeps the secrets of %s', (_, error, kept) => {
    const lines: string[] = [];
    createLog({ logLevel: 'info', token: 'the.token' }, { write: (line) => lines.push(line) }).error(
      { err: error },
      'It failed',
    );
    expect(lines.join()).toMatch(kept);
    expect(lines.join()).not.toMatch(new RegExp(`${SECRET}|abab|the\\.token`));
  });
});

it('takes ~ in a path for the home folder', () => {
  const given = { LANCEPOST_DB: '~/bots/club.db', LANCEPOST_LIBRARY: '~/megamek/data' };
  expect(readSettings(given, join(folder, 'none'))).toMatchObject({
    dbFile: join(homedir(), 'bots/club.db'),
    libraryFolder: join(homedir(), 'megamek/data'),
  });
});
