import { COLOURS } from '../../game/message.js';
import { isActive } from '../../rules/units/unit.js';
import { lineUpMessage } from '../../views/briefing.js';
import { fieldAccount } from '../../views/fieldAccount.js';
import { unitName, whereIs } from '../../views/names.js';
import { verdictOf } from '../../views/report/ending.js';
import { statusButtons, statusEmbed } from '../../views/status.js';
import { ANYONE, gameOf } from '../access.js';
import { command } from '../define.js';
import { unitNamed } from '../lookup.js';
import { anyUnitOption, lanceOf } from './ownUnits.js';

export const status = command({
  name: 'status',
  description: 'Every unit, who is awaited, and the field in words',
  access: ANYONE,
  options: { unit: anyUnitOption('Whose view of the field; by default your own') },
  run(context, { unit }) {
    const game = gameOf(context);
    const { battle } = game;
    if (battle.phase === 'setup') return lineUpMessage(game);
    const viewer =
      unit === undefined ? (lanceOf(context, game)[0] ?? battle.units.find(isActive)) : unitNamed(game, unit);
    const account = viewer && battle.phase !== 'over' ? fieldAccount(battle, viewer) : [];
    const view =
      viewer && account.length > 0
        ? [
            {
              title: `From ${unitName(viewer)}, in ${whereIs(viewer)}`,
              color: COLOURS.plain,
              description: account.join('\n'),
            },
          ]
        : [];
    return {
      ...(battle.outcome && { content: `The battle is over. ${verdictOf(battle.outcome)}.` }),
      embeds: [statusEmbed(game), ...view],
      components: statusButtons(game),
    };
  },
});
