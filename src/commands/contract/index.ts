import type { Action, Command } from '../define.js';
import { abandonContract } from './abandon.js';
import { musterAction, nextMission } from './next.js';
import { acceptAction, acceptOffer, offers } from './offers.js';
import { contractStatus } from './status.js';

export const CONTRACT_COMMANDS: Command[] = [offers, acceptOffer, contractStatus, nextMission, abandonContract];

export const CONTRACT_ACTIONS: Action[] = [acceptAction, musterAction];
