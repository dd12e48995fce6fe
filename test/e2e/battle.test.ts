import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { boardFile, mtf } from '../formats/sampleFiles.js';
import { INVITED } from '../support/discord/driver.js';
import { type BotProcess, type Host, openHost } from '../support/discord/host.js';
import { reportOf, skirmish, statusOf } from '../support/discord/skirmish.js';
import { snowflake } from '../support/discord/world.js';

let host: Host;
let bot: BotProcess;
beforeAll(async () => {
  host = await openHost();
  bot = await host.start();
});
afterAll(() => host.close());

it('registers its commands for servers only, and prints its invite link', () => {
  const { commands } = host.discord.world;
  expect(commands.map(({ name }) => name)).toEqual(expect.arrayContaining(['move', 'fire', 'resolve-turn', 'battle']));
  for (const command of commands) expect(command).toMatchObject({ contexts: [0], integration_types: [0] });
  expect(bot.output).toContain(`scope=bot%20applications.commands&permissions=${INVITED}`);
});

it('plays a battle to its end, with a restart in mid-round', { timeout: 600_000 }, async () => {
  const { channel, gm, kai, mo, status, game, resolve, delivered } = await skirmish(host);
  expect(status.pinged).toEqual([kai.id, mo.id]);
  expect(status.picture?.data.toString('latin1', 1, 4)).toBe('PNG');
  expect(status.picture?.description).toMatch(/A1 Grand Dragon DRG-1G at 0415/);

  const plan = await kai.run('move', { path: 'FFRFFFF' });
  expect(plan.isPrivate).toBe(true);
  expect(plan.text).toMatch(/0811 facing NE/);
  await host.discord.until('the status post to show it', () => status.text.includes(`Has ordered: ${kai.username}`));
  expect(status.picture).toBeDefined();
  expect(channel.posts(/FFRFFFF.*0811/)).toEqual([]);

  expect(await bot.stop()).toBe(0);
  bot = await host.start();

  expect((await kai.run('orders')).text).toMatch(/FFRFFFF/);
  expect(await kai.suggest('fire', 'target', 'pan')).toContainEqual(expect.objectContaining({ value: 'B1' }));
  expect((await kai.run('fire', { target: 'B1' })).text).toMatch(/PPC.*\d+\+/);
  expect((await kai.run('resolve-turn')).text).toMatch(/Only this battle's GM/);
  const question = await gm.run('resolve-turn');
  expect(question.text).toContain(`<@${mo.id}> has not ordered`);
  await mo.run('move', { path: 'NE, NE, NE, NE, NE, SE - land facing SE' });
  expect((await gm.click(question, 'Ghost them')).text).toMatch(/Round 1 is resolved/);
  expect((await channel.post(reportOf(1))).text).toMatch(/A1 Grand Dragon\*\* ran to 0811.*A2 Wasp\*\* jumped/s);
  const second = await channel.post(statusOf(2));
  const report = await channel.post(reportOf(1));
  const told = report.text;
  await host.discord.until('the replay', () => report.files.length > 0);
  expect(report.files).toMatchObject([{ name: 'replay.gif', description: expect.stringMatching(/The players move/) }]);
  expect(report.text).toBe(told);
  await host.discord.until('the pin to move', () => second.pinned && !status.pinned);
  expect((await kai.click(status, 'Ready')).text).toMatch(/earlier round/);

  for (let round = 2; round < 80 && game().battle.phase !== 'over'; round++) await resolve();
  await delivered();
  const { battle, seed } = game();
  expect(battle.phase).toBe('over');
  const ending = channel.messages.at(-1);
  expect(ending?.text).toMatch(/^🏁/mu);
  expect(ending?.text).toContain(seed);
  expect(ending?.picture).toBeDefined();
  const reported = channel.messages.flatMap(({ text }) => /^Round (\d+) report$/m.exec(text)?.[1] ?? []).map(Number);
  expect(reported).toEqual(Array.from({ length: battle.round }, (_, index) => index + 1));
  await host.discord.until('the last pin to go', () => channel.messages.every(({ pinned }) => !pinned));
  expect(bot.output).not.toMatch(/"level":"error"/);
});

describe('a reply', () => {
  it('comes as text first, and gains its picture', async () => {
    const { kai } = await skirmish(host);
    const sheet = await kai.run('sheet');
    await host.discord.until('the picture', () => sheet.picture);
    expect(sheet.writes).toBe(2);
    expect(sheet.files.map(({ name }) => name)).toEqual(['sheet.png']);
  });

  it('to a public button is a new private message, which its own buttons then update in place', async () => {
    const { kai, status, resolve } = await skirmish(host);
    const panel = await kai.click(status, 'Move');
    expect(panel).not.toBe(status);
    expect(panel.isPrivate).toBe(true);
    expect(await kai.click(panel, 'Stand still')).toBe(panel);
    expect(await kai.click(panel, 'Ready')).toBe(panel);
    expect(panel).toMatchObject({ content: expect.stringMatching(/You are ready/), files: [] });

    await resolve();
    const refusal = await kai.click(panel, 'Change');
    expect(refusal.text).toMatch(/earlier round/);
    expect(refusal.isPrivate).toBe(true);
    expect(panel.text).toMatch(/You are ready/);
  });

  it('says where to play when it is asked for outside a server', async () => {
    const exchange = host.channel().member().send('status', {}, { guild_id: undefined });
    expect((await host.discord.until('a reply', () => exchange.answer)).text).toMatch(/server's channel/);
  });
});

it("pings nobody with a user's text", async () => {
  const { channel, gm, kai, mo, delivered } = await skirmish(host);
  const before = channel.messages.length;
  await gm.run('gm narrate', { text: `@everyone <@${kai.id}> <@${mo.id}> look out` });
  await channel.post(/look out/);
  await delivered();
  expect(channel.messages.slice(before).flatMap(({ pinged }) => pinged)).toEqual([]);
});

it('lets a member with Manage Server act as GM', async () => {
  const { channel } = await skirmish(host);
  const reply = await channel.member({ managesServer: true }).run('resolve-turn', { force: true });
  expect(reply.text).toMatch(/Round 1 is resolved/);
});

it.each([
  ['Attach Files', false, 1n << 15n],
  ['Send Messages', false, 1n << 11n],
  ['Send Messages in Threads', true, 1n << 38n],
])('names a missing %s permission', async (name, isThread, bit) => {
  const gm = host.channel({ isThread, permissions: INVITED & ~bit }).member();
  expect((await gm.run('battle new')).text).toContain(`without ${name}.`);
});

it('does not believe a timestamp that is far from its own clock', async () => {
  const { kai } = await skirmish(host);
  const exchange = kai.send('move', { path: 'F' }, { id: snowflake(Date.now() - 3_600_000) });
  expect((await host.discord.until('a reply', () => exchange.answer)).text).toMatch(/^Saved/);
});

describe('an upload', () => {
  const board = { name: 'field.board', data: boardFile(12, 14) };

  it('brings a map and a mech', async () => {
    const gm = host.channel().member();
    expect((await gm.run('battle new', { file: board })).text).toMatch(/12×14/);
    const added = await gm.run('battle add', { side: 'enemy', file: { name: 'heron.mtf', data: mtf() } });
    expect(added.text).toMatch(/B1 Héron/);
  });

  it("is not fetched from a server that is not Discord's", async () => {
    const elsewhere = await openHost();
    elsewhere.discord.world.uploads.set('/attachments/1', Buffer.from(board.data));
    const url = new URL('/attachments/1', elsewhere.discord.apiUrl).href;
    const reply = await host
      .channel()
      .member()
      .run('battle new', { file: { ...board, url } });
    await elsewhere.close();
    expect(reply.text).toMatch(/not on Discord's servers/);
  });

  it.each([
    ['that is too large', { size: 5 * 2 ** 20 }, /larger than the limit/],
    ['that is larger than it says', { data: Buffer.alloc(5 * 2 ** 20), size: 10 }, /larger than the limit/],
  ])('%s is refused', async (_, file, words) => {
    expect(
      (
        await host
          .channel()
          .member()
          .run('battle new', { file: { ...board, ...file } })
      ).text,
    ).toMatch(words);
  });

  it('that has expired is asked for again', async () => {
    const url = new URL('/attachments/0', host.discord.apiUrl).href;
    const reply = await host
      .channel()
      .member()
      .run('battle new', { file: { ...board, url } });
    expect(reply.text).toMatch(/answered 404.*Upload it again/);
  });
});
