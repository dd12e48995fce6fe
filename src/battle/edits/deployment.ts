// A player's own choice of starting hex.
import { allHexes } from '../../rules/board/board.js';
import { type Facing, type Hex, hexName } from '../../rules/board/hex.js';
import { edgesOf, isInZone, ZONE_DEPTH, type Zone } from '../../rules/board/zones.js';
import { trapsFor } from '../../rules/movement/regions.js';
import { type Result, refuse } from '../../rules/result.js';
import { designName } from '../../rules/units/design.js';
import type { Side, Unit } from '../../rules/units/unit.js';
import { dueRound } from '../state/reinforcements.js';
import { type Battle, zoneOf } from '../state/state.js';
import { offMapFault } from './objectiveEdits.js';
import { placementFault } from './placement.js';
import { editUnit } from './unitEdits.js';

export const zoneHexes = (battle: Battle, side: Side): Hex[] =>
  allHexes(battle.board).filter((hex) => isInZone(battle.board, zoneOf(battle, side), hex));

const OPEN_ZONES: Partial<Record<Zone, string>> = {
  centre: 'the middle third of the map',
  'any edge': `the ${ZONE_DEPTH} hexes nearest any edge`,
  anywhere: 'the whole map',
};

export function zoneWords({ board, ...battle }: Battle, side: Side): string {
  const zone = zoneOf(battle, side);
  const [edge, flank] = edgesOf(zone);
  if (!edge) return OPEN_ZONES[zone] ?? zone;
  if (flank) return `the ${zone} corner, ${ZONE_DEPTH} hexes deep and halfway along each edge`;
  const [lines, count] = edge === 'north' || edge === 'south' ? ['rows', board.height] : ['columns', board.width];
  const first = edge === 'north' || edge === 'west' ? 1 : Math.max(1, count - ZONE_DEPTH + 1);
  return `${lines} ${first} to ${Math.min(count, first + ZONE_DEPTH - 1)}, by the ${edge} edge`;
}

/** The test of why a unit's player cannot start it in a hex. It may always stay where it is. */
export function deploymentFaults(battle: Battle, unit: Unit): (at: Hex) => string | null {
  const { board, objectives } = battle;
  const [zone, isTrap] = [zoneOf(battle, unit.side), trapsFor(board, unit)];
  const outside = `is outside your side's zone, which is ${zoneWords(battle, unit.side)}.`;
  // Whoever is in a reinforcement's entry hex now may be gone by then.
  const field = dueRound(battle, unit.id) ? { ...battle, units: [] } : battle;
  return (at) => {
    if (at === unit.at) return null;
    if (!isInZone(board, zone, at)) return offMapFault(board, at) ?? `${hexName(at)} ${outside}`;
    const fault = placementFault(field, unit, at, unit.id);
    if (fault) return fault;
    if (objectives.some((each) => 'at' in each && each.at === at && each.side === unit.side))
      return `${hexName(at)} is your side's objective, so nobody starts there.`;
    return isTrap(at)
      ? `A ${designName(unit.design)} could not leave ${hexName(at)} for the main part of the map.`
      : null;
  };
}

export function deployUnit(battle: Battle, unit: Unit, at: Hex, facing: Facing | undefined): Result<Battle> {
  const fault = deploymentFaults(battle, unit)(at);
  return fault ? refuse(fault) : editUnit(battle, unit.id, { at, facing });
}
