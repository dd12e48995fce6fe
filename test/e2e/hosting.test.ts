import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { openSqlite } from '../../src/store/sqlite.js';
import { type Host, type Launch, openHost } from '../support/discord/host.js';
import { TOKEN } from '../support/discord/server.js';
import { reportOf, skirmish, statusOf } from '../support/discord/skirmish.js';

let host: Host;
beforeEach(async () => {
  host = await openHost();
});
afterEach(() => host.close());

/** What a program that must not start has to say, which is one line. */
async function refusal(how?: Launch): Promise<string> {
  const program = host.launch(how);
  expect(await program.exitCode).toBe(1);
  expect(program.output.trim().split('\n')).toHaveLength(1);
  return program.output;
}

describe('says in one line what to fix:', () => {
  it('a bad token, which it does not repeat', async () => {
    const line = await refusal({ env: { DISCORD_TOKEN: 'not.the.token' } });
    expect(line).toMatch(/Discord refused DISCORD_TOKEN/);
    expect(line).not.toContain('not.the.token');
  });

  it('a bad setting in .env', async () => {
    writeFileSync(join(host.folder, '.env'), 'LANCEPOST_LOG=loud\n');
    expect(await refusal()).toMatch(/LANCEPOST_LOG must be one of/);
  });

  it.each([[[]], [['backup', 'copy.db']]])('a SQLite module that will not load, given %j', async (args) => {
    openDatabase(host.dbFile).$client.close();
    const hook = join(host.folder, 'other-node.cjs');
    writeFileSync(
      hook,
      `const { dlopen } = process;
      process.dlopen = (module, file, ...rest) => {
        if (file.includes('better-sqlite3')) throw new Error('NODE_MODULE_VERSION 108');
        return dlopen(module, file, ...rest);
      };`,
    );
    const line = await refusal({ args, runner: [process.execPath, '--require', hook] });
    expect(line).toMatch(/native module better-sqlite3.*npm start/);
    expect(line).not.toMatch(/LANCEPOST_DB|free space|has room/);
  });

  it('a database from a newer version', async () => {
    const { $client } = openDatabase(host.dbFile);
    $client.exec("insert into __drizzle_migrations (hash, created_at) values ('later', 9000000000000)").close();
    expect(await refusal()).toMatch(/newer version of Lancepost/);
  });
});

describe('a log-in that fails', () => {
  const waitsIn = (output: string) => [...output.matchAll(/"waitMs":(\d+)/g)].map(([, ms]) => Number(ms));

  it.each(['hang up', { status: 503 }] as const)('is tried again, ever more slowly: %j', async (fault) => {
    const outage = host.discord.inject({ on: 'gateway', with: fault, times: Number.POSITIVE_INFINITY });
    const bot = host.launch();
    await bot.logs(/"waitMs":2000.*could not log in.*DISCORD_API_URL/);
    outage.lift();
    await bot.logs(/oauth2\/authorize/);
    expect(waitsIn(bot.output).slice(0, 2)).toEqual([1000, 2000]);
    expect((await host.channel().member().run('help')).text).toMatch(/\/move/);
    expect(host.discord.gateway.counts.identifies).toBe(1);
  });

  it('backs off from a gateway that closes its sockets, and ends with one session', async () => {
    const { gateway } = host.discord;
    gateway.refusals.push(4000, 1011, 4000);
    const bot = await host.start();
    expect(waitsIn(bot.output)).toEqual([1000, 2000]);
    const [, , third = 0, fourth = 0] = gateway.openedAt;
    expect(fourth - third).toBeGreaterThan(1900);
    expect(gateway.counts.identifies).toBe(1);
  });

  it('does not keep the bot from stopping', async () => {
    host.discord.inject({ on: 'gateway', with: 'hang up', times: Number.POSITIVE_INFINITY });
    const bot = host.launch();
    await bot.logs(/could not log in/);
    expect(await bot.stop()).toBe(0);
  });
});

it('invites with the permissions that it uses, and not Create Public Threads', async () => {
  expect((await host.start()).output).toContain('permissions=2252074691709952');
});

it('registers again after an outage, and stops when its token is revoked', async () => {
  host.discord.inject({ on: 'register', with: { status: 503 }, times: 4 });
  const bot = await host.start();
  await host.discord.until('the commands', () => host.discord.world.commands.length);
  host.discord.gateway.drop(4004);
  expect(await bot.exitCode).toBe(1);
  expect(bot.output).toMatch(/Discord refused DISCORD_TOKEN/);
});

it('keeps a second bot out, lets a backup in, and plays on from that backup after kill -9', async () => {
  const first = await host.start();
  const { channel, kai, mo, resolve, delivered } = await skirmish(host);
  await kai.run('move', { path: 'FFRFFFF' });
  await delivered();
  expect(await refusal()).toMatch(/Another Lancepost is already using/);
  expect(host.discord.gateway.counts.identifies).toBe(1);

  const copy = join(host.folder, 'copy.db');
  expect(await host.launch({ args: ['backup', copy] }).exitCode).toBe(0);
  expect(await refusal({ args: ['backup', copy] })).toMatch(/already exists/);
  await mo.run('move', { path: 'F', say: 'After the backup' });
  await first.stop('SIGKILL');

  for (const ending of ['-wal', '-shm']) rmSync(host.dbFile + ending, { force: true });
  copyFileSync(copy, host.dbFile);
  await host.start();
  await resolve();
  const report = await channel.post(reportOf(1));
  expect(report.text).toMatch(/ran to 0811/);
  expect(report.text).not.toMatch(/After the backup/);
});

it('says "not saved" while the database is locked, and keeps earlier orders', async () => {
  const bot = await host.start();
  const { kai, resolve, game, delivered } = await skirmish(host, { seed: null });
  await kai.run('move', { path: 'FFRFFFF' });
  await delivered();
  const before = game();

  const other = openSqlite(host.dbFile).exec('BEGIN IMMEDIATE');
  expect((await kai.run('move', { path: 'F' })).text).toMatch(/not saved.*database is locked/);
  expect((await resolve()).text).toMatch(/not saved/);
  expect((await kai.run('orders')).text).toMatch(/FFRFFFF/);
  other.close();

  expect(game()).toEqual(before);
  expect((await resolve()).text).toMatch(/Round 1 is resolved/);
  expect(bot.output).toMatch(/SQLITE_BUSY/);
  expect(bot.output).not.toContain(before.seed);
  expect(bot.output).not.toContain(TOKEN);
});

// A limit on the size of its files makes the process's writes fail, as they would on a full disk.
it.skipIf(spawnSync('prlimit', ['--version']).error)('says "not saved" while the disk takes no more', async () => {
  const bot = await host.start();
  const limitFiles = (size: string) => execFileSync('prlimit', [`--pid=${bot.pid}`, `--fsize=${size}:`]);
  const { channel, gm, kai, resolve, delivered, game } = await skirmish(host);
  const inFlight = host.discord.inject({ on: 'send', at: channel.id, with: 'stall', afterwards: true });
  await gm.run('gm narrate', { text: 'Only once' });
  await host.discord.until('the post', () => inFlight.hits.length);

  limitFiles('1');
  inFlight.lift();
  expect((await kai.run('move', { path: 'F' })).text).toMatch(/not saved.*disk/);
  await bot.logs(/will be tried again/);
  host.discord.world.nonces.clear();
  limitFiles('unlimited');

  expect(game().orders).toEqual({});
  expect((await resolve()).text).toMatch(/Round 1 is resolved/);
  await delivered();
  expect(channel.posts(/Only once/)).toHaveLength(1);
});

it('finishes what is in hand on SIGTERM', async () => {
  const bot = await host.start();
  const { channel, gm } = await skirmish(host);
  const exchange = gm.send('resolve-turn', { force: true });
  const slow = host.discord.inject({ on: 'acknowledge', at: exchange.token, with: 'stall', afterwards: true });
  await host.discord.until('the acknowledgement', () => slow.hits.length);
  const stopped = bot.stop('SIGTERM');
  await host.discord.until('the gateway to close', () => host.discord.gateway.shards().length === 0);
  slow.lift();
  expect(await stopped).toBe(0);
  expect(exchange.answer?.text).toMatch(/Round 1 is resolved/);
  expect([channel.posts(reportOf(1)).length, channel.posts(statusOf(2)).length]).toEqual([1, 1]);
});

it('runs its own shards, and its database refuses others', async () => {
  // Discord takes a server's shard from its id, shifted 22 bits down.
  const guildId = String((4_000_000_000n * 100n + 3n) << 22n);
  const bot = await host.start({ env: { LANCEPOST_SHARDS: '0,3', LANCEPOST_SHARD_COUNT: '4' } });
  await host.discord.until('both shards', () => host.discord.gateway.shards().length === 2);
  expect(host.discord.gateway.shards().sort()).toEqual([
    [0, 4],
    [3, 4],
  ]);
  expect((await host.channel({ guildId }).member().run('help')).text).toMatch(/\/move/);
  await bot.stop();
  const line = await refusal({ env: { LANCEPOST_SHARDS: '1', LANCEPOST_SHARD_COUNT: '4' } });
  expect(line).toMatch(/is for LANCEPOST_SHARDS=0,3 of LANCEPOST_SHARD_COUNT=4/);
});
