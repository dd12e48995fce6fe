import type { ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import type { UnitOrders } from '../src/battle/state/orders.js';
import { groupBy } from '../src/rules/lists.js';
import { required } from '../src/rules/result.js';
import type { Stepped } from '../src/services/workers/stepper.js';
import { loadGame } from '../src/store/games.js';
import { takesOf } from '../src/store/steps.js';
import { type Host, openHost } from '../test/support/discord/host.js';
import { inDatabase } from '../test/support/discord/skirmish.js';
import type { Exchange, Message } from '../test/support/discord/world.js';
import { occupyCore } from './loadHost.js';
import { stock } from './loadStock.js';
import { note, percent, percentile, report } from './measure.js';

const BATTLES = 2000;
const A_SECOND = 30;
/** Longer than any goal, so whatever has not come by then has missed it. */
const LAST_WAIT_SECONDS = 6;
const PATHS = ['F', 'FF', 'FFF', 'RF', 'LF', 'FRF', 'FLF', 'F2 R', 'forward 2, turn left', 'R', 'stay'];
const TARGETS = ['B1', 'B2', 'B3', 'B4'];

/** Twenty commands: 30% moves, 30% shots, 35% suggestions and look-ups, 5% rounds. */
// biome-ignore format: a table
const CYCLE = [
  'move', 'suggest', 'fire', 'move', 'status', 'fire', 'move', 'suggest', 'fire', 'resolve',
  'move', 'suggest', 'fire', 'move', 'look', 'fire', 'move', 'suggest', 'fire', 'status',
] as const;

interface Sent {
  kind: (typeof CYCLE)[number];
  exchange: Exchange;
  /** When the schedule had it, so that a late sender hides no delay. */
  dueAt: number;
  order?: { gameId: number; unit: string; isIn(stored: UnitOrders | undefined): boolean };
  mappedAt?: number;
}

/** From Linux's /proc. Memory is in MB and CPU time in seconds, over all of the process's threads. */
function usageOf(pid: number | undefined) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (name: string) => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
  const secondsIn = (path: string) => {
    const [user, system] = readFileSync(path, 'utf8').split(' ').slice(13);
    return (Number(user) + Number(system)) / 100;
  };
  const [cpu, mainCpu] = [secondsIn(`/proc/${pid}/stat`), secondsIn(`/proc/${pid}/task/${pid}/stat`)];
  return { now: megabytes('VmRSS'), peak: megabytes('VmHWM'), cpu, mainCpu };
}

/** Of the confirmed orders, those that are not in the record or the turn buffer, and were not replaced. */
function lostOrders(host: Host, sent: Sent[]): { confirmed: number; lost: number } {
  const taken = sent.flatMap(({ kind, order, exchange: { answer } }) => {
    // An order that was still unanswered at the end promised nothing, but may have replaced another.
    if (!order || (answer && !answer.text.startsWith('Saved.'))) return [];
    // A bot too busy to preview an order confirms it without naming the round.
    const round = /round (\d+) orders/.exec(answer?.text ?? '')?.[1];
    return { ...order, round, answered: answer !== undefined, key: `${order.gameId} ${order.unit} ${kind}` };
  });
  const standing = [...groupBy(taken, ({ key }) => key).values()].flatMap((orders) =>
    orders.filter(
      ({ round, answered }, index) =>
        answered && !orders.slice(index + 1).some((later) => !round || !later.round || later.round === round),
    ),
  );
  const lost = inDatabase(host.dbFile, (db) =>
    standing.filter(({ gameId, round, unit, isIn }) => {
      const game = required(loadGame(db, gameId), 'game');
      const rounds = round ? [round] : [game.battle.round, game.battle.round - 1];
      return !rounds.some((each) => isIn((takesOf(db, gameId, `${each}/orders`)[0] ?? game).orders[unit]));
    }),
  );
  return { confirmed: taken.filter(({ answered }) => answered).length, lost: lost.length };
}

const ms = (value: number) => `${Math.round(value)} ms`;

/** Commands on a fixed schedule, whether or not the last has been answered. */
export async function traffic(
  openings: Stepped[],
  seconds: number,
  { busyCore }: { busyCore: boolean },
): Promise<boolean> {
  const random = seedrandom('load');
  const pick = <T>(items: readonly T[]) => required(items[Math.floor(random() * items.length)], 'item');
  const host = await openHost({ keepFiles: false });
  let rival: ChildProcess | undefined;
  try {
    const tables = stock(host, openings, BATTLES);
    const bot = await host.start();
    const sent: Sent[] = [];
    const resolving = new Map<string, Sent>();
    host.discord.world.on('post', ({ channelId, picture }: Message) => {
      const round = resolving.get(channelId);
      if (round && picture) round.mappedAt ??= performance.now();
    });

    function send(kind: Sent['kind'], index: number): Omit<Sent, 'kind' | 'dueAt'> {
      if (kind === 'resolve') {
        const { gm } = required(tables[Math.floor(index / CYCLE.length) % BATTLES], 'table');
        return { exchange: gm.send('resolve-turn', { force: true }) };
      }
      const { gameId, players } = pick(tables);
      const { unit, member } = pick(players);
      const [say, target] = [`Line ${index}`, pick(TARGETS)];
      if (kind === 'suggest') return { exchange: member.type('fire', 'target', pick(['', 'b', 'lo'])) };
      if (kind === 'status') return { exchange: member.send(pick(['status', 'orders'])) };
      if (kind === 'look')
        return { exchange: random() < 0.5 ? member.send('odds', { target }) : member.send(pick(['map', 'sheet'])) };
      const exchange =
        kind === 'move' ? member.send('move', { path: pick(PATHS), say }) : member.send('fire', { target });
      const isIn = (stored: UnitOrders | undefined) =>
        kind === 'move' ? stored?.say === say : JSON.stringify(stored?.fire ?? '').includes(`"${target}"`);
      return { exchange, order: { gameId, unit, isIn } };
    }

    if (busyCore) rival = occupyCore(seconds + LAST_WAIT_SECONDS);
    const memory: number[] = [];
    const before = usageOf(bot.pid);
    const start = performance.now();
    for (let index = 0; index < seconds * A_SECOND; index++) {
      const dueAt = start + (index * 1000) / A_SECOND;
      if (dueAt > performance.now()) await sleep(dueAt - performance.now());
      const kind = required(CYCLE[index % CYCLE.length], 'command');
      const command = { kind, dueAt, ...send(kind, index) };
      sent.push(command);
      if (kind === 'resolve') resolving.set(command.exchange.channelId, command);
      if (index % A_SECOND === 0) memory.push(usageOf(bot.pid).now);
    }
    const after = usageOf(bot.pid);
    await sleep(LAST_WAIT_SECONDS * 1000);
    const { peak } = usageOf(bot.pid);
    await bot.stop();

    const since = (at: (command: Sent) => number | undefined, commands = sent) =>
      commands.map((command) => (at(command) ?? Number.POSITIVE_INFINITY) - command.dueAt);
    const texts = since(({ kind, exchange }) => (kind === 'suggest' ? exchange.acknowledgedAt : exchange.answeredAt));
    const slowestAck = Math.max(...since(({ exchange }) => exchange.acknowledgedAt));
    const rounds = sent.filter(({ kind }) => kind === 'resolve');
    const maps = since(({ mappedAt }) => mappedAt, rounds);
    const { confirmed, lost } = lostOrders(host, sent);
    const third = (which: number) =>
      percentile(memory.slice((which * memory.length) / 3, ((which + 1) * memory.length) / 3), 0.5);
    const errors = bot.output.match(/"level":"(error|fatal)".*/g) ?? [];
    const ordered = sent.filter(({ order, exchange }) => order && exchange.answer?.text.startsWith('Saved'));
    const previews = ordered.filter(({ exchange }) => exchange.picturedAt).length;
    const orders = sent.filter(({ order }) => order).length;

    note(
      `${BATTLES} battles on ${openings.length} maps; ${sent.length} commands in ${seconds} s${busyCore ? ', with one core kept busy' : ''}`,
    );
    const met = [
      report(
        `99% of text replies within ${ms(percentile(texts, 0.99))}, median ${ms(percentile(texts, 0.5))}`,
        '300 ms',
        percentile(texts, 0.99) <= 300,
      ),
      report(`slowest acknowledgement ${ms(slowestAck)}`, '3,000 ms', slowestAck <= 3000),
      report(
        `${lost} lost of ${confirmed} confirmed orders; ${orders - confirmed} refused or unanswered`,
        'none lost',
        lost === 0 && confirmed > 0,
      ),
      report(
        `slowest of ${maps.length} rounds' maps ${ms(Math.max(...maps))}, median ${ms(percentile(maps, 0.5))}`,
        '5,000 ms',
        Math.max(...maps) <= 5000,
      ),
      report(
        `${percent(previews, ordered.length)} of orders' previews got their picture`,
        '95%',
        previews >= 0.95 * ordered.length,
      ),
      report(`peak memory ${Math.round(peak)} MB`, '600 MB', peak <= 600),
      report(
        `median memory by thirds of the run: ${[0, 1, 2].map((which) => Math.round(third(which))).join(', ')} MB`,
        'the last within 10% of the second',
        third(2) <= 1.1 * third(1),
      ),
      report(`${errors.length} errors logged ${errors[0] ?? ''}`.trim(), 'none', errors.length === 0),
    ];
    note(`the bot's own count: ${/"pictures":(\{.*\}),/.exec(bot.output)?.[1]}`);
    note(
      `CPU: ${percent(after.cpu - before.cpu, seconds)} of a core, ${percent(after.mainCpu - before.mainCpu, seconds)} on the main thread`,
    );
    return met.every(Boolean);
  } finally {
    rival?.kill();
    await host.close();
  }
}
