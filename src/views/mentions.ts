import { clip, type Embed, LIMITS, type Message } from '../game/message.js';
import { sum } from '../rules/lists.js';
import { embedSize } from './pages.js';
import { escapeText, userText } from './text.js';

/** Users' own angle brackets are escaped, so this finds only the mentions that the bot made. */
const MENTION = /<@([\w-]+)>/g;
/** For the mark that a post is given as it leaves. */
const MARK_ROOM = 20;

function rewritten(embed: Embed, rewrite: (text: string) => string): Embed {
  const { title, description, fields, footer } = embed;
  return {
    ...embed,
    ...(title && { title: rewrite(title) }),
    ...(description && { description: rewrite(description) }),
    ...(fields && {
      fields: fields.map((each) => ({ ...each, name: rewrite(each.name), value: rewrite(each.value) })),
    }),
    ...(footer && { footer: { text: rewrite(footer.text) } }),
  };
}

const fit = (embeds: readonly Embed[]) =>
  sum(embeds.map(embedSize)) <= LIMITS.allEmbeds - MARK_ROOM &&
  embeds.every(
    ({ title = '', description = '', fields = [] }) =>
      title.length <= LIMITS.title &&
      description.length <= LIMITS.description &&
      fields.every(({ name, value }) => name.length <= LIMITS.fieldName && value.length <= LIMITS.fieldValue),
  );

function shortened(name: string, room: number): string {
  let length = name.length;
  while (length > 1 && escapeText(clip(name, length)).length > room) length--;
  return clip(name, length);
}

/**
 * Puts names in place of the mentions inside a message's embeds, which Discord shows to many readers as bare ids.
 * The message may have been split into pages already, so where whole names would not fit, each takes its mention's room.
 */
export function withNames<M extends Message>(message: M, nameOf: (userId: string) => string): M {
  const { embeds } = message;
  if (!embeds) return message;
  const named = (shorten: boolean) =>
    embeds.map((embed) =>
      rewritten(embed, (text) =>
        text.replace(MENTION, ({ length }, id: string) =>
          userText(shorten ? shortened(nameOf(id), length) : nameOf(id)),
        ),
      ),
    );
  const whole = named(false);
  return { ...message, embeds: fit(whole) ? whole : named(true) };
}
