import { z } from 'zod';
import { LATEST_ARRIVAL } from '../battle/state/state.js';
import { FACING_NAMES, facingSchema, readHex } from '../rules/board/hex.js';
import type { Context } from './context.js';

export interface Choice {
  name: string;
  value: string;
}

/** `others` holds what has been typed into the command's other options, unchecked. */
export type Suggest = (context: Context, typed: string, others: Record<string, string>) => Choice[];

export interface Option<T> {
  type: 'string' | 'integer' | 'boolean' | 'user' | 'file';
  description: string;
  required: boolean;
  /** The front end's checks are a courtesy. This one counts. */
  schema: z.ZodType<T>;
  choices?: readonly string[];
  min?: number;
  /** For a string, its length. */
  max?: number;
  suggest?: Suggest;
}

export type OptionValues<O> = { [K in keyof O]: O[K] extends Option<infer T> ? T : never };

export const optional = <T>(option: Option<T>): Option<T | undefined> => ({
  ...option,
  required: false,
  schema: option.schema.optional(),
});

const NAME_LENGTH = 80;

export const text = (
  description: string,
  { max = NAME_LENGTH, suggest }: { max?: number; suggest?: Suggest } = {},
): Option<string> => ({
  type: 'string',
  description,
  required: true,
  max,
  ...(suggest && { suggest }),
  schema: z.string('must be text').trim().min(1, 'is empty').max(max, `is longer than ${max} characters`),
});

export function integer(description: string, min: number, max: number): Option<number> {
  const range = `must be a whole number from ${min} to ${max}`;
  const schema = z.coerce.number(range).int(range).min(min, range).max(max, range);
  return { type: 'integer', description, required: true, min, max, schema };
}

export const flag = (description: string): Option<boolean> => ({
  type: 'boolean',
  description,
  required: true,
  schema: z.union([z.boolean(), z.stringbool()], 'must be true or false'),
});

export function choice<const C extends string>(description: string, choices: readonly C[]): Option<C> {
  const plain = (word: unknown) =>
    String(word)
      .toLowerCase()
      .replace(/[\s_-]+/g, '');
  const schema = z.preprocess(
    (typed) => choices.find((each) => plain(each) === plain(typed)) ?? typed,
    z.enum(choices, `must be one of: ${choices.join(', ')}`),
  );
  return { type: 'string', description, required: true, choices, schema };
}

/** A member's id. */
export const user = (description: string): Option<string> => ({
  type: 'user',
  description,
  required: true,
  schema: z.string('must be a member').regex(/^[\w-]{1,40}$/, 'must be a member'),
});

const uploadedSchema = z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }, 'must be an uploaded file');
export type Uploaded = z.infer<typeof uploadedSchema>;

export const file = (description: string): Option<Uploaded> => ({
  type: 'file',
  description,
  required: true,
  schema: uploadedSchema,
});

export function hex(description: string): Option<number> {
  const option = text(description, { max: 20 });
  const schema = option.schema.transform(readHex).pipe(z.number('must be a hex, column then row, such as 0507'));
  return { ...option, schema };
}

export function facing(description: string) {
  const option = choice(description, FACING_NAMES);
  return { ...option, schema: option.schema.transform((name) => facingSchema.parse(FACING_NAMES.indexOf(name))) };
}

export const arrivesOption = optional(
  integer('The round of arrival, for reinforcements; by default at once', 1, LATEST_ARRIVAL),
);

/** A Discord option is one line, so `\n` stands for a break. */
export const withLineBreaks = (typed: string) => typed.replaceAll('\\n', '\n');
