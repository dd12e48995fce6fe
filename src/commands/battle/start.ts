import { startFault } from '../../battle/edits/setup.js';
import { type Game, openersOf, playerOf } from '../../game/game.js';
import { beforeStart, campaignBehind } from '../../services/campaign/aftermath.js';
import { deny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { GM, openGameOf } from '../access.js';
import { type Context, command } from '../define.js';
import { checkCanPost } from './canPost.js';
import { resolving } from './resolveTurn.js';

/** Whether its campaign owns machines, and has sent none of them. */
function isCompanyAtHome({ app }: Context, game: Game): boolean {
  const { assets = [], postings = [] } = campaignBehind(app, game) ?? {};
  const here = postings.filter(({ gameId }) => gameId === game.id);
  return assets.length > 0 && !assets.some(({ id }) => here.some(({ source }) => source === id));
}

/** The opening waits for any member on the enemy's side who is not away. */
function withOpening({ app }: Context, game: Game): Game {
  const waits = openersOf(game).some((unit) => !game.away.includes(playerOf(game, unit) ?? ''));
  if (waits === (game.battle.opensByHand ?? false)) return game;
  return saveGame(app.db, { ...game, battle: { ...game.battle, opensByHand: waits } });
}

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
    const [fault, atHome] = [startFault(game.battle), isCompanyAtHome(context, game)];
    if (fault)
      deny(`${fault} Add some with \`/battle add\`${atHome ? ', or bring the company with `/battle deploy`' : ''}.`);
    const warning = "⚠️ None of the company's machines is on the map. `/battle deploy` still brings them.";
    return resolving(context, withOpening(context, game), atHome && warning);
  },
});
