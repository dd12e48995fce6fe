import type { Facing, Hex } from '../../rules/board/hex.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { canStand } from '../../rules/movement/moves.js';
import { pilotingModifiers } from '../../rules/movement/piloting.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Move, Step } from '../../rules/orders.js';
import { isOnAllFours } from '../../rules/units/machine.js';
import type { MoveMode, Unit } from '../../rules/units/unit.js';

export const FREE = 0;
export const WALK_ONLY = 1;
export const BACKING = 2;
export type Gait = typeof FREE | typeof WALK_ONLY | typeof BACKING;

/** Chances are kept in whole thousandths, which a search can copy without boxing them. */
export const SURE = 1000;
export const NO_STEPS: readonly Step[] = [];

/** One way to end a move. */
export interface Option {
  at: Hex;
  cell: number;
  facing: Facing;
  elevation: number;
  prone: boolean;
  mode: MoveMode;
  /** Those that make it harder to hit, which a change between forward and back counts afresh. */
  hexes: number;
  /** Every hex entered. */
  travelled: number;
  heat: number;
  mp: number;
  /** The chance of passing every piloting roll on the way, out of SURE. */
  footing: number;
  gait: Gait;
  /** The option that this one goes on from, and how. */
  from: Option | null;
  steps: readonly Step[];
}

/** A hex that a move can end in, at one height, with the ways of ending there. */
export interface Stop {
  at: Hex;
  elevation: number;
  prone: boolean;
  options: Option[];
}

export function moveOf(option: Option): Move {
  if (option.mode === 'jump') return { kind: 'jump', to: option.at, facing: option.facing };
  const steps: Step[] = [];
  for (let leg: Option | null = option; leg; leg = leg.from) steps.unshift(...leg.steps);
  return { kind: 'ground', steps };
}

/** Whether 1 MP is left over, to leave the map with. */
export function canExitAfter(unit: Unit, { mode, mp, gait, prone }: Option): boolean {
  const { walk, run } = speedOf(unit);
  return mode !== 'jump' && !prone && mp < (gait === FREE ? run : walk);
}

export const standingChance = (unit: Unit) =>
  !canStand(unit) ? 0 : isOnAllFours(unit) ? 1 : chanceOf(total(pilotingModifiers(unit)));
