import { setTimeout as sleep } from 'node:timers/promises';
import {
  InteractionType,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
  type REST,
  InteractionResponseType as ResponseType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../commands/bot.js';
import type { Caller } from '../commands/define.js';
import type { Reply } from '../game/message.js';
import type { App } from '../services/app.js';
import type { Outbox } from '../services/outbox/outbox.js';
import type { Drawn, Pictures, Viewer } from '../services/pictures/pictures.js';
import { createTurnstile } from '../services/turnstile.js';
import { heldNotice } from '../views/heldPosts.js';
import { faultOf } from './errors.js';
import { modalOf } from './forms.js';
import {
  callerOf,
  commandOf,
  type Incoming,
  incomingSchema,
  isInPrivateThread,
  namesOf,
  optionsOf,
  postOf,
} from './incoming.js';
import { type Responder, responderTo } from './responder.js';

export interface Services {
  app: App;
  bot: Bot;
  pictures: Pictures;
  outbox: Outbox;
}

const ACKNOWLEDGE_WITHIN_MS = 3000;
const SERVERS_ONLY: Reply = { content: "Lancepost is played in a server's channel, not here.", refused: true };

const unshowable = ({ refused }: Reply): Reply => ({
  content: `${refused ? 'Nothing was changed' : 'That was done'}, but Discord would not show the reply. \`/orders\` and \`/status\` show how things stand.`,
  files: [],
});

/** Answers what comes from the gateway. `rest` is for interactions alone, which Discord's overall rate limit exempts. */
export function createInteractions({ app, bot, pictures, outbox }: Services, rest: REST, apiUrl: string | undefined) {
  const { log } = app;
  const seen = new LRUCache<string, true>({ max: 5000 });
  /** For each private message, the latest interaction to have rewritten it. */
  const authors = new LRUCache<string, string>({ max: 5000 });
  const arrivals = createTurnstile();
  const inHand = new Set<Promise<void>>();

  async function suggest(incoming: Incoming, caller: Caller | undefined, responder: Responder): Promise<void> {
    const { name, given } = commandOf(incoming);
    const focused = given.find((option) => option.focused);
    const typed = Object.fromEntries(given.map((option) => [option.name, String(option.value ?? '')]));
    const found = caller && focused ? bot.suggest(caller, name, focused.name, typed) : [];
    const choices =
      focused?.type === OptionType.Integer ? found.map((each) => ({ ...each, value: Number(each.value) })) : found;
    await responder.acknowledge({ type: ResponseType.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  /** False if Discord has given up on the interaction: its sender was told that it failed, so it must change nothing. */
  async function defer(responder: Responder, inPlace: boolean): Promise<boolean> {
    try {
      await responder.acknowledge(
        inPlace
          ? { type: ResponseType.DeferredMessageUpdate }
          : { type: ResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } },
      );
      return true;
    } catch (error) {
      log.warn({ err: error }, 'an interaction could not be acknowledged');
      return faultOf(error) !== 'gone';
    }
  }

  function outcomeOf(incoming: Incoming, caller: Caller): Promise<Reply> {
    const { id, type, data } = incoming;
    const interaction = { id, caller, names: namesOf(incoming) };
    const post = postOf(incoming);
    if (post) return bot.runOn(interaction, data.name, post);
    return type === InteractionType.ApplicationCommand
      ? bot.run(interaction, commandOf(incoming).name, optionsOf(incoming, apiUrl))
      : bot.press(
          interaction,
          data.custom_id,
          data.values ?? data.components?.flatMap(({ component }) => component?.value ?? []) ?? [],
        );
  }

  /** The text at once, and the picture when it is ready. Till then a panel keeps its last, so that its buttons stay put. */
  async function show(
    { id }: Incoming,
    responder: Responder,
    reply: Reply,
    viewer: Viewer | undefined,
    inPlace: boolean,
  ) {
    const { picture, files = [], ...words } = reply;
    const text = words.content || words.embeds?.length ? words : { ...words, content: 'Done.' };
    const keepsPicture = inPlace && picture !== undefined;
    let messageId: string | undefined;
    try {
      messageId = await responder.edit(keepsPicture ? text : { ...text, files });
    } catch (error) {
      if (faultOf(error) !== 'refused') throw error;
      log.error({ err: error }, 'Discord refused a reply');
      await responder.edit(unshowable(reply));
      return;
    }
    const { file, refusal }: Drawn = picture && viewer ? await pictures.draw(picture, viewer) : {};
    const rewritten = messageId !== undefined && (authors.get(messageId) ?? id) !== id;
    if (rewritten) return;
    if (file) await responder.edit({ ...text, files: [file, ...files] });
    // No new picture is coming, and the old one shows other orders.
    else if (keepsPicture) await responder.edit({ ...text, files });
    if (refusal) await responder.followUp({ content: refusal });
  }

  async function answer(incoming: Incoming, caller: Caller | undefined, responder: Responder): Promise<void> {
    const { message, type } = incoming;
    const isCommand = caller && type === InteractionType.ApplicationCommand;
    const form = isCommand && bot.formFor(caller, commandOf(incoming).name, optionsOf(incoming, apiUrl));
    if (form) return void (await responder.acknowledge(modalOf(form)));
    const panel = message && (message.flags ?? 0) & MessageFlags.Ephemeral ? message.id : undefined;
    const deferred = defer(responder, panel !== undefined);
    // Acknowledgements can come back out of order, and a channel's commands must not.
    const wanted = await arrivals.pass(caller?.channelId ?? incoming.id, () =>
      Promise.race([deferred, sleep(ACKNOWLEDGE_WITHIN_MS, true, { ref: false })]),
    );
    if (!wanted) return;
    const reply = caller ? await outcomeOf(incoming, caller) : SERVERS_ONLY;
    if (!(await deferred)) return;
    if (panel && reply.refused) await responder.followUp(reply);
    else {
      if (panel) authors.set(panel, incoming.id);
      await show(incoming, responder, reply, caller, panel !== undefined);
    }
    const bar = caller && (await outbox.heldBy(caller.channelId));
    const here = { privateThread: isInPrivateThread(incoming), botId: incoming.application_id };
    if (bar) await responder.followUp({ content: heldNotice(caller.channelId, bar, here) });
  }

  async function handle(payload: unknown): Promise<void> {
    const incoming = incomingSchema.parse(payload);
    if (seen.has(incoming.id)) return;
    seen.set(incoming.id, true);
    const respond = incoming.type === InteractionType.ApplicationCommandAutocomplete ? suggest : answer;
    await respond(incoming, callerOf(incoming, app.now()), responderTo(rest, incoming));
  }

  return {
    receive(payload: unknown): void {
      const work = handle(payload)
        .catch((error: unknown) => log.warn({ err: error }, 'an interaction could not be answered'))
        .finally(() => inHand.delete(work));
      inHand.add(work);
    },

    async drained(): Promise<void> {
      while (inHand.size > 0) await Promise.all(inHand);
    },
  };
}
