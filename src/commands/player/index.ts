import type { Action, Command } from '../define.js';

export const PLAYER_COMMANDS: Command[] = [];
export const PLAYER_ACTIONS: Action[] = [];
