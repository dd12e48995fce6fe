import { readFileSync } from 'node:fs';
import editDistance from 'damerau-levenshtein';
import { parse } from 'dotenv';
import { decode } from '../formats/decode.js';
import { isGarbled } from '../formats/fileText.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { causeOf, HostError } from '../store/hostError.js';

/** One setting, and the number of the line on which it begins. */
interface Entry {
  line: number;
  text: string;
}

const COMMENT = /^(#|;|\/\/|$)/;
const OPEN_QUOTE = /^[^=]+=\s*(["'`])(?!.*\1)/;

/** dotenv passes over what it cannot read, so it is given one entry at a time. */
function entriesOf(text: string, names: readonly string[]): Entry[] {
  const lines = text.split(/\r*\n|\r/).map((line) => line.replace(/\ufeff|\u200b|ï»¿/g, '').trim());
  const isOurs = (line: string) => names.some((name) => name in parse(line));
  const entries: Entry[] = [];
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first] ?? '';
    if (COMMENT.test(line)) continue;
    // A quoted value may run over several lines, but never over one of our settings.
    const quote = OPEN_QUOTE.exec(line)?.[1];
    const closing = quote ? lines.findIndex((other, place) => place > first && other.includes(quote)) : -1;
    const last = closing < 0 || lines.slice(first + 1, closing + 1).some(isOurs) ? first : closing;
    entries.push({ line: first + 1, text: lines.slice(first, last + 1).join('\n') });
    first = last;
  }
  return entries;
}

/** Other programs may share the file, so only a name that is nearly one of ours is taken for a slip. */
const meantBy = (typed: string, names: readonly string[]) =>
  names.find((name) => editDistance(name, typed.toUpperCase()).steps <= (name.length > 8 ? 1 : 0));

/** The entry's setting, or none if it is another program's. */
function readEntry(text: string, names: readonly string[]): Result<[string, string] | undefined> {
  if (text.includes('\0')) return refuse('was saved in another encoding than the rest. Save the file as UTF-8');
  const [[name, value] = []] = Object.entries(parse(text));
  if (name === undefined || value === undefined) return refuse('is not NAME=value. Mend it, or put # before it');
  if (!names.includes(name)) {
    const meant = meantBy(name, names);
    return meant ? refuse(`names no setting. Did you mean ${meant}? Mend it, or put # before it`) : ok(undefined);
  }
  if (/^["'`“”„‘’]/.test(value)) return refuse(`must have ${name}'s whole value in one pair of plain quotes, or none`);
  if (isGarbled(value)) return refuse(`has a garbled letter in ${name}. Type it again, and save the file as UTF-8`);
  if (/^[^=#]+=[^"'`#]*[^\s"'`#]#\S*[\\/.]\S/.test(text))
    return refuse(`has a # in ${name}, which would begin a comment. Put the value in quotes`);
  // Appending to a file whose last line has no line end leaves two settings on it.
  const joined = names.find((other) => value.includes(`${other}=`));
  if (joined) return refuse(`has ${joined} inside ${name}'s value. Give each setting a line of its own`);
  if (/^[^=]+=[^"'`#]*\s(;|\/\/\s)/.test(text) && /\S\s+(;|\/\/\s)/.test(value))
    return refuse(`has a remark after ${name}, which would become part of it. Begin the remark with #`);
  // No setting holds a line break, so "C:\bots\new" means what it says.
  return ok([name, text.includes('\n') ? value : value.replaceAll('\n', '\\n').replaceAll('\r', '\\r')]);
}

function textOf(file: string): string {
  try {
    return decode(readFileSync(file));
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return '';
    throw new HostError(`${file} cannot be read (${causeOf(error)}). Mend or remove it.`);
  }
}

/** The settings called `names` in a `.env` file, if there is one. Throws a HostError, which never quotes a value. */
export function readEnvFile(file: string, names: readonly string[]): Record<string, string> {
  const settings: Record<string, string> = {};
  for (const { line, text } of entriesOf(textOf(file), names)) {
    const read = readEntry(text, names);
    if (!read.ok) throw new HostError(`Line ${line} of ${file} ${read.error}.`);
    if (!read.value) continue;
    const [name, value] = read.value;
    if (settings[name] && !value)
      throw new HostError(`Line ${line} of ${file} empties ${name}, which an earlier line sets. Keep one.`);
    settings[name] = value;
  }
  return settings;
}
