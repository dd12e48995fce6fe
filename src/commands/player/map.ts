import { sideOf } from '../../game/game.js';
import { ecmMarks, networkMarks } from '../../views/electronics.js';
import type { Marks } from '../../views/orders/reach.js';
import { battleScene, phaseWords } from '../../views/scenes.js';
import { userText } from '../../views/text.js';
import { ANYONE, gameOf } from '../access.js';
import { command } from '../define.js';
import { unitNamed } from '../lookup.js';
import { choice, flag, optional } from '../options.js';
import { anyUnitOption, defaultUnit } from './ownUnits.js';

export const map = command({
  name: 'map',
  description: 'The map, with the hexes that a unit can reach or see, ECM areas or C3 networks',
  example: '/map show:reach',
  access: ANYONE,
  options: {
    show: optional(
      choice("Mark a unit's reach or sight, or all ECM areas or C3 networks", ['reach', 'sight', 'ecm', 'networks']),
    ),
    unit: anyUnitOption('Whose reach or sight; by default your own'),
    whole: optional(flag('Show all of a large map')),
  },
  run(context, { show, unit: named, whole }) {
    const game = gameOf(context);
    const { battle } = game;
    const ofUnit = show === 'reach' || show === 'sight';
    const unit = named === undefined ? ofUnit && defaultUnit(context, game) : unitNamed(game, named);
    const { app, caller } = context;
    const marked = async (): Promise<Marks> => {
      if (show === 'ecm' || show === 'networks') {
        const [words, marks] = show === 'ecm' ? ecmMarks(battle) : networkMarks(battle);
        return [words, { ...marks, ...(unit && { focus: [unit.at] }) }];
      }
      if (!unit || !show)
        return [`**${userText(battle.name)}** · ${phaseWords(battle)}`, unit ? { focus: [unit.at] } : {}];
      if (show === 'reach') return app.planning.run('reachMarks', { game, unit }, caller);
      return app.planning.run(
        'sightMarks',
        { game, standing: unit, own: sideOf(game, caller.userId) === unit.side },
        caller,
      );
    };
    return async () => {
      const [content, marks] = await marked();
      return { content, picture: { kind: 'map', scene: battleScene(battle, { ...marks, ...(whole && { whole }) }) } };
    };
  },
});
