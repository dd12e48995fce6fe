import { type Board, depthOf, distanceToEdge, EDGES, followsRoad, onBoard, terrainAt } from '../board/board.js';
import { directionTo, distance, type Facing, type Hex, neighbour, turned } from '../board/hex.js';
import { stanceOf } from '../board/sight.js';
import { type Field, findUnit, unitAt } from '../field.js';
import { movementHeat } from '../heat/heat.js';
import { type Modifier, modifier } from '../modifiers.js';
import type { Move, Step } from '../orders.js';
import type { Reason } from '../reasons.js';
import { ok, type Result, refuse } from '../result.js';
import { traitsOf } from '../units/kinds.js';
import { isOnAllFours, legsToSpare, type Machine } from '../units/machine.js';
import { destroyed } from '../units/mounts.js';
import { isActive, isAirborne, isImmobile, type MoveMode, type Unit, type UnitId } from '../units/unit.js';
import { boostedRun, boostersFor } from './boosters.js';
import {
  barredBy,
  entryCost,
  lowestAltitude,
  type Motive,
  motiveOf,
  type Obstacle,
  standingLevel,
  wades,
} from './ground.js';
import { jumpCeiling, jumpClears, jumpMp } from './jumping.js';
import { speedOf } from './speed.js';

/** A unit's situation after a step. */
export interface Waypoint {
  at: Hex;
  facing: Facing;
  elevation: number;
  prone: boolean;
  mp: number;
  /** Hexes moved since the last change between forward and backward. */
  hexes: number;
  backwards: boolean;
  /** It has backed up or entered water. */
  walkOnly: 'backs up' | 'enters water' | null;
  stands: number;
  /** Having just stood up, it may pick any facing. */
  freeTurns: boolean;
  /** The piloting roll that the step calls for. */
  check: Modifier | null;
}

/** A legal move, worked out. A charge or death from above ends where the attacker waits to land it. */
export interface Trace {
  mode: MoveMode;
  heat: number;
  start: Waypoint;
  /** One for each step. */
  waypoints: Waypoint[];
  end: Waypoint;
  exits: boolean;
  /** The MASC or supercharger that it needs. */
  boosters: number[];
}

export type StepFault =
  | { code: 'obstacle'; obstacle: Obstacle; hex: Hex; levels: number }
  | { code: 'occupied'; hex: Hex; by: UnitId }
  | { code: 'too-low'; hex: Hex; climb: number }
  | { code: 'too-far'; mp: number; limit: number; walkOnly: Waypoint['walkOnly'] }
  | {
      code:
        | 'prone'
        | 'standing'
        | 'cannot-stand'
        | 'no-gyro'
        | 'no-sidestep'
        | 'not-a-mech'
        | 'not-a-vtol'
        | 'not-at-edge'
        | 'gone';
    };

export type MoveFault =
  /** `index` counts steps from 0; those before it are legal. */
  | { code: 'step'; index: number; steps: Step[]; fault: StepFault }
  | { code: 'landing'; fault: StepFault }
  | { code: 'jump-too-far'; hexes: number; limit: number }
  | { code: 'jump-too-high'; ceiling: number }
  | { code: 'no-route'; to: Hex }
  | { code: 'bad-target'; why: Reason }
  | { code: 'immobile' | 'cannot-jump' };

export const startOf = ({ at, facing, elevation, prone }: Unit): Waypoint => ({
  at,
  facing,
  elevation,
  prone,
  mp: 0,
  hexes: 0,
  backwards: false,
  walkOnly: null,
  stands: 0,
  freeTurns: false,
  check: null,
});

/** It stays down, and can only turn one face a round. */
export const hasLostGyro = (unit: Machine) => destroyed(unit, 'gyro') > 0;

export const canStand = (unit: Machine) => unit.kind === 'mech' && legsToSpare(unit) >= 0 && !hasLostGyro(unit);

/** The piloting roll for a mech that comes into this hex, other than by road. */
export function footingCheck(board: Board, hex: Hex): Modifier | null {
  const terrain = terrainAt(board, hex);
  const depth = depthOf(terrain);
  if (depth > 0) return modifier(`entering-water:${depth}`, Math.min(depth, 3) - 2);
  return terrain.rubble ? { reason: 'entering-rubble', value: 0 } : null;
}

function inTheWay(field: Field, unit: Unit, hex: Hex, altitude: number | null): Unit | undefined {
  const other = unitAt(field, hex);
  if (!other || other.id === unit.id || (other.side === unit.side && other.kind !== 'turret')) return undefined;
  return altitude !== null && altitude > stanceOf(field.board, other).top ? undefined : other;
}

/** The steps that enter a hex, by its direction in faces from straight ahead. */
export const HEADINGS = { F: 0, 'side right': 1, 'back right': 2, B: 3, 'back left': 4, 'side left': 5 } as const;
export const entersHex = (step: Step): step is keyof typeof HEADINGS => step in HEADINGS;

function enterHex(field: Field, unit: Unit, from: Waypoint, heading: number): Waypoint | StepFault {
  if (from.prone) return { code: 'prone' };
  const backwards = heading >= 2 && heading <= 4;
  const sideways = heading % 3 !== 0;
  if (sideways && !isOnAllFours(unit)) return { code: 'no-sidestep' };
  const { board } = field;
  const motive: Motive = motiveOf(unit);
  const direction = heading === 0 ? from.facing : turned(from.facing, heading);
  const hex = neighbour(from.at, direction);
  const [here, there] = [terrainAt(board, from.at), terrainAt(board, hex)];
  const altitude = motive === 'vtol' ? here.level + from.elevation : null;
  const cost = altitude !== null && onBoard(board, hex) ? 1 : entryCost(board, motive, from.at, direction, backwards);
  if (typeof cost === 'string') {
    return {
      code: 'obstacle',
      obstacle: cost,
      hex,
      levels: standingLevel(motive, there) - standingLevel(motive, here),
    };
  }
  if (altitude !== null && altitude < lowestAltitude(there)) {
    return { code: 'too-low', hex, climb: lowestAltitude(there) - altitude };
  }
  const other = inTheWay(field, unit, hex, altitude);
  if (other) return { code: 'occupied', hex, by: other.id };
  return {
    at: hex,
    facing: from.facing,
    elevation: altitude === null ? 0 : altitude - there.level,
    prone: false,
    mp: from.mp + cost + Number(sideways),
    hexes: backwards === from.backwards ? from.hexes + 1 : 1,
    backwards,
    walkOnly: from.walkOnly ?? (backwards ? 'backs up' : wades(motive, there) ? 'enters water' : null),
    stands: from.stands,
    freeTurns: false,
    check: motive === 'mech' && !followsRoad(board, from.at, direction) ? footingCheck(board, hex) : null,
  };
}

/** One step, whatever MP it takes. */
export function takeStep(field: Field, unit: Unit, from: Waypoint, step: Step): Waypoint | StepFault {
  if (entersHex(step)) return enterHex(field, unit, from, HEADINGS[step]);
  const { at, facing, elevation, prone, mp, hexes, backwards, walkOnly, stands } = from;
  // Spelt out, since a spread here takes most of a route search's time.
  const next = {
    at,
    facing,
    elevation,
    prone,
    mp: mp + 1,
    hexes,
    backwards,
    walkOnly,
    stands,
    freeTurns: false,
    check: null,
  };
  switch (step) {
    case 'L':
    case 'R':
      if (prone && mp > 0 && hasLostGyro(unit)) return { code: 'no-gyro' };
      if (from.freeTurns || traitsOf(unit).nimble) next.mp = mp;
      next.freeTurns = from.freeTurns;
      next.facing = turned(facing, step === 'R' ? 1 : -1);
      return next;
    case 'stand': {
      if (!from.prone) return { code: 'standing' };
      if (!canStand(unit)) return { code: 'cannot-stand' };
      const check = isOnAllFours(unit) ? null : modifier('standing-up', 0);
      return { ...next, mp: from.mp + 2, prone: false, stands: from.stands + 1, freeTurns: true, check };
    }
    case 'drop':
      if (unit.kind !== 'mech') return { code: 'not-a-mech' };
      return from.prone ? { code: 'prone' } : { ...next, prone: true };
    case 'up':
    case 'down': {
      if (motiveOf(unit) !== 'vtol') return { code: 'not-a-vtol' };
      const terrain = terrainAt(field.board, from.at);
      const height = elevation + (step === 'up' ? 1 : -1);
      const tooLow = step === 'down' && terrain.level + height < lowestAltitude(terrain);
      return tooLow ? { code: 'too-low', hex: from.at, climb: 1 } : { ...next, elevation: height };
    }
    case 'exit':
      if (from.prone) return { code: 'prone' };
      return EDGES.some((edge) => distanceToEdge(field.board, from.at, edge) === 0) ? next : { code: 'not-at-edge' };
  }
}

/** With any MP at all, a unit may take one step forward, or try once to stand, whatever that costs. */
export const isMinimumMove = (before: Waypoint, after: Waypoint, step: Step, walk: number) =>
  walk > 0 && ((before.mp === 0 && (step === 'F' || step === 'stand')) || after.mp === before.mp);

export function modeFor(unit: Unit, mp: number): Exclude<MoveMode, 'jump'> {
  return mp === 0 ? 'still' : mp <= speedOf(unit).walk ? 'walk' : 'run';
}

function traceSteps(field: Field, unit: Unit, steps: Step[]): Result<Trace, MoveFault> {
  const [{ walk }, run] = [speedOf(unit), boostedRun(unit)];
  const start = startOf(unit);
  const waypoints: Waypoint[] = [];
  let end = start;
  for (const [index, step] of steps.entries()) {
    const next = steps[index - 1] === 'exit' ? ({ code: 'gone' } as const) : takeStep(field, unit, end, step);
    if ('code' in next) return refuse({ code: 'step', index, steps, fault: next });
    const limit = next.walkOnly ? walk : run;
    if (next.mp > limit && !isMinimumMove(end, next, step, walk)) {
      const { walkOnly } = next;
      return refuse({ code: 'step', index, steps, fault: { code: 'too-far', mp: next.mp, limit, walkOnly } });
    }
    waypoints.push(next);
    end = next;
  }
  const exits = steps.at(-1) === 'exit';
  // A wreck that is owed a parting shot may have a foe standing on it.
  const below = exits || steps.length === 0 ? undefined : inTheWay(field, unit, end.at, null);
  if (below) return refuse({ code: 'landing', fault: { code: 'occupied', hex: end.at, by: below.id } });
  const mode = modeFor(unit, end.mp);
  // A minimum move is the unit's by right, whatever it costs.
  const boosters =
    waypoints.filter(({ mp }, index) => mp > (waypoints[index - 1]?.mp ?? 0)).length > 1
      ? boostersFor(unit, end.mp)
      : [];
  return ok({ mode, heat: movementHeat(unit, mode, end.hexes) + end.stands, start, waypoints, end, exits, boosters });
}

function traceJump(field: Field, unit: Unit, to: Hex, facing: Facing): Result<Trace, MoveFault> {
  const { board } = field;
  const limit = jumpMp(board, unit);
  if (limit === 0) return refuse({ code: 'cannot-jump' });
  const obstacle = onBoard(board, to) ? barredBy(motiveOf(unit), terrainAt(board, to)) : 'the edge of the map';
  if (obstacle) return refuse({ code: 'landing', fault: { code: 'obstacle', obstacle, hex: to, levels: 0 } });
  const hexes = distance(unit.at, to);
  if (hexes > limit) return refuse({ code: 'jump-too-far', hexes, limit });
  const ceiling = jumpCeiling(board, unit);
  if (!jumpClears(board, unit.at, to, ceiling)) return refuse({ code: 'jump-too-high', ceiling });
  const other = inTheWay(field, unit, to, null);
  if (other) return refuse({ code: 'landing', fault: { code: 'occupied', hex: to, by: other.id } });
  const start = startOf(unit);
  const isMech = unit.kind === 'mech';
  const end = {
    ...start,
    at: to,
    facing,
    mp: Math.max(1, hexes),
    hexes,
    check: isMech ? footingCheck(board, to) : null,
  };
  return ok({
    mode: 'jump',
    heat: movementHeat(unit, 'jump', hexes),
    start,
    waypoints: [end],
    end,
    exits: false,
    boosters: [],
  });
}

/** Why this unit cannot be charged or jumped on by that one, wherever the two stand. */
export function collisionFault(unit: Unit, target: Unit, kind: 'charge' | 'death from above'): Reason | null {
  if (!isActive(target) || target.side === unit.side) return 'not-a-foe';
  if (isAirborne(target) || target.kind === 'turret') return 'not-on-the-ground';
  if (kind === 'death from above') return traitsOf(unit).brawls ? null : 'cannot-jump-on';
  if (!traitsOf(unit).charges || isAirborne(unit)) return 'cannot-charge';
  if (unit.kind === 'vehicle' && unit.faults.stunned > 0) return 'stunned-charger';
  return target.kind === 'infantry' || target.prone ? 'cannot-be-charged' : null;
}

export const without = (field: Field, gone: Unit): Field => ({
  ...field,
  units: field.units.filter(({ id }) => id !== gone.id),
});

function traceCollision(field: Field, unit: Unit, move: Extract<Move, { target: UnitId }>): Result<Trace, MoveFault> {
  const target = findUnit(field, move.target);
  const why = target && collisionFault(unit, target, move.kind);
  if (!target || why) return refuse({ code: 'bad-target', why: why ?? 'target-gone' });
  const traced =
    move.kind === 'charge'
      ? traceSteps(without(field, target), unit, move.steps)
      : traceJump(without(field, target), unit, target.at, directionTo(unit.at, target.at));
  if (!traced.ok) return traced;
  const { start, waypoints, end } = traced.value;
  if (move.kind === 'death from above') {
    const poised = { ...end, at: unit.at, check: null };
    return ok({ ...traced.value, waypoints: [poised], end: poised });
  }
  const entries = waypoints.filter(({ at }) => at === target.at).length;
  if (
    end.at !== target.at ||
    entries > 1 ||
    move.steps.at(-1) !== 'F' ||
    waypoints.some(({ backwards }) => backwards)
  ) {
    return refuse({ code: 'bad-target', why: 'bad-run-up' });
  }
  const poised = { ...(waypoints.at(-2) ?? start), mp: end.mp };
  return ok({ ...traced.value, waypoints: waypoints.slice(0, -1), end: poised });
}

/** Checks a move and works out where it ends. Friends may yet leave their hexes, so a path may end in one. */
export function traceMove(field: Field, unit: Unit, move: Move): Result<Trace, MoveFault> {
  if (isImmobile(unit) && (move.kind !== 'ground' || move.steps.length > 0)) return refuse({ code: 'immobile' });
  if (move.kind === 'ground') return traceSteps(field, unit, move.steps);
  return move.kind === 'jump' ? traceJump(field, unit, move.to, move.facing) : traceCollision(field, unit, move);
}

/** What a move changes about a unit. */
export const placeAfter = ({ end, mode, heat }: Trace) => ({
  at: end.at,
  facing: end.facing,
  elevation: end.elevation,
  prone: end.prone,
  moved: { mode, hexes: end.hexes, heat },
});

/** The unit as it will stand if the move goes as planned. */
export const afterMove = <U extends Unit>(unit: U, trace: Trace): U => ({ ...unit, ...placeAfter(trace) });

/** The hexes passed through, from the first. */
export const pathOf = ({ start, waypoints }: Pick<Trace, 'start' | 'waypoints'>) =>
  [start, ...waypoints].map(({ at }) => at).filter((hex, index, hexes) => hex !== hexes[index - 1]);
