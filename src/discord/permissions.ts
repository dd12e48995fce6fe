import { ChannelType, PermissionFlagsBits as Flags, PermissionsBitField } from 'discord.js';

const THREADS: number[] = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];

const INVITED = [
  Flags.ViewChannel,
  Flags.SendMessages,
  Flags.SendMessagesInThreads,
  Flags.EmbedLinks,
  Flags.AttachFiles,
  Flags.ReadMessageHistory,
  Flags.PinMessages,
];

export const inviteLink = (applicationId: string) =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot%20applications.commands&permissions=${PermissionsBitField.resolve(INVITED)}`;

export const managesServer = (permissions = 0n) => new PermissionsBitField(permissions).has(Flags.ManageGuild);

/** Only what a battle cannot do without. It can go unpinned. */
export function missingPermissions(granted: bigint | undefined, channelType: number | undefined): string[] {
  if (granted === undefined) return [];
  const inThread = channelType !== undefined && THREADS.includes(channelType);
  const needed = {
    'View Channel': Flags.ViewChannel,
    ...(inThread
      ? { 'Send Messages in Threads': Flags.SendMessagesInThreads }
      : { 'Send Messages': Flags.SendMessages }),
    'Embed Links': Flags.EmbedLinks,
    'Attach Files': Flags.AttachFiles,
  };
  const held = new PermissionsBitField(granted);
  return Object.entries(needed).flatMap(([name, flag]) => (held.has(flag) ? [] : name));
}
