import { exportRecord } from '../../services/export.js';
import { deny } from '../../services/refusal.js';
import { earlierGame } from '../../store/earlierGames.js';
import { gameOf, isGm } from '../access.js';
import { command } from '../define.js';
import { integer, optional } from '../options.js';

export const exportCommand = command({
  name: 'battle export',
  description: "Download a battle's record, to check its dice with lancepost verify",
  // Dice are only provably fair if the players can fetch the proof for themselves.
  access: { who: 'GM; anyone once the battle is over', check: (context) => void gameOf(context) },
  options: { back: optional(integer("An earlier battle of this channel's: 1 is the one before this", 1, 999)) },
  run(context, { back }) {
    const latest = gameOf(context);
    const game = back
      ? (earlierGame(context.app.db, latest, back) ?? deny('This channel has not had that many battles.'))
      : latest;
    const over = game.battle.phase === 'over';
    if (!over && !isGm(context, game))
      deny('Only the GM can export a battle before it is over. For the one before this, use `back:1`.');
    const pack = exportRecord(context.app, game);
    return async () => {
      const file = await pack();
      const content = over
        ? `The whole record, with its seed. Check it with \`lancepost verify ${file.name} --hash H\`, where H is the hash in the footer of the battle's last post.`
        : "The record so far. It holds neither the seed nor anyone's orders, so it cannot be verified until the battle is over.";
      return { content, files: [file] };
    };
  },
});
