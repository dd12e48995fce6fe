import { type Board, CLEAR, depthOf, indexOf, onBoard, terrainAt } from '../../rules/board/board.js';
import { distance, FACINGS, type Hex, hexAt, hexName, neighbours } from '../../rules/board/hex.js';
import { strayingFrom, type Zone } from '../../rules/board/zones.js';
import { wouldSink } from '../../rules/damage/vehicleDamage.js';
import { unitAt } from '../../rules/field.js';
import { barredBy, entryCost, lowestAltitude, motiveOf } from '../../rules/movement/ground.js';
import { trapsFor } from '../../rules/movement/regions.js';
import { designName } from '../../rules/units/design.js';
import type { Machine } from '../../rules/units/machine.js';
import { isActive, isVtol, type Side, type UnitId } from '../../rules/units/unit.js';
import { everyUnit } from '../state/reinforcements.js';
import { type Battle, zoneOf } from '../state/state.js';
import { offMapFault } from './objectiveEdits.js';

function terrainFault(board: Board, machine: Machine, at: Hex): string | null {
  const terrain = terrainAt(board, at);
  if (wouldSink(machine, terrain))
    return `A ${designName(machine.design)} that cannot move would sink in ${hexName(at)}.`;
  const byRoad = (terrain.paved || terrain.road !== null) && depthOf(terrain) === 0 && !isVtol(machine);
  const obstacle = barredBy(byRoad ? 'mech' : motiveOf(machine), terrain);
  return obstacle && `${hexName(at)} holds ${obstacle}, where a ${designName(machine.design)} cannot go.`;
}

/** Why this machine cannot be put in that hex. */
export function placementFault(battle: Battle, machine: Machine, at: Hex, ignoring?: UnitId): string | null {
  const { board } = battle;
  if (!onBoard(board, at)) return offMapFault(board, at);
  const holder = unitAt(battle, at);
  if (holder && holder.id !== ignoring) return `${holder.id} is in ${hexName(at)} already.`;
  return terrainFault(board, machine, at);
}

/** The elevation wanted, or for a VTOL enough more to clear the hex. */
export function elevationIn(board: Board, machine: Machine, at: Hex, wanted: number): number {
  const terrain = terrainAt(board, at);
  return isVtol(machine) ? Math.max(wanted, lowestAltitude(terrain) - terrain.level) : 0;
}

const BARRED = Number.POSITIVE_INFINITY;
const surveys = new WeakMap<Board, Map<string, Float32Array>>();

/** How poor each hex's ground is to start from, worked out once for all machines that get about alike. */
function surveyFor(board: Board, machine: Machine): (hex: Hex) => number {
  const motive = motiveOf(machine);
  const key = `${motive} ${wouldSink(machine, { ...CLEAR, water: 1 })}`;
  const known = surveys.get(board) ?? new Map<string, Float32Array>();
  const survey = known.get(key) ?? new Float32Array(board.hexes.length).fill(-1);
  surveys.set(board, known.set(key, survey));
  const assess = (hex: Hex) => {
    if (terrainFault(board, machine, hex)) return BARRED;
    const waysOut = FACINGS.filter((direction) => typeof entryCost(board, motive, hex, direction) === 'number').length;
    return (waysOut < 3 ? 12 : 0) + 12 * depthOf(terrainAt(board, hex));
  };
  return (hex) => {
    const cell = indexOf(board, hex);
    if (survey[cell] === -1) survey[cell] = assess(hex);
    return survey[cell] ?? BARRED;
  };
}

/**
 * The first free hex of the lowest score, among those that the machine could leave and no reinforcement is due in.
 * `astray` is the quick part of the score, and spares most hexes a closer look.
 */
function bestFreeHex(
  battle: Battle,
  machine: Machine,
  astray: (hex: Hex) => number,
  drawbacks: (hex: Hex, ground: number) => number,
): Hex | undefined {
  const { board } = battle;
  const groundAt = surveyFor(board, machine);
  const isTrap = trapsFor(board, machine);
  const held = new Set(
    everyUnit(battle)
      .filter(isActive)
      .map(({ at }) => at),
  );
  let best: Hex | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (let row = 1; row <= board.height; row++)
    for (let column = 1; column <= board.width; column++) {
      const hex = hexAt(column, row);
      const least = astray(hex);
      if (least >= lowest || held.has(hex) || groundAt(hex) === BARRED) continue;
      const score = least + drawbacks(hex, groundAt(hex));
      if (score < lowest && !isTrap(hex)) [best, lowest] = [hex, score];
    }
  return best;
}

export const nearestFree = (battle: Battle, machine: Machine, near: Hex) =>
  bestFreeHex(
    battle,
    machine,
    (hex) => distance(hex, near),
    () => 0,
  );

/** Open ground with room to spare: close to `near`, or else where a force gathers in the zone. */
export function deploymentHex(
  battle: Battle,
  machine: Machine,
  { side, near, zone = zoneOf(battle, side) }: { side: Side; near?: Hex | undefined; zone?: Zone | undefined },
): Hex | undefined {
  const crowded = new Set(
    everyUnit(battle)
      .filter(isActive)
      .flatMap(({ at }) => neighbours(at)),
  );
  const astray =
    near === undefined
      ? strayingFrom(battle.board, zone, battle.homeEdges[side])
      : (hex: Hex) => 5 * distance(hex, near);
  return bestFreeHex(battle, machine, astray, (hex, ground) => ground + (crowded.has(hex) ? 4 : 0));
}
