import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { claimDatabase, lightTransaction, openDatabase } from '../../src/store/database.js';
import { dueGames } from '../../src/store/games.js';
import { enqueue, owedChannels } from '../../src/store/posts.js';
import { games } from '../../src/store/schema/battles.js';
import { claimShards } from '../../src/store/shards.js';
import { openSqlite, type Sqlite } from '../../src/store/sqlite.js';
import { openClub } from '../support/club.js';

let folder: string;
let file: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
  file = join(folder, 'bot.db');
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const tablesIn = (sqlite: Sqlite) => sqlite.prepare('select name from sqlite_master').pluck().all();

it('backs a database up before it migrates it, and at no other time', () => {
  const older = join(folder, 'migrations');
  cpSync(new URL('../../migrations', import.meta.url), older, { recursive: true });
  const journalFile = join(older, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  writeFileSync(journalFile, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 1) }));
  const backups = () => readdirSync(folder).filter((name) => name.includes('before-upgrade'));
  openDatabase(file, older).$client.exec("insert into boards values ('hash', 'data')").close();
  openDatabase(file, older).$client.close();
  expect(backups()).toEqual([]);

  const upgraded = openDatabase(file).$client;
  expect(backups()).toHaveLength(1);
  const copy = openSqlite(join(folder, backups().join()));
  expect(tablesIn(upgraded)).toContain('shard_layout');
  expect(tablesIn(copy)).not.toContain('shard_layout');
  for (const sqlite of [upgraded, copy]) {
    expect(sqlite.prepare('select hash from boards').pluck().all()).toEqual(['hash']);
    sqlite.close();
  }
  expect(() => openDatabase(file, older)).toThrow(/newer version/);
});

it('is claimed by one at a time, by whatever name', () => {
  const first = claimDatabase(file);
  symlinkSync(file, join(folder, 'link.db'));
  expect(() => claimDatabase(join(folder, 'link.db'))).toThrow(/already using/);
  first.close();
  claimDatabase(file).close();
});

it('refuses a file that is not a database, and leaves it as it was', () => {
  writeFileSync(file, 'A shopping list. '.repeat(100));
  expect(() => claimDatabase(file)).toThrow(/cannot be opened.*LANCEPOST_DB/);
  expect(readFileSync(file, 'utf8')).toBe('A shopping list. '.repeat(100));
});

it('waits for the disk again after a light transaction that failed', () => {
  const { db, close } = claimDatabase(file);
  expect(() => lightTransaction(db, () => db.$client.exec('nonsense'))).toThrow(/syntax/);
  expect(db.$client.pragma('synchronous', { simple: true })).toBe(2);
  close();
});

it('says "not saved" when it is full, and saves nothing', async () => {
  const club = await openClub();
  club.expectsErrors = true;
  const { $client } = club.app.db;
  $client.pragma(`max_page_count = ${$client.pragma('page_count', { simple: true })}`);
  const reply = await club.member('gm').run('battle new', { scenario: 'first-contact' });
  expect(reply.text).toMatch(/not saved.*disk is full/);
  expect(club.app.db.select().from(games).all()).toEqual([]);
});

describe('the shard layout', () => {
  it('may change as long as it holds the same servers', () => {
    const db = openDatabase(':memory:');
    claimShards(db, { ids: [1], count: 2 });
    claimShards(db, { ids: [1, 3], count: 4 });
    expect(() => claimShards(db)).toThrow(/is for LANCEPOST_SHARDS=1 of LANCEPOST_SHARD_COUNT=2, not every shard/);
    expect(() => claimShards(db, { ids: [0], count: 2 }, true)).toThrow(/set LANCEPOST_DB/);
    expect(() => claimShards(db, { ids: [1], count: 3 }, true)).toThrow(/set LANCEPOST_DB/);
  });

  it("is split only when asked, and then leaves other servers' posts and deadlines to the other copy", () => {
    const db = openDatabase(':memory:');
    claimShards(db);
    for (const shard of [0n, 1n]) {
      const place = { guildId: String((300_000_000_000n + shard) << 22n), channelId: `channel ${shard}` };
      db.insert(games)
        .values({ ...place, wakeAt: 1, data: '' })
        .run();
      enqueue(db, place, { kind: 'refresh', redraw: false });
    }
    const half = { ids: [1], count: 2 };
    expect(() => claimShards(db, half)).toThrow(/LANCEPOST_SPLIT=true/);
    claimShards(db, half, true);
    claimShards(db, half);
    expect(owedChannels(db)).toEqual(['channel 1']);
    expect(dueGames(db, 2)).toMatchObject([{ channelId: 'channel 1' }]);
  });
});
