import type { Game } from '../game/game.js';
import type { App } from '../services/app.js';

/** Who sent an interaction, from where, and when. */
export interface Caller {
  userId: string;
  guildId: string;
  channelId: string;
  managesServer: boolean;
  /** By our clock, in milliseconds. */
  sentAt: number;
  /** What the bot needs in this channel and lacks, by Discord's names. */
  missingPermissions: readonly string[];
}

export interface Context {
  app: App;
  caller: Caller;
  /** The channel's battle, or its last one, as it was when the interaction's turn came. */
  game: Game | undefined;
}
