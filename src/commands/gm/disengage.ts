import { disengaged } from '../../battle/edits/edits.js';
import { sideOf } from '../../game/game.js';
import { SIDES } from '../../rules/units/unit.js';
import { post } from '../../services/record/post.js';
import { deny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { SIDE_WORDS } from '../../views/names.js';
import { mention } from '../../views/text.js';
import { currentGameOf, isGm, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { choice, flag, optional } from '../options.js';
import { stepIn } from './stepIn.js';

const OFFERS = { players: 'The players offer', enemy: 'The enemy offers' };

export const disengageCommand = command({
  name: 'disengage',
  description: 'Offer to break off the battle. It ends in a draw if both sides do so in one round',
  access: PLAYERS,
  options: {
    cancel: optional(flag("Take back your side's offer")),
    side: optional(choice('For a GM, whom you speak for; the enemy unless given', SIDES)),
  },
  run(context, options) {
    const { app, caller } = context;
    const { disengaging, ...game } = currentGameOf(context);
    const { round } = game.battle;
    const own = game.gms.includes(caller.userId) ? undefined : sideOf(game, caller.userId);
    const side = options.side ?? own ?? 'enemy';
    if (side !== own && !isGm(context, game)) deny(`Only the GM speaks for ${SIDE_WORDS[side]}.`);
    const offering = disengaging?.round === round ? disengaging.side : undefined;
    const who = mention(caller.userId);

    if (options.cancel) {
      if (offering !== side) deny('Your side has made no offer this round.');
      post(app, saveGame(app.db, game), { content: `${who} takes back the offer to disengage.` });
      return { content: 'The offer is taken back.' };
    }
    if (offering === side) deny('Your side has offered already. The other has until this round is resolved to agree.');
    if (offering) {
      stepIn(context, game, `${OFFERS[offering]} to disengage, and ${who} agrees.`, disengaged(game.battle));
      return { content: 'Both sides have disengaged, so the battle is over.' };
    }
    const members = Object.values(game.seats).filter((user) => sideOf(game, user) !== side);
    const pings = [...new Set([...(side === 'players' ? game.gms : []), ...members])];
    const offer = `${OFFERS[side]} to disengage, says ${who}. To agree, and end the battle in a draw, use \`/disengage\` before round ${round} is resolved.`;
    post(app, saveGame(app.db, { ...game, disengaging: { side, round } }), {
      content: [...pings.map(mention), offer].join(' '),
      pings,
    });
    return { content: 'Your offer is posted. Give your orders as usual, in case it is turned down.' };
  },
});
