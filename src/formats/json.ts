import type { z } from 'zod';
import { ok, type Result, refuse } from '../rules/result.js';
import { cited, oneLine, refuseFile } from './fileText.js';

function syntaxFault(text: string, error: unknown): string {
  const message = error instanceof Error ? error.message : '';
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? Number.NaN);
  const where = Number.isNaN(position) ? '' : `Line ${text.slice(0, position).split('\n').length}: `;
  const reason = oneLine(message.replace(/ in JSON at position.*|is not valid JSON$/s, '')).slice(0, 120);
  return `${where}${where ? 'this' : 'This'} is not valid JSON (${reason}). Look for a missing or extra comma, a comment, or curly quotes.`;
}

export function parseJson(text: string): Result<unknown, string[]> {
  if (text.trim() === '') return refuse(['The file is empty.']);
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return refuse([syntaxFault(text, error)]);
  }
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text, in quotes',
  int: 'a whole number',
  number: 'a number, without quotes',
  boolean: 'true or false',
  array: 'a list, in [ ]',
  object: 'a set of fields, in { }',
  record: 'a set of fields, in { }',
};

const isMismatch = ([first, second]: z.core.$ZodIssue[]) =>
  !second && first?.path.length === 0 && first.code === 'invalid_type';

const fieldName = (path: PropertyKey[]) =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${oneLine(String(key)).slice(0, 40)}`))
    .join('')
    .replace(/^\./, '') || 'The file';

function wording(issue: z.core.$ZodIssue): string {
  const unit = 'origin' in issue ? { string: ' characters', array: ' entries' }[String(issue.origin)] : undefined;
  const absent = issue.input === undefined;
  switch (issue.code) {
    case 'invalid_type':
      return absent ? 'is missing' : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      if (issue.values.some((value) => typeof value === 'number' && String(value) === issue.input))
        return `must be ${TYPE_NAMES.number}`;
      return `${absent ? 'is missing; it ' : ''}must be one of: ${issue.values.join(', ')}`;
    case 'too_big':
      return `must ${unit ? 'have' : 'be'} at most ${issue.maximum}${unit ?? ''}`;
    case 'too_small':
      return unit && issue.minimum === 1
        ? 'is empty'
        : `must ${unit ? 'have' : 'be'} at least ${issue.minimum}${unit ?? ''}`;
    case 'unrecognized_keys':
      return `has no field called ${issue.keys.slice(0, 3).map(cited).join(' or ')}`;
    case 'invalid_format':
      return 'must be a label, such as A1 or B2';
    case 'invalid_union':
      if (absent) return 'is missing';
      return 'options' in issue && issue.options ? `must be one of: ${issue.options.join(', ')}` : issue.message;
    default:
      return issue.message;
  }
}

function sentences(issue: z.core.$ZodIssue, within: PropertyKey[]): string[] {
  const path = [...within, ...issue.path];
  // Of a union's forms, the one that the writer was attempting is the one with the fewest faults.
  const [attempted] =
    issue.code === 'invalid_union'
      ? issue.errors.filter((each) => !isMismatch(each)).sort((a, b) => a.length - b.length)
      : [];
  return attempted ? attempted.flatMap((each) => sentences(each, path)) : [`${fieldName(path)}: ${wording(issue)}.`];
}

/** Each problem names its field: `units[2].facing: must be one of…`. */
export function parseFields<S extends z.ZodType>(schema: S, data: unknown): Result<z.output<S>, string[]> {
  const parsed = schema.safeParse(data, { reportInput: true });
  return parsed.success ? ok(parsed.data) : refuseFile(parsed.error.issues.flatMap((issue) => sentences(issue, [])));
}
