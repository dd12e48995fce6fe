import type { Attachment, Message } from '../game/message.js';
import type { Bar } from '../views/heldPosts.js';

/** A message as it leaves, with users' text unfenced. */
export interface Outgoing extends Message {
  files?: Attachment[];
}

/**
 * - `gone`: the channel or its server no longer exists.
 * - `forbidden`: the bot may not do that there until someone lets it.
 * - `no message`: the message has been deleted.
 * - `refused`: this request will never be taken as it stands.
 * - `outage`: it may or may not have arrived, and is worth trying again.
 */
export type ChannelFault = 'gone' | 'forbidden' | 'no message' | 'refused' | 'outage';

export class ChannelError extends Error {
  constructor(
    readonly fault: ChannelFault,
    message: string = fault,
    /** Why it is `forbidden`. */
    readonly bar: Bar = 'permissions',
  ) {
    super(message);
  }
}

export const failedAs = (error: unknown, ...faults: ChannelFault[]) =>
  error instanceof ChannelError && faults.includes(error.fault);

/** What the outbox needs of a front end. Each call fails with a ChannelError. */
export interface Channels {
  /** Returns the message's id. A nonce that was used a moment ago returns the earlier message's. */
  send(channelId: string, message: Outgoing, nonce: string): Promise<string>;
  /** Replaces the text, embeds and components. Without `files`, the message keeps those that it has. */
  edit(channelId: string, messageId: string, message: Outgoing): Promise<void>;
  /** Makes this the message's one file, and leaves the rest of it as it is. */
  attach(channelId: string, messageId: string, file: Attachment): Promise<void>;
  /** The id of the bot's own recent message whose content or footer ends with `mark`. */
  find(channelId: string, mark: string): Promise<string | undefined>;
  pin(channelId: string, messageId: string): Promise<void>;
  unpin(channelId: string, messageId: string): Promise<void>;
  /** A direct message, where the front end has them. */
  whisper?(userId: string, content: string): Promise<void>;
}
