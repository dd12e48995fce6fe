import type { Action, Command } from '../define.js';

export const CAMPAIGN_COMMANDS: Command[] = [];
export const CAMPAIGN_ACTIONS: Action[] = [];
