import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type BotProcess, type Host, openHost } from '../support/discord/host.js';
import type { Discord, Fault } from '../support/discord/server.js';
import { delivered, reportOf, skirmish, statusOf } from '../support/discord/skirmish.js';

const ALWAYS = Number.POSITIVE_INFINITY;

let host: Host;
let discord: Discord;
let bot: BotProcess;
beforeAll(async () => {
  host = await openHost();
  discord = host.discord;
  bot = await host.start();
});
afterAll(() => host.close());

/** A battle being set up, which is the cheapest thing that posts. */
async function lobby() {
  const channel = host.channel();
  const gm = channel.member();
  await gm.run('battle new', { scenario: 'first-contact' });
  await delivered(host, channel.id);
  return {
    channel,
    gm,
    say: (text: string) => gm.run('gm narrate', { text }),
    heard: () => channel.messages.flatMap(({ text }) => /Line \d/.exec(text)?.[0] ?? []),
    failPosts: (fault: Omit<Fault, 'on'>) => discord.inject({ on: 'send', at: channel.id, ...fault }),
    delivered: () => delivered(host, channel.id),
  };
}

it.each([10003, 10004])('stops posting to a channel that is gone (%i), and keeps its battle', async (code) => {
  const { gm, say, heard, failPosts, delivered } = await lobby();
  const fault = failPosts({ with: { code }, times: ALWAYS });
  await say('Line 1');
  await delivered();
  expect(fault.hits).toHaveLength(1);
  expect(heard()).toEqual([]);
  expect((await gm.run('status')).text).toMatch(/First Contact/);
});

describe('without permission to post', () => {
  it.each([50001, 50013, 160005])(
    'holds the posts, tells the GM, and sends them on their next command (%i)',
    async (code) => {
      const { channel, gm, say, heard, failPosts, delivered } = await lobby();
      const fault = failPosts({ with: { code }, times: ALWAYS });
      await say('Line 1');
      const second = gm.send('gm narrate', { text: 'Line 2' });
      const notice = await discord.until('a private notice', () => second.followUps[0]);
      expect(notice).toMatchObject({ isPrivate: true, content: expect.stringMatching(/holding that channel's posts/) });
      expect(discord.world.direct.get(gm.id)?.messages).toMatchObject([
        { content: expect.stringContaining(channel.id) },
      ]);

      const other = await lobby();
      expect(other.channel.messages).toHaveLength(1);

      fault.lift();
      const byPlayer = channel.member().send('status');
      await discord.until('a private notice', () => byPlayer.followUps[0]);
      expect(heard()).toEqual([]);
      await gm.run('status');
      await delivered();
      expect(heard()).toEqual(['Line 1', 'Line 2']);
    },
  );

  it.each([50007, 50278])('mentions a GM who takes no direct messages (%i) in the channel', async (code) => {
    const { channel, gm, failPosts } = await lobby();
    const direct = discord.world.addChannel({});
    discord.world.direct.set(gm.id, direct);
    const closed = discord.inject({ on: 'send', at: direct.id, with: { code }, times: ALWAYS });
    const fault = failPosts({ with: { code: 50013 }, times: ALWAYS });
    const exchange = gm.send('gm narrate', { text: 'Line 1' });
    await discord.until('a private notice', () => exchange.followUps[0]);
    fault.lift();
    await gm.run('status');
    expect((await channel.post(/were held up/)).pinged).toEqual([gm.id]);
    expect(closed.hits).toHaveLength(1);
  });
});

describe('a post that is refused for what it holds', () => {
  it("goes again without users' text when AutoMod blocks it", async () => {
    const { channel, kai, resolve } = await skirmish(host);
    discord.inject({ on: 'send', at: channel.id, holding: /blockedword/, with: { code: 200000 }, times: ALWAYS });
    await kai.run('move', { path: 'FFRFFFF', say: 'blockedword' });
    await resolve();
    await channel.post(statusOf(2));
    expect(channel.posts(reportOf(1))).toMatchObject([{ text: expect.stringMatching(/ran to 0811/) }]);
    expect(channel.posts(/blockedword/)).toEqual([]);
  });

  it('goes again without its map when that is too large', async () => {
    const { channel, resolve } = await skirmish(host);
    discord.inject({ on: 'send', at: channel.id, holding: /map\.png/, with: { code: 40005 }, times: ALWAYS });
    await resolve();
    expect((await channel.post(statusOf(2))).files).toEqual([]);
  });

  it.each([50035, 50006, 40005, 200000])('is logged, and blocks no later post (%i)', async (code) => {
    const { channel, say, heard, failPosts, delivered } = await lobby();
    failPosts({ with: { code }, times: 2 });
    await say('Line 1');
    await say('Line 2');
    await delivered();
    expect(heard()).toEqual(['Line 2']);
    await bot.logs(new RegExp(`${code}.*${channel.id}.*was dropped`));
  });
});

describe('in an outage', () => {
  // discord.js itself tries a 5xx four times.
  it.each<[string, Omit<Fault, 'on'>]>([
    ['server errors', { with: { status: 503 }, times: 6 }],
    ['a server error after the post was taken', { with: { status: 500 }, afterwards: true }],
    ['a cut connection', { with: 'hang up', times: 2 }],
    ['a connection cut after the post was taken', { with: 'hang up', afterwards: true }],
    ['a 429', { with: { retryAfter: 0.2 }, times: 2 }],
    ['a global 429', { with: { retryAfter: 0.2, global: true } }],
  ])('each post arrives once and in order, through %s', async (_, how) => {
    const { say, heard, failPosts, delivered } = await lobby();
    const fault = failPosts(how);
    await Promise.all([say('Line 1'), say('Line 2')]);
    await delivered();
    expect(fault.hits).toHaveLength(how.times ?? 1);
    expect(heard()).toEqual(['Line 1', 'Line 2']);
  });

  it('a post is found by its mark once its nonce is forgotten', async () => {
    const { channel, say, heard, failPosts, delivered } = await lobby();
    failPosts({ with: 'hang up', afterwards: true });
    const outage = discord.inject({ on: 'history', at: channel.id, with: 'stall' });
    await say('Line 1');
    await discord.until('the bot to look for it', () => outage.hits.length);
    discord.world.nonces.clear();
    outage.lift();
    await delivered();
    expect(heard()).toEqual(['Line 1']);
  });

  it('one stalled channel holds up no other', async () => {
    const stalled = await lobby();
    const fault = stalled.failPosts({ with: 'stall' });
    await stalled.say('Line 1');
    await discord.until('the stall', () => fault.hits.length);
    expect((await lobby()).channel.messages).toHaveLength(1);
    fault.lift();
    await stalled.delivered();
    expect(stalled.heard()).toEqual(['Line 1']);
  });
});

describe('the status post', () => {
  it('reopens its archived thread to be edited (50083)', async () => {
    const { channel, kai, status } = await skirmish(host, { isThread: true });
    await kai.run('move', { path: 'F' });
    await discord.until('the first edit', () => status.text.includes('Has ordered:'));
    channel.archived = true;
    await kai.run('ready');
    await discord.until('the edit', () => status.text.includes('Ready:'));
    expect(discord.count('reopen', channel.id)).toBe(1);
  });

  it('is replaced when it has been deleted (10008), and can be asked for again', async () => {
    const { channel, gm, kai, mo, status, delivered, game } = await skirmish(host);
    channel.messages.splice(channel.messages.indexOf(status), 1);
    await kai.run('move', { path: 'F' });
    const replacement = await channel.post(statusOf(1));
    await mo.run('move', { path: 'F' });
    await delivered();
    expect(channel.posts(statusOf(1))).toEqual([replacement]);
    expect(replacement.text).toContain(`Has ordered: ${kai.username}, ${mo.username}`);
    expect(replacement).toMatchObject({ pinged: [], picture: { name: 'map.png' } });
    expect(game().status?.messageId).toBe(replacement.id);

    await gm.run('gm repost');
    await delivered();
    expect(channel.posts(/^The enemy opens/)).toHaveLength(2);
    expect(channel.posts(statusOf(1))).toHaveLength(2);
  });

  it('is edited later when Discord has had too many edits (30046)', async () => {
    const { channel, kai, status } = await skirmish(host);
    const fault = discord.inject({ on: 'edit', at: channel.id, with: { code: 30046 } });
    await kai.run('move', { path: 'F' });
    await discord.until('the edit', () => status.text.includes('Has ordered'));
    expect(fault.hits).toHaveLength(1);
  });

  it('does without its pin', async () => {
    const { channel, resolve } = await skirmish(host);
    const fault = discord.inject({ on: 'pin', at: channel.id, with: { code: 50013 }, times: ALWAYS });
    await resolve();
    await discord.until('the failed pin', () => fault.hits.length);
    await resolve();
    expect((await channel.post(statusOf(3))).pinned).toBe(false);
  });
});

describe('an interaction', () => {
  it('that Discord has given up on (10062) changes nothing, and is not tried again', async () => {
    const { gm, say, heard, delivered } = await lobby();
    const exchange = gm.send('gm narrate', { text: 'Line 1' });
    discord.inject({ on: 'acknowledge', at: exchange.token, with: { code: 10062 }, times: ALWAYS });
    await say('Line 2');
    await delivered();
    expect(heard()).toEqual(['Line 2']);
    expect([discord.count('acknowledge', exchange.token), discord.count('reply', exchange.token)]).toEqual([1, 0]);
  });

  it.each([10015, 50027])('whose reply cannot be sent (%i) stands, and is not tried again', async (code) => {
    const { gm, say, heard, delivered } = await lobby();
    const { token } = gm.send('gm narrate', { text: 'Line 1' });
    const fault = discord.inject({ on: 'reply', at: token, with: { code }, times: ALWAYS });
    await bot.logs(new RegExp(`"code":"${code}".*could not be answered`));
    await say('Line 2');
    await delivered();
    expect(heard()).toEqual(['Line 1', 'Line 2']);
    expect(fault.hits).toHaveLength(1);
    expect(bot.output).not.toContain(token);
  });

  it("that the library's own retry acknowledges twice (40060) is answered", async () => {
    const exchange = host.channel().member().send('help');
    discord.inject({ on: 'acknowledge', at: exchange.token, with: { status: 502 }, afterwards: true });
    await discord.until('a reply', () => exchange.answer);
    expect(discord.count('acknowledge', exchange.token)).toBe(2);
  });

  it('that comes twice is done once', async () => {
    const { gm, say, heard, delivered } = await lobby();
    const { id } = gm.send('gm narrate', { text: 'Line 1' });
    gm.send('gm narrate', { text: 'Line 1' }, { id });
    await say('Line 2');
    await delivered();
    expect(heard()).toEqual(['Line 1', 'Line 2']);
  });

  it.each<[Fault['with'], RegExp]>([
    ['hang up', /\/move/],
    [{ code: 200000 }, /Discord would not show the reply/],
  ])('is answered after its reply meets %j', async (how, words) => {
    const exchange = host.channel().member().send('help');
    discord.inject({ on: 'reply', at: exchange.token, with: how });
    expect((await discord.until('a reply', () => exchange.answer)).text).toMatch(words);
  });
});

describe('a dropped gateway', () => {
  it('is resumed, and what came meanwhile is done once', async () => {
    const { say, heard, delivered } = await lobby();
    const { resumes, identifies } = discord.gateway.counts;
    discord.gateway.drop();
    await say('Line 1');
    await delivered();
    expect(heard()).toEqual(['Line 1']);
    expect(discord.gateway.counts).toEqual({ resumes: resumes + 1, identifies });
  });

  it('is identified to afresh when its session has ended', async () => {
    const { identifies } = discord.gateway.counts;
    discord.gateway.forgetSessions();
    discord.gateway.drop(4009);
    await discord.until('a new session', () => discord.gateway.counts.identifies > identifies);
    expect((await host.channel().member().run('help')).text).toMatch(/\/move/);
  });
});
