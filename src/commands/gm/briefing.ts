import { MAX_BRIEFING_LENGTH } from '../../formats/scenario/scenario.js';
import { quotation } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { gmForm } from '../forms.js';
import { stepIn } from './stepIn.js';

export const briefingNote = (briefing: string) => `A new briefing:\n${quotation(briefing)}`;

const form = gmForm({
  name: 'briefing',
  title: 'Briefing',
  label: 'What the players are told',
  max: MAX_BRIEFING_LENGTH,
  run(context, briefing) {
    const game = openGameOf(context);
    if (briefing === game.battle.briefing) return { content: 'The briefing is as it was.' };
    stepIn(context, game, briefingNote(briefing), { battle: { ...game.battle, briefing } });
    return {
      content: game.battle.phase === 'setup' ? 'Saved. It is posted when the battle starts.' : 'Saved and posted.',
    };
  },
});

export const briefingAction = form.action;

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
      form: form.open(id, battle.briefing),
    };
  },
});
