import type { Action, Command } from '../define.js';

export const GM_COMMANDS: Command[] = [];
export const GM_ACTIONS: Action[] = [];
