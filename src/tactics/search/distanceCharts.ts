import {
  type Board,
  CLEAR,
  depthOf,
  distanceToEdge,
  type Edge,
  indexOf,
  onBoard,
  roofOf,
  type Terrain,
} from '../../rules/board/board.js';
import { distance, FACINGS, type Facing, type Hex } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { minBy } from '../../rules/lists.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { barredBy, motiveOf, standingLevel } from '../../rules/movement/ground.js';
import { pilotingModifiers } from '../../rules/movement/piloting.js';
import { speedOf } from '../../rules/movement/speed.js';
import { oncePer } from '../../rules/remembered.js';
import type { Design } from '../../rules/units/design.js';
import type { Unit } from '../../rules/units/unit.js';
import { BLOCKED, glanceOn } from '../estimate/sightTable.js';
import { memo, serialOf } from '../memo.js';
import { BARRED, type Going, goingOn, NO_CHECK, OFF_BOARD, REVERSE } from './stepCosts.js';

export const NO_ROUTE = 0xffff;
/** Wading is slower than its MP say, as it rules out running. */
const WADING = 1;
/** The MP that a mech would go out of its way to avoid a fall. */
const FALLING = 12;

/** How far each hex is from a goal, in MP, over as many rounds as it takes. It takes no account of units in the way. */
export class Chart {
  private readonly costs: Uint16Array;
  private readonly byCost: number[][] = [];
  private settled = 0;

  /** `outward` measures from the goals instead of to them. */
  constructor(
    private readonly going: Going,
    private readonly jump: number,
    private readonly piloting: number,
    goals: readonly Hex[],
    private readonly outward: boolean,
  ) {
    const { board } = going;
    this.costs = new Uint16Array(board.hexes.length).fill(NO_ROUTE);
    for (const goal of goals) if (onBoard(board, goal)) this.reach(indexOf(board, goal), 0);
  }

  private reach(cell: number, cost: number): void {
    if (cost >= (this.costs[cell] ?? 0)) return;
    this.costs[cell] = cost;
    while (this.byCost.length <= cost) this.byCost.push([]);
    this.byCost[cost]?.push(cell);
  }

  private spreadFrom(cell: number, cost: number): void {
    const { going, outward } = this;
    for (const direction of FACINGS) {
      const next = going.next[cell * 6 + direction] ?? OFF_BOARD;
      if (next === OFF_BOARD || (this.costs[next] ?? 0) <= cost + 1) continue;
      const step = this.stepCost(outward ? cell * 6 + direction : next * 6 + REVERSE[direction]);
      if (step !== BARRED) this.reach(next, cost + step);
      if (this.jump > 1 && going.cost(cell * 6 + direction, false) === BARRED) this.leapFrom(cell, direction, cost);
    }
  }

  /** A jump also crosses what cannot be landed on. */
  private leapFrom(cell: number, direction: Facing, cost: number): void {
    const { going } = this;
    let next = going.next[cell * 6 + direction] ?? OFF_BOARD;
    let highest = Number.NEGATIVE_INFINITY;
    for (let hexes = 2; hexes <= this.jump && barredBy(going.motive, this.terrainOf(next)); hexes++) {
      highest = Math.max(highest, roofOf(this.terrainOf(next)));
      next = going.next[next * 6 + direction] ?? OFF_BOARD;
      if (next === OFF_BOARD) return;
      if (this.outward ? this.hops(cell, next, highest) : this.hops(next, cell, highest))
        this.reach(next, cost + hexes);
    }
  }

  private terrainOf(cell: number): Terrain {
    return this.going.board.hexes[cell] ?? CLEAR;
  }

  private hops(from: number, to: number, over = Number.NEGATIVE_INFINITY): boolean {
    const { motive } = this.going;
    const here = this.terrainOf(from);
    const there = this.terrainOf(to);
    if (depthOf(here) > 0 || depthOf(there) > 0 || barredBy(motive, here) || barredBy(motive, there)) return false;
    return Math.max(over, roofOf(there)) <= standingLevel(motive, here) + this.jump;
  }

  private stepCost(step: number): number {
    const cost = this.going.cost(step, false);
    const to = this.going.next[step] ?? OFF_BOARD;
    if (cost === 1 || to === OFF_BOARD) return cost;
    if (this.jump > 0 && this.hops(Math.floor(step / 6), to)) return 1;
    const check = this.going.check(to);
    if (cost === BARRED || check === NO_CHECK) return cost;
    const chance = chanceOf(this.piloting + check);
    const detour = (this.going.wades(to) ? WADING : 0) + Math.min(100, Math.round(FALLING * (1 / chance - 1)));
    return chance === 0 ? BARRED : cost + detour;
  }

  /** The chart is drawn only as far out as it is read, which on a big map is a small part. */
  private costOf(cell: number): number {
    const { costs, byCost } = this;
    for (; (costs[cell] ?? 0) > this.settled && this.settled < byCost.length; this.settled++) {
      for (const each of byCost[this.settled] ?? [])
        if (costs[each] === this.settled) this.spreadFrom(each, this.settled);
      byCost[this.settled] = [];
    }
    return costs[cell] ?? NO_ROUTE;
  }

  from(hex: Hex): number {
    return this.costOf(indexOf(this.going.board, hex));
  }

  /** The directions in which the best routes leave a hex. */
  waysOn(hex: Hex): Facing[] {
    const cell = indexOf(this.going.board, hex);
    const left = this.costOf(cell);
    return FACINGS.filter((direction) => {
      const step = this.stepCost(cell * 6 + direction);
      return step !== BARRED && step + (this.costs[this.going.next[cell * 6 + direction] ?? 0] ?? NO_ROUTE) <= left;
    });
  }
}

const charts = memo<string, Chart>(160);

function chartFor(board: Board, unit: Unit, name: string, goals: () => readonly Hex[], outward = false): Chart {
  const motive = motiveOf(unit);
  const { jump } = speedOf(unit);
  const piloting = motive === 'mech' ? total(pilotingModifiers(unit)) : 0;
  const key = `${serialOf(board)} ${motive} ${jump} ${piloting} ${name}`;
  return charts(key, () => new Chart(goingOn(board, motive), jump, piloting, goals(), outward));
}

const withoutJets = oncePer((design: Design) => ({ ...design, jump: 0 }));

/** The unit without its jump jets, for routes on the ground alone. */
export const grounded = <U extends Unit>(unit: U): U => ({ ...unit, design: withoutJets(unit.design) });

export const hexesOf = (board: Board, unit: Unit) => goingOn(board, motiveOf(unit)).hexes;

export const chartToEdge = (board: Board, unit: Unit, edge: Edge) =>
  chartFor(board, unit, edge, () => hexesOf(board, unit).filter((hex) => distanceToEdge(board, hex, edge) === 0));

/** How far each hex is from where the unit stands. */
export const chartFrom = (board: Board, unit: Unit) => chartFor(board, unit, `from ${unit.at}`, () => [unit.at], true);

/** The way to a hex; failing that, to the nearest that the unit can get to, with sight of `foe` if there is one. */
export function chartTo(board: Board, unit: Unit, goal: Hex, foe?: Unit): Chart {
  const to = (hex: Hex) => chartFor(board, unit, String(hex), () => [hex]);
  const direct = to(goal);
  if (direct.from(unit.at) !== NO_ROUTE) return direct;
  const outward = chartFrom(board, unit);
  const glance = glanceOn(board);
  const blind = (hex: Hex) =>
    foe && (distance(hex, goal) > 20 || glance(stanceOf(board, unit, hex), stanceOf(board, foe)) === BLOCKED);
  const nearest = minBy(
    hexesOf(board, unit).filter((hex) => outward.from(hex) !== NO_ROUTE),
    (hex) => distance(hex, goal) + (blind(hex) ? 20 : 0) + outward.from(hex) / 1000,
  );
  return to(nearest ?? unit.at);
}
