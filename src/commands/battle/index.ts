import type { Action, Command } from '../define.js';

export const BATTLE_COMMANDS: Command[] = [];
export const BATTLE_ACTIONS: Action[] = [];
