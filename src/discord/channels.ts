import { randomBytes } from 'node:crypto';
import { MessageFlags, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { isRoutine } from '../game/message.js';
import type { Channels, Outgoing } from '../services/channels.js';
import { asChannelError, hasStatus, isArchived } from './errors.js';
import { requestOf } from './request.js';

const identified = z.object({ id: z.string() });

const historySchema = z.array(
  identified.extend({
    content: z.string().nullish(),
    embeds: z.array(z.object({ footer: z.object({ text: z.string() }).nullish() })).nullish(),
  }),
);

/** Posts by id, never through a cache, which would lack archived threads. `onRevoked` hears that the token is void. */
export function discordChannels(rest: REST, onRevoked: () => void): Channels {
  function failed(error: unknown): never {
    if (hasStatus(error, 401)) onRevoked();
    throw asChannelError(error);
  }

  async function inChannel<T>(channelId: string, request: () => Promise<T>): Promise<T> {
    const reopening = async (error: unknown) => {
      if (!isArchived(error)) throw error;
      await rest.patch(Routes.channel(channelId), { body: { archived: false } });
      return request();
    };
    return request().catch(reopening).catch(failed);
  }

  const send = (channelId: string, message: Outgoing, nonce: string, quietly = isRoutine(message)) =>
    inChannel(channelId, async () => {
      const flags = quietly && { flags: MessageFlags.SuppressNotifications };
      const request = requestOf(message, { nonce, enforce_nonce: true, ...flags });
      return identified.parse(await rest.post(Routes.channelMessages(channelId), request)).id;
    });

  return {
    send,

    async edit(channelId, messageId, message) {
      await inChannel(channelId, () => rest.patch(Routes.channelMessage(channelId, messageId), requestOf(message)));
    },

    async attach(channelId, messageId, file) {
      const { body, files } = requestOf({ files: [file] });
      const request = { body: { attachments: body.attachments, allowed_mentions: body.allowed_mentions }, files };
      await inChannel(channelId, () => rest.patch(Routes.channelMessage(channelId, messageId), request));
    },

    // Nobody can know a mark before it is posted, so the first message to hold it is ours.
    async find(channelId, mark) {
      const history = await rest
        .get(Routes.channelMessages(channelId), { query: new URLSearchParams({ limit: '100' }) })
        // If the channel itself is unknown, sending will say so.
        .catch((error: unknown) => (hasStatus(error, 404, 405) ? [] : failed(error)));
      return historySchema
        .safeParse(history)
        .data?.findLast(
          ({ content, embeds }) => content?.endsWith(mark) || embeds?.some(({ footer }) => footer?.text.endsWith(mark)),
        )?.id;
    },

    async pin(channelId, messageId) {
      await inChannel(channelId, () => rest.put(Routes.channelMessagesPin(channelId, messageId)));
    },

    async unpin(channelId, messageId) {
      await inChannel(channelId, () => rest.delete(Routes.channelMessagesPin(channelId, messageId)));
    },

    async whisper(userId, content) {
      const channel = await rest.post(Routes.userChannels(), { body: { recipient_id: userId } }).catch(failed);
      await send(identified.parse(channel).id, { content }, randomBytes(12).toString('base64url'), false);
    },
  };
}
