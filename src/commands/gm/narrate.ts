import { COLOURS, type Reply } from '../../game/message.js';
import { post } from '../../services/record/post.js';
import { quotation } from '../../views/text.js';
import { GM, gameOf } from '../access.js';
import { type Context, command } from '../define.js';
import { gmForm } from '../forms.js';
import { optional, text, withLineBreaks } from '../options.js';
import { stepIn } from './stepIn.js';

const NARRATION_LENGTH = 1500;

function narrate(context: Context, words: string): Reply {
  const [game, description] = [gameOf(context), quotation(words)];
  // An epilogue stays off the record, whose last hash has been posted.
  if (game.battle.phase === 'over') post(context.app, game, { embeds: [{ description, color: COLOURS.plain }] });
  else stepIn(context, game, description, { announce: true });
  return { content: 'Posted.' };
}

const form = gmForm({
  name: 'narrate',
  title: 'Narration',
  label: 'What happens',
  max: NARRATION_LENGTH,
  run: narrate,
});

export const narrateCommand = command({
  name: 'gm narrate',
  description: "Post narration, and keep it in the battle's record",
  access: GM,
  options: {
    text: optional(
      text('What happens. \\n starts a new line. Leave it out to write in a form', { max: NARRATION_LENGTH }),
    ),
  },
  opensForm: (given) => given.text === undefined,
  run(context, options) {
    if (options.text !== undefined) return narrate(context, withLineBreaks(options.text));
    return {
      content: 'Write it in the form, or give `text`, in which `\\n` starts a new line.',
      form: form.open(gameOf(context).id),
    };
  },
});

export const narrateAction = form.action;
