import { customId, type Form } from '../game/message.js';
import { deny, Refusal } from '../services/refusal.js';
import { quotation } from '../views/text.js';
import { GM, gameOf } from './access.js';
import type { Action, Answer, Context } from './define.js';
import { text } from './options.js';

interface GmForm extends Pick<Form, 'title' | 'label' | 'max'> {
  name: string;
  run(context: Context, words: string): Answer;
}

/** A form for the GM of one battle, and the action that takes it. Discord keeps no copy, so a refusal gives the text back. */
export function gmForm({ name, run, ...box }: GmForm): { open(gameId: number, value?: string): Form; action: Action } {
  function take(context: Context, gameId: string | undefined, typed: string): Answer {
    const parsed = text('', box).schema.safeParse(typed);
    if (!parsed.success) return deny(`The text ${parsed.error.issues[0]?.message}, so nothing was changed.`);
    if (Number(gameId) !== gameOf(context).id) deny('That was written for an earlier battle, so it was not posted.');
    return run(context, parsed.data);
  }
  return {
    open: (gameId, value = '') => ({ ...box, customId: customId(name, gameId), value }),
    action: {
      name,
      access: GM,
      run(context, [gameId], [given = '']) {
        const typed = given.replace(/\r\n?/g, '\n');
        try {
          return take(context, gameId, typed);
        } catch (error) {
          if (!(error instanceof Refusal) || typed.trim() === '') throw error;
          return deny(`${error.message} You wrote:\n${quotation(typed.slice(0, 2 * box.max))}`);
        }
      },
    },
  };
}
