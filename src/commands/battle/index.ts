import type { Action, Command } from '../define.js';
import { add, addRest, reinforce } from './add.js';
import { end } from './end.js';
import { forecast } from './forecast.js';
import { newCommand } from './new.js';
import { resolveAction, resolveTurnCommand } from './resolveTurn.js';
import { start } from './start.js';

export const BATTLE_COMMANDS: Command[] = [resolveTurnCommand, newCommand, add, reinforce, start, end, forecast];
export const BATTLE_ACTIONS: Action[] = [resolveAction, addRest];
