import { sideStruck } from '../rules/attack/arcs.js';
import { terrainAt } from '../rules/board/board.js';
import { bearing, directionTo, distance, FACING_NAMES, hexName } from '../rules/board/hex.js';
import { sightBetween, sightModifier, stanceOf } from '../rules/board/sight.js';
import type { Field } from '../rules/field.js';
import { isActive, type Unit } from '../rules/units/unit.js';
import { boldName } from './names.js';
import { groundWords } from './orders/movePreview.js';
import { joined, plural, signed } from './text.js';

const BEARINGS = ['ahead', 'ahead right', 'behind right', 'behind', 'behind left', 'ahead left'];

/** The field in words, from one unit's place, for those who cannot use the picture. */
export function fieldAccount(field: Field, viewer: Unit): string[] {
  const { board } = field;
  const others = field.units.filter((unit) => isActive(unit) && unit.id !== viewer.id);
  return others
    .toSorted((a, b) => distance(viewer.at, a.at) - distance(viewer.at, b.at))
    .map((unit) => {
      const sight = sightBetween(board, stanceOf(board, viewer), stanceOf(board, unit));
      const woods = sightModifier({ ...sight, cover: false });
      const seen = sight.blockedBy
        ? `hidden by ${sight.blockedBy}`
        : joined(
            ', ',
            'in sight',
            woods > 0 && `through woods ${signed(woods)}`,
            sight.cover ? 'in cover' : 'no cover',
          );
      const way = `${plural(distance(viewer.at, unit.at), 'hex', 'hexes')} ${FACING_NAMES[directionTo(viewer.at, unit.at)]}`;
      const relative = BEARINGS[Math.round(bearing(viewer.at, unit.at, viewer.facing) / 60) % 6];
      const shows =
        unit.side !== viewer.side &&
        (unit.kind === 'mech' || unit.kind === 'vehicle') &&
        `shows its ${sideStruck(unit, viewer.at)}`;
      const where = joined(', ', hexName(unit.at), groundWords(terrainAt(board, unit.at)));
      return `${boldName(unit)} (${unit.side === viewer.side ? 'friend' : 'foe'}): ${joined('; ', `${way}, ${relative}`, where, seen, shows)}.`;
    });
}
