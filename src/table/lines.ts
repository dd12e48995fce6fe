import type { Command } from '../commands/define.js';
import { isTypoOf, quoted } from '../language/spelling.js';
import { ok, type Result, refuse } from '../rules/result.js';

export const MAX_LINE_LENGTH = 8000;

export type Request =
  | { kind: 'command'; command: Command; options: Record<string, string> }
  /** A button, or one or more choices from a menu. */
  | { kind: 'press'; labels: string[] };

/** `kai: /move FF` is kai's. A line that names nobody has no speaker. */
export function splitSpeaker(line: string): { speaker: string | undefined; text: string } {
  const [, speaker, text = line] = /^([^:/]{1,100}):\s*(\/.*|(?:press|pick)\b.*)$/is.exec(line.trim()) ?? [];
  return { speaker, text: text.trim() };
}

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|“[^”]*”|'[^']*'`;
const WHOLLY_QUOTED = new RegExp(`^(?:${QUOTED})$`, 's');
const FIRST_WORD = new RegExp(String.raw`^(?:(?:${QUOTED})(?!\S)|\S+)`, 's');
const QUOTE_OR_KEY = new RegExp(String.raw`(?<![^\s:])(?:${QUOTED})(?!\S)|(?<!\S)([a-z][\w-]*):`, 'gis');

function unquoted(text: string): string {
  if (!WHOLLY_QUOTED.test(text)) return text;
  return text.startsWith('"') ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text.slice(1, -1);
}

/** A value, and where in the line it starts. Bare text has no key. */
export interface Part {
  key: string | undefined;
  start: number;
  text: string;
}

/** A word before a colon is text, unless it is an option or looks like an attempt at one. */
function isKey(word: string, { options }: Command, first: boolean, taken: readonly Part[]): boolean {
  if (taken.some(({ key }) => key === word)) return false;
  if (Object.hasOwn(options, word)) return true;
  return word.length > 1 && (first || Object.keys(options).some((name) => isTypoOf(word, name)));
}

/** The bare text, perhaps empty, and then each `option:value`. */
export function partsOf(command: Command, line: string, from: number): Part[] {
  let part: Part = { key: undefined, start: from, text: line.slice(from) };
  const parts = [part];
  for (const { 0: found, 1: word, index } of line.slice(from).matchAll(QUOTE_OR_KEY)) {
    const [at, key] = [from + index, word?.toLowerCase()];
    const first = line.slice(from, at).trim() === '' && /\S/.test(line.charAt(at + found.length));
    if (key === undefined || !isKey(key, command, first, parts)) continue;
    part.text = line.slice(part.start, at);
    part = { key, start: at + found.length, text: line.slice(at + found.length) };
    parts.push(part);
  }
  return parts;
}

/** What bare text fills: the required options that were not named, or else the command's first option. */
export function bareOptions({ options }: Command, parts: readonly Part[]): string[] {
  const names = Object.keys(options);
  const needed = names.filter((name) => options[name]?.required);
  return (needed.length > 0 ? needed : names.slice(0, 1)).filter((name) => !parts.some(({ key }) => key === name));
}

/** A word, a quoted phrase, or one of the option's choices, such as `death from above`. */
function firstValueLength(text: string, choices: readonly string[] = []): number {
  const typed = `${text.trim().toLowerCase()} `;
  const fitting = choices.filter((each) => typed.startsWith(`${each.toLowerCase()} `)).map(({ length }) => length);
  return text.search(/\S/) + Math.max(FIRST_WORD.exec(text.trim())?.[0].length ?? 0, ...fitting);
}

/** Each option takes a word of the bare text, and the last takes the rest. What no option takes has no key. */
export function withBareTextPlaced(command: Command, [bare, ...named]: readonly Part[]): Part[] {
  const free = bareOptions(command, named);
  const placed: Part[] = [];
  let { start, text } = bare ?? { start: 0, text: '' };
  while (text.trim()) {
    const key = free.shift();
    const length = key && free.length > 0 ? firstValueLength(text, command.options[key]?.choices) : text.length;
    placed.push({ key, start, text: text.slice(0, length) });
    [start, text] = [start + length, text.slice(length)];
  }
  return [...placed, ...named];
}

export const valuesOf = (parts: readonly Part[]): Record<string, string> =>
  Object.fromEntries(parts.flatMap(({ key, text }) => (key && text.trim() ? [[key, unquoted(text.trim())]] : [])));

/** The command that a line starts with, and where its name ends. */
export function commandAt(line: string, commands: readonly Command[]): { command: Command; end: number } | undefined {
  for (const pattern of [/^\/\S+\s+\S+/, /^\/\S+/]) {
    const typed = pattern.exec(line)?.[0] ?? '';
    const command = commands.find(({ name }) => `/${name}` === typed.toLowerCase().replace(/\s+/, ' '));
    if (command) return { command, end: typed.length };
  }
  return undefined;
}

function noSuchCommand(line: string, commands: readonly Command[]): string {
  const word = line.slice(1).toLowerCase().split(/\s/)[0] ?? '';
  const names = commands.map(({ name }) => name);
  const group = names.filter((name) => name.startsWith(`${word} `)).map((name) => name.slice(word.length + 1));
  if (group.length > 0) return `/${word} is followed by one of: ${group.join(', ')}.`;
  const heads = names.map((name) => name.split(' ')[0] ?? name);
  const near = heads.find((head) => isTypoOf(word, head) || (word.length > 2 && head.startsWith(word)));
  return `There is no command ${quoted(`/${word}`)}. ${near ? `Did you mean /${near}?` : '/help lists them.'}`;
}

/** Reads `/command sub bare text option:value`, or `press LABEL`. The command itself checks the values. */
export function readRequest(line: string, commands: readonly Command[]): Result<Request> {
  if (line.length > MAX_LINE_LENGTH) return refuse(`That line is longer than ${MAX_LINE_LENGTH} characters.`);
  const pressed = /^\/?(?:press|pick)\s+(.+)$/is.exec(line)?.[1];
  if (pressed) {
    const labels = pressed.split(';').map((label) => unquoted(label.trim()).replace(/^\[(.*)\]$/s, '$1'));
    return ok({ kind: 'press', labels: labels.filter(Boolean) });
  }
  if (!line.startsWith('/')) return refuse('A command starts with a slash, as /help does. For a button: press LABEL.');
  const found = commandAt(line, commands);
  if (!found) return refuse(noSuchCommand(line, commands));
  const { command, end } = found;
  const parts = withBareTextPlaced(command, partsOf(command, line, end));
  const stray = parts.find(({ key }) => key === undefined);
  if (!stray) return ok({ kind: 'command', command, options: valuesOf(parts) });
  const names = Object.keys(command.options).map((name) => `${name}:`);
  const way = names.length > 0 ? `Put an option's name before it: ${names.join(' ')}` : 'It takes no options.';
  return refuse(`/${command.name} has no place for ${quoted(stray.text.trim())}. ${way}`);
}
