import type { RequestData } from 'discord.js';
import type { Outgoing } from '../services/channels.js';

const MOST_PINGS = 100;

/** A message as a request. It pings only its `pings`, and as an edit it clears the text, embeds and buttons it lacks. */
export function requestOf({ content = '', embeds = [], components = [], pings = [], files }: Outgoing, extras = {}) {
  const users = [...new Set(pings)].slice(0, MOST_PINGS);
  const body = {
    content,
    embeds,
    components,
    allowed_mentions: { parse: [], ...(users.length > 0 && { users }) },
    ...(files && { attachments: files.map(({ name, description }, id) => ({ id, filename: name, description })) }),
    ...extras,
  };
  return { body, files: files?.map(({ name, data }) => ({ name, data })) } satisfies RequestData;
}
