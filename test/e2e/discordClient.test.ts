// What members see in Discord's own client.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Host, openHost } from '../support/discord/host.js';
import { delivered, reportOf, skirmish, statusOf } from '../support/discord/skirmish.js';

let host: Host;
beforeAll(async () => {
  host = await openHost();
  await host.start();
});
afterAll(() => host.close());

describe('in a private thread', () => {
  it.each([
    ['battle new', /Setting up/, { scenario: 'first-contact' }],
    ['campaign new', /is founded/, { name: 'Night Shift' }],
  ])('/%s says to mention the bot, and loses no post', async (command, post, options) => {
    const thread = host.channel({ isThread: true, privacy: 'bot is out' });
    const gm = thread.member({ managesServer: true });
    const exchange = gm.send(command, options);
    const { content } = await host.discord.until('a private notice', () => exchange.followUps[0]);
    expect(content).toContain('This is a private thread');
    expect(content).toMatch(/mention <@\d+> in a message here/);
    expect(content).not.toMatch(/View Channel|Send Messages/);

    thread.privacy = 'bot is in';
    await gm.run('status');
    await delivered(host, thread.id);
    expect(thread.posts(post)).toHaveLength(1);
  });

  it("names that cure in the GM's direct message too", async () => {
    const { channel, gm, kai } = await skirmish(host, { isThread: true, privacy: 'bot is in' });
    channel.privacy = 'bot is out';
    await kai.run('move', { path: 'F' });
    const told = await host.discord.until('a direct message', () => host.discord.world.direct.get(gm.id)?.messages[0]);
    expect(told.content).toMatch(/private thread, mention the bot/);
  });
});

it.each([
  [50001, /cannot see this channel: give it View Channel/],
  [50013, /Give it View Channel, Send Messages/],
  [160005, /thread is locked/],
])('names the cure for error %i elsewhere', async (code, cure) => {
  const channel = host.channel();
  host.discord.inject({ on: 'send', at: channel.id, with: { code }, times: Number.POSITIVE_INFINITY });
  const exchange = channel.member().send('battle new');
  expect((await host.discord.until('a private notice', () => exchange.followUps[0])).content).toMatch(cure);
});

it('shows nicknames in embeds, of callers and of the members whom they name', async () => {
  const { channel, gm, kai, status } = await skirmish(host);
  kai.nick = 'Kai_the_Red';
  await kai.run('move', { path: 'F' });
  await host.discord.until('the new name', () => status.text.includes('Has ordered: Kai\\_the\\_Red'));
  await gm.run('gm replace', { unit: 'A2', player: channel.member({ nick: 'Ines' }) });
  await channel.post(/Ines takes over/);
});

it("keeps a panel's picture until the next is ready", async () => {
  const { kai, status } = await skirmish(host);
  const panel = await kai.click(status, 'Move');
  await kai.click(panel, 'Step by step');
  await host.discord.until('the picture', () => panel.picture);

  const [before, counts] = [panel.picture?.data, new Set<number>()];
  const watch = () => counts.add(panel.files.length);
  host.discord.world.on('change', watch);
  await kai.click(panel, '↑ Forward');
  await host.discord.until('the next picture', () => before && panel.picture && !panel.picture.data.equals(before));
  host.discord.world.off('change', watch);
  expect([...counts]).toEqual([1]);

  await kai.click(panel, 'Ready');
  expect(panel.files).toEqual([]);
});

it("posts the round's map as a plain attachment, and keeps it through edits", async () => {
  const { channel, kai, resolve, delivered } = await skirmish(host);
  await resolve();
  await channel.post(reportOf(1));
  const status = await channel.post(statusOf(2));
  await kai.run('ready');
  await delivered();
  expect(status.text).toContain('Ready:');
  expect(status.files).toMatchObject([{ name: 'map.png' }]);
  expect(channel.messages.flatMap(({ embeds }) => embeds.flatMap(({ image }) => image ?? []))).toEqual([]);
});
