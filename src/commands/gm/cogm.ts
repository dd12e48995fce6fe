import { deny } from '../../services/refusal.js';
import { mention } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { flag, optional, user } from '../options.js';
import { stepIn } from './stepIn.js';

const MOST_GMS = 10;

export const cogmCommand = command({
  name: 'gm cogm',
  description: 'Name a co-GM for this battle, or stand one down',
  access: GM,
  options: { member: user('Who'), remove: optional(flag('Stand them down instead')) },
  run(context, { member, remove = false }) {
    const game = openGameOf(context);
    const { userId, managesServer } = context.caller;
    const who = mention(member);
    if (game.gms.includes(member) !== remove)
      deny(`${who} is ${remove ? 'not a GM of this battle' : 'a GM of this battle already'}.`);
    if (!remove && game.gms.length >= MOST_GMS) deny(`A battle has at most ${MOST_GMS} GMs.`);
    if (remove && game.gms.length === 1) deny('A battle needs a GM. Name another first.');
    if (remove && member === game.gms[0] && member !== userId && !managesServer) {
      deny(`${who} is the first GM. Only they, or a member with Manage Server, can stand them down.`);
    }
    const gms = remove ? game.gms.filter((gm) => gm !== member) : [...game.gms, member];
    const note = `${who} is ${remove ? 'no longer a GM' : 'now a co-GM'} of this battle.`;
    stepIn(context, { ...game, gms }, note, { announce: true });
    return { content: note };
  },
});
