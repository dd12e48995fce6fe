import type { Outcome } from '../../battle/state/state.js';
import { contractFought } from '../../campaign/contracts/contract.js';
import { callOff } from '../../services/callOff.js';
import { campaignBehind } from '../../services/campaign/aftermath.js';
import { intervene } from '../../services/record/record.js';
import { verdictOf } from '../../views/report/ending.js';
import { mention } from '../../views/text.js';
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
    if (game.battle.phase === 'setup') {
      const campaign = campaignBehind(app, game);
      const again = campaign && contractFought(campaign, game.id) ? 'contract next' : 'battle new';
      callOff(app, game);
      const unwon = winner === 'draw' ? '' : ' It had not begun, so nobody wins.';
      return {
        content: `The battle is called off.${unwon} \`/${again}\` sets up another, and \`/gm undo\` brings this one back.`,
      };
    }
    const outcome: Outcome = { winner: winner === 'draw' ? null : winner, reason: 'gm' };
    const battle = { ...game.battle, phase: 'over' as const, outcome };
    intervene(app, game, caller.userId, `${mention(caller.userId)} ends the battle.`, battle);
    return { content: `${verdictOf(outcome)}. If that was a mistake, \`/gm undo\` reopens the battle.` };
  },
});
