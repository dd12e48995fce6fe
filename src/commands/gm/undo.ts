import { undo } from '../../services/undo.js';
import { GM, gameOf } from '../access.js';
import { command } from '../define.js';
import { integer, optional } from '../options.js';

export const undoCommand = command({
  name: 'gm undo',
  description: "Take back the last round, or several, or a battle's ending",
  access: GM,
  options: { rounds: optional(integer('How many; 1 unless given', 1, 999)) },
  run(context, { rounds = 1 }) {
    const { battle } = undo(context.app, gameOf(context), context.caller.userId, rounds);
    return {
      content: `The battle is back in round ${battle.round}, with the orders that had been given. \`/resolve-turn\` plays it.`,
    };
  },
});
