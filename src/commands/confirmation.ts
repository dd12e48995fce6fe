import { randomBytes } from 'node:crypto';
import { button, customId, type Row, row } from '../game/message.js';
import { deny } from '../services/refusal.js';
import { useOnce } from '../store/interactions.js';
import { sha256 } from '../store/json.js';
import type { Access, Action, Answer, Caller, Context } from './define.js';

const GOOD_FOR_MINUTES = 10;

/** Stands for the caller in a button's id, which may be logged. */
const stampOf = ({ guildId, userId }: Caller, ...parts: string[]) =>
  sha256([guildId, userId, ...parts].join('\n')).slice(0, 12);

/** A question about something that cannot be undone. Its buttons work once, for a short time, for whoever was asked. */
export function confirmation(name: string, access: Access, label: string, confirmed: (context: Context) => Answer) {
  const action: Action = {
    name,
    access,
    run(context, [answer, askedAt = '', key = '', stamp]) {
      const { app, caller } = context;
      if (stamp !== stampOf(caller, name, askedAt, key))
        deny('That button is for the member who asked, so nothing was deleted.');
      if (app.now() - Number(askedAt) > GOOD_FOR_MINUTES * 60_000)
        deny(`That button is over ${GOOD_FOR_MINUTES} minutes old, so nothing was deleted. Use the command again.`);
      if (!useOnce(app.db, `confirmation ${key}`, app.now()))
        deny('That question has been answered already, so nothing more was deleted. Use the command again.');
      return answer === 'yes' ? confirmed(context) : { content: 'Nothing was deleted.' };
    },
  };

  function buttons({ app, caller }: Context): Row[] {
    const [askedAt, key] = [String(app.now()), randomBytes(8).toString('hex')];
    const id = (answer: string) => customId(name, answer, askedAt, key, stampOf(caller, name, askedAt, key));
    return [row(button(label, id('yes'), 'danger'), button('Cancel', id('no')))];
  }

  return { action, buttons };
}
