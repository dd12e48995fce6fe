import { type Result, refuse } from '../rules/result.js';
import { decode } from './decode.js';

export const MAX_NAME_LENGTH = 80;
const MAX_PROBLEMS = 12;

export interface Line {
  number: number;
  text: string;
}

/** The text of a file however it was saved, with plain spaces and line ends. */
export const decodeText = (bytes: Uint8Array): string =>
  decode(bytes)
    .replaceAll('\x1a', '')
    // The last is a UTF-8 mark in a file that is otherwise Windows text.
    .replace(/\ufeff|\u200b|ï»¿/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .normalize();

/** Whether a name lost a letter, or has one such as `Ã©`, from a file that was saved in two encodings. */
export const isGarbled = (name: string) => /\ufffd|[ÂÃ][\u00a1-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â€/.test(name);

/** Trimmed, and without `#` comments. Blank lines stay. */
export const linesOf = (text: string): Line[] =>
  text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => !line.text.startsWith('#'));

/** Makes spellings of one name equal: `Grand Dragon DRG-1G` and `grand dragon drg1g`. */
export const keyOf = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const oneLine = (text: string) => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

/** A file's own words as a refusal shows them. */
export const cited = (text: string) => `"${oneLine(text.slice(0, 60))}${text.length > 60 ? '…' : ''}"`;

export const atLine = (line: Line, sentence: string) => `Line ${line.number}: ${sentence}`;

export const cannotPlay = (line: Line, what: string) => atLine(line, `${what} cannot be played yet.`);

export const incomplete = (sign: string) => `The file is incomplete: ${sign}.`;

/** Undefined unless the text is a whole number in the range. `20.0` counts. */
export function wholeNumber(text: string, least: number, most: number): number | undefined {
  const value = /^[-+]?\d{1,9}(\.0*)?$/.test(text.trim()) ? Number(text) + 0 : Number.NaN;
  return value >= least && value <= most ? value : undefined;
}

export const notInRange = (what: string, text: string, least: number, most: number) =>
  `${what} must be a whole number from ${least} to ${most}, not ${cited(text)}.`;

/** Few enough for one message. */
export function shortened(sentences: readonly string[]): string[] {
  const distinct = [...new Set(sentences)];
  if (distinct.length <= MAX_PROBLEMS + 1) return distinct;
  return [...distinct.slice(0, MAX_PROBLEMS), `…and ${distinct.length - MAX_PROBLEMS} more.`];
}

export const refuseFile = (problems: readonly string[]): Result<never, string[]> => refuse(shortened(problems));

/** The named values of a unit file. What is missing or malformed is added to `problems`, so that all are told at once. */
export class Fields {
  readonly problems: string[] = [];
  readonly #values = new Map<string, Line[]>();

  add(name: string, value: Line): void {
    const known = this.#values.get(keyOf(name));
    if (known) known.push(value);
    else this.#values.set(keyOf(name), [value]);
  }

  all(name: string): Line[] {
    return this.#values.get(keyOf(name)) ?? [];
  }

  optional(name: string): Line | undefined {
    const [first, ...others] = this.all(name);
    const rival = others.find((other) => other.text !== first?.text);
    if (first && rival) this.problems.push(atLine(rival, `${name} differs from line ${first.number}. Keep one.`));
    return first;
  }

  needed(name: string): Line | undefined {
    const line = this.optional(name);
    if (!line) this.problems.push(incomplete(`it gives no ${cited(name)}`));
    return line;
  }

  number(name: string, least: number, most: number, fallback?: number): number {
    const line = fallback === undefined ? this.needed(name) : this.optional(name);
    if (!line) return fallback ?? least;
    const value = wholeNumber(line.text, least, most);
    if (value === undefined) this.problems.push(atLine(line, notInRange(name, line.text, least, most)));
    return value ?? least;
  }

  /** The unit's name, from the field that holds its chassis. */
  unitName(chassisField: string): { chassis: string; model: string } {
    const line = this.needed(chassisField);
    const [chassis, model] = [oneLine(line?.text ?? ''), oneLine(this.optional('Model')?.text ?? '')];
    if (line && (chassis === '' || chassis.length + model.length + 1 > MAX_NAME_LENGTH)) {
      this.problems.push(atLine(line, `a unit needs a name, of at most ${MAX_NAME_LENGTH} characters.`));
    }
    return { chassis, model };
  }
}

/** Older MegaMek files call a unit's only model `(Standard)`; newer ones leave it blank. */
export const designKey = (name: string) => keyOf(name).replace(/standard$/, '');
