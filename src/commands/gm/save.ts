import { withStandingOrders } from '../../battle/preview.js';
import { writeScenario } from '../../content/scenariosWriter.js';
import { fileStem } from '../../services/export.js';
import { loadStep } from '../../store/steps.js';
import { GM, gameOf } from '../access.js';
import { command } from '../define.js';

export const saveCommand = command({
  name: 'battle save',
  description: 'Download the set-up as a scenario file, to play again or share',
  access: GM,
  options: {},
  run(context) {
    const game = gameOf(context);
    const opening = loadStep(context.app.db, game.id, 1)?.battle;
    // The players' own orders are theirs, and no part of a scenario.
    const orders = loadStep(context.app.db, game.id, 2)?.orders ?? game.orders;
    const enemyOrders = Object.fromEntries(Object.entries(orders).filter(([id]) => id.startsWith('B')));
    const battle = withStandingOrders(opening ?? game.battle, enemyOrders);
    return {
      content: `Here is the set-up${opening ? ', as it was before the first move' : ''}. Upload it with \`/battle new file:\`.`,
      files: [{ name: `${fileStem(battle.name)}.json`, data: Buffer.from(writeScenario(battle)) }],
    };
  },
});
