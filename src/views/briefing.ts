import { zoneWords } from '../battle/edits/deployment.js';
import { everyUnit } from '../battle/state/reinforcements.js';
import { commanderOf } from '../battle/state/state.js';
import type { Game } from '../game/game.js';
import { button, COLOURS, customId, type Embed, type Message, row } from '../game/message.js';
import { isActive } from '../rules/units/unit.js';
import { notPlayedLines } from './notPlayed.js';
import { objectiveFields, rosterFields } from './roster.js';
import { joined, mention, userText } from './text.js';

export const freeMechs = ({ battle, seats }: Game) =>
  everyUnit(battle).filter((unit) => isActive(unit) && commanderOf(battle, unit.id).role === 'pc' && !seats[unit.id]);

export const joinButton = (game: Game) => button('Join', customId('join', game.id), 'good');

const briefingOf = ({ battle }: Game) =>
  battle.briefing
    .split('\n')
    .map((line) => line && userText(line))
    .join('\n');

/** A battle that is being set up. */
export function lineUpMessage(game: Game, { hasGm = true } = {}): Message {
  const { battle } = game;
  const next =
    everyUnit(battle).length === 0
      ? 'Add units with `/battle add`, then `/battle start`.'
      : `Players ${game.contract && freeMechs(game).length === 0 ? 'may pick where they start' : 'take a mech with `/join`, and may pick where it starts'} with \`/deploy\`: ${zoneWords(battle, 'players')}.${hasGm ? ' The GM begins with `/battle start`.' : ''}`;
  const embed: Embed = {
    title: `Setting up: ${userText(battle.name)}`,
    color: COLOURS.plain,
    description: joined(
      '\n\n',
      briefingOf(game),
      joined(' ', hasGm && `GM: ${game.gms.map(mention).join(', ') || 'any member with Manage Server'}.`, next),
      notPlayedLines(everyUnit(battle).map(({ design }) => design)).join('\n'),
    ),
    fields: [...objectiveFields(game), ...rosterFields(game)],
  };
  return { embeds: [embed], ...(freeMechs(game).length > 0 && { components: [row(joinButton(game))] }) };
}

export function briefingMessage(game: Game, seedHash: string): Message {
  const { name, homeEdges } = game.battle;
  const seed = game.practice
    ? 'The GM chose the seed, so this battle is practice.'
    : 'The seed is secret until the battle ends.';
  return {
    embeds: [
      {
        title: `⚔️ ${userText(name)}`,
        color: COLOURS.players,
        description: joined(
          '\n\n',
          briefingOf(game),
          `Your home edge is ${homeEdges.players}; the enemy's is ${homeEdges.enemy}.`,
        ),
        fields: [...objectiveFields(game), { name: 'Dice', value: `${seed} Its SHA-256 is \`${seedHash}\`.` }],
      },
    ],
  };
}
