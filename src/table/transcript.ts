import { type Embed, isRoutine, pictureType, type Row } from '../game/message.js';
import type { TableMessage } from '../store/tableMessages.js';
import { joined } from '../views/text.js';
import { spansOf } from './markdown.js';
import { memberName } from './members.js';
import type { Span } from './page/protocol.js';
import { localTime } from './page/time.js';

/** Where each of a message's files was written, in the order of its files. */
export type Paths = readonly string[];

const EPHEMERAL = 64;
const SUPPRESS_NOTIFICATIONS = 4096;

/** Anything that could move the cursor, recolour the terminal or turn the line round. */
const CONTROLS = /(?!\n)[\p{Cc}\u200B\u202A-\u202E\u2066-\u2069\uE000\uE001]/gu;

export const printable = (text: string) => text.replace(CONTROLS, '');

const prefixed = (prefix: string, text: string) => text.replace(/\n+$/, '').replace(/^/gm, prefix);

function spanText(span: Span): string {
  if (typeof span === 'string') return span;
  if (span.kind === 'time') return localTime(span.at, span.format);
  const text = span.spans.map(spanText).join('');
  if (span.kind === 'quote') return `${prefixed('> ', text)}\n`;
  if (span.kind === 'bullet') return `- ${text}\n`;
  return ['heading', 'subtext', 'codeBlock'].includes(span.kind) ? `${text}\n` : text;
}

const plainText = (markdown: string | undefined) => spansOf(markdown).map(spanText).join('').trimEnd();

function embedText({ title, description, fields = [], footer }: Embed): string {
  const sections = fields.map(({ name, value }) => `${plainText(name)}\n${prefixed('  ', plainText(value))}`);
  return joined('\n', title && `== ${plainText(title)} ==`, plainText(description), ...sections, footer?.text);
}

function rowText({ components }: Row): string {
  const [menu] = components;
  if (menu?.type !== 3) {
    const buttons = components.flatMap((each) => (each.type === 2 ? each : []));
    return `Buttons: ${buttons.map(({ label, disabled }) => `[${label}]${disabled ? ' (greyed out)' : ''}`).join(' ')}`;
  }
  const choices = menu.options.map(({ label, description, default: chosen }) =>
    joined(' ', `  [${label}]`, description, chosen && '(chosen)'),
  );
  const several = (menu.max_values ?? 1) > 1 && '(several, with ; between)';
  return joined('\n', joined(' ', 'Menu:', menu.placeholder, several), ...choices);
}

/** A message for a terminal, without its heading. */
export function bodyLines({ message, files }: TableMessage, paths: Paths): string[] {
  const { content, embeds = [], components = [] } = message;
  const attached = files.map((file, index) => `${pictureType(file) ? 'Picture' : 'File'}: ${paths[index]}`);
  const parts = [plainText(content), ...embeds.map(embedText), ...attached, ...components.map(rowText)];
  return printable(joined('\n', ...parts)).split('\n');
}

export function headingOf({ owner, refused }: TableMessage): string {
  if (owner === null) return '[channel]';
  return printable(`[only ${memberName(owner)} sees this${refused ? '; refused' : ''}]`);
}

/** Discord's message shape, with `type`, `to` and `refused` beside it and a `path` for each attachment. */
export function asJson({ id, owner, refused, message, files }: TableMessage, paths: Paths, edit: boolean): string {
  const { content = '', embeds = [], components = [], pings = [] } = message;
  return JSON.stringify({
    type: owner !== null ? 'reply' : edit ? 'edit' : 'post',
    id: String(id),
    ...(owner !== null && { to: memberName(owner), refused, flags: EPHEMERAL }),
    ...(owner === null && isRoutine(message) && { flags: SUPPRESS_NOTIFICATIONS }),
    content,
    embeds,
    components,
    attachments: files.map(({ name, description }, index) => ({ filename: name, description, path: paths[index] })),
    allowed_mentions: { parse: [], users: pings },
  });
}
