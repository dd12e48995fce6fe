import type { Edited } from '../../battle/edits/edits.js';
import type { Game } from '../../game/game.js';
import { COLOURS, type Reply } from '../../game/message.js';
import type { Roll } from '../../rules/dice.js';
import type { Unit } from '../../rules/units/unit.js';
import { post } from '../../services/record/post.js';
import { intervene } from '../../services/record/record.js';
import type { Context } from '../define.js';

interface Intervention extends Partial<Edited> {
  rolls?: Roll[];
  /** Tell the channel even during set-up, when other changes are the GM's own business. */
  announce?: boolean;
}

/** Saves a GM's change. `game` holds any change to its people or clock. */
export function stepIn({ app, caller }: Context, game: Game, note: string, change: Intervention = {}): Game {
  const { battle = game.battle, events = [], rolls = [], announce = false } = change;
  if (announce && battle.phase === 'setup') post(app, game, { embeds: [{ description: note, color: COLOURS.plain }] });
  return intervene(app, game, caller.userId, note, battle, { events, rolls });
}

export const done = ({ battle }: Game, note: string): Reply => ({
  content: battle.phase === 'over' ? `${note}\nThat ends the battle. \`/gm undo\` takes it back.` : note,
});

/** Of all that a battle does to a campaign's pilot, only wounds, kills and their fate go home with them. */
export const thisBattleOnly = ({ contract, practice }: Game, { side }: Unit, what: string) =>
  contract !== null &&
  !practice &&
  side === 'players' &&
  `The new ${what} holds for this battle only. Afterwards, \`/company edit\` makes it last.`;
