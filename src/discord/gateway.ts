import { setTimeout as sleep } from 'node:timers/promises';
import { type SessionInfo, WebSocketShardEvents as ShardEvents, WebSocketManager } from '@discordjs/ws';
import { GatewayCloseCodes, GatewayIntentBits, type REST } from 'discord.js';
import type { Logger } from 'pino';
import { causeOf, HostError } from '../store/hostError.js';
import type { Shards } from '../store/shards.js';
import { hasStatus } from './errors.js';

export interface GatewayOptions {
  token: string;
  apiUrl: string | undefined;
  shards: Shards | undefined;
  log: Logger;
  /** The connection is lost for good. */
  onFatal(error: HostError): void;
}

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal, and set the new one.';
const CLOSED_FOR: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shards. Check LANCEPOST_SHARDS and LANCEPOST_SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise LANCEPOST_SHARD_COUNT.',
  [GatewayCloseCodes.InvalidAPIVersion]: 'Discord no longer serves this version of its gateway. Upgrade Lancepost.',
  [GatewayCloseCodes.InvalidIntents]: "Discord refused the bot's intents. Upgrade Lancepost.",
  [GatewayCloseCodes.DisallowedIntents]: "Discord refused the bot's intents. Upgrade Lancepost.",
};

/** Discord resets a token after 1,000 log-ins in a day. At this pace there are 720. */
const LONGEST_WAIT_MS = 120_000;
const waitAfter = (failures: number) => Math.min(LONGEST_WAIT_MS, 1000 * 2 ** (failures - 1));

/**
 * The gateway's sockets. discord.js's `Client` is not used: it destroys itself when a log-in fails, yet may leave a
 * socket that goes on trying, so it can be neither used again nor safely replaced.
 */
export function createGateway(rest: REST, { token, apiUrl, shards, log, onFatal }: GatewayOptions) {
  const sessions = new Map<number, SessionInfo | null>();
  /** For each shard that is down: how many tries have failed, and the wait before the next. */
  const outages = new Map<number, { failures: number; wait: Promise<void> }>();
  const advice = `Check ${apiUrl ? 'DISCORD_API_URL' : "this machine's network"}`;
  let closed = false;

  const manager = new WebSocketManager({
    token,
    rest,
    intents: GatewayIntentBits.Guilds,
    shardIds: shards?.ids ?? null,
    shardCount: shards?.count ?? null,
    updateSessionInfo: (shard, session) => void sessions.set(shard, session),
    // The library opens a lost socket again every half second, and asks for this first.
    async retrieveSessionInfo(shard) {
      await outages.get(shard)?.wait;
      return sessions.get(shard) ?? null;
    },
  });

  function backOff(failures: number, cause: string, shard?: number): Promise<void> {
    const waitMs = waitAfter(failures);
    log.warn({ shard, waitMs }, `could not log in to Discord (${cause}), and will try again. ${advice}`);
    return sleep(waitMs);
  }

  manager.on(ShardEvents.Error, ({ error, shardId }) => log.warn({ err: error, shard: shardId }, 'the gateway failed'));
  manager.on(ShardEvents.Ready, ({ shardId }) => outages.delete(shardId));
  manager.on(ShardEvents.Resumed, ({ shardId }) => outages.delete(shardId));
  manager.on(ShardEvents.Closed, ({ code, shardId }) => {
    if (closed) return;
    const fatal = CLOSED_FOR[code];
    if (fatal) return onFatal(new HostError(fatal));
    // Discord drops a healthy socket now and then, so the first try is made at once.
    const failures = (outages.get(shardId)?.failures ?? -1) + 1;
    if (failures === 0) log.info({ shard: shardId }, 'the gateway closed');
    const wait = failures === 0 ? Promise.resolve() : backOff(failures, `gateway code ${code}`, shardId);
    outages.set(shardId, { failures, wait });
  });

  /** Why no socket can be opened yet. */
  async function obstacle(): Promise<string | undefined> {
    try {
      const { session_start_limit: limit, shards: advised } = await manager.fetchGatewayInformation(true);
      return limit.remaining < (shards?.ids.length ?? advised) ? "the token has used up today's log-ins" : undefined;
    } catch (error) {
      if (hasStatus(error, 401)) throw new HostError(BAD_TOKEN);
      return causeOf(error) || 'no answer';
    }
  }

  return {
    shardCount: () => manager.options.shardCount ?? 1,

    listen(onEvent: (shardId: number, event: string, data: unknown) => void, onLost: (shardId: number) => void): void {
      manager.on(ShardEvents.Dispatch, ({ data, shardId }) => closed || onEvent(shardId, data.t, data.d));
      manager.on(ShardEvents.Closed, ({ shardId }) => onLost(shardId));
    },

    /** Tries for as long as it takes. Throws a HostError if the token is bad. */
    async logIn(): Promise<void> {
      for (let failures = 1, cause = await obstacle(); cause && !closed; cause = await obstacle()) {
        await backOff(failures++, cause);
      }
      if (closed) return;
      // This fails with a socket's first error, which is logged above. The socket goes on trying.
      await manager.connect().catch((error: unknown) => log.debug({ err: error }, 'the first log-in failed'));
    },

    async close(): Promise<void> {
      closed = true;
      await manager.destroy();
    },
  };
}
