import { COLOURS } from '../../game/message.js';
import { post } from '../../services/record/post.js';
import { userText } from '../../views/text.js';
import { GM, gameOf } from '../access.js';
import { command } from '../define.js';
import { text, withLineBreaks } from '../options.js';
import { stepIn } from './stepIn.js';

export const narrateCommand = command({
  name: 'gm narrate',
  description: "Post narration, and keep it in the battle's record",
  access: GM,
  options: { text: text('What happens. \\n starts a new line', { max: 1500 }) },
  run(context, options) {
    const lines = withLineBreaks(options.text)
      .split('\n')
      .map((line) => `> ${userText(line.trim())}`);
    const [game, description] = [gameOf(context), lines.join('\n')];
    // An epilogue stays off the record, whose last hash has been posted.
    if (game.battle.phase === 'over') post(context.app, game, { embeds: [{ description, color: COLOURS.plain }] });
    else stepIn(context, game, description, { announce: true });
    return { content: 'Posted.' };
  },
});
