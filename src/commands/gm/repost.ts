import { post } from '../../services/record/post.js';
import { postReport, postStatus } from '../../services/record/record.js';
import { undoMessage } from '../../services/record/undo.js';
import { loadSettlement } from '../../store/campaigns.js';
import { loadStep } from '../../store/steps.js';
import { lineUpMessage } from '../../views/briefing.js';
import { endingMessage } from '../../views/report/ending.js';
import { joined } from '../../views/text.js';
import { GM, gameOf } from '../access.js';
import { command } from '../define.js';

export const repostCommand = command({
  name: 'gm repost',
  description: 'Post the last report and the status again, if they were deleted or never came',
  access: GM,
  options: {},
  run(context) {
    const { app } = context;
    const game = gameOf(context);
    const step = loadStep(app.db, game.id, game.turn);
    const then = step && { ...game, battle: step.battle, hash: step.hash };
    if (then && step.kind === 'advance') postReport(app, then, step);
    if (then && step.kind === 'undo') post(app, game, undoMessage(then, step.note));
    if (game.battle.phase === 'setup') post(app, game, lineUpMessage(game));
    else if (game.battle.phase !== 'over') postStatus(app, game);
    else if (step) post(app, game, endingMessage(game), { map: game.battle.revision });
    else return { content: 'This battle ended before it began, so there is nothing to post.' };
    const afterAction = loadSettlement(app.db, game.id)?.post;
    if (afterAction) post(app, game, afterAction);
    const unchanged = game.battle.phase !== 'over' && 'Orders and the deadline are as they were.';
    return { content: joined(' ', 'It is on its way to the channel again.', unchanged) };
  },
});
