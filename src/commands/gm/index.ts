import type { Action, Command } from '../define.js';
import { briefingAction, briefingCommand } from './briefing.js';
import { cogmCommand } from './cogm.js';
import { deadlineCommand } from './deadline.js';
import { disengageCommand } from './disengage.js';
import { exportCommand } from './export.js';
import { generateCommand } from './generate.js';
import { jamCommand } from './jam.js';
import { modifierCommand } from './modifier.js';
import { moraleCommand } from './morale.js';
import { narrateAction, narrateCommand } from './narrate.js';
import { objectiveCommand } from './objective.js';
import { rearmCommand } from './rearm.js';
import { removeCommand } from './remove.js';
import { replaceCommand } from './replace.js';
import { repostCommand } from './repost.js';
import { saveCommand } from './save.js';
import { setCommand } from './set.js';
import { settingsCommand } from './settings.js';
import { reopenAction, undoCommand } from './undo.js';

export const GM_COMMANDS: Command[] = [
  settingsCommand,
  briefingCommand,
  objectiveCommand,
  generateCommand,
  saveCommand,
  exportCommand,
  undoCommand,
  setCommand,
  rearmCommand,
  removeCommand,
  replaceCommand,
  cogmCommand,
  narrateCommand,
  modifierCommand,
  moraleCommand,
  jamCommand,
  deadlineCommand,
  repostCommand,
  disengageCommand,
];
export const GM_ACTIONS: Action[] = [narrateAction, briefingAction, reopenAction];
