// Discord's limits, written from its documentation and not from the bot's own constants.
import { z } from 'zod';

const words = (max: number) => z.string().min(1).max(max);
const unique = (items: unknown[]) => new Set(items).size === items.length;
const total = (sizes: number[]) => sizes.reduce((a, b) => a + b, 0);

const embedSchema = z.strictObject({
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  fields: z
    .array(z.strictObject({ name: words(256), value: words(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  footer: z.strictObject({ text: words(2048) }).optional(),
  image: z.strictObject({ url: z.string() }).optional(),
});
export type Embed = z.infer<typeof embedSchema>;

export const embedWords = ({ title, description, fields = [], footer }: Embed): string[] =>
  [title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text].flatMap(
    (text) => text || [],
  );

/** Of a member. Discord takes one inside an embed, but many readers then see a bare id. */
export const holdsMention = (text: string) => /<@!?[\w-]+>/.test(text);

const buttonSchema = z.strictObject({
  type: z.literal(2),
  style: z.literal([1, 2, 3, 4]),
  label: words(80),
  custom_id: words(100),
  disabled: z.boolean().optional(),
});

const selectSchema = z
  .strictObject({
    type: z.literal(3),
    custom_id: words(100),
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    options: z
      .array(
        z.strictObject({
          label: words(100),
          value: words(100),
          description: z.string().max(100).optional(),
          default: z.boolean().optional(),
        }),
      )
      .min(1)
      .max(25)
      .refine((options) => unique(options.map(({ value }) => value)), 'a value is repeated'),
  })
  .refine(({ options, max_values = 1 }) => max_values <= options.length, 'max_values is more than there are options')
  .refine(({ options, max_values = 1 }) => options.filter((o) => o.default).length <= max_values, 'too many defaults');

export type Control = z.infer<typeof buttonSchema> | z.infer<typeof selectSchema>;

const rowSchema = z.strictObject({
  type: z.literal(1),
  components: z.union([z.array(buttonSchema).min(1).max(5), z.array(selectSchema).length(1)]),
});

export const messageBodySchema = z.strictObject({
  content: z.string().max(2000).optional(),
  embeds: z
    .array(embedSchema)
    .max(10)
    .refine((embeds) => total(embeds.flatMap(embedWords).map(({ length }) => length)) <= 6000, 'over 6000 in all')
    .refine((embeds) => !embeds.flatMap(embedWords).some(holdsMention), 'a mention in an embed shows as a bare id')
    .optional(),
  components: z
    .array(rowSchema)
    .max(5)
    .refine((rows) => unique(rows.flatMap((row) => row.components.map((c) => c.custom_id))), 'a custom_id is repeated')
    .optional(),
  allowed_mentions: z
    .strictObject({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
      users: z.array(z.string()).max(100).optional(),
    })
    .refine(({ parse, users }) => !(parse.includes('users') && users), 'parse and users exclude each other')
    .optional(),
  attachments: z
    .array(z.strictObject({ id: z.int(), filename: z.string(), description: z.string().max(1024).optional() }))
    .max(10)
    .optional(),
  nonce: words(25).optional(),
  enforce_nonce: z.boolean().optional(),
  flags: z.int().optional(),
});
export type MessageBody = z.infer<typeof messageBodySchema>;

export const MAX_FILE_BYTES = 10 * 2 ** 20;
export const MAX_REQUEST_BYTES = 25 * 2 ** 20;

const choicesSchema = z.array(z.strictObject({ name: words(100), value: z.union([words(100), z.number()]) })).max(25);
export type Choices = z.infer<typeof choicesSchema>;

const textInputSchema = z
  .strictObject({
    type: z.literal(4),
    custom_id: words(100),
    style: z.literal([1, 2]),
    max_length: z.int().min(1).max(4000).default(4000),
    value: words(4000).optional(),
  })
  .refine(({ value = '', max_length }) => value.length <= max_length, 'the value is longer than max_length');

const modalSchema = z.strictObject({
  custom_id: words(100),
  title: words(45),
  components: z
    .array(z.strictObject({ type: z.literal(18), label: words(45), component: textInputSchema }))
    .min(1)
    .max(5),
});
export type Modal = z.infer<typeof modalSchema>;

export const callbackSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(5), data: z.strictObject({ flags: z.int() }).optional() }),
  z.strictObject({ type: z.literal(6) }),
  z.strictObject({ type: z.literal(8), data: z.strictObject({ choices: choicesSchema }) }),
  z.strictObject({ type: z.literal(9), data: modalSchema }),
]);

const named = { name: z.string().regex(/^[-_\p{Ll}\p{N}]{1,32}$/u), description: words(100) };

const optionSchema = z
  .strictObject({
    ...named,
    type: z.literal([3, 4, 5, 6, 11]),
    required: z.boolean().optional(),
    choices: choicesSchema.optional(),
    autocomplete: z.boolean().optional(),
    min_value: z.int().optional(),
    max_value: z.int().optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine(({ choices, autocomplete }) => !(choices && autocomplete), 'choices and autocomplete exclude each other');
export type RegisteredOption = z.infer<typeof optionSchema>;

const namedOnce = (items: { name: string }[]) => unique(items.map(({ name }) => name));

const optionsSchema = z
  .array(optionSchema)
  .max(25)
  .refine(namedOnce, 'an option is repeated')
  .refine(
    (all) => all.every((each, i) => !each.required || i === 0 || all[i - 1]?.required),
    'required options go first',
  );

const subcommandsSchema = z
  .array(z.strictObject({ ...named, type: z.literal(1), options: optionsSchema }))
  .max(25)
  .refine(namedOnce, 'a subcommand is repeated');

function commandSize(part: unknown): number {
  if (typeof part !== 'object' || part === null) return 0;
  const sizeOf = ([key, value]: [string, unknown]) =>
    ['name', 'description', 'value'].includes(key) ? String(value).length : commandSize(value);
  return total(Object.entries(part).map(sizeOf));
}

const scope = { contexts: z.array(z.int()).optional(), integration_types: z.array(z.int()).optional() };

/** Its name may have capitals and spaces, and it has no description or options. */
const messageCommandSchema = z.strictObject({ name: words(32), type: z.literal(3), ...scope });

export const commandsSchema = z
  .array(
    z
      .strictObject({
        ...named,
        type: z.literal(1),
        ...scope,
        options: z.union([optionsSchema, subcommandsSchema]),
      })
      .refine((command) => commandSize(command) <= 8000, 'over 8000 characters in all')
      .or(messageCommandSchema),
  )
  .max(100)
  .refine(namedOnce, 'a command is repeated');
export type RegisteredCommands = z.infer<typeof commandsSchema>;
