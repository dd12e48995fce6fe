import { dueRound, everyUnit } from '../../battle/state/reinforcements.js';
import { commanderOf, type Outcome } from '../../battle/state/state.js';
import type { Game } from '../../game/game.js';
import { COLOURS, type Message } from '../../game/message.js';
import { required } from '../../rules/result.js';
import { SIDES, type Unit } from '../../rules/units/unit.js';
import { fullName } from '../names.js';
import { fieldsOf } from '../pages.js';
import { conditionOf, objectiveLine } from '../roster.js';
import { capitalised, escapeText, joined, mention, plural } from '../text.js';
import { recordFooter } from './report.js';

const REASONS: Record<Outcome['reason'], (winner: Outcome['winner']) => string> = {
  defeat: (winner) =>
    winner
      ? `Every ${winner === 'players' ? 'enemy unit' : "unit on the players' side"} is destroyed, gone or has surrendered.`
      : 'Neither side has anything left on the field.',
  objective: () => 'An objective decided it.',
  'round limit': () => 'Time ran out.',
  disengaged: () => 'Both sides disengaged.',
  gm: () => 'The GM ended it.',
};

export const verdictOf = ({ winner }: Outcome) =>
  winner === null ? 'A draw' : winner === 'players' ? 'The players win' : 'The enemy wins';

export function endingMessage(game: Game): Message {
  const { battle } = game;
  const outcome = required(battle.outcome, 'outcome');
  const line = (unit: Unit) => {
    const { length: kills } = commanderOf(battle, unit.id).kills;
    const state = dueRound(battle, unit.id) ? 'never arrived' : (unit.fate ?? conditionOf(unit));
    return joined(' · ', `**${fullName(unit)}**`, state, kills > 0 && plural(kills, 'kill'));
  };
  const players = [...new Set(Object.values(game.seats))];
  return {
    content: joined(' ', ...players.map(mention), `The battle is over. ${verdictOf(outcome)}.`),
    pings: players,
    leads: true,
    embeds: [
      {
        title: `🏁 ${verdictOf(outcome)}, after ${plural(battle.round, 'round')}`,
        color: outcome.winner ? COLOURS[outcome.winner] : COLOURS.plain,
        description: joined(
          '\n',
          REASONS[outcome.reason](outcome.winner),
          ...battle.objectives.map((each) => objectiveLine(battle, each)),
        ),
        fields: [
          ...SIDES.flatMap((side) =>
            fieldsOf(
              capitalised(side),
              everyUnit(battle)
                .filter((unit) => unit.side === side)
                .map(line),
            ),
          ),
          {
            name: 'Dice seed',
            value: `${escapeText(game.seed)}\nAnyone can check every roll: \`/battle export\`, then \`lancepost verify\`.`,
          },
        ],
        footer: recordFooter(game),
      },
    ],
  };
}
