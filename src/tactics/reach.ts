import { followsRoad, indexOf, roofOf, terrainAt } from '../rules/board.js';
import type { Field } from '../rules/field.js';
import { barredBy, lowestAltitude, motiveOf, wades } from '../rules/ground.js';
import { columnOf, distance, FACINGS, type Facing, type Hex, hexAt, neighbour, rowOf, turned } from '../rules/hex.js';
import { jumpCeiling, jumpClears, jumpHeat, jumpMp } from '../rules/jumping.js';
import { chanceOf, total } from '../rules/modifiers.js';
import { canStand, footingCheck, MOVEMENT_HEAT } from '../rules/movement.js';
import type { Move, Step } from '../rules/orders.js';
import { pilotingModifiers } from '../rules/piloting.js';
import { turnsBetween } from '../rules/routes.js';
import { stanceOf } from '../rules/sight.js';
import { speedOf } from '../rules/speed.js';
import { hexesModifier } from '../rules/toHit.js';
import { isActive, isImmobile, type MoveMode, type Unit } from '../rules/unit.js';
import { BARRED, goingOn } from './going.js';

/** One way to end a move. */
export interface Option {
  at: Hex;
  facing: Facing;
  elevation: number;
  prone: boolean;
  mode: MoveMode;
  hexes: number;
  heat: number;
  mp: number;
  /** The chance of passing every piloting roll on the way. */
  footing: number;
  gait: Gait;
  /** The option that this one goes on from, and how. */
  from: Option | null;
  steps: readonly Step[];
}

const FREE = 0;
const WALK_ONLY = 1;
const BACKING = 2;
type Gait = typeof FREE | typeof WALK_ONLY | typeof BACKING;

const STEPS = { F: ['F'], B: ['B'], L: ['L'], R: ['R'] } as const;
const repeated = (step: Step, times: number) => Array<Step>(times).fill(step);

export function moveOf(option: Option): Move {
  if (option.mode === 'jump') return { kind: 'jump', to: option.at, facing: option.facing };
  const steps: Step[] = [];
  for (let leg: Option | null = option; leg; leg = leg.from) steps.unshift(...leg.steps);
  return { kind: 'ground', steps };
}

export const stayingPut = ({ at, facing, elevation, prone }: Unit): Option => ({
  at,
  facing,
  elevation,
  prone,
  mode: 'still',
  hexes: 0,
  heat: 0,
  mp: 0,
  footing: 1,
  gait: FREE,
  from: null,
  steps: [],
});

/** Whether 1 MP is left over, to leave the map with. */
export function canExitAfter(unit: Unit, { mode, mp, gait, prone }: Option): boolean {
  const { walk, run } = speedOf(unit);
  return mode !== 'jump' && !prone && mp < (gait === FREE ? run : walk);
}

export const standingChance = (unit: Unit) => (canStand(unit) ? chanceOf(total(pilotingModifiers(unit))) : 0);

/** A search's best marks for each state. Shared, since clearing a few costs less than making them all. */
const marks = { values: new Float32Array(0), touched: [] as number[] };
const MARKS_A_FACING = 6;

function improves(slot: number, merit: number): boolean {
  const best = marks.values[slot] ?? 0;
  if (merit <= best + 1e-3) return false;
  if (best === 0) marks.touched.push(slot);
  marks.values[slot] = merit;
  return true;
}

function clearMarks(size: number): void {
  for (const slot of marks.touched) marks.values[slot] = 0;
  marks.touched.length = 0;
  if (marks.values.length < size) marks.values = new Float32Array(size);
}

/** Searches by MP spent. A dearer way to the same place is kept only if it is safer, or makes the unit harder to hit. */
function groundOptions(field: Field, unit: Unit, others: Map<Hex, Unit>, staysInHex: boolean): Option[] {
  const { board } = field;
  const { walk, run } = speedOf(unit);
  const motive = motiveOf(unit);
  const going = goingOn(board, motive);
  const isMech = unit.kind === 'mech';
  const piloting = pilotingModifiers(unit);
  const skill = total(piloting);
  const turnCost = unit.kind === 'infantry' ? 0 : 1;
  const standHeat = (option: Option) => Number(unit.prone && !option.prone);
  const byCost: Option[][] = Array.from({ length: run + 1 }, () => []);
  const options: Option[] = [];
  const slotOf = (at: Hex, facing: Facing) => (indexOf(board, at) * 6 + facing) * MARKS_A_FACING;
  clearMarks(board.hexes.length * 6 * MARKS_A_FACING);

  const add = (option: Option) => {
    if (option.mp > 0) option.mode = option.mp <= walk ? 'walk' : 'run';
    if (isMech && option.mode !== 'jump') option.heat = MOVEMENT_HEAT[option.mode] + standHeat(option);
    (byCost[option.mp] ?? byCost[run])?.push(option);
  };

  const turn = (from: Option, step: 'L' | 'R') => {
    const mp = from.mp + turnCost;
    if (mp > (from.gait === FREE ? run : walk)) return;
    const facing = turned(from.facing, step === 'R' ? 1 : -1);
    const { at, elevation, prone, hexes, footing, gait } = from;
    if (
      prone ? from.steps[0] === (step === 'R' ? 'L' : 'R') || mp > 3 : !worthFollowing(at, facing, gait, hexes, footing)
    )
      return;
    add({ at, facing, elevation, prone, mode: 'still', hexes, heat: 0, mp, footing, gait, from, steps: STEPS[step] });
  };

  const worthFollowing = (at: Hex, facing: Facing, gait: Gait, hexes: number, footing: number) =>
    (marks.values[slotOf(at, facing) + gait] ?? 0) + 1e-3 < 1 + hexes + 40 * footing;

  const enter = (from: Option, backwards: boolean) => {
    const direction = backwards ? turned(from.facing, 3) : from.facing;
    const cost = going.cost(from.at, direction, backwards);
    if (cost === BARRED) return;
    const at = neighbour(from.at, direction);
    const terrain = terrainAt(board, at);
    const altitude = motive === 'vtol' ? terrainAt(board, from.at).level + from.elevation : 0;
    const climb = motive === 'vtol' ? Math.max(0, lowestAltitude(terrain) - altitude) : 0;
    const gait = backwards ? BACKING : from.gait !== FREE || wades(motive, terrain) ? WALK_ONLY : FREE;
    const mp = from.mp + cost + climb;
    const isMinimum = from.mp === 0 && !backwards && climb === 0 && walk > 0;
    if (mp > (gait === FREE ? run : walk) && !isMinimum) return;
    const other = others.get(at);
    if (other && (other.side !== unit.side || other.kind === 'turret')) {
      if (motive !== 'vtol' || altitude + climb <= stanceOf(board, other).top) return;
    }
    const check = isMech && footingCheck(board, at);
    const passes = check && !followsRoad(board, from.at, direction) ? chanceOf(skill + check.value) : 1;
    const footing = from.footing * passes;
    const hexes = backwards === (from.gait === BACKING) ? from.hexes + 1 : 1;
    const { facing } = from;
    if (footing === 0 || !worthFollowing(at, facing, gait, hexes, footing)) return;
    const elevation = motive === 'vtol' ? altitude + climb - terrain.level : 0;
    const step = backwards ? STEPS.B : STEPS.F;
    const steps = climb > 0 ? [...repeated('up', climb), ...step] : step;
    add({ at, facing, elevation, prone: false, mode: 'still', hexes, heat: 0, mp, footing, gait, from, steps });
  };

  const offer = (option: Option) => {
    if (others.has(option.at)) return;
    const merit = 1 + hexesModifier(option.hexes) + 10 * option.footing;
    const slot = slotOf(option.at, option.facing) + 3 + (option.mode === 'run' ? 1 : 0);
    // Staying put has no rival, and must not hide a walk that comes back to the same place.
    if (!option.prone && option.mp > 0 && !improves(slot, merit)) return;
    const strained = piloting.length > 1 && option.mode === 'run' && option.hexes > 0;
    options.push(strained ? { ...option, footing: option.footing * chanceOf(skill) } : option);
    if (motive !== 'vtol') return;
    const terrain = terrainAt(board, option.at);
    const spare = (option.mode === 'run' ? run : walk) - option.mp;
    const drop = Math.min(spare, terrain.level + option.elevation - lowestAltitude(terrain));
    for (const rise of [-drop, Math.min(spare, 3 - option.elevation)].filter((by, index) =>
      index ? by > 0 : by < 0,
    )) {
      const steps = repeated(rise > 0 ? 'up' : 'down', Math.abs(rise));
      const mode = option.mode === 'run' ? 'run' : 'walk';
      options.push({
        ...option,
        mode,
        elevation: option.elevation + rise,
        mp: option.mp + steps.length,
        from: option,
        steps,
      });
    }
  };

  const start = stayingPut(unit);
  add(start);
  const footing = unit.prone && walk > 0 ? standingChance(unit) : 0;
  for (const facing of footing > 0 ? FACINGS : []) {
    add({ ...start, facing, prone: false, mp: 2, footing, steps: ['stand', ...turnsBetween(unit.facing, facing)] });
  }
  for (const queue of byCost) {
    // Free turns, and a step that costs more than the unit has, join the queue as it is being read.
    for (const option of queue) {
      const { at, facing, gait, hexes, prone } = option;
      if (!prone && !improves(slotOf(at, facing) + gait, 1 + hexes + 40 * option.footing)) continue;
      offer(option);
      if (!prone && !staysInHex) {
        enter(option, false);
        if (turnCost > 0 && option.mp < walk) enter(option, true);
      }
      turn(option, 'L');
      turn(option, 'R');
    }
  }
  return options;
}

function jumpOptions(field: Field, unit: Unit, others: Map<Hex, Unit>): Option[] {
  const { board } = field;
  const limit = jumpMp(board, unit);
  const options: Option[] = [];
  if (limit === 0) return options;
  const isMech = unit.kind === 'mech';
  const ceiling = jumpCeiling(board, unit);
  const piloting = pilotingModifiers(unit);
  const landing = piloting.length > 1 ? chanceOf(total(piloting)) : 1;
  const [column, row] = [columnOf(unit.at), rowOf(unit.at)];
  const within: Hex[] = [];
  for (let x = Math.max(1, column - limit); x <= Math.min(board.width, column + limit); x++) {
    for (let y = Math.max(1, row - limit); y <= Math.min(board.height, row + limit); y++) {
      if (distance(unit.at, hexAt(x, y)) <= limit) within.push(hexAt(x, y));
    }
  }
  const clearsAll = within.every((at) => roofOf(terrainAt(board, at)) <= ceiling);
  for (const at of within) {
    if (others.has(at) || barredBy(motiveOf(unit), terrainAt(board, at))) continue;
    if (!clearsAll && !jumpClears(board, unit.at, at, ceiling)) continue;
    const hexes = distance(unit.at, at);
    const check = isMech && footingCheck(board, at);
    const footing = landing * (check ? chanceOf(total(piloting) + check.value) : 1);
    const [heat, mp] = [isMech ? jumpHeat(hexes) : 0, Math.max(1, hexes)];
    for (const facing of FACINGS) {
      options.push({
        at,
        facing,
        elevation: 0,
        prone: false,
        mode: 'jump',
        hexes,
        heat,
        mp,
        footing,
        gait: FREE,
        from: null,
        steps: [],
      });
    }
  }
  return options;
}

/** Every free hex and facing that a unit can end its move in, staying put first. */
export function optionsFor(field: Field, unit: Unit, { staysInHex = false, jumps = true } = {}): Option[] {
  if (isImmobile(unit)) return [stayingPut(unit)];
  const others = new Map<Hex, Unit>();
  for (const other of field.units) {
    // A unit has first claim on its own hex, even if a friend means to end there.
    if (isActive(other) && other.at !== unit.at && other.id !== unit.id) others.set(other.at, other);
  }
  const ground = groundOptions(field, unit, others, staysInHex);
  return jumps && !staysInHex ? ground.concat(jumpOptions(field, unit, others)) : ground;
}
