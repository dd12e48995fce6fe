// The real commands on an in-memory database with a fake clock, for testing the bot as a conversation.

import { asc } from 'drizzle-orm';
import { pino } from 'pino';
import { prepareMission } from '../../src/campaign/contracts/balance.js';
import { createBot, type RawOptions } from '../../src/commands/bot.js';
import type { Caller } from '../../src/commands/define.js';
import { COMMANDS } from '../../src/commands/registry.js';
import type { Message, Reply } from '../../src/game/message.js';
import { required } from '../../src/rules/result.js';
import type { App } from '../../src/services/app.js';
import { statusDelivered } from '../../src/services/clock.js';
import { openLibrary } from '../../src/services/library/library.js';
import { named } from '../../src/services/members.js';
import { createTurnstile } from '../../src/services/turnstile.js';
import * as battleJobs from '../../src/services/workers/battleJobs.js';
import { createForecaster } from '../../src/services/workers/forecaster.js';
import { createPlanning, stepperOn } from '../../src/services/workers/planning.js';
import { inProcess } from '../../src/services/workers/pool.js';
import { openDatabase } from '../../src/store/database.js';
import { latestGame } from '../../src/store/games.js';
import { unpack } from '../../src/store/json.js';
import { postSchema } from '../../src/store/posts.js';
import { posts } from '../../src/store/schema/outbox.js';
import { wordsOf } from '../../src/views/pages.js';
import { unfenced } from '../../src/views/text.js';
import { embedWords, holdsMention } from './discord/limits.js';

/** A message, with all its words in one string. */
export type Said<M = Message> = M & { text: string };
function said<M extends Message>(message: M): Said<M> {
  const bare = message.embeds?.flatMap(embedWords).find(holdsMention);
  if (bare) throw new Error(`A mention in an embed shows as a bare id: ${bare}`);
  return { ...message, text: wordsOf(message) };
}

export const upload = (name: string, contents: string | Uint8Array) => {
  const bytes = typeof contents === 'string' ? Buffer.from(contents) : contents;
  return { name, size: bytes.length, read: async () => bytes };
};

export const controlsOf = (message: Message) => (message.components ?? []).flatMap(({ components }) => components);

function membersIn(command: string, given: RawOptions): string[] {
  const options = COMMANDS.find(({ name }) => name === command)?.options ?? {};
  return Object.entries(given).flatMap(([key, value]) => (options[key]?.type === 'user' ? String(value) : []));
}

/** A mission is balanced by strengths alone, since its forecast would take seconds. */
const UNFORECAST: typeof battleJobs = {
  ...battleJobs,
  prepareMission: ({ company, channelId }) => prepareMission(company, channelId, { battles: 0, work: 0 }),
};

export async function openClub(dbFile = ':memory:') {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const errors: string[] = [];
  const planning = createPlanning({
    light: inProcess(battleJobs),
    heavy: inProcess(battleJobs),
    missions: inProcess(UNFORECAST),
  });
  const app: App = {
    db: openDatabase(dbFile),
    library: await openLibrary(),
    log: pino({ level: 'error' }, { write: (line) => errors.push(line) }),
    now: () => clock.now,
    planning,
    stepper: stepperOn(planning),
    forecaster: createForecaster({ threads: 1 }),
    turnstile: createTurnstile(),
    flush() {},
  };
  const bot = createBot(app, { commandsAMinute: Number.POSITIVE_INFINITY });
  const unread: (Said & { channelId: string; kind: string })[] = [];
  const displayNames = new Map<string, string>();
  let serial = 0;

  /** Stands in for the outbox. */
  function deliver(): void {
    const rows = app.db.select().from(posts).orderBy(asc(posts.id)).all();
    app.db.delete(posts).run();
    for (const { data, gameId, guildId, channelId } of rows) {
      const post = unpack(postSchema, data);
      if ('message' in post)
        unread.push({
          ...said(unfenced(named(app.db, { guildId, channelId }, post.message))),
          channelId,
          kind: post.kind,
        });
      if (post.kind === 'status' && gameId !== null) statusDelivered(app, gameId, post.turn, `message-${++serial}`);
    }
  }

  /** A fault in the bot fails the test, instead of passing for a refusal. */
  async function settled(pending: Promise<Reply>): Promise<Said<Reply>> {
    const reply = await pending;
    if (errors.length > 0 && !club.expectsErrors) throw new Error(errors.join('\n'));
    if (club.delivering) deliver();
    return said(reply);
  }

  /** Their display name is their id, unless it is given. */
  function member(userId: string, { name = userId, ...where }: Partial<Caller> & { name?: string } = {}) {
    displayNames.set(userId, name);
    const caller = (): Caller => ({
      userId,
      guildId: 'guild',
      channelId: 'channel',
      managesServer: false,
      sentAt: clock.now,
      missingPermissions: [],
      ...where,
    });
    const interaction = (id = `interaction-${++serial}-${Math.random()}`, others: string[] = []) => ({
      id,
      caller: caller(),
      names: Object.fromEntries([userId, ...others].map((each) => [each, displayNames.get(each) ?? each])),
    });
    return {
      id: userId,
      run: (name: string, options: RawOptions = {}, id?: string) =>
        settled(bot.run(interaction(id, membersIn(name, options)), name, options)),
      /** Like `run`, but a refusal fails the test. */
      async must(name: string, options: RawOptions = {}) {
        const reply = await this.run(name, options);
        if (reply.refused) throw new Error(`/${name} was refused: ${reply.text}`);
        return reply;
      },
      press: (customId: string, ...values: string[]) => settled(bot.press(interaction(), customId, values)),
      /** Presses the button, or picks from the menu, whose label begins like this. */
      click(message: Message, label: string, ...values: string[]) {
        const control = controlsOf(message).find((each) =>
          (each.type === 2 ? each.label : each.placeholder)?.startsWith(label),
        );
        return this.press(required(control, `control “${label}”`).custom_id, ...values);
      },
      suggest: (name: string, option: string, typed = '', others: Record<string, string> = {}) =>
        bot.suggest(caller(), name, option, { ...others, [option]: typed }),
    };
  }

  const club = {
    app,
    bot,
    clock,
    errors,
    expectsErrors: false,
    /** Off, posts stay in the outbox. */
    delivering: true,
    deliver,
    member,
    game: (channelId = 'channel') => required(latestGame(app.db, channelId), 'game'),
    /** What the channels have been sent since this was last called. */
    posts() {
      deliver();
      return unread.splice(0);
    },
  };
  return club;
}
export type Club = Awaited<ReturnType<typeof openClub>>;
export type Member = ReturnType<Club['member']>;
