import { z } from 'zod';
import { callbackSchema, commandsSchema, messageBodySchema } from './limits.js';
import { APPLICATION_ID, ApiError, type Exchange, Message, type Upload, type World } from './world.js';

const ACKNOWLEDGE_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const CALLBACKS = { command: [5, 9], component: [5, 6, 9], modal: [5], autocomplete: [8] };

export interface Call {
  /** What the route's pattern caught. */
  args: string[];
  query: URLSearchParams;
  body: unknown;
  files: Upload[];
}

interface Route {
  pattern: RegExp;
  /** It takes an interaction's token, not the bot's, and the overall rate limit exempts it. */
  interactive?: boolean;
  answer(call: Call): object | undefined;
}

function checked<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new ApiError(
    50035,
    `${JSON.stringify(parsed.error.issues).slice(0, 1500)} in ${JSON.stringify(body)?.slice(0, 500)}`,
  );
}

function refuse(code: number, breach?: string): never {
  throw new ApiError(code, breach);
}

/** Every request that this Discord knows. Patterns match `METHOD /path`. */
export function routesOf(world: World, gatewayUrl: string) {
  function channelOf([id = '']: string[]) {
    const channel = world.channels.get(id) ?? refuse(10003);
    return channel.privacy === 'bot is out' ? refuse(50001) : channel;
  }

  function messageOf(args: string[]): Message {
    const channel = channelOf(args);
    if (channel.archived) refuse(50083);
    return channel.messages.find(({ id }) => id === args[1]) ?? refuse(10008);
  }

  function exchangeOf([token = '']: string[]): Exchange {
    const exchange = world.exchanges.get(token);
    if (exchange?.acknowledgedAt === undefined) refuse(10015);
    return performance.now() - exchange.sentAt > TOKEN_LIFE_MS ? refuse(50027) : exchange;
  }

  function answered(exchange: Exchange, message: Message): Message {
    exchange.answer ??= message;
    exchange.answeredAt ??= performance.now();
    if (message.picture) exchange.picturedAt ??= performance.now();
    return message;
  }

  const pinning = (pinned: boolean) => (call: Call) => void Object.assign(messageOf(call.args), { pinned });

  return {
    gateway: {
      pattern: /^GET \/gateway\/bot$/,
      answer: () => ({
        url: gatewayUrl,
        shards: 1,
        session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
      }),
    },
    register: {
      pattern: new RegExp(`^PUT /applications/${APPLICATION_ID}/commands$`),
      answer({ body }) {
        world.commands = checked(commandsSchema, body);
        return world.commands;
      },
    },
    acknowledge: {
      pattern: /^POST \/interactions\/\d+\/([^/]+)\/callback$/,
      interactive: true,
      answer({ args: [token = ''], body }) {
        const exchange = world.exchanges.get(token) ?? refuse(10062);
        if (exchange.acknowledgedAt !== undefined) refuse(40060);
        exchange.late = performance.now() - exchange.sentAt > ACKNOWLEDGE_WITHIN_MS;
        if (exchange.late) refuse(10062);
        const callback = checked(callbackSchema, body);
        if (!CALLBACKS[exchange.kind].includes(callback.type))
          refuse(50035, `a ${exchange.kind} cannot take callback ${callback.type}`);
        exchange.acknowledgedAt = performance.now();
        if (callback.type === 8) exchange.choices = callback.data.choices;
        else if (callback.type === 9) exchange.modal = callback.data;
        else
          exchange.original =
            callback.type === 6 ? exchange.source : new Message(exchange.channelId, callback.data?.flags);
        return undefined;
      },
    },
    reply: {
      pattern: new RegExp(`^PATCH /webhooks/${APPLICATION_ID}/([^/]+)/messages/@original$`),
      interactive: true,
      answer({ args, body, files }) {
        const exchange = exchangeOf(args);
        return answered(exchange, (exchange.original ?? refuse(10008)).write(checked(messageBodySchema, body), files));
      },
    },
    followUp: {
      pattern: new RegExp(`^POST /webhooks/${APPLICATION_ID}/([^/]+)$`),
      interactive: true,
      answer({ args, body, files }) {
        const exchange = exchangeOf(args);
        const given = checked(messageBodySchema, body);
        // The first one after a defer only fills in the placeholder, whatever its flags.
        const message =
          exchange.original?.writes === 0 ? exchange.original : new Message(exchange.channelId, given.flags);
        exchange.followUps.push(message.write(given, files));
        return answered(exchange, message);
      },
    },
    send: {
      pattern: /^POST \/channels\/(\d+)\/messages$/,
      answer({ args, body, files }) {
        const channel = channelOf(args);
        const given = checked(messageBodySchema, body);
        const earlier = given.enforce_nonce && given.nonce ? world.nonces.get(given.nonce) : undefined;
        if (earlier) return earlier;
        const message = new Message(channel.id, given.flags).write(given, files);
        if (given.nonce) world.nonces.set(given.nonce, message);
        channel.archived = false;
        channel.messages.push(message);
        world.emit('post', message);
        return message;
      },
    },
    edit: {
      pattern: /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/,
      answer: ({ args, body, files }) => messageOf(args).write(checked(messageBodySchema, body), files),
    },
    history: {
      pattern: /^GET \/channels\/(\d+)\/messages$/,
      answer({ args, query }) {
        const limit = checked(z.coerce.number().min(1).max(100), query.get('limit') ?? 50);
        return channelOf(args).messages.slice(-limit).reverse();
      },
    },
    pin: { pattern: /^PUT \/channels\/(\d+)\/messages\/pins\/(\d+)$/, answer: pinning(true) },
    unpin: { pattern: /^DELETE \/channels\/(\d+)\/messages\/pins\/(\d+)$/, answer: pinning(false) },
    reopen: {
      pattern: /^PATCH \/channels\/(\d+)$/,
      answer({ args, body }) {
        const { id } = Object.assign(channelOf(args), checked(z.strictObject({ archived: z.boolean() }), body));
        return { id, type: 11 };
      },
    },
    direct: {
      pattern: /^POST \/users\/@me\/channels$/,
      answer({ body }) {
        const user = checked(z.strictObject({ recipient_id: z.string() }), body).recipient_id;
        const channel = world.direct.get(user) ?? world.addChannel({});
        world.direct.set(user, channel);
        return { id: channel.id, type: 1 };
      },
    },
  } satisfies Record<string, Route>;
}

export type RouteName = keyof ReturnType<typeof routesOf>;
