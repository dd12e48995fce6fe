import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Bot, RawOptions, Upload } from '../commands/bot.js';
import type { Caller, Command } from '../commands/define.js';
import { clip, LIMITS, type Reply } from '../game/message.js';
import { ok, type Result, required } from '../rules/result.js';
import type { App } from '../services/app.js';
import type { Outbox } from '../services/outbox/outbox.js';
import type { Pictures } from '../services/pictures/pictures.js';
import { latestGame } from '../store/games.js';
import { HostError } from '../store/hostError.js';
import { cancelPosts } from '../store/posts.js';
import { addMessage, changeMessage, latestVersion, messagesSince, owners } from '../store/tableMessages.js';
import { TUTORIAL_SEED } from '../views/orders/advice.js';
import { escapeText } from '../views/text.js';
import { PLACE } from './channel.js';
import { hintFor, TUTORIAL } from './hint.js';
import { readRequest } from './lines.js';
import { GM_ID, memberId, memberName, REGULARS } from './members.js';
import type { Hint } from './page/protocol.js';
import { describePress, faultIn, findPress, type Press } from './presses.js';
import { suggestionsFor } from './suggestions.js';

export interface Engine {
  app: App;
  bot: Bot;
  pictures: Pictures;
  outbox: Outbox;
}

export interface Files {
  /** One that came with the line, for the command's file option. */
  attached?: Upload | undefined;
  /** The file that a typed value stands for. */
  at(typed: string): Promise<Result<Upload>>;
}

/** The message that holds a reply. */
interface Answered {
  id: number;
  refused: boolean;
}

const refusal = (words: string): Reply => ({ content: escapeText(words), refused: true });

async function rawOptions(
  { options }: Command,
  typed: Record<string, string>,
  { attached, at }: Files,
): Promise<Result<RawOptions>> {
  const fileOption = Object.keys(options).find((key) => options[key]?.type === 'file');
  const raw: RawOptions = fileOption && attached ? { [fileOption]: attached } : {};
  for (const [key, text] of Object.entries(typed)) {
    const type = options[key]?.type;
    const value = type === 'file' ? await at(text) : type === 'user' ? memberId(text) : ok(text);
    if (!value.ok) return value;
    raw[key] = value.value;
  }
  return ok(raw);
}

/** One channel, at which anyone may speak as anyone. The terminal and the browser are both views of it. */
export function createTable({ app, bot, pictures, outbox }: Engine) {
  const { db } = app;
  const game = () => latestGame(db, PLACE.channelId);

  const callerFor = (userId: string): Caller => ({
    ...PLACE,
    userId,
    managesServer: userId === GM_ID,
    sentAt: app.now(),
    missingPermissions: [],
  });
  const interaction = (member: string, ...named: string[]) => ({
    id: randomUUID(),
    caller: callerFor(member),
    names: Object.fromEntries([member, ...named].map((id) => [id, memberName(id)])),
  });

  const seenBy = (member: string, since = 0) =>
    messagesSince(db, since).filter(({ owner }) => owner === null || owner === member);

  /** A round that resolves by itself holds the turnstile, and owes its posts only afterwards. */
  async function settled(): Promise<void> {
    await outbox.idle();
    await app.turnstile.drained();
    await outbox.idle();
  }

  /**
   * Shows a member their reply, and waits for its picture and for the posts that it caused.
   * As on Discord, it is written over the `panel` whose button was pressed, which keeps its picture until the next.
   */
  async function answer(member: string, prompt: string, reply: Reply, panel?: number): Promise<Answered> {
    const { picture, files = [], refused = false, ...message } = reply;
    const body = { message, at: app.now(), prompt: clip(prompt, LIMITS.content), refused };
    const rewritten = panel !== undefined && changeMessage(db, panel, body, picture ? undefined : files);
    const id = rewritten ? panel : addMessage(db, member, body, files);
    if (picture) {
      const { file } = await pictures.draw(picture, callerFor(member));
      changeMessage(db, id, {}, file ? [...files, file] : files);
    }
    await settled();
    return { id, refused };
  }

  const pressed = (member: string, { customId, values }: Press) => bot.press(interaction(member), customId, values);

  async function replyTo(member: string, line: string, files: Files): Promise<Reply> {
    const request = readRequest(line, bot.commands);
    if (!request.ok) return refusal(request.error);
    if (request.value.kind === 'press') {
      const messages = seenBy(member).map(({ message }) => message);
      const press = findPress(request.value.labels, messages);
      return press.ok ? pressed(member, press.value) : refusal(press.error);
    }
    const { command, options } = request.value;
    const raw = await rawOptions(command, options, files);
    if (!raw.ok) return refusal(raw.error);
    const named = Object.entries(raw.value).filter(([key]) => command.options[key]?.type === 'user');
    return bot.run(interaction(member, ...named.map(([, id]) => String(id))), command.name, raw.value);
  }

  async function asGm(command: string, options: RawOptions = {}): Promise<void> {
    const { refused, content } = await bot.run(interaction(GM_ID), command, options);
    if (refused) throw new HostError(`The tutorial could not be set up: ${content}`);
  }

  function members(): string[] {
    const { seats = {}, gms = [] } = game() ?? {};
    return [...new Set([GM_ID, ...REGULARS, ...gms, ...Object.values(seats), ...owners(db)])];
  }

  // Every open page asks each second, and finding a good move is not free.
  const hints = new LRUCache<string, Promise<Hint>>({ max: 20 });
  function hint(member: string): Promise<Hint> {
    const key = `${latestVersion(db)} ${member}`;
    const found = hints.get(key) ?? hintFor(app.planning, game(), member);
    hints.set(key, found);
    found.catch(() => hints.delete(key));
    return found;
  }

  return {
    db,
    hint,
    commands: bot.commands,
    game,
    members,
    seenBy,
    settled,

    type: async (member: string, line: string, files: Files) =>
      answer(member, line, await replyTo(member, line, files)),

    turnDown: (member: string, line: string, why: string) => answer(member, line, refusal(why)),

    async press(member: string, messageId: number, press: Press): Promise<Answered> {
      const { message = {}, owner } = seenBy(member).find(({ id }) => id === messageId) ?? {};
      const fault = faultIn(press, message);
      const reply = fault ? refusal(fault) : await pressed(member, press);
      const panel = owner === member && !reply.refused ? messageId : undefined;
      return answer(member, describePress(press, message), reply, panel);
    },

    suggest: (member: string, line: string) =>
      suggestionsFor(line, {
        commands: bot.commands,
        members: members().map(memberName),
        suggest: (command, focused, typed) => bot.suggest(callerFor(member), command, focused, typed),
      }),

    /** Does nothing in a channel that has had a battle. */
    async openTutorial({ start = true } = {}): Promise<void> {
      if (game()) return;
      // A chosen seed gives every newcomer the same opening, which the hints and the README describe.
      await asGm('battle new', { scenario: TUTORIAL, seed: TUTORIAL_SEED });
      if (start) {
        // The briefing says all that the notice of the set-up would.
        cancelPosts(db, required(game(), 'the tutorial'));
        await asGm('battle start');
      }
      await settled();
    },
  };
}
export type Table = ReturnType<typeof createTable>;
