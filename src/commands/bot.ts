import { LRUCache } from 'lru-cache';
import type { Form, Reply } from '../game/message.js';
import type { App } from '../services/app.js';
import { StillReading } from '../services/library/reading.js';
import { type Names, named, rememberNames } from '../services/members.js';
import { deny, Refusal } from '../services/refusal.js';
import { storageFault, transaction } from '../store/database.js';
import { latestGame } from '../store/games.js';
import { handleOnce, wasHandled } from '../store/interactions.js';
import { finishReply } from '../views/pages.js';
import { escapeText } from '../views/text.js';
import { isGm } from './access.js';
import type { Access, Answer, Caller, Command, Context, Post } from './define.js';
import { choicesFor, withoutLabels } from './labels.js';
import type { Choice } from './options.js';
import { ACTIONS, COMMANDS, MESSAGE_COMMANDS } from './registry.js';

export const MAX_UPLOAD_BYTES = 4 * 1024 * 1024;
export const COMMANDS_A_MINUTE = 300;

/** A file that has not been fetched yet. `read` gives up past `limit` bytes. */
export interface Upload {
  name: string;
  size: number;
  read(limit: number): Promise<Uint8Array>;
}

export type RawOptions = Record<string, string | number | boolean | Upload>;

export interface Interaction {
  /** Unique. A repeat changes nothing. */
  id: string;
  caller: Caller;
  /** Of the caller, and of the members whom its options name. */
  names?: Names;
}

const isUpload = (value: unknown): value is Upload => typeof value === 'object' && value !== null && 'read' in value;

async function download({ name, size, read }: Upload) {
  if (size > MAX_UPLOAD_BYTES)
    deny(`${escapeText(name)} is larger than the limit of ${MAX_UPLOAD_BYTES / 2 ** 20} MB.`);
  const bytes = await read(MAX_UPLOAD_BYTES).catch((error: unknown) => {
    const cause = error instanceof Error ? ` (${escapeText(error.message)})` : '';
    return deny(`${escapeText(name)} could not be fetched${cause}, so nothing was changed. Upload it again.`);
  });
  return { name, bytes };
}

function parseOptions(context: Context, command: Command, typed: Record<string, unknown>): Record<string, unknown> {
  const { name, options } = command;
  const given = { ...typed, ...withoutLabels(context, command, typed) };
  const stray = Object.keys(given).find((key) => !Object.hasOwn(options, key));
  if (stray !== undefined)
    deny(`\`/${name}\` has no option ${escapeText(stray)}. It takes: ${Object.keys(options).join(', ') || 'none'}.`);
  const entries = Object.entries(options).map(([key, option]) => {
    if (option.required && given[key] === undefined) deny(`\`/${name}\` needs \`${key}\`: ${option.description}`);
    const parsed = option.schema.safeParse(given[key]);
    return [key, parsed.success ? parsed.data : deny(`\`${key}\` ${parsed.error.issues[0]?.message}.`)];
  });
  return Object.fromEntries(entries);
}

/** The commands, as every front end sees them. Nothing here throws: each outcome is a reply. */
export function createBot(app: App, { commandsAMinute = COMMANDS_A_MINUTE } = {}) {
  const usage = new LRUCache<string, { since: number; count: number }>({ max: 20_000 });

  function pace({ userId }: Caller): void {
    const known = usage.get(userId);
    const minute = known && app.now() - known.since < 60_000 ? known : { since: app.now(), count: 0 };
    usage.set(userId, minute);
    if (++minute.count > commandsAMinute)
      deny(`That is more than ${commandsAMinute} commands in a minute. Wait a moment, then try again.`);
  }

  function authorised(caller: Caller, access: Access): Context {
    const game = latestGame(app.db, caller.channelId);
    const context = { app, caller, game: game?.guildId === caller.guildId ? game : undefined };
    access.check(context);
    return context;
  }

  /** One transaction, committed before it is confirmed. */
  async function handle(
    { id, caller, names = {} }: Interaction,
    access: Access,
    run: (context: Context) => Answer,
  ): Promise<Reply> {
    let byGm = false;
    const work = () => {
      if (wasHandled(app.db, id)) deny('That was done already, and has not been done twice.');
      const context = authorised(caller, access);
      byGm = context.game ? isGm(context, context.game) : true;
      const answer = handleOnce(app.db, { id, guildId: caller.guildId, at: app.now() }, () => run(context));
      rememberNames(app.db, caller, names);
      return answer;
    };
    try {
      const settled = () => app.planning.settle(caller, () => transaction(app.db, work));
      const answer = await app.turnstile.pass(caller.channelId, () =>
        settled().catch((error) => (error instanceof StillReading ? error.done.then(settled) : Promise.reject(error))),
      );
      return typeof answer === 'function' ? await answer() : answer;
    } finally {
      app.flush(caller.channelId, byGm);
    }
  }

  async function reply(what: string, caller: Caller, work: () => Promise<Reply>): Promise<Reply> {
    try {
      pace(caller);
      return finishReply(named(app.db, caller, await work()));
    } catch (error) {
      if (error instanceof Refusal)
        return finishReply({ content: error.message, components: error.components, refused: true });
      app.log.error({ err: error, what, channel: caller.channelId }, 'a command failed');
      const fault = storageFault(error);
      const content = fault
        ? `That was **not saved**: ${fault}. Earlier orders stand. Tell whoever hosts the bot, then try again.`
        : 'Something went wrong in the bot, and that was **not saved**. Earlier orders stand. The fault is in its log.';
      return { content, refused: true };
    }
  }

  const commandNamed = (name: string) =>
    COMMANDS.find((each) => each.name === name) ??
    deny(`There is no command /${escapeText(name)}. \`/help\` lists them.`);

  return {
    commands: COMMANDS,

    run: (interaction: Interaction, name: string, raw: RawOptions): Promise<Reply> =>
      reply(name, interaction.caller, async () => {
        const found = commandNamed(name);
        const given: Record<string, unknown> = { ...raw };
        for (const [key, value] of Object.entries(raw)) {
          if (!isUpload(value)) continue;
          // Nothing is fetched for someone who may not use the command.
          authorised(interaction.caller, found.access);
          given[key] = await download(value);
        }
        return handle(interaction, found.access, (context) => found.run(context, parseOptions(context, found, given)));
      }),

    runOn: (interaction: Interaction, name: string, post: Post): Promise<Reply> =>
      reply(name, interaction.caller, async () => {
        const found =
          MESSAGE_COMMANDS.find((each) => each.name === name) ?? deny('That command no longer does anything.');
        return handle(interaction, found.access, (context) => found.run(context, post));
      }),

    press: (interaction: Interaction, customId: string, values: string[] = []): Promise<Reply> =>
      reply(customId, interaction.caller, async () => {
        const [name, ...args] = customId.split(':');
        const action = ACTIONS.find((each) => each.name === name) ?? deny('That button no longer does anything.');
        return handle(interaction, action.access, (context) => action.run(context, args, values));
      }),

    /** For a front end that must know before it answers at all. Without one, `run` gives the reply or the refusal. */
    formFor(caller: Caller, name: string, raw: RawOptions): Form | undefined {
      const found = COMMANDS.find((each) => each.name === name);
      if (!found?.opensForm?.(raw)) return undefined;
      try {
        const context = authorised(caller, found.access);
        const answer = found.run(context, parseOptions(context, found, raw));
        return typeof answer === 'function' ? undefined : answer.form;
      } catch (error) {
        if (!(error instanceof Refusal)) app.log.error({ err: error, what: name }, 'a form could not be made');
        return undefined;
      }
    },

    /** `typed` holds every option as typed so far, the focused one included. */
    suggest(caller: Caller, name: string, focused: string, typed: Record<string, string>): Choice[] {
      try {
        const found = commandNamed(name);
        const suggest = found.options[focused]?.suggest;
        if (!suggest) return [];
        const context = authorised(caller, found.access);
        const { [focused]: text = '', ...others } = typed;
        return choicesFor(context, suggest, text, withoutLabels(context, found, others));
      } catch (error) {
        if (!(error instanceof Refusal)) app.log.error({ err: error, what: name }, 'autocomplete failed');
        return [];
      }
    },
  };
}
export type Bot = ReturnType<typeof createBot>;
