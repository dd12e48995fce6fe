import { MAX_BRIEFING_LENGTH } from '../../formats/scenario/scenario.js';
import { customId } from '../../game/message.js';
import { quotation } from '../../views/text.js';
import { GM, openGameOf, sameGameOf } from '../access.js';
import { type Action, command } from '../define.js';
import { written } from '../forms.js';
import { stepIn } from './stepIn.js';

export const briefingNote = (briefing: string) => `A new briefing:\n${quotation(briefing)}`;

export const briefingCommand = command({
  name: 'battle briefing',
  description: "Write or change this battle's briefing in a form, with line breaks",
  access: GM,
  options: {},
  opensForm: () => true,
  run(context) {
    const { id, battle } = openGameOf(context);
    return {
      content: 'Write the briefing in the form, or use `/battle settings briefing:`, in which `\\n` starts a new line.',
      form: {
        customId: customId('briefing', id),
        title: 'Briefing',
        label: 'What the players are told',
        value: battle.briefing,
        max: MAX_BRIEFING_LENGTH,
      },
    };
  },
});

export const briefingAction: Action = {
  name: 'briefing',
  access: GM,
  run(context, [gameId], values) {
    const game = sameGameOf(context, gameId);
    const briefing = written(values, MAX_BRIEFING_LENGTH);
    if (briefing === game.battle.briefing) return { content: 'The briefing is as it was.' };
    stepIn(context, game, briefingNote(briefing), { battle: { ...game.battle, briefing } });
    return {
      content: game.battle.phase === 'setup' ? 'Saved. It is posted when the battle starts.' : 'Saved and posted.',
    };
  },
};
