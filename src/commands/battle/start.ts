import { startFault } from '../../battle/setup.js';
import { beforeStart } from '../../services/aftermath.js';
import { deny } from '../../services/refusal.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { checkCanPost } from './new.js';
import { resolving } from './resolveTurn.js';

export const start = command({
  name: 'battle start',
  description: 'Begin the battle. The enemy makes its opening move',
  access: GM,
  options: {},
  run(context) {
    const waiting = openGameOf(context);
    if (waiting.battle.phase !== 'setup') deny('The battle has begun already. `/resolve-turn` plays each round.');
    checkCanPost(context);
    const game = beforeStart(context.app, waiting);
    const fault = startFault(game.battle);
    return fault ? deny(`${fault} Add some with \`/battle add\`.`) : resolving(context, game);
  },
});
