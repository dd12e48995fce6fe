import { clip, type Embed, type EmbedField, LIMITS, type Message, type Reply } from '../game/message.js';
import { sum } from '../rules/lists.js';
import { unfenced } from './text.js';

/** Left free in each message for footers. */
const FOOTER_ROOM = 300;

/** Packs lines into as few texts as will hold them. */
export function chunks(lines: readonly string[], limit: number): string[] {
  const texts: string[] = [];
  for (const line of lines.map((each) => clip(each, limit))) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + 1 + line.length <= limit) texts[texts.length - 1] = `${last}\n${line}`;
    else texts.push(line);
  }
  return texts;
}

/** Lines under a heading, as one field or several. None gives none. */
export const fieldsOf = (name: string, lines: readonly string[]): EmbedField[] =>
  chunks(lines, LIMITS.fieldValue).map((value, index) => ({
    name: clip(index ? `${name}, continued` : name, LIMITS.fieldName),
    value,
  }));

const fieldSize = ({ name, value }: EmbedField) => name.length + value.length;

export const embedSize = ({ title = '', description = '', fields = [], footer }: Embed) =>
  title.length + description.length + sum(fields.map(fieldSize)) + (footer?.text.length ?? 0);

/** An embed of any length as embeds that Discord will take, each small enough to be a message by itself. */
function splitEmbed({ title, description, fields = [], footer, image, ...rest }: Embed): Embed[] {
  const parts: Embed[] = chunks(description ? description.split('\n') : [], LIMITS.description).map((text) => ({
    ...rest,
    description: text,
  }));
  const first = { ...(parts[0] ?? rest), ...(title && { title: clip(title, LIMITS.title) }) };
  parts[0] = first;
  let last: Embed = parts.at(-1) ?? first;
  for (const field of fields.flatMap(({ name, value, inline }) =>
    fieldsOf(name, value.split('\n')).map((part) => ({ ...part, ...(inline && { inline }) })),
  )) {
    if (last.fields?.length === LIMITS.fields || embedSize(last) + fieldSize(field) > LIMITS.allEmbeds - FOOTER_ROOM) {
      last = { ...rest };
      parts.push(last);
    }
    last.fields = [...(last.fields ?? []), field];
  }
  Object.assign(last, footer && { footer }, image && { image });
  return parts;
}

/** A message of any length as messages that Discord will take. Text and pings go first, buttons last. */
export function paginate({ content, pings, leads, embeds = [], components }: Message): Message[] {
  const pages: Message[] = chunks(content ? content.split('\n') : [], LIMITS.content).map((text) => ({
    content: text,
    ...(pings && { pings }),
  }));
  if (pages.length === 0) pages.push({});
  for (const embed of embeds.flatMap(splitEmbed)) {
    const page = pages.at(-1) ?? {};
    const held = page.embeds ?? [];
    const fits = held.length < LIMITS.embeds && sum([...held, embed].map(embedSize)) <= LIMITS.allEmbeds - FOOTER_ROOM;
    if (fits || held.length === 0) page.embeds = [...held, embed];
    else pages.push({ embeds: [embed] });
  }
  Object.assign(pages[0] ?? {}, leads && { leads });
  Object.assign(pages.at(-1) ?? {}, components && { components });
  return pages;
}

/** All of a message's words, for a file or a test. */
export const wordsOf = ({ content, embeds = [] }: Message): string =>
  [
    content,
    ...embeds.flatMap(({ title, description, fields = [], footer }) => [
      title,
      description,
      ...fields.flatMap(({ name, value }) => [name, value]),
      footer?.text,
    ]),
  ]
    .filter(Boolean)
    .join('\n');

/** A reply is one message, so one too long for that keeps its first page and attaches the whole as text. */
export function finishReply({ picture, files = [], refused, form, ...message }: Reply): Reply {
  const whole = unfenced(message);
  const [first, ...rest] = paginate(whole);
  const overflow = rest.length > 0 ? [{ name: 'in-full.txt', data: Buffer.from(wordsOf(whole)) }] : [];
  const attached = [...files, ...overflow];
  return {
    ...first,
    ...(whole.components && { components: whole.components }),
    ...(form && { form }),
    ...(picture && { picture }),
    ...(attached.length > 0 && { files: attached }),
    ...(refused && { refused }),
  };
}
