import { ChannelType, ApplicationCommandOptionType as OptionType, SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import type { RawOptions } from '../commands/bot.js';
import type { Caller, Post } from '../commands/define.js';
import type { Names } from '../services/members.js';
import { managesServer, missingPermissions } from './permissions.js';
import { download } from './uploads.js';

/** An interaction's token lasts this long, so a timestamp further from our clock than this is not to be believed. */
const TRUSTED_SKEW_MS = 15 * 60_000;

const bitsSchema = z.coerce.bigint().optional().catch(undefined);

const valueSchema = z.object({
  name: z.string(),
  type: z.int().optional(),
  value: z.union([z.string(), z.number(), z.boolean()]).optional(),
  focused: z.boolean().optional(),
});

const attachmentSchema = z.object({ filename: z.string(), size: z.number().default(0), url: z.string() });

const nameSchema = z.string().trim().nullish().catch(undefined);
const userSchema = z.object({ id: z.string(), username: nameSchema, global_name: nameSchema });

/** Only what is used, and little of that is insisted on. */
export const incomingSchema = z.object({
  id: z.string(),
  type: z.int(),
  token: z.string(),
  application_id: z.string(),
  guild_id: z.string().nullish(),
  channel_id: z.string().nullish(),
  channel: z.object({ id: z.string(), type: z.int().optional() }).nullish(),
  member: z.object({ user: userSchema.optional(), nick: nameSchema, permissions: bitsSchema }).nullish(),
  user: userSchema.nullish(),
  app_permissions: bitsSchema,
  message: z.object({ id: z.string(), flags: z.int().nullish() }).nullish(),
  data: z.object({
    name: z.string().default(''),
    options: z.array(valueSchema.extend({ options: z.array(valueSchema).nullish() })).nullish(),
    resolved: z
      .object({
        attachments: z.record(z.string(), attachmentSchema).nullish(),
        messages: z
          .record(z.string(), z.object({ author: z.object({ id: z.string() }), content: z.string().default('') }))
          .nullish()
          .catch(undefined),
        users: z.record(z.string(), userSchema).nullish().catch(undefined),
        members: z
          .record(z.string(), z.object({ nick: nameSchema }))
          .nullish()
          .catch(undefined),
      })
      .nullish(),
    target_id: z.string().nullish(),
    custom_id: z.string().default(''),
    values: z.array(z.string()).nullish(),
    /** A form's boxes, each in its label. */
    components: z.array(z.object({ component: z.object({ value: z.string().default('') }).optional() })).nullish(),
  }),
});
export type Incoming = z.infer<typeof incomingSchema>;

/** A dropped gateway can deliver an order late, after the round that it was meant for. */
function sentAt(id: string, receivedAt: number): number {
  const stamped = /^\d+$/.test(id) ? SnowflakeUtil.timestampFrom(id) : 0;
  return Math.abs(receivedAt - stamped) <= TRUSTED_SKEW_MS ? Math.min(stamped, receivedAt) : receivedAt;
}

/** Undefined outside a server. */
export function callerOf(incoming: Incoming, receivedAt: number): Caller | undefined {
  const { guild_id: guildId, member, channel } = incoming;
  const userId = member?.user?.id ?? incoming.user?.id;
  const channelId = channel?.id ?? incoming.channel_id;
  if (!guildId || !userId || !channelId) return undefined;
  return {
    userId,
    guildId,
    channelId,
    managesServer: managesServer(member?.permissions),
    sentAt: sentAt(incoming.id, receivedAt),
    missingPermissions: missingPermissions(incoming.app_permissions, channel?.type),
  };
}

/** What the server shows each member as: their nickname there, else their display name, else their user name. */
export function namesOf({ member, data: { resolved } }: Incoming): Names {
  const others = Object.values(resolved?.users ?? {}).map((user) => ({ user, ...resolved?.members?.[user.id] }));
  const entries = [...others, ...(member ? [member] : [])].flatMap(({ user, nick }) => {
    const name = nick || user?.global_name || user?.username;
    return user && name ? [[user.id, name]] : [];
  });
  return Object.fromEntries(entries);
}

export const isInPrivateThread = ({ channel }: Incoming) => channel?.type === ChannelType.PrivateThread;

/** The command's full name, such as `battle new`, and its own options. */
export function commandOf({ data }: Incoming) {
  const sub = data.options?.find(({ type }) => type === OptionType.Subcommand);
  return { name: sub ? `${data.name} ${sub.name}` : data.name, given: (sub ?? data).options ?? [] };
}

/** The post that a message command was used on. */
export function postOf({ data }: Incoming): Post | undefined {
  const message = data.resolved?.messages?.[data.target_id ?? ''];
  return message && { authorId: message.author.id, content: message.content };
}

export function optionsOf(incoming: Incoming, apiUrl: string | undefined): RawOptions {
  const entries = commandOf(incoming).given.flatMap(({ name, type, value }): [string, RawOptions[string]][] => {
    if (value === undefined) return [];
    const file = type === OptionType.Attachment && incoming.data.resolved?.attachments?.[String(value)];
    if (!file) return [[name, value]];
    return [[name, { name: file.filename, size: file.size, read: (limit) => download(file.url, limit, apiUrl) }]];
  });
  return Object.fromEntries(entries);
}
