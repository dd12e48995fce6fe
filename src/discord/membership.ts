import { GatewayDispatchEvents as Events } from 'discord.js';
import { z } from 'zod';
import type { Presence } from '../services/privacy/retention.js';

const serverSchema = z.object({ id: z.string(), unavailable: z.boolean().optional() });
const interactionSchema = z.object({ guild_id: z.string() });
const readySchema = z.object({ guilds: z.array(serverSchema) });

/** Which servers the bot is in, by the gateway's word. One that is down for an outage still counts. */
export function createMembership(shardCount: () => number) {
  const shards = new Map<number, { servers: Set<string>; connected: boolean }>();

  return {
    /** Returns whether the event may have changed some server's presence. */
    hear(shardId: number, event: string, data: unknown): boolean {
      if (event === Events.Ready) {
        shards.set(shardId, { servers: new Set(readySchema.parse(data).guilds.map(({ id }) => id)), connected: true });
        return true;
      }
      const shard = shards.get(shardId);
      if (!shard) return false;
      // It comes after the events that were missed.
      if (event === Events.Resumed) {
        shard.connected = true;
        return true;
      }
      const notePresent = (id: string) => {
        const isNew = !shard.servers.has(id);
        shard.servers.add(id);
        return isNew;
      };
      if (event === Events.InteractionCreate) {
        // A server can keep the commands without the bot, and one that uses them has not left.
        const id = interactionSchema.safeParse(data).data?.guild_id;
        return id !== undefined && notePresent(id);
      }
      if (event !== Events.GuildCreate && event !== Events.GuildDelete) return false;
      const { id, unavailable } = serverSchema.parse(data);
      if (event === Events.GuildCreate || unavailable) return notePresent(id);
      shard.servers.delete(id);
      return true;
    },

    lose(shardId: number): void {
      const shard = shards.get(shardId);
      if (shard) shard.connected = false;
    },

    presenceIn(guildId: string): Presence {
      // The practice table's is not a number.
      if (!/^\d+$/.test(guildId)) return 'unknown';
      const shard = shards.get(Number((BigInt(guildId) >> 22n) % BigInt(shardCount())));
      if (shard?.servers.has(guildId)) return 'present';
      return shard?.connected ? 'removed' : 'unknown';
    },
  };
}
