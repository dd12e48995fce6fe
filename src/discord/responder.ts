import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Outgoing } from '../services/channels.js';
import { faultOf } from './errors.js';
import type { Incoming } from './incoming.js';
import { requestOf } from './request.js';

const RETRY_WAITS_MS = [500, 2000, 8000];
const identified = z.object({ id: z.string() });

/** The three things that can be done with an interaction's token. */
export function responderTo(rest: REST, { id, token, application_id: application }: Incoming) {
  async function edit(message: Outgoing, waits: number[]): Promise<string | undefined> {
    try {
      const request = { ...requestOf(message), auth: false };
      const edited = await rest.patch(`${Routes.webhook(application, token)}/messages/@original`, request);
      return identified.safeParse(edited).data?.id;
    } catch (error) {
      const [wait, ...later] = waits;
      if (wait === undefined || faultOf(error) !== 'outage') throw error;
      await sleep(wait);
      return edit(message, later);
    }
  }

  return {
    acknowledge: (body: { type: number; data?: object }) =>
      rest.post(Routes.interactionCallback(id, token), { body, auth: false }),

    /** Replaces the reply, and returns its message's id. Without `files`, it keeps those that it has. */
    edit: (message: Outgoing) => edit(message, RETRY_WAITS_MS),

    /** It has no nonce, so it is not tried again. */
    followUp: (message: Outgoing) =>
      rest.post(Routes.webhook(application, token), {
        ...requestOf(message, { flags: MessageFlags.Ephemeral }),
        auth: false,
      }),
  };
}
export type Responder = ReturnType<typeof responderTo>;
