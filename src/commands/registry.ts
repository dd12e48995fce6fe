import { BATTLE_ACTIONS, BATTLE_COMMANDS } from './battle/index.js';
import { CAMPAIGN_ACTIONS, CAMPAIGN_COMMANDS } from './campaign/index.js';
import { CONTRACT_ACTIONS, CONTRACT_COMMANDS } from './contract/index.js';
import type { Action, Command, MessageCommand } from './define.js';
import { GM_ACTIONS, GM_COMMANDS } from './gm/index.js';
import { helpCommand } from './help.js';
import { PLAYER_ACTIONS, PLAYER_COMMANDS } from './player/index.js';
import { useAsMyOrders } from './player/turn.js';
import { PRIVACY_ACTIONS, PRIVACY_COMMANDS } from './privacy.js';

export const COMMANDS: readonly Command[] = [
  ...PLAYER_COMMANDS,
  helpCommand(() => COMMANDS),
  ...BATTLE_COMMANDS,
  ...GM_COMMANDS,
  ...CAMPAIGN_COMMANDS,
  ...CONTRACT_COMMANDS,
  ...PRIVACY_COMMANDS,
];

export const MESSAGE_COMMANDS: readonly MessageCommand[] = [useAsMyOrders];

export const ACTIONS: readonly Action[] = [
  ...PLAYER_ACTIONS,
  ...BATTLE_ACTIONS,
  ...GM_ACTIONS,
  ...CAMPAIGN_ACTIONS,
  ...CONTRACT_ACTIONS,
  ...PRIVACY_ACTIONS,
];

/** The commands that have subcommands. */
export const GROUPS: Record<string, string> = {
  battle: 'Set up, begin and end a battle',
  gm: "The GM's tools for a battle under way",
  campaign: 'Start a company, and set its house rules and prices',
  hire: 'Recruit retainers and mercenaries',
  company: 'Run the company between battles',
  contract: 'Take contracts, and fight their missions',
  pilot: "A character's career",
  privacy: 'See what the bot stores, and have it deleted',
};
