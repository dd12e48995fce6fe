import { withStandingOrders } from '../../battle/plans/preview.js';
import { refuse } from '../../rules/result.js';
import { fileStem } from '../../services/record/export.js';
import { orDeny } from '../../services/refusal.js';
import { openScenarioUpload } from '../../services/uploads.js';
import { loadStep } from '../../store/steps.js';
import { GM, gameOf } from '../access.js';
import { command } from '../define.js';
import { backOption, gameBack } from './earlier.js';

export const saveCommand = command({
  name: 'battle save',
  description: 'Download the set-up as a scenario file, to play again or share',
  // Which battle's GM is known only from `back`.
  access: { who: GM.who, check: (context) => void gameOf(context) },
  options: { back: backOption },
  run(context, { back }) {
    const game = gameBack(context, back);
    GM.check({ ...context, game });
    const opening = loadStep(context.app.db, game.id, 1)?.battle;
    // The players' own orders are theirs, and no part of a scenario.
    const orders = loadStep(context.app.db, game.id, 2)?.orders ?? game.orders;
    const enemyOrders = Object.fromEntries(Object.entries(orders).filter(([id]) => id.startsWith('B')));
    const battle = withStandingOrders(opening ?? game.battle, enemyOrders);
    const file = {
      name: `${fileStem(battle.name)}.json`,
      data: Buffer.from(context.app.planning.need('scenarioText', { battle })),
    };
    const reread = openScenarioUpload(context.app, { name: file.name, bytes: file.data });
    if (!reread.ok)
      orDeny(refuse(['This set-up would not load again, so it was not saved.', ...reread.error.slice(1)]));
    return {
      content: `Here is the set-up${opening ? ', as it was before the first move' : ''}. Upload it with \`/battle new file:\`.`,
      files: [file],
    };
  },
});
