import { required } from '../../../src/rules/result.js';
import type { Modal, RegisteredOption } from './limits.js';
import type { Discord } from './server.js';
import { APPLICATION_ID, type ChannelState, type Exchange, type Message, snowflake } from './world.js';

/** What the invite link asks for. */
export const INVITED = 2252074691709952n;
const MANAGE_SERVER = 1n << 5n;
const TYPES = { command: 2, component: 3, autocomplete: 4, modal: 5 };
const MOST_TRIES = 5;

/** `url` and `size` override what Discord would say of it. */
export interface FileOption {
  name: string;
  data: string | Uint8Array;
  url?: string;
  size?: number;
}
export type Options = Record<string, string | number | boolean | FileOption | Member>;

/** Changes to an interaction's payload, such as an `id` with an earlier timestamp. */
type Overrides = { id?: string } & Record<string, unknown>;

export class Member {
  constructor(
    private readonly discord: Discord,
    private readonly channel: ChannelState,
    readonly id: string,
    private readonly managesServer: boolean,
    /** Their nickname in the server. */
    public nick: string | null = null,
  ) {}

  get username(): string {
    return `member${this.id}`;
  }

  get #user() {
    return { id: this.id, username: this.username, global_name: null, discriminator: '0' };
  }

  /** Runs a command, and waits for the text of its reply. The message changes as the bot edits it. */
  run(name: string, options: Options = {}): Promise<Message> {
    return this.#patiently(() => this.send(name, options));
  }

  /** Presses the button, or picks from the menu, whose label begins like this. */
  click(message: Message, label: string, ...values: string[]): Promise<Message> {
    const control = message.controls.find((each) =>
      (each.type === 2 ? each.label : each.placeholder)?.startsWith(label),
    );
    const { custom_id, type } = required(control, `control “${label}” on: ${message.text}`);
    const data = { custom_id, component_type: type, ...(type === 3 && { values }) };
    return this.#patiently(() => this.#interact('component', data, { message }, message));
  }

  /** Runs a command that answers with a form. */
  async open(name: string): Promise<Modal> {
    const exchange = this.send(name);
    await this.discord.until(`the form of /${name}`, () => exchange.modal ?? (exchange.late || undefined));
    return exchange.modal ?? this.open(name);
  }

  submit({ custom_id, components }: Modal, value: string): Promise<Message> {
    const filled = components.map(({ type, component }) => ({
      type,
      component: { type: component.type, custom_id: component.custom_id, value },
    }));
    return this.#patiently(() => this.#interact('modal', { custom_id, components: filled }));
  }

  /** Picks a message command from the Apps menu of a post, which the bot is sent whole. */
  runOn(name: string, content: string, author: Member = this): Promise<Message> {
    const { type } = required(
      this.discord.world.commands.find((each) => each.type === 3 && each.name === name),
      `registered message command ${name}`,
    );
    const id = snowflake();
    const messages = { [id]: { id, channel_id: this.channel.id, author: author.#user, content } };
    return this.#patiently(() =>
      this.#interact('command', { id: APPLICATION_ID, type, name, target_id: id, resolved: { messages } }),
    );
  }

  async suggest(name: string, option: string, typed = '', others: Options = {}) {
    const exchange = this.type(name, option, typed, others);
    return this.discord.until(`suggestions for /${name}`, () => exchange.choices);
  }

  /** Sends a command without waiting. */
  send(name: string, options: Options = {}, overrides: Overrides = {}): Exchange {
    return this.#interact('command', this.#commandData(name, options), overrides);
  }

  /** Asks for suggestions without waiting. */
  type(name: string, option: string, typed = '', others: Options = {}): Exchange {
    return this.#interact('autocomplete', this.#commandData(name, { ...others, [option]: typed }, option));
  }

  /** On a busy machine the bot may miss its 3 seconds. That changes nothing, and a person would try again. */
  async #patiently(send: () => Exchange, tries = MOST_TRIES): Promise<Message> {
    const exchange = send();
    await this.discord.until('a reply', () => exchange.answer ?? exchange.late);
    if (exchange.answer) return exchange.answer;
    if (tries === 1) throw new Error('The bot keeps acknowledging too late');
    return this.#patiently(send, tries - 1);
  }

  /** Like Discord's own client, it sends only what was registered. */
  #commandData(name: string, options: Options, focused?: string) {
    const { world, apiUrl } = this.discord;
    const [top, sub] = name.split(' ');
    const command = required(
      world.commands.filter((each) => each.type === 1).find((each) => each.name === top),
      `registered command /${top}`,
    );
    const known = command.options.flatMap((each): RegisteredOption[] => {
      if (each.type === 1) return each.name === sub ? each.options : [];
      return [each];
    });
    const attachments: Record<string, object> = {};
    const named = Object.values(options).filter((value) => value instanceof Member);
    const users = Object.fromEntries(named.map((member) => [member.id, member.#user]));
    const members = Object.fromEntries(named.map(({ id, nick }) => [id, { nick }]));
    const given = Object.entries(options).map(([key, value]) => {
      const { type, autocomplete } = required(
        known.find((each) => each.name === key),
        `option ${key} of /${name}`,
      );
      if (key === focused && !autocomplete) throw new Error(`${key} of /${name} has no autocomplete`);
      if (typeof value !== 'object') return { name: key, type, value, ...(key === focused && { focused: true }) };
      if (value instanceof Member) return { name: key, type, value: value.id };
      const [id, bytes] = [snowflake(), Buffer.from(value.data)];
      world.uploads.set(`/attachments/${id}`, bytes);
      const url = value.url ?? new URL(`/attachments/${id}`, apiUrl).href;
      attachments[id] = { id, filename: value.name, size: value.size ?? bytes.length, url, proxy_url: url };
      return { name: key, type, value: id };
    });
    const nested = sub ? [{ type: 1, name: sub, options: given }] : given;
    return { id: APPLICATION_ID, type: 1, name: top, options: nested, resolved: { attachments, users, members } };
  }

  #interact(kind: Exchange['kind'], data: object, overrides: Overrides = {}, source?: Message): Exchange {
    const { id: channelId, guildId, isThread, privacy, permissions } = this.channel;
    const id = overrides.id ?? snowflake();
    const token = `interaction-token-${BigInt(id).toString(36)}`;
    const exchange = { id, token, kind, channelId, source, sentAt: performance.now(), followUps: [] };
    const known = this.discord.world.exchanges.get(token) ?? exchange;
    this.discord.world.exchanges.set(token, known);
    this.discord.gateway.deliver(guildId, {
      id,
      token,
      data,
      type: TYPES[kind],
      version: 1,
      application_id: APPLICATION_ID,
      guild_id: guildId,
      channel_id: channelId,
      channel: { id: channelId, type: privacy ? 12 : isThread ? 11 : 0, guild_id: guildId },
      member: {
        user: this.#user,
        nick: this.nick,
        roles: [],
        permissions: String(this.managesServer ? MANAGE_SERVER : 0n),
      },
      app_permissions: String(permissions),
      entitlements: [],
      authorizing_integration_owners: { 0: guildId },
      ...overrides,
    });
    return known;
  }
}

export const GUILD_ID = snowflake();

/** A new channel or thread, and the way to act in it. */
export function openChannel(discord: Discord, state: Partial<ChannelState> = {}) {
  const channel = discord.world.addChannel({ guildId: GUILD_ID, permissions: INVITED, ...state });
  return Object.assign(channel, {
    member: ({ id = snowflake(), managesServer = false, nick = '' } = {}) =>
      new Member(discord, channel, id, managesServer, nick || null),

    /** Waits for a post whose words match, and returns the latest. */
    post: (pattern: RegExp) =>
      discord.until(`a post like ${pattern}`, () => channel.messages.findLast(({ text }) => pattern.test(text))),

    /** The posts so far whose words match. */
    posts: (pattern: RegExp) => channel.messages.filter(({ text }) => pattern.test(text)),
  });
}
export type Channel = ReturnType<typeof openChannel>;
