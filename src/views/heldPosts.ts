import { mention } from './text.js';

/** Why the bot may not post in a channel. */
export type Bar = 'unseen' | 'locked' | 'permissions';

/** What is known of the channel only while answering a command that came from it. */
export interface Whereabouts {
  privateThread: boolean;
  botId: string;
}

function causeAndCure(bar: Bar, here: Whereabouts | undefined): string {
  if (bar === 'locked') return 'The thread is locked or closed: someone with Manage Threads must open it.';
  if (bar === 'permissions')
    return 'Give it View Channel, Send Messages (in a thread, Send Messages in Threads), Embed Links and Attach Files.';
  if (!here)
    return 'It cannot see the channel. If that is a private thread, mention the bot in a message there, which adds it; otherwise give it View Channel.';
  return here.privateThread
    ? `This is a private thread, and the bot has not been added to it. To add it, mention ${mention(here.botId)} in a message here.`
    : 'It cannot see this channel: give it View Channel.';
}

export const heldNotice = (channelId: string, bar: Bar, here?: Whereabouts) =>
  `The bot may not post in <#${channelId}>, so it is holding that channel's posts; none is lost. ${causeAndCure(bar, here)} The GM's next command there, such as \`/status\`, sends them.`;
