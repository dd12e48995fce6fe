import { motiveOf, standingLevel } from '../movement/ground.js';
import { oncePer } from '../remembered.js';
import type { Unit } from '../units/unit.js';
import { allHexes, type Board, depthOf, roofOf, terrainAt, WOODS_HEIGHT } from './board.js';
import { columnOf, distance, type Hex, hexAt, type LineHex, lineBetween, rowOf } from './hex.js';

/** All that sight needs to know of a unit. */
export interface Stance {
  at: Hex;
  feet: number;
  top: number;
  /** A standing mech, which alone can be in cover. */
  tall: boolean;
}

export function stanceOf(board: Board, unit: Unit, at: Hex = unit.at): Stance {
  const feet = standingLevel(motiveOf(unit), terrainAt(board, at)) + unit.elevation;
  const tall = unit.kind === 'mech' && !unit.prone;
  return { at, feet, top: feet + (tall ? 2 : 1), tall };
}

/** A standing mech that is not there yet. */
export function mechStance(board: Board, at: Hex): Stance {
  const feet = standingLevel('mech', terrainAt(board, at));
  return { at, feet, top: feet + 2, tall: true };
}

export function buildingStance(board: Board, at: Hex): Stance {
  const terrain = terrainAt(board, at);
  return { at, feet: terrain.level, top: roofOf(terrain), tall: false };
}

export interface Sight {
  blockedBy: 'a hill' | 'a building' | 'woods' | 'water' | null;
  /** Intervening hexes, without the two units' own. */
  lightWoods: number;
  heavyWoods: number;
  /** The target has cover. */
  cover: boolean;
  /** The attacker has, which blocks its own leg weapons. */
  legsBlocked: boolean;
}

export const sightModifier = (sight: Sight) => sight.lightWoods + 2 * sight.heavyWoods + Number(sight.cover);

interface Offset extends Pick<LineHex, 'edge'> {
  offset: number;
  besideAttacker: boolean;
  besideTarget: boolean;
}

const LONGEST_CACHED_LINE = 30;
const lines = new Map<number, Offset[]>();

/** A line's shape depends only on the offset between its ends, and on whether it starts in an even column. */
function offsetsBetween(from: Hex, to: Hex): Offset[] {
  const key = ((columnOf(to) - columnOf(from)) * 256 + rowOf(to) - rowOf(from)) * 2 + (columnOf(from) & 1);
  const cached = lines.get(key);
  if (cached) return cached;
  const line = lineBetween(from, to).map(({ hex, edge }) => ({
    offset: hex - from,
    edge,
    besideAttacker: distance(from, hex) === 1,
    besideTarget: distance(to, hex) === 1,
  }));
  if (distance(from, to) <= LONGEST_CACHED_LINE) lines.set(key, line);
  return line;
}

export const isUnderWater = (board: Board, { at, top }: Stance) => top <= terrainAt(board, at).level;
const isWading = (board: Board, { at, tall }: Stance) => tall && depthOf(terrainAt(board, at)) === 1;

/** By hex: the top of its hill, building or trees. Most of a line passes over hexes too low to need a closer look. */
const skylineOf = oncePer((board: Board) => {
  const skyline = new Int16Array(hexAt(board.width + 1, 0));
  for (const hex of allHexes(board)) {
    const terrain = terrainAt(board, hex);
    skyline[hex] = Math.max(roofOf(terrain), terrain.level + (terrain.woods ? WOODS_HEIGHT : 0));
  }
  return skyline;
});

function sightAlong(board: Board, attacker: Stance, target: Stance, line: Offset[], skip: LineHex['edge']): Sight {
  const sight: Sight = {
    blockedBy: isUnderWater(board, attacker) || isUnderWater(board, target) ? 'water' : null,
    lightWoods: 0,
    heavyWoods: 0,
    cover: isWading(board, target),
    legsBlocked: isWading(board, attacker),
  };
  const higher = Math.max(attacker.top, target.top);
  const lowest = Math.min(attacker.feet, target.feet);
  const skyline = skylineOf(board);
  for (const { offset, edge, besideAttacker, besideTarget } of line) {
    if (sight.blockedBy) break;
    if (edge === skip && edge !== null) continue;
    if ((skyline[attacker.at + offset] ?? 0) <= lowest) continue;
    const terrain = terrainAt(board, attacker.at + offset);
    const roof = roofOf(terrain);
    const intervenesAt = Math.min(besideAttacker ? attacker.top : higher, besideTarget ? target.top : higher);
    if (roof >= intervenesAt) sight.blockedBy = terrain.building ? 'a building' : 'a hill';
    if (terrain.woods && terrain.level + WOODS_HEIGHT >= intervenesAt) {
      if (terrain.woods === 1) sight.lightWoods++;
      else sight.heavyWoods++;
      if (sight.lightWoods + 2 * sight.heavyWoods >= 3) sight.blockedBy ??= 'woods';
    }
    if (besideTarget && target.tall && roof === target.feet + 1 && attacker.top <= target.top) sight.cover = true;
    if (besideAttacker && attacker.tall && roof === attacker.feet + 1 && target.top <= attacker.top) {
      sight.legsBlocked = true;
    }
  }
  return sight;
}

const worthToTarget = (sight: Sight) => (sight.blockedBy ? 100 : 2 * sightModifier(sight) + Number(sight.cover));

export function sightBetween(board: Board, attacker: Stance, target: Stance): Sight {
  const line = offsetsBetween(attacker.at, target.at);
  const left = sightAlong(board, attacker, target, line, 'right');
  if (left.blockedBy || !line[0]?.edge) return left;
  // Along hex edges, the target takes the whole side that suits it better.
  const right = sightAlong(board, attacker, target, line, 'left');
  return worthToTarget(right) > worthToTarget(left) ? right : left;
}
