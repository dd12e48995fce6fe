import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  REST,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { GROUPS } from '../commands/registry.js';
import { causeOf, HostError } from '../store/hostError.js';
import type { Shards } from '../store/shards.js';
import { discordChannels } from './channels.js';
import { faultOf, hasStatus } from './errors.js';
import { createInteractions, type Services } from './interactions.js';
import { inviteLink } from './permissions.js';
import { registrationOf } from './registration.js';

export interface DiscordOptions {
  token: string;
  apiUrl: string | undefined;
  shards: Shards | undefined;
  log: Logger;
  /** The connection is lost for good. */
  onFatal(error: HostError): void;
}

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal, and set the new one.';
const CLOSED_FOR: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shards. Check LANCEPOST_SHARDS and LANCEPOST_SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise LANCEPOST_SHARD_COUNT.',
};
const LONGEST_WAIT_MS = 60_000;
const IN_HAND_MS = 15_000;

const readySchema = z.object({ application: z.object({ id: z.string() }) });

/** The bot's link to Discord. Its channels work at once; interactions come after `open`. */
export function connectDiscord({ token, apiUrl, shards, log, onFatal }: DiscordOptions) {
  // The library keeps a queue for each channel and each interaction until it sweeps them.
  const restOptions = { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 30_000 };
  const rest = new REST(restOptions).setToken(token);
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    // This one serves interactions, which the overall limit exempts.
    rest: { ...restOptions, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      GuildEmojiManager: 0,
    }),
  });
  let interactions: ReturnType<typeof createInteractions> | undefined;

  client.on(Events.Error, (error) => log.warn({ err: error }, 'discord.js reported an error'));
  client.on(Events.ShardError, (error, shard) => log.warn({ err: error, shard }, 'the gateway failed'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'the gateway closed'));
  client.on(Events.ShardDisconnect, ({ code }) =>
    onFatal(new HostError(CLOSED_FOR[code] ?? `Discord closed the gateway for good, with code ${code}.`)),
  );

  function loginFailure(error: unknown): HostError {
    const badToken = error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid;
    if (badToken || hasStatus(error, 401)) return new HostError(BAD_TOKEN);
    const check = apiUrl ? 'DISCORD_API_URL' : "this machine's network";
    return new HostError(`Could not log in to Discord (${causeOf(error) || 'no answer'}). Check ${check}.`);
  }

  /** A failure leaves the last list in place, so battles go on. */
  async function register(applicationId: string, body: unknown, waitMs = 1000): Promise<void> {
    try {
      await rest.put(Routes.applicationCommands(applicationId), { body });
    } catch (error) {
      log.error({ err: error }, 'the commands could not be registered');
      if (faultOf(error) === 'outage')
        setTimeout(() => register(applicationId, body, Math.min(LONGEST_WAIT_MS, 2 * waitMs)), waitMs).unref();
    }
  }

  return {
    channels: discordChannels(rest, () => onFatal(new HostError(BAD_TOKEN))),

    /** Logs in, registers the commands and returns the invite link. Throws a HostError. */
    async open(services: Services): Promise<string> {
      interactions = createInteractions(services, client.rest, apiUrl);
      // The client's own event waits until every server has loaded, which can outlast an interaction's 3 seconds.
      client.ws.on(GatewayDispatchEvents.InteractionCreate, interactions.receive);
      const ready = await new Promise((resolve, reject) => {
        client.ws.once(GatewayDispatchEvents.Ready, resolve);
        client.login(token).catch((error: unknown) => {
          const failure = loginFailure(error);
          onFatal(failure);
          reject(failure);
        });
      });
      const { id } = readySchema.parse(ready).application;
      if (!shards || shards.ids.includes(0)) await register(id, registrationOf(services.bot.commands, GROUPS));
      return inviteLink(id);
    },

    /** Takes no more interactions, and answers those in hand. */
    async close(): Promise<void> {
      const finish = async () => {
        await client.destroy();
        await interactions?.drained();
      };
      await Promise.race([finish(), sleep(IN_HAND_MS, undefined, { ref: false })]);
    },
  };
}
