import { plannedField } from '../../battle/plans/preview.js';
import { type Game, sideOf } from '../../game/game.js';
import { allHexes } from '../../rules/board/board.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { mechStance, sightBetween, stanceOf } from '../../rules/board/sight.js';
import { unitOf } from '../../rules/field.js';
import { modeFor } from '../../rules/movement/moves.js';
import { groundRoutes, jumpHexes } from '../../rules/movement/routes.js';
import type { Unit } from '../../rules/units/unit.js';
import type { Highlight, MapScene } from '../../views/map/scene.js';
import { unitName, whereIs } from '../../views/names.js';
import { speedWords } from '../../views/orders/movePreview.js';
import { battleScene, phaseWords } from '../../views/scenes.js';
import { userText } from '../../views/text.js';
import { ANYONE, gameOf } from '../access.js';
import { type Context, command } from '../define.js';
import { unitNamed } from '../lookup.js';
import { choice, flag, optional } from '../options.js';
import { anyUnitOption, defaultUnit } from './ownUnits.js';

/** Past the longest weapon's reach, sight changes nothing. */
const SIGHT_SHOWN = 30;

function reachOf(game: Game, unit: Unit): [string, Partial<MapScene>] {
  const kinds = new Map<Hex, Highlight['kind']>();
  for (const { end } of groundRoutes(game.battle, unit)) {
    if (!kinds.has(end.at)) kinds.set(end.at, modeFor(unit, end.mp) === 'run' ? 'run' : 'walk');
  }
  for (const hex of jumpHexes(game.battle, unit)) if (!kinds.has(hex)) kinds.set(hex, 'jump');
  const highlights = [...kinds].map(([hex, kind]) => ({ hex, kind }));
  const words = `Where ${unitName(unit)} can go: ${speedWords(game, unit)}. \`/move path:to 0507 facing NE\` finds the route.`;
  return [words, { subtitle: `Where ${unit.id} can go`, highlights, focus: [...kinds.keys()] }];
}

/** From the end of its planned move, for those who may know that. */
function sightOf({ caller }: Context, game: Game, standing: Unit): [string, Partial<MapScene>] {
  const { battle, orders } = game;
  const own = sideOf(game, caller.userId) === standing.side;
  const unit = own ? unitOf(plannedField(battle, orders, standing.side), standing.id) : standing;
  const { board } = battle;
  const eyes = stanceOf(board, unit);
  const seen = allHexes(board).filter(
    (hex) =>
      distance(unit.at, hex) <= SIGHT_SHOWN &&
      (hex === unit.at || !sightBetween(board, eyes, mechStance(board, hex)).blockedBy),
  );
  const { id, side, at, facing } = unit;
  return [
    `Where ${unitName(unit)} could see a standing mech, from ${whereIs(unit)}.`,
    {
      subtitle: `What ${id} can see`,
      highlights: seen.map((hex) => ({ hex, kind: 'seen' })),
      focus: seen,
      ghosts: at === standing.at ? [] : [{ id, side, at, facing }],
    },
  ];
}

export const map = command({
  name: 'map',
  description: 'The map, and the hexes that a unit can reach or see',
  example: '/map show:reach',
  access: ANYONE,
  options: {
    show: optional(choice('Mark the hexes that it can reach, or see', ['reach', 'sight'])),
    unit: anyUnitOption('Whose reach or sight; by default your own'),
    whole: optional(flag('Show all of a large map')),
  },
  run(context, { show, unit: named, whole }) {
    const game = gameOf(context);
    const { battle } = game;
    const unit = named === undefined ? show && defaultUnit(context, game) : unitNamed(game, named);
    const plain: [string, Partial<MapScene>] = [
      `**${userText(battle.name)}** · ${phaseWords(battle)}`,
      unit ? { focus: [unit.at] } : {},
    ];
    const [content, marks] =
      !unit || !show ? plain : show === 'reach' ? reachOf(game, unit) : sightOf(context, game, unit);
    return { content, picture: { kind: 'map', scene: battleScene(battle, { ...marks, ...(whole && { whole }) }) } };
  },
});
