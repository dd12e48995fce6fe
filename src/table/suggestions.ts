import type { Command } from '../commands/define.js';
import type { Choice } from '../commands/options.js';
import { bareOptions, commandAt, type Part, partsOf, valuesOf, withBareTextPlaced } from './lines.js';
import type { Suggestion, Suggestions } from './page/protocol.js';

export interface Sources {
  commands: readonly Command[];
  members: readonly string[];
  /** The command's own autocomplete. */
  suggest(command: string, focused: string, typed: Record<string, string>): Choice[];
}

const NONE: Suggestions = { title: '', items: [] };

function matchingCommands(line: string, commands: readonly Command[]): Suggestions {
  const typed = line.slice(1).toLowerCase().replace(/\s+/g, ' ');
  const starting = commands.filter(({ name }) => name.startsWith(typed));
  const holding = commands.filter(({ name }) => name.indexOf(typed) > 0);
  const items = [...starting, ...holding].map(({ name, description }) => ({
    label: `/${name}`,
    detail: description,
    line: `/${name} `,
  }));
  return items.length > 0 ? { title: 'Commands', items } : NONE;
}

function valueChoices(command: Command, key: string, typed: Record<string, string>, sources: Sources): Choice[] {
  const option = command.options[key];
  if (option?.suggest) return sources.suggest(command.name, key, typed);
  const members = option?.type === 'user' ? sources.members.map((name) => `@${name}`) : [];
  const fixed = option?.choices ?? (option?.type === 'boolean' ? ['true', 'false'] : members);
  const part = (typed[key] ?? '').toLowerCase();
  return fixed.filter((value) => value.toLowerCase().includes(part)).map((value) => ({ name: value, value }));
}

/** Options not yet given, whose names start with the last word. */
function optionItems({ options }: Command, line: string, parts: readonly Part[]): Suggestion[] {
  const before = line.replace(/\S+$/, '');
  const word = line.slice(before.length).toLowerCase();
  const given = parts.filter(({ start, text }) => start + text.search(/\S|$/) < before.length).map(({ key }) => key);
  return Object.entries(options)
    .filter(([name]) => name.startsWith(word) && !given.includes(name))
    .map(([name, { description, required, type }]) => ({
      label: `${name}:`,
      detail: required ? description : `Optional. ${description}`,
      line: `${before}${name}:`,
      ...(type === 'file' && { upload: true }),
    }));
}

/** What may come next at the end of a line: a command, a value for the option being typed, or another option. */
export function suggestionsFor(line: string, sources: Sources): Suggestions {
  if (!line.startsWith('/')) return NONE;
  const found = commandAt(line, sources.commands);
  if (!found || found.end === line.length) return matchingCommands(line, sources.commands);
  const { command, end } = found;
  const parts = withBareTextPlaced(command, partsOf(command, line, end));
  const last = parts.at(-1);
  const awaitsValue = last !== undefined && last.text.trim() === '';
  const next = /\s$/.test(line) && !awaitsValue ? bareOptions(command, parts)[0] : undefined;
  const focus = next ? { key: next, start: line.length, text: '' } : last;
  const option = command.options[focus?.key ?? ''];
  const names = awaitsValue ? [] : optionItems(command, line, parts);
  if (!focus?.key || !option) return { title: `/${command.name}: ${command.description}`, items: names };

  const typed = valuesOf(parts);
  const before = line.slice(0, focus.start + focus.text.search(/\S|$/)) + (next ? `${next}:` : '');
  const choices = valueChoices(command, focus.key, typed, sources);
  const settled = /\s$/.test(line) && choices.some(({ value }) => value === focus.text.trim());
  const values = (settled ? [] : choices).map(({ name, value }) => ({
    label: name,
    detail: '',
    line: `${before}${value} `,
  }));
  const needed = option.required && values.length > 0;
  return { title: `${focus.key}: ${option.description}`, items: needed ? values : [...values, ...names] };
}
