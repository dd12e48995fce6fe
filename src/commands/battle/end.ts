import type { Outcome } from '../../battle/state.js';
import { settleBattle } from '../../services/aftermath.js';
import { intervene, post } from '../../services/record.js';
import { saveGame } from '../../store/games.js';
import { verdictOf } from '../../views/report/ending.js';
import { mention, userText } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { choice, optional } from '../options.js';

export const end = command({
  name: 'battle end',
  description: 'Finish the battle now, or call off one that has not begun',
  access: GM,
  options: { winner: optional(choice('Who holds the field; by default a draw', ['players', 'enemy', 'draw'])) },
  run(context, { winner = 'draw' }) {
    const { app, caller } = context;
    const game = openGameOf(context);
    const begun = game.battle.phase !== 'setup';
    const outcome: Outcome = { winner: winner === 'draw' || !begun ? null : winner, reason: 'gm' };
    const battle = { ...game.battle, phase: 'over' as const, outcome };
    if (begun) {
      intervene(app, game, caller.userId, `${mention(caller.userId)} ends the battle.`, battle);
      return { content: `${verdictOf(outcome)}. If that was a mistake, \`/gm undo\` reopens the battle.` };
    }
    const closed = saveGame(app.db, { ...game, battle });
    post(app, closed, { content: `**${userText(battle.name)}** is called off.` });
    settleBattle(app, closed);
    return { content: 'The battle is called off. `/battle new` sets up another.' };
  },
});
