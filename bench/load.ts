// The built bot as its own process, through the loopback Discord. LOAD_SECONDS shortens each 10 minutes of traffic.
import { z } from 'zod';
import { required } from '../src/rules/result.js';
import type { Stepped } from '../src/services/workers/stepper.js';
import type { Host } from '../test/support/discord/host.js';
import { delivered } from '../test/support/discord/skirmish.js';
import { build, withHost } from './loadHost.js';
import { opening, stock, type Table } from './loadStock.js';
import { traffic } from './loadTraffic.js';
import { note, percentile, report } from './measure.js';

const MAPS = 200;
const IDLE_ROUNDS = 30;
const MOVES = 30;
const STORED = 20_000;

/** Each round is in another battle on another map, so none finds its terrain already drawn. */
export const idleRounds = (openings: Stepped[]) =>
  withHost(async (host) => {
    const tables = stock(host, openings, IDLE_ROUNDS);
    await host.start();
    const times: number[] = [];
    for (const { gm, channel } of tables) {
      const { sentAt } = gm.send('resolve-turn', { force: true });
      await host.discord.until('the map', () => channel.messages.at(-1)?.picture);
      times.push(performance.now() - sentAt);
      await delivered(host, channel.id);
    }
    const median = percentile(times, 0.5);
    return report(`idle, /resolve-turn to report and map: median ${Math.round(median)} ms`, '400 ms', median <= 400);
  });

async function timeMove(host: Host, { players }: Table): Promise<number> {
  const exchange = required(players[0], 'player').member.send('move', { path: 'R' });
  await host.discord.until('the preview', () => exchange.picturedAt);
  return (exchange.answeredAt ?? Number.NaN) - exchange.sentAt;
}

/** Two bots take turns, so that whatever else the machine is doing slows both alike. */
export const growth = (first: Stepped) =>
  withHost((small) =>
    withHost(async (large) => {
      const among10 = required(stock(small, [first], 10)[0], 'table');
      const inRound100 = required(stock(small, [first], 1, 100)[0], 'table');
      const amongMany = required(stock(large, [first], STORED)[STORED / 2], 'table');
      await small.start();
      const launched = performance.now();
      await large.start();
      const ready = performance.now() - launched;

      const cases = [
        { name: 'among 10 battles, in round 1', host: small, table: among10 },
        { name: `among ${STORED} battles`, host: large, table: amongMany },
        { name: 'in round 100', host: small, table: inRound100 },
      ].map((each) => ({ ...each, times: [] as number[] }));
      for (let move = 0; move < 2 * MOVES; move++)
        for (const { host, table, times } of cases) times.push(await timeMove(host, table));
      // The first half warms the bots up.
      const [base, ...grown] = cases.map(({ name, times }) => ({ name, median: percentile(times.slice(MOVES), 0.5) }));
      const said = ({ name, median }: (typeof grown)[number]) => `/move ${name}: median ${median.toFixed(1)} ms`;
      const baseline = required(base, 'baseline');
      note(said(baseline));
      return [
        ...grown.map((each) => report(said(each), 'within 25% of that', each.median <= 1.25 * baseline.median)),
        report(`ready ${Math.round(ready)} ms after starting with ${STORED} battles`, '3,000 ms', ready <= 3000),
      ].every(Boolean);
    }),
  );

export async function run(): Promise<boolean> {
  const seconds = z.coerce.number().int().min(3).default(600).safeParse(process.env.LOAD_SECONDS).data;
  if (!seconds) throw new Error('LOAD_SECONDS must be a whole number, from 3 up.');
  build();
  const openings = Array.from({ length: MAPS }, (_, index) => opening(index));
  const met = [
    await idleRounds(openings),
    await growth(required(openings[0], 'opening')),
    await traffic(openings, seconds, { busyCore: false }),
    await traffic(openings, seconds, { busyCore: true }),
  ];
  return met.every(Boolean);
}
