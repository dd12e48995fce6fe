import { exportRecord } from '../../services/record/export.js';
import { deny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { gameOf, isGm } from '../access.js';
import { command } from '../define.js';
import { backOption, gameBack } from './earlier.js';

export const exportCommand = command({
  name: 'battle export',
  description: "Download a battle's record, to check its dice with lancepost verify",
  // Dice are only provably fair if the players can fetch the proof for themselves.
  access: { who: 'GM; anyone once the battle is over', check: (context) => void gameOf(context) },
  options: { back: backOption },
  run(context, { back }) {
    const game = gameBack(context, back);
    const over = game.battle.phase === 'over';
    if (!over && !isGm(context, game))
      deny('Only the GM can export a battle before it is over. For the one before this, use `back:1`.');
    const pack = exportRecord(context.app, game, context.caller.userId);
    const { exportedBy = [] } = game;
    if (over && !exportedBy.includes(context.caller.userId))
      saveGame(context.app.db, { ...game, exportedBy: [...exportedBy, context.caller.userId] });
    return async () => {
      const file = await pack();
      const content = over
        ? `The whole record, with its seed. Check it with \`lancepost verify ${file.name} --hash H\`, where H is the hash in the footer of the battle's last post. It shows both sides' orders, so if the ending is undone, the channel is told that you have it.`
        : "The record so far. It holds neither the seed nor anyone's orders, so it cannot be verified until the battle is over.";
      return { content, files: [file] };
    };
  },
});
