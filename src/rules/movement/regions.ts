// Which hexes a unit could get out of, given as many rounds as it likes and nobody in its way.
import { allHexes, type Board, depthOf, indexOf, onBoard, terrainAt } from '../board/board.js';
import { columnOf, distance, FACINGS, type Hex, hexAt, neighbour, rowOf, turned } from '../board/hex.js';
import { oncePer } from '../remembered.js';
import type { Machine } from '../units/machine.js';
import { newUnit } from '../units/unit.js';
import { barredBy, entryCost, type Motive, motiveOf, standingLevel } from './ground.js';
import { jumpClears } from './jumping.js';
import { speedOf } from './speed.js';

/** A river may cut a map in two. Each bank is then a main part, unless it is less than this share of the larger. */
const MAIN_SHARE = 1 / 2;
/** Longer jumps free hardly any more hexes, and the search grows with the square of this. */
const LONGEST_JUMP = 8;

const stepsFrom = (board: Board, motive: Motive, hex: Hex) =>
  FACINGS.filter((direction) => typeof entryCost(board, motive, hex, direction) === 'number');

/** The hexes of the largest stretches of ground that it can cross both ways. */
function mainParts(board: Board, motive: Motive): Hex[] {
  const seen = new Set<Hex>();
  const regions = allHexes(board).flatMap((first) => {
    if (seen.has(first)) return [];
    const region = [first];
    seen.add(first);
    for (const hex of region)
      for (const direction of stepsFrom(board, motive, hex)) {
        const next = neighbour(hex, direction);
        if (seen.has(next) || typeof entryCost(board, motive, next, turned(direction, 3)) !== 'number') continue;
        seen.add(next);
        region.push(next);
      }
    return [region];
  });
  const largest = Math.max(...regions.map(({ length }) => length));
  return regions.filter(({ length }) => length >= largest * MAIN_SHARE).flat();
}

function landingsFrom(board: Board, motive: Motive, jump: number, from: Hex, isWanted: (hex: Hex) => boolean): Hex[] {
  const here = terrainAt(board, from);
  if (jump === 0 || (motive === 'mech' && depthOf(here) > 0)) return [];
  const ceiling = standingLevel(motive, here) + jump;
  const landings: Hex[] = [];
  for (let column = Math.max(1, columnOf(from) - jump); column <= columnOf(from) + jump; column++)
    for (let row = Math.max(1, rowOf(from) - jump); row <= Math.min(board.height, rowOf(from) + jump); row++) {
      const to = hexAt(column, row);
      if (!onBoard(board, to) || distance(from, to) > jump || !isWanted(to)) continue;
      if (!barredBy(motive, terrainAt(board, to)) && jumpClears(board, from, to, ceiling)) landings.push(to);
    }
  return landings;
}

const [UNKNOWN, FREE, TRAPPED] = [0, 1, 2];

function trapsOn(board: Board, motive: Motive, jump: number): (hex: Hex) => boolean {
  const states = new Uint8Array(board.hexes.length);
  const stateOf = (hex: Hex) => states[indexOf(board, hex)];
  for (const hex of mainParts(board, motive)) states[indexOf(board, hex)] = FREE;

  function explore(start: Hex): void {
    const reached = new Set([start]);
    const isWanted = (hex: Hex) => !reached.has(hex) && stateOf(hex) !== TRAPPED;
    for (const hex of reached) {
      const steps = stepsFrom(board, motive, hex).map((direction) => neighbour(hex, direction));
      for (const next of [...steps.filter(isWanted), ...landingsFrom(board, motive, jump, hex, isWanted)]) {
        if (stateOf(next) === FREE) {
          states[indexOf(board, start)] = FREE;
          return;
        }
        reached.add(next);
      }
    }
    for (const hex of reached) states[indexOf(board, hex)] = TRAPPED;
  }

  return (hex) => {
    if (stateOf(hex) === UNKNOWN) explore(hex);
    return stateOf(hex) === TRAPPED;
  };
}

const trapsByGait = oncePer((_: Board) => new Map<string, (hex: Hex) => boolean>());

/** The test of whether this machine, put in a hex, could never reach the main part of the map. */
export function trapsFor(board: Board, machine: Machine): (hex: Hex) => boolean {
  const motive = motiveOf(machine);
  const { walk, jump } = speedOf(newUnit(machine, { id: 'A1', side: 'players', at: hexAt(1, 1), facing: 0 }));
  // No ground holds a VTOL, and what cannot move is as well off in one hex as in another.
  if (motive === 'vtol' || walk + jump === 0) return () => false;
  const reach = Math.min(jump, LONGEST_JUMP);
  const [known, gait] = [trapsByGait(board), `${motive} ${reach}`];
  const traps = known.get(gait) ?? trapsOn(board, motive, reach);
  known.set(gait, traps);
  return traps;
}
