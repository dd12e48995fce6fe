// Plays and hires in several channels while the bot is killed again and again, and checks that nothing is lost or doubled.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { campaignsOf, loadCampaign } from '../../../src/store/campaigns.js';
import type { Db } from '../../../src/store/database.js';
import { latestGame, loadGame } from '../../../src/store/games.js';
import { entriesOf } from '../../../src/store/ledger.js';
import { games } from '../../../src/store/schema/battles.js';
import { stepRows, takesOf } from '../../../src/store/steps.js';
import type { Channel, Member, Options } from './driver.js';
import { type Host, openHost } from './host.js';
import { delivered, inDatabase } from './skirmish.js';
import { type Exchange, snowflake } from './world.js';

const BATTLES_AT_ONCE = 3;
const HIRES_A_COMPANY = 25;
const MOST_REPLIES_A_LIFE = 40;
const UNITS = ['A1', 'A2'];

type Ask = (member: Member, name: string, options?: Options) => Promise<Exchange>;
const replyTo = (exchange: Exchange) => exchange.answer?.text ?? '';

/** One channel's players. Each order says a line of its own, by which it is known in the record. */
function fighters(host: Host) {
  const channel = host.channel();
  const gm = channel.member();
  const players = UNITS.map((unit) => ({ unit, member: channel.member() }));
  const orders: { gameId: number; unit: string; say: string; exchange: Exchange }[] = [];
  const resolves: { gameId: number; exchange: Exchange }[] = [];

  async function act(ask: Ask): Promise<unknown> {
    const game = inDatabase(host.dbFile, (db) => latestGame(db, channel.id));
    if (!game || game.battle.phase === 'over') return ask(gm, 'battle new', { scenario: 'first-contact' });
    const { id: gameId, seats, battle } = game;
    const unseated = players.find(({ unit }) => !seats[unit]);
    if (unseated) return ask(unseated.member, 'join', { unit: unseated.unit });
    if (battle.phase === 'setup') return ask(gm, 'battle start');
    for (const { unit, member } of players) {
      const say = `Line ${orders.length}`;
      orders.push({ gameId, unit, say, exchange: await ask(member, 'move', { path: 'R', say }) });
    }
    return resolves.push({ gameId, exchange: await ask(gm, 'resolve-turn', { force: true }) });
  }

  /** Returns how many orders were confirmed. */
  function checkOrders(db: Db, from: number): number {
    const confirmed = orders.slice(from).flatMap((order, index) => {
      const round = /^Saved\..*round (\d+) orders/s.exec(replyTo(order.exchange))?.[1];
      return round ? { ...order, round, index: from + index } : [];
    });
    for (const { gameId, unit, say, round, index } of confirmed) {
      const stored = (takesOf(db, gameId, `${round}/orders`)[0] ?? loadGame(db, gameId))?.orders[unit]?.say;
      const itOrItsSuccessor = orders.slice(index).some((later) => later.say === stored);
      assert(itOrItsSuccessor, `${unit}'s confirmed order “${say}” for round ${round} of game ${gameId} was lost`);
    }
    return confirmed.length;
  }

  /** Returns how many rounds were played. */
  function checkRounds(db: Db): number {
    const ids = db.select({ id: games.id, channelId: games.channelId }).from(games).all();
    const records = ids
      .filter(({ channelId }) => channelId === channel.id)
      .map(({ id }) => ({ id, steps: stepRows(db, id).filter(({ kind }) => kind === 'advance') }));
    for (const { id, steps } of records) {
      const expected = steps.map((_, round) => (round === 0 ? '0/setup' : `${round}/orders`));
      assert.deepEqual(
        steps.map(({ key }) => key),
        expected,
        `game ${id} did not play each round once`,
      );
      const asked = resolves.filter(({ gameId }) => gameId === id);
      const confirmed = asked.filter(({ exchange }) => /is resolved|is over\. The report/.test(replyTo(exchange)));
      const played = Math.max(0, steps.length - 1);
      assert(confirmed.length <= played && played <= asked.length, `game ${id} played ${played} rounds`);
    }
    const heading = /^(The enemy opens|Round \d+ report|Round \d+(?= · )|🏁)/mu;
    const expected = records.flatMap(({ id, steps }) =>
      steps.flatMap((_, round) => [
        round === 0 ? 'The enemy opens' : `Round ${round} report`,
        round === steps.length - 1 && loadGame(db, id)?.battle.phase === 'over' ? '🏁' : `Round ${round + 1}`,
      ]),
    );
    const posted = channel.messages.flatMap(({ text }) => heading.exec(text)?.[1] ?? []);
    assert.deepEqual(posted, expected, 'reports and status posts are not there once each, in order');
    return records.reduce((rounds, { steps }) => rounds + steps.length, 0);
  }

  let checked = 0;
  return {
    channel,
    act,
    checkRounds,
    checkNewOrders(db: Db): number {
      const from = checked;
      checked = orders.length;
      return checkOrders(db, from);
    },
  };
}

/** A GM who founds one company after another, and hires for each. */
function recruiter(host: Host) {
  const companies: { channel: Channel; gm: Member; hires: { name: string; exchange: Exchange }[] }[] = [];

  async function act(ask: Ask): Promise<unknown> {
    const company = companies.at(-1);
    if (!company || company.hires.length >= HIRES_A_COMPANY) {
      const channel = host.channel({ guildId: snowflake() });
      return companies.push({ channel, gm: channel.member(), hires: [] });
    }
    if (inDatabase(host.dbFile, (db) => campaignsOf(db, company.channel.guildId)).length === 0)
      return ask(company.gm, 'campaign new', { name: 'Grey Lancers', funds: '5000' });
    const name = `Recruit ${company.hires.length} Smith`;
    return company.hires.push({ name, exchange: await ask(company.gm, 'hire retainer', { role: 'pilot', name }) });
  }

  /** Each hire is on the roster, in the ledger and in the channel once, or in none of them. Returns how many stand. */
  function checkHires(db: Db): number {
    let standing = 0;
    for (const { channel, hires } of companies) {
      const [campaign] = campaignsOf(db, channel.guildId).map(({ id }) => loadCampaign(db, id));
      for (const { name, exchange } of hires) {
        assert(campaign, 'a company was lost');
        const traces = [
          campaign.people.filter(({ pilot }) => pilot.name === name).length,
          entriesOf(db, campaign.id).filter(({ memo }) => memo.includes(name)).length,
          channel.posts(new RegExp(name)).length,
        ];
        const times = exchange.answer || traces[0] ? 1 : 0;
        assert.deepEqual(
          traces,
          [times, times, times],
          `${name}: on the roster, in the ledger and posted ${traces} times`,
        );
        standing += times;
      }
    }
    return standing;
  }

  return { act, checkHires, channels: () => companies.map(({ channel }) => channel) };
}

/** Throws at the first thing that is lost, doubled or out of order. The seed picks the moments of the kills. */
export async function killRepeatedly(kills: number, seed: string, onKill: (done: number) => void = () => {}) {
  const random = seedrandom(seed);
  const host = await openHost({ keepFiles: false });
  const { discord } = host;
  const launch = { env: { LANCEPOST_COMMANDS_A_MINUTE: '100000' } };
  const battles = Array.from({ length: BATTLES_AT_ONCE }, () => fighters(host));
  const hiring = recruiter(host);
  const tally = { kills, orders: 0, rounds: 0, hires: 0, unanswered: 0 };
  try {
    let bot = await host.start(launch);
    for (let kill = 1; kill <= kills; kill++) {
      const life = bot;
      let replies = 0;
      const ask: Ask = async (member, name, options) => {
        const exchange = member.send(name, options);
        await discord.until(`a reply to /${name}`, () => exchange.answer || exchange.late || life.ended);
        if (!exchange.answer) tally.unanswered++;
        // Hires need no worker thread, and would use up a life before the battles' thread had started.
        else if (battles.some(({ channel }) => channel.id === exchange.channelId)) replies++;
        return exchange;
      };
      const acting = [...battles, hiring].map(async ({ act }) => {
        while (!life.ended) await act(ask);
      });
      // Counting replies, and not seconds, gives a slow machine as much play as a fast one.
      const enough = 1 + random() * MOST_REPLIES_A_LIFE;
      const killing = async () => {
        await discord.until('some replies', () => replies >= enough || life.ended);
        await sleep(random() * 50);
        assert.equal(await life.stop('SIGKILL'), null, `The bot ended by itself:\n${life.output}`);
      };
      await Promise.all([killing(), ...acting]);
      assert.doesNotMatch(life.output, /"level":"(error|fatal)"/);
      // Half of the outages outlast Discord's memory of nonces.
      if (random() < 0.5) discord.world.nonces.clear();
      bot = await host.start(launch);
      for (const { checkNewOrders } of battles) tally.orders += inDatabase(host.dbFile, checkNewOrders);
      onKill(kill);
    }

    const channels = [...battles.map(({ channel }) => channel), ...hiring.channels()];
    for (const { id } of channels) await delivered(host, id);
    for (const { messages } of channels) {
      const marks = messages.flatMap(({ text }) => /ref \w+$/.exec(text)?.input ?? []);
      assert.equal(new Set(marks).size, marks.length, 'a post was sent twice');
    }
    inDatabase(host.dbFile, (db) => {
      assert.equal(db.$client.pragma('integrity_check', { simple: true }), 'ok');
      for (const { checkRounds } of battles) tally.rounds += checkRounds(db);
      tally.hires = hiring.checkHires(db);
    });
    return tally;
  } finally {
    await host.close();
  }
}
