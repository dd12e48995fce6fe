import { z } from 'zod';
import type { Unit } from '../rules/units/unit.js';
import type { MapScene, Replay } from './scene.js';

/** Discord's, in characters. */
export const LIMITS = {
  content: 2000,
  embeds: 10,
  title: 256,
  description: 4096,
  fields: 25,
  fieldName: 256,
  fieldValue: 1024,
  allEmbeds: 6000,
  choices: 25,
  label: 80,
  choice: 100,
} as const;

const embedSchema = z.object({
  title: z.string().optional(),
  description: z.string().optional(),
  color: z.int().optional(),
  fields: z.array(z.object({ name: z.string(), value: z.string(), inline: z.boolean().optional() })).optional(),
  footer: z.object({ text: z.string() }).optional(),
  image: z.object({ url: z.string() }).optional(),
});
export type Embed = z.infer<typeof embedSchema>;
export type EmbedField = NonNullable<Embed['fields']>[number];

const buttonSchema = z.object({
  type: z.literal(2),
  style: z.literal([1, 2, 3, 4]),
  label: z.string(),
  custom_id: z.string(),
  disabled: z.boolean().optional(),
});
export type Button = z.infer<typeof buttonSchema>;

const selectSchema = z.object({
  type: z.literal(3),
  custom_id: z.string(),
  placeholder: z.string().optional(),
  min_values: z.int().optional(),
  max_values: z.int().optional(),
  options: z.array(
    z.object({
      label: z.string(),
      value: z.string(),
      description: z.string().optional(),
      default: z.boolean().optional(),
    }),
  ),
});
export type Select = z.infer<typeof selectSchema>;

const rowSchema = z.object({
  type: z.literal(1),
  components: z.array(z.discriminatedUnion('type', [buttonSchema, selectSchema])),
});
export type Row = z.infer<typeof rowSchema>;

/** One box for text of several lines. What is written in it goes to the action that `customId` names. */
const formSchema = z.object({
  customId: z.string(),
  title: z.string(),
  label: z.string(),
  value: z.string(),
  max: z.int(),
});
export type Form = z.infer<typeof formSchema>;

/** Discord's own message shape, so that every front end shows the same thing. */
export const messageSchema = z.object({
  content: z.string().optional(),
  embeds: z.array(embedSchema).optional(),
  components: z.array(rowSchema).optional(),
  /** On a reply. Discord shows it as a modal, in place of the rest. */
  form: formSchema.optional(),
  /** The only users whom it may ping. */
  pings: z.array(z.string()).optional(),
  /** It begins a round's report or tells who won, so a front end that can scroll opens on it. */
  leads: z.boolean().optional(),
});
export type Message = z.infer<typeof messageSchema>;

/** A post that calls nobody by name is routine, and sets off nobody's phone. */
export const isRoutine = ({ pings = [] }: Message) => pings.length === 0;

/** Drawn after the text has gone. A `preview` may be dropped when the bot is busy or a newer one replaces it. */
export type Picture =
  { kind: 'map' | 'preview'; scene: MapScene } | { kind: 'sheet'; unit: Unit } | { kind: 'replay'; replay: Replay };

export interface Attachment {
  name: string;
  data: Buffer;
  /** Alt text. */
  description?: string;
}

/** The media type of a file that a front end should show as a picture. */
export const pictureType = ({ name }: Pick<Attachment, 'name'>) =>
  name.endsWith('.png') ? 'image/png' : name.endsWith('.gif') ? 'image/gif' : undefined;

/** An answer to one person. Replies are always private: what the channel should see is a post. */
export interface Reply extends Message {
  picture?: Picture;
  files?: Attachment[];
  /** Nothing was changed. */
  refused?: boolean;
}

export const COLOURS = { players: 0x1259d6, enemy: 0xffa317, hit: 0xc4123f, plain: 0x5b6675, good: 0x2e9e5b } as const;

export const clip = (text: string, limit: number) =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF\\]+$/, '')}…`;

const STYLES = { primary: 1, plain: 2, good: 3, danger: 4 } as const;

export const button = (
  label: string,
  customId: string,
  style: keyof typeof STYLES = 'plain',
  disabled = false,
): Button => ({
  type: 2,
  style: STYLES[style],
  label: clip(label, LIMITS.label),
  custom_id: customId,
  ...(disabled && { disabled }),
});

export const select = (customId: string, placeholder: string, options: Select['options'], many = false): Select => ({
  type: 3,
  custom_id: customId,
  placeholder,
  ...(many && { min_values: 1, max_values: Math.min(options.length, LIMITS.choices) }),
  options: options.slice(0, LIMITS.choices).map(({ label, description, ...rest }) => ({
    ...rest,
    label: clip(label, LIMITS.choice),
    ...(description && { description: clip(description, LIMITS.choice) }),
  })),
});

export const row = (...components: Row['components']): Row => ({ type: 1, components });

/** A button or menu names its action, then that action's arguments, none of which may hold a colon. */
export const customId = (action: string, ...args: (string | number)[]) => [action, ...args].join(':');

/** For an action that holds only until the game moves on. */
export const turnId = (game: { id: number; turn: number }, action: string, ...args: (string | number)[]) =>
  customId(action, game.id, game.turn, ...args);
