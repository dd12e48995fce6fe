// Private-use characters fence users' text, so that a post which Discord refuses can go again without it.
const OPEN = '\uE000';
const CLOSE = '\uE001';
const FENCED = /\uE000([^\uE000\uE001]*)\uE001?/g;

/** Makes text show as typed, on one line: no Markdown, no link, no mention. */
export const escapeText = (text: string) =>
  text
    .replace(/[\p{Cc}\uE000\uE001\u202A-\u202E\u2066-\u2069]+/gu, ' ')
    .replace(/[\\*_~`|[\]<>]/g, '\\$&')
    .replace(/^(\s*\d*)([#.+-])(?=[\s#])/, '$1\\$2')
    .replace(/@(?=everyone|here)|:(?=\/\/)/g, '$&\u200B');

/** Every name, line or file name that a user supplied goes through this on its way into a message. */
export const userText = (text: string) => `${OPEN}${escapeText(text)}${CLOSE}`;

/** Users' text of several lines, as a block quote. */
export const quotation = (text: string) =>
  text
    .split('\n')
    .map((line) => `> ${userText(line.trim())}`)
    .join('\n');

/** The last thing done to a message before it is sent. `censor` leaves users' text out. */
export function unfenced<T>(value: T, censor = false): T {
  if (typeof value === 'string') return value.replace(FENCED, censor ? '…' : '$1').replaceAll(CLOSE, '') as T;
  if (Array.isArray(value)) return value.map((item) => unfenced(item, censor)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unfenced(item, censor)])) as T;
}

export const mention = (userId: string) => `<@${userId}>`;

/** Shown in each reader's own time. */
export const timestamp = (ms: number) => `<t:${Math.floor(ms / 1000)}:F> (<t:${Math.floor(ms / 1000)}:R>)`;

export const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(chance * 100)}%`;
}

export const listOf = (items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(items);

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins what is there, leaving out false and empty parts. */
export const joined = (separator: string, ...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(separator);

/** A target number. Two dice cannot roll under 2. */
export const needed = (number: number) =>
  number < 2 ? `automatic (${String(number).replace('-', '−')})` : `${number}+`;
