import { EventEmitter } from 'node:events';
import {
  type Choices,
  type Control,
  type Embed,
  embedWords,
  MAX_FILE_BYTES,
  type MessageBody,
  type Modal,
  type RegisteredCommands,
} from './limits.js';

export const EPHEMERAL = 64;
const SUPPRESS_NOTIFICATIONS = 1 << 12;
export const APPLICATION_ID = '900000000000000001';
const DISCORD_EPOCH = 1_420_070_400_000;
/** Only catches hangs. */
const PATIENCE_MS = 90_000;

let serial = 0;
export const snowflake = (at = Date.now()) => String((BigInt(at - DISCORD_EPOCH) << 22n) | BigInt(serial++ % 2 ** 22));

const STATUSES: Record<number, number> = {
  10003: 404,
  10004: 404,
  10008: 404,
  10015: 404,
  10062: 404,
  30046: 400,
  40005: 413,
  50001: 403,
  50007: 403,
  50013: 403,
  50027: 401,
  50278: 403,
  160005: 403,
};

/** One of Discord's error answers. A `breach` is the bot's own fault, and fails the test. */
export class ApiError extends Error {
  constructor(
    readonly code: number,
    readonly breach?: string,
    readonly status = STATUSES[code] ?? 400,
  ) {
    super(breach ?? `Error ${code}`);
  }
}

export interface Upload {
  name: string;
  data: Buffer;
}

export class Message {
  readonly id = snowflake();
  content = '';
  embeds: Embed[] = [];
  controls: Control[] = [];
  files: (Upload & { description: string | undefined })[] = [];
  /** Whom it notified: user ids, and `everyone`. */
  pinged: string[] = [];
  pinned = false;
  writes = 0;

  constructor(
    readonly channelId: string,
    readonly flags = 0,
  ) {}

  get isPrivate(): boolean {
    return (this.flags & EPHEMERAL) !== 0;
  }

  /** It sets off no notification, even for those that it mentions. */
  get isSilent(): boolean {
    return (this.flags & SUPPRESS_NOTIFICATIONS) !== 0;
  }

  /** All of its words. */
  get text(): string {
    return [this.content, ...this.embeds.flatMap(embedWords)].filter(Boolean).join('\n');
  }

  get picture() {
    return this.files.find(({ name }) => name.endsWith('.png'));
  }

  /** As on Discord, whatever the body leaves out stays as it was. */
  write(body: MessageBody, uploads: Upload[]): this {
    if (uploads.some(({ data }) => data.length > MAX_FILE_BYTES)) throw new ApiError(40005, 'a file is too large');
    if (body.attachments?.some(({ id, filename }) => uploads[id]?.name !== filename))
      throw new ApiError(50035, 'an attachment names no file');
    const added = uploads.map((file, index) => ({ ...file, description: body.attachments?.[index]?.description }));
    const next = {
      content: body.content ?? this.content,
      embeds: body.embeds ?? this.embeds,
      controls: body.components?.flatMap((row): Control[] => row.components) ?? this.controls,
      files: body.attachments ? added : [...this.files, ...added],
    };
    if (Object.values(next).every(({ length }) => length === 0)) throw new ApiError(50006, 'the message is empty');
    if (/[\uE000\uE001]/.test(JSON.stringify(body))) throw new ApiError(50035, "users' text is still fenced");
    Object.assign(this, next);
    if (this.writes++ === 0) this.pinged = pingedBy(body);
    return this;
  }

  toJSON() {
    const { id, channelId, content, embeds, flags } = this;
    return { id, channel_id: channelId, content, embeds, flags, type: 0, author: BOT_USER, attachments: [] };
  }
}

export const BOT_USER = { id: APPLICATION_ID, username: 'Lancepost', discriminator: '0', bot: true };

function pingedBy({ content = '', allowed_mentions: allowed }: MessageBody): string[] {
  const may = (kind: 'users' | 'everyone') => !allowed || allowed.parse.includes(kind);
  const users = [...content.matchAll(/<@(\d+)>/g)].flatMap(([, id]) => id ?? []);
  return [
    ...users.filter((id) => may('users') || allowed?.users?.includes(id)),
    ...(may('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : []),
  ];
}

export interface ChannelState {
  id: string;
  guildId: string;
  isThread: boolean;
  /** A private thread, which the bot cannot see until it has been mentioned there. */
  privacy?: 'bot is out' | 'bot is in';
  archived: boolean;
  /** The bot's, as sent with each interaction. */
  permissions: bigint;
  /** Oldest first. */
  messages: Message[];
}

/** One interaction, and all that the bot has done with it. Times are from `performance.now()`. */
export interface Exchange {
  id: string;
  token: string;
  kind: 'command' | 'component' | 'autocomplete' | 'modal';
  channelId: string;
  /** The message whose button or menu was used. */
  source?: Message | undefined;
  sentAt: number;
  acknowledgedAt?: number;
  /** The acknowledgement came after 3 seconds, so it was refused. */
  late?: boolean;
  /** What an edit of `@original` changes. */
  original?: Message | undefined;
  followUps: Message[];
  choices?: Choices;
  modal?: Modal;
  /** The first message to be written, by edit or follow-up. */
  answer?: Message;
  answeredAt?: number;
  picturedAt?: number;
}

/** What Discord knows. It emits `change` after anything happens, and `post` with each new channel message. */
export class World extends EventEmitter {
  readonly channels = new Map<string, ChannelState>();
  readonly exchanges = new Map<string, Exchange>();
  readonly nonces = new Map<string, Message>();
  readonly uploads = new Map<string, Buffer>();
  /** Direct-message channels, by user. */
  readonly direct = new Map<string, ChannelState>();
  commands: RegisteredCommands = [];
  /** Limits that the bot broke, and requests that Discord does not know. */
  readonly breaches: string[] = [];

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  addChannel(state: Partial<ChannelState>): ChannelState {
    const channel = {
      id: snowflake(),
      guildId: '',
      isThread: false,
      archived: false,
      permissions: 0n,
      messages: [],
      ...state,
    };
    this.channels.set(channel.id, channel);
    return channel;
  }

  /** Resolves with the first truthy value that `look` gives. A breach ends the wait. */
  until<T>(what: string, look: () => T): Promise<NonNullable<Exclude<T, false>>> {
    return new Promise((resolve, reject) => {
      const settle = (end: () => void) => {
        clearTimeout(timer);
        this.off('change', check);
        end();
      };
      const check = () => {
        try {
          if (this.breaches.length > 0) throw new Error(`The bot broke Discord's rules: ${this.breaches.join('\n')}`);
          const found = look();
          if (found) settle(() => resolve(found as NonNullable<Exclude<T, false>>));
        } catch (error) {
          settle(() => reject(error));
        }
      };
      const timer = setTimeout(() => settle(() => reject(new Error(`Gave up waiting for ${what}`))), PATIENCE_MS);
      this.on('change', check);
      check();
    });
  }
}
