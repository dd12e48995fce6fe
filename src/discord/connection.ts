import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayDispatchEvents, REST, Routes } from 'discord.js';
import { z } from 'zod';
import { GROUPS, MESSAGE_COMMANDS } from '../commands/registry.js';
import { HostError } from '../store/hostError.js';
import { discordChannels } from './channels.js';
import { faultOf } from './errors.js';
import { BAD_TOKEN, createGateway, type GatewayOptions } from './gateway.js';
import { createInteractions, type Services } from './interactions.js';
import { createMembership } from './membership.js';
import { inviteLink } from './permissions.js';
import { messageRegistrationOf, registrationOf } from './registration.js';

const LONGEST_WAIT_MS = 60_000;
const IN_HAND_MS = 15_000;

const threadSchema = z.object({ id: z.string() });
const readySchema = z.object({ application: z.object({ id: z.string() }) });

/** The bot's link to Discord. Its channels work at once; interactions come after `open`. */
export function connectDiscord(options: GatewayOptions) {
  const { token, apiUrl, shards, log, onFatal } = options;
  // The library keeps a queue for each channel and each interaction until it sweeps them.
  const restOptions = { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 30_000 };
  const rest = new REST(restOptions).setToken(token);
  // This one serves interactions, which the overall limit exempts.
  const exempt = new REST({ ...restOptions, globalRequestsPerSecond: Number.POSITIVE_INFINITY }).setToken(token);
  const gateway = createGateway(exempt, options);
  const membership = createMembership(gateway.shardCount);
  let interactions: ReturnType<typeof createInteractions> | undefined;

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
    presenceIn: membership.presenceIn,

    /** Logs in, registers the commands and returns the invite link. Throws a HostError. */
    async open(services: Services, onServersChanged: () => void): Promise<string> {
      interactions = createInteractions(services, exempt, apiUrl);
      const ready = await new Promise((resolve, reject) => {
        gateway.listen((shardId, event, data) => {
          if (event === GatewayDispatchEvents.InteractionCreate) interactions?.receive(data);
          if (event === GatewayDispatchEvents.Ready) resolve(data);
          // Discord sends this when the bot is let into a private thread, which may be owed posts.
          if (event === GatewayDispatchEvents.ThreadCreate) services.outbox.flush(threadSchema.parse(data).id, true);
          if (membership.hear(shardId, event, data)) onServersChanged();
        }, membership.lose);
        gateway.logIn().catch(reject);
      });
      const { id } = readySchema.parse(ready).application;
      const commands = [...registrationOf(services.bot.commands, GROUPS), ...messageRegistrationOf(MESSAGE_COMMANDS)];
      if (!shards || shards.ids.includes(0)) await register(id, commands);
      return inviteLink(id);
    },

    /** Takes no more interactions, and answers those in hand. */
    async close(): Promise<void> {
      const finish = async () => {
        await gateway.close();
        await interactions?.drained();
      };
      await Promise.race([finish(), sleep(IN_HAND_MS, undefined, { ref: false })]);
    },
  };
}
