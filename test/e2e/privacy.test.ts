import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { required } from '../../src/rules/result.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { departedServers, storedServers } from '../../src/store/privacy/servers.js';
import { departures } from '../../src/store/schema/members.js';
import { type Host, openHost } from '../support/discord/host.js';
import { inDatabase, reportOf, skirmish } from '../support/discord/skirmish.js';

let host: Host;
beforeEach(async () => {
  host = await openHost();
});
afterEach(() => host.close());

const DAY_MS = 24 * 3600 * 1000;
const serverId = (number: bigint) => String((300_000_000_000n + number) << 22n);
const filesHolding = (text: string) =>
  readdirSync(host.folder).filter((name) => readFileSync(join(host.folder, name)).includes(text));
const stored = () => inDatabase(host.dbFile, storedServers);
const departed = () => [...inDatabase(host.dbFile, departedServers).keys()];
const backdate = (days: number) =>
  inDatabase(host.dbFile, (db) =>
    db
      .update(departures)
      .set({ since: Date.now() - days * DAY_MS })
      .run(),
  );

async function serverWithBattle(number: bigint) {
  const guildId = serverId(number);
  const gm = host.channel({ guildId }).member();
  await gm.run('battle new', { scenario: 'first-contact' });
  return { guildId, gm };
}

it('removes a player and a GM from every file and the log, and the battle ends and verifies', async () => {
  const bot = await host.start({ env: { LANCEPOST_LOG: 'debug' } });
  const { channel, gm, kai, mo, resolve, delivered } = await skirmish(host);
  await kai.run('move', { path: 'FFRFFFF', say: `Cover me, <@${gm.id}>` });
  await resolve();
  await channel.post(reportOf(1));
  for (const member of [kai, gm]) {
    expect(filesHolding(member.id)).not.toEqual([]);
    const question = await member.run('privacy forget-me');
    expect((await mo.click(question, 'Remove my data')).text).toMatch(/for the member who asked/);
    expect((await member.click(await member.run('privacy forget-me'), 'Remove my data')).text).toMatch(/are removed/);
    expect(filesHolding(member.id)).toEqual([]);
  }
  await channel.post(/no GM now/);

  const manager = channel.member({ managesServer: true });
  await manager.run('gm undo');
  await manager.run('resolve-turn', { force: true });
  await manager.run('battle end');
  await delivered();
  const hash = channel
    .posts(/Record \w{12}/)
    .at(-1)
    ?.text.match(/Record (\w{12})/)?.[1];
  const record = required((await mo.run('battle export')).files[0], 'record').data;
  expect(verifyExport(record, required(hash, 'hash'))).toMatchObject({
    value: { lines: expect.arrayContaining([expect.stringMatching(/whole battle as it was posted/)]) },
  });
  for (const { id } of [kai, gm])
    expect([filesHolding(id), `${bot.output}${record}`.includes(id)]).toEqual([[], false]);
});

it("deletes a server at its manager's word, and leaves no trace of it in the files", async () => {
  await host.start();
  const other = await serverWithBattle(1n);
  const { channel, gm, kai } = await skirmish(host, { guildId: serverId(2n) });
  expect((await gm.run('privacy delete-server')).text).toMatch(/Manage Server/);
  const manager = channel.member({ managesServer: true });
  await manager.click(await manager.run('privacy delete-server'), 'Delete everything');
  expect([serverId(2n), channel.id, gm.id, kai.id, manager.id].flatMap(filesHolding)).toEqual([]);
  expect((await other.gm.run('battle start')).text).not.toMatch(/no battle|wrong/);
});

it('counts from a removal, even one while it was off, but not from an outage, and stops if it is invited back', async () => {
  const { gateway } = host.discord;
  const first = await host.start();
  const [gone, back, down, later] = await Promise.all([1n, 2n, 3n, 4n].map(serverWithBattle));
  if (!gone || !back || !down || !later) throw new Error('no server');
  gateway.beginOutage(down.guildId);
  for (const { guildId } of [gone, back]) gateway.removeBot(guildId);
  await first.logs(new RegExp(`${back.guildId}.*no longer in a server`));
  expect(departed().sort()).toEqual([gone.guildId, back.guildId]);
  gateway.addBot(back.guildId);
  await back.gm.run('help');
  expect(departed()).toEqual([gone.guildId]);
  await first.stop();

  backdate(31);
  gateway.removeBot(later.guildId);
  await (await host.start({ env: { LANCEPOST_DELETE_AFTER_DAYS: 'off' } })).stop();
  expect([stored().length, departed().sort()]).toEqual([4, [gone.guildId, later.guildId]]);

  const third = await host.start();
  await third.logs(/was deleted/);
  await third.stop();
  expect(stored().sort()).toEqual([back.guildId, down.guildId, later.guildId]);
  expect(filesHolding(gone.gm.id)).toEqual([]);

  backdate(31);
  gateway.addBot(later.guildId);
  await (await host.start()).stop();
  expect([stored().length, departed()]).toEqual([3, []]);
});
