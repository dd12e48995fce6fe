// The longest that the main thread goes without turning, under the worst commands within the limits.

import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { type Runtime, startRuntime } from '../src/cli/runtime.js';
import type { Reply } from '../src/game/message.js';
import { maxBy } from '../src/rules/lists.js';
import { required } from '../src/rules/result.js';
import type { Channels } from '../src/services/channels.js';
import { openLibrary } from '../src/services/library/library.js';
import { latestGame } from '../src/store/games.js';
import { controlsOf } from '../test/support/club.js';
import { note, report } from './measure.js';
import { CASES, type Channel, MEMBER } from './stallCases.js';

const GOAL_MS = 250;
const TICK_MS = 2;

const nowhere: Channels = {
  attach: async () => {},
  send: async () => randomUUID(),
  edit: async () => {},
  find: async () => undefined,
  pin: async () => {},
  unpin: async () => {},
};

interface Timing {
  what: string;
  stall: number;
  took: number;
}

/** A stall is the gap between two ticks of a timer. */
async function timed<T>(what: string, timings: Timing[], work: () => Promise<T>): Promise<T> {
  const began = performance.now();
  let [last, stall] = [began, 0];
  const timer = setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }, TICK_MS);
  try {
    return await work();
  } finally {
    await sleep(2 * TICK_MS);
    clearInterval(timer);
    timings.push({ what, stall, took: performance.now() - began });
  }
}

function channelOn({ app, bot, pictures, outbox }: Runtime, id: string, timings: Timing[]): Channel {
  const place = { userId: MEMBER, guildId: id, channelId: id, managesServer: true, missingPermissions: [] };
  const interaction = () => ({ id: randomUUID(), caller: { ...place, sentAt: app.now() } });
  const answered = (what: string, send: () => Promise<Reply>) =>
    timed(what, timings, async () => {
      const reply = await send();
      if (reply.picture) await pictures.draw(reply.picture, place);
      await outbox.idle();
      return reply;
    });
  const accepted = (what: string, reply: Reply) => {
    if (reply.refused || reply.content?.includes('could not')) throw new Error(`${what}: ${reply.content}`);
    return reply;
  };
  return {
    run: async (command, options = {}) =>
      accepted(command, await answered(`/${command}`, () => bot.run(interaction(), command, options))),
    async refused(words, command, options = {}) {
      const { refused, content = '' } = await answered(`/${command}`, () => bot.run(interaction(), command, options));
      if (!refused || !words.test(content)) throw new Error(`/${command} was not refused as expected: ${content}`);
    },
    async press(message, label) {
      const control = controlsOf(message).find((each) => each.type === 2 && each.label === label);
      return accepted(label, await answered(label, () => bot.press(interaction(), required(control, label).custom_id)));
    },
    game: () => required(latestGame(app.db, id), 'game'),
  };
}

export async function run(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'lancepost-stalls-'));
  const faults: string[] = [];
  const runtime = startRuntime({
    dbFile: join(folder, 'stalls.db'),
    library: await openLibrary(),
    log: pino({ level: 'error' }, { write: (line) => faults.push(line) }),
    channels: nowhere,
    commandsAMinute: Number.POSITIVE_INFINITY,
    drawOnThread: true,
  });
  let longest = 0;
  try {
    for (const [index, [name, play]] of Object.entries(CASES).entries()) {
      const timings: Timing[] = [];
      await play(channelOn(runtime, `channel-${index}`, timings));
      const worst = required(
        maxBy(timings, ({ stall }) => stall),
        'command',
      );
      const slowest = required(
        maxBy(timings, ({ took }) => took),
        'command',
      );
      note(
        `${name}: ${Math.round(worst.stall)} ms, in ${worst.what}; slowest to finish, ${slowest.what} in ${Math.round(slowest.took)} ms`,
      );
      longest = Math.max(longest, worst.stall);
    }
  } finally {
    await runtime.stop();
    rmSync(folder, { recursive: true });
    for (const fault of faults) note(fault);
  }
  const met = longest <= GOAL_MS && faults.length === 0;
  return report(`the longest stall of the main thread: ${Math.round(longest)} ms`, `${GOAL_MS} ms`, met);
}
