import { userText } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { text } from '../options.js';
import { stepIn } from './stepIn.js';

export const narrateCommand = command({
  name: 'gm narrate',
  description: "Post narration, and keep it in the battle's record",
  access: GM,
  options: { text: text('What happens. \\n starts a new line', { max: 1500 }) },
  run(context, options) {
    const lines = options.text.split(/\\n|\n/).map((line) => `> ${userText(line.trim())}`);
    stepIn(context, openGameOf(context), lines.join('\n'), { announce: true });
    return { content: 'Posted.' };
  },
});
