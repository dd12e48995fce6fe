import { ChannelError, type Channels } from '../services/outbox/outbox.js';
import type { Db } from '../store/database.js';
import { addMessage, changeMessage, messagesSince } from '../store/tableMessages.js';

/** The table is one server with one channel. */
export const PLACE = { guildId: 'practice', channelId: 'practice' } as const;

/** The outbox's way into the table's channel. The database is asked for late, as it is opened after this is made. */
export function tableChannels(db: () => Db, now: () => number): Channels {
  return {
    send: async (_channel, { files, ...message }) => String(addMessage(db(), null, { message, at: now() }, files)),

    async edit(_channel, id, { files, ...message }) {
      if (!changeMessage(db(), Number(id), { message, edited: true }, files)) throw new ChannelError('no message');
    },

    async attach(_channel, id, file) {
      if (!changeMessage(db(), Number(id), {}, [file])) throw new ChannelError('no message');
    },

    find: async (_channel, mark) =>
      messagesSince(db(), 0)
        .findLast(({ message }) =>
          [message.content, message.embeds?.at(-1)?.footer?.text].some((text) => text?.endsWith(mark)),
        )
        ?.id.toString(),

    // The page finds the status post through the game.
    async pin() {},
    async unpin() {},
  };
}
