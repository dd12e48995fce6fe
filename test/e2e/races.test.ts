import { afterAll, beforeAll, expect, it } from 'vitest';
import { saveGame } from '../../src/store/games.js';
import { takesOf } from '../../src/store/steps.js';
import { type BotProcess, type Host, openHost } from '../support/discord/host.js';
import { TOKEN } from '../support/discord/server.js';
import { inDatabase, reportOf, type Skirmish, skirmish, statusOf } from '../support/discord/skirmish.js';
import { type Exchange, snowflake } from '../support/discord/world.js';

const LATE = /sent before round 2 began|resolved a moment ago/;

let host: Host;
let bot: BotProcess;
beforeAll(async () => {
  host = await openHost();
  bot = await host.start({ env: { LANCEPOST_LOG: 'debug' } });
});
afterAll(() => host.close());

/** An id for an interaction that is typed now, however long it takes to arrive. */
const typedNow = () => ({ id: snowflake() });

const repliesTo = (...exchanges: Exchange[]) =>
  Promise.all(exchanges.map((exchange) => host.discord.until('a reply', () => exchange.answer?.text)));

async function expectOneRound({ channel, game, delivered }: Skirmish): Promise<void> {
  await delivered();
  expect(game().battle.round).toBe(2);
  expect(game().orders).toEqual({});
  expect([channel.posts(reportOf(1)).length, channel.posts(statusOf(2)).length]).toEqual([1, 1]);
}

it('plays one round for two /resolve-turn at once', async () => {
  const battle = await skirmish(host);
  const sent = [typedNow(), typedNow()].map((when) => battle.gm.send('resolve-turn', { force: true }, when));
  const [first, second] = await repliesTo(...sent);
  expect(first).toMatch(/Round 1 is resolved/);
  expect(second).toMatch(LATE);
  await expectOneRound(battle);
});

it('plays a /move that comes just before /resolve-turn, even if it is acknowledged later', async () => {
  const battle = await skirmish(host);
  const move = battle.kai.send('move', { path: 'FFRFFFF' });
  const slow = host.discord.inject({ on: 'acknowledge', at: move.token, with: 'stall', afterwards: true });
  const resolve = battle.gm.send('resolve-turn', { force: true });
  await host.discord.until('both to be acknowledged', () => slow.hits.length && resolve.acknowledgedAt);
  slow.lift();
  expect((await repliesTo(move, resolve))[0]).toMatch(/^Saved/);
  expect((await battle.channel.post(reportOf(1))).text).toMatch(/ran to 0811/);
});

it('refuses a /move that comes just after, or plays it in the round that it was meant for', async () => {
  const battle = await skirmish(host);
  const when = typedNow();
  const resolve = battle.gm.send('resolve-turn', { force: true });
  const [, reply] = await repliesTo(resolve, battle.kai.send('move', { path: 'F', say: 'Wait' }, when));
  const played = inDatabase(host.dbFile, (db) => takesOf(db, battle.game().id, '1/orders')[0]?.orders.A1?.say);
  expect(reply).toMatch(played ? /^Saved/ : LATE);
  await expectOneRound(battle);
});

it('plays one round when the last /ready races /resolve-turn', async () => {
  const battle = await skirmish(host);
  await battle.gm.run('gm deadline', { auto: true });
  await battle.kai.run('ready');
  const when = typedNow();
  await repliesTo(battle.mo.send('ready'), battle.gm.send('resolve-turn', { force: true }, when));
  await expectOneRound(battle);
});

it('refuses a /resolve-turn and a /move that the deadline has overtaken', async () => {
  const battle = await skirmish(host);
  const [resolveTyped, moveTyped] = [typedNow(), typedNow()];
  const game = battle.game();
  inDatabase(host.dbFile, (db) => saveGame(db, { ...game, clock: { ...game.clock, auto: true, dueAt: Date.now() } }));
  await battle.channel.post(reportOf(1));
  const replies = await repliesTo(
    battle.gm.send('resolve-turn', { force: true }, resolveTyped),
    battle.kai.send('move', { path: 'F' }, moveTyped),
  );
  for (const reply of replies) expect(reply).toMatch(LATE);
  await expectOneRound(battle);
});

it('pauses a battle whose round throws, and no other, and logs no secret', async () => {
  const [broken, sound] = [await skirmish(host, { seed: null }), await skirmish(host)];
  await broken.kai.run('move', { path: 'F' });
  await broken.delivered();
  const game = broken.game();
  const { B1: _lost, ...commanders } = game.battle.commanders;
  inDatabase(host.dbFile, (db) => saveGame(db, { ...game, battle: { ...game.battle, commanders } }));

  expect((await broken.resolve()).text).toMatch(/could not be resolved/);
  expect((await broken.channel.post(/this battle is paused/)).pinged).toEqual([broken.gm.id]);
  expect(broken.game()).toMatchObject({ faulted: true, orders: game.orders, hash: game.hash });
  await sound.resolve();
  await expectOneRound(sound);

  await bot.logs(/a round failed/);
  expect(bot.output).not.toContain(game.seed);
  expect(bot.output).not.toContain(TOKEN);
});
