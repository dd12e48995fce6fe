import { plannedField } from '../../battle/plans/preview.js';
import type { Game } from '../../game/game.js';
import type { Highlight, MapScene } from '../../game/scene.js';
import { allHexes } from '../../rules/board/board.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { mechStance, sightBetween, stanceOf } from '../../rules/board/sight.js';
import { unitOf } from '../../rules/field.js';
import { boostedRun } from '../../rules/movement/boosters.js';
import { modeFor } from '../../rules/movement/moves.js';
import { groundRoutes, jumpHexes } from '../../rules/movement/routes.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Unit } from '../../rules/units/unit.js';
import { unitName, whereIs } from '../names.js';
import { speedWords } from './movePreview.js';

/** Past the longest weapon's reach, sight changes nothing. */
const SIGHT_SHOWN = 30;

/** A caption, and what to mark on the map. */
export type Marks = [string, Partial<MapScene>];

export function reachMarks({ game, unit }: { game: Game; unit: Unit }): Marks {
  const kinds = new Map<Hex, Highlight['kind']>();
  for (const { end } of groundRoutes(game.battle, unit)) {
    if (!kinds.has(end.at)) kinds.set(end.at, modeFor(unit, end.mp) === 'run' ? 'run' : 'walk');
  }
  for (const hex of jumpHexes(game.battle, unit)) if (!kinds.has(hex)) kinds.set(hex, 'jump');
  if (boostedRun(unit) > speedOf(unit).run) {
    for (const { end } of groundRoutes(game.battle, unit, { boosted: true }))
      if (!kinds.has(end.at)) kinds.set(end.at, 'boost');
  }
  const highlights = [...kinds].map(([hex, kind]) => ({ hex, kind }));
  const words = `Where ${unitName(unit)} can go: ${speedWords(game, unit)}. \`/move path:to 0507 facing NE\` finds the route.`;
  return [words, { subtitle: `Where ${unit.id} can go`, highlights, focus: [...kinds.keys()] }];
}

/** From the end of its planned move, for its `own` side, who may know that. */
export function sightMarks({ game, standing, own }: { game: Game; standing: Unit; own: boolean }): Marks {
  const { battle, orders } = game;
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
