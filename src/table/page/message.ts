import { formOf, type OnPress, rowOf } from './controls.js';
import { byId, make } from './dom.js';
import type { ShownEmbed, ShownFile, ShownMessage, Span } from './protocol.js';
import { localTime } from './time.js';

const CLOCK_TICK_MS = 30_000;

const viewer = byId('viewer', HTMLDialogElement);
viewer.onclick = () => viewer.close();

setInterval(() => {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.R'))
    time.textContent = localTime(Date.parse(time.dateTime), 'R');
}, CLOCK_TICK_MS);

const timeOf = (at: number, format: string) =>
  make('time', { className: format, dateTime: new Date(at).toJSON() }, localTime(at, format));

function nodeOf(span: Span): Node | string {
  if (typeof span === 'string') return span;
  if (span.kind === 'time') return timeOf(span.at, span.format);
  return make('span', { className: span.kind }, ...span.spans.map(nodeOf));
}

const textOf = (spans: Span[], className = '') =>
  spans.length > 0 && make('div', { className: `text ${className}` }, ...spans.map(nodeOf));

/** A picture that arrived after its message was laid out would move the words and buttons round it. */
export const loadPictures = (messages: readonly ShownMessage[]) =>
  Promise.allSettled(
    messages
      .flatMap(({ embeds }) => embeds.flatMap(({ picture }) => picture ?? []))
      .map(({ url }) => new Promise((onload, onerror) => make('img', { onload, onerror, src: url }))),
  );

function pictureOf({ url, description }: ShownFile): HTMLElement {
  const image = () => make('img', { src: url, alt: description });
  const enlarge = () => {
    viewer.replaceChildren(image());
    viewer.showModal();
  };
  return make('button', { className: 'picture', title: 'Enlarge', onclick: enlarge }, image());
}

function embedOf({ colour, title, description, fields, picture, footer }: ShownEmbed): HTMLElement {
  const words = make(
    'div',
    { className: 'words' },
    textOf(title, 'title'),
    textOf(description),
    ...fields.map(({ name, value, inline }) =>
      make('div', { className: inline ? 'inline' : '' }, textOf(name, 'field-name'), textOf(value)),
    ),
  );
  const embed = make(
    'div',
    { className: 'embed' },
    words.hasChildNodes() && words,
    picture && pictureOf(picture),
    footer && make('div', { className: 'aside' }, footer),
  );
  if (colour !== undefined) embed.style.borderLeftColor = `#${colour.toString(16).padStart(6, '0')}`;
  return embed;
}

function promptOf(prompt: string, member: string): HTMLElement {
  const [, verb, rest = prompt] = /^(press|pick) (.*)/s.exec(prompt) ?? [];
  return make('div', { className: 'prompt' }, `${member} ${verb ?? 'us'}ed `, make('span', {}, rest));
}

export function messageOf(message: ShownMessage, member: string, press: OnPress): HTMLElement {
  const { id, at, prompt, refused, edited, pinged, content, embeds, files, rows } = message;
  const isPrivate = prompt !== undefined;
  const today = new Date(at).toDateString() === new Date().toDateString();
  const body = make(
    'div',
    { className: 'body' },
    make(
      'div',
      { className: 'byline' },
      make('b', {}, 'Lancepost'),
      make('span', { className: 'app' }, 'APP'),
      make('span', { className: 'aside' }, timeOf(at, today ? 't' : 'f'), edited && ' (edited)'),
    ),
    textOf(content),
    ...embeds.map(embedOf),
    ...files.map(({ name, url }) => make('a', { className: 'download', href: url, download: name }, name)),
    ...rows.map((row) => rowOf(row, press)),
    message.form && formOf(message.form, press),
    isPrivate && make('div', { className: 'aside' }, 'Only you can see this'),
  );
  const classes = ['message', isPrivate ? 'private' : 'post', refused && 'refused', pinged && 'pinged'];
  return make(
    'article',
    { id: `message-${id}`, className: classes.filter(Boolean).join(' ') },
    isPrivate && promptOf(prompt, member),
    make('img', { className: 'avatar', src: '/page/icon.svg', alt: '' }),
    body,
  );
}
