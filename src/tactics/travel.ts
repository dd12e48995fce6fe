import { type Board, depthOf, distanceToEdge, type Edge, indexOf, onBoard, roofOf, terrainAt } from '../rules/board.js';
import { barredBy, motiveOf, standingLevel } from '../rules/ground.js';
import { distance, FACINGS, type Facing, type Hex, neighbour, turned } from '../rules/hex.js';
import { minBy } from '../rules/lists.js';
import { stanceOf } from '../rules/sight.js';
import { speedOf } from '../rules/speed.js';
import type { Unit } from '../rules/unit.js';
import { BLOCKED, glanceOn } from './glance.js';
import { BARRED, type Going, goingOn } from './going.js';
import { memo, serialOf } from './memo.js';

export const NO_ROUTE = 0xffff;
/** Wading is slower than its MP say: no running, and a fall now and then. */
const WADING = 2;

/** How far each hex is from a goal, in MP, over as many rounds as it takes. It takes no account of units in the way. */
export class Chart {
  private readonly costs: Uint16Array;

  /** `outward` measures from the goals instead of to them. */
  constructor(
    private readonly going: Going,
    private readonly jump: number,
    goals: readonly Hex[],
    outward = false,
  ) {
    const { board } = going;
    this.costs = new Uint16Array(board.hexes.length).fill(NO_ROUTE);
    const byCost: Hex[][] = [];
    const reach = (hex: Hex, cost: number) => {
      if (cost >= this.from(hex)) return;
      this.costs[indexOf(board, hex)] = cost;
      byCost[cost] ??= [];
      byCost[cost].push(hex);
    };
    for (const goal of goals) if (onBoard(board, goal)) reach(goal, 0);
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const hex of byCost[cost] ?? []) {
        if (this.from(hex) < cost) continue;
        for (const direction of FACINGS) {
          let next = neighbour(hex, direction);
          if (!onBoard(board, next)) continue;
          if (this.from(next) > cost + 1) {
            const step = outward ? this.stepCost(hex, direction) : this.stepCost(next, turned(direction, 3));
            if (step !== BARRED) reach(next, cost + step);
          }
          // A jump also crosses what cannot be landed on.
          let highest = Number.NEGATIVE_INFINITY;
          for (let hexes = 2; hexes <= jump && barredBy(going.motive, terrainAt(board, next)); hexes++) {
            highest = Math.max(highest, roofOf(terrainAt(board, next)));
            next = neighbour(next, direction);
            if (!onBoard(board, next)) break;
            if (outward ? this.hops(hex, next, highest) : this.hops(next, hex, highest)) reach(next, cost + hexes);
          }
        }
      }
    }
  }

  private hops(from: Hex, to: Hex, over = Number.NEGATIVE_INFINITY): boolean {
    const { board, motive } = this.going;
    const here = terrainAt(board, from);
    const there = terrainAt(board, to);
    if (depthOf(here) > 0 || depthOf(there) > 0 || barredBy(motive, here) || barredBy(motive, there)) return false;
    return Math.max(over, roofOf(there)) <= standingLevel(motive, here) + this.jump;
  }

  private stepCost(from: Hex, direction: Facing): number {
    const { board, motive } = this.going;
    const cost = this.going.cost(from, direction);
    if (cost === 1) return cost;
    const to = neighbour(from, direction);
    if (this.jump > 0 && onBoard(board, to) && this.hops(from, to)) return 1;
    return cost !== BARRED && motive === 'mech' && depthOf(terrainAt(board, to)) > 0 ? cost + WADING : cost;
  }

  from(hex: Hex): number {
    return this.costs[indexOf(this.going.board, hex)] ?? NO_ROUTE;
  }

  /** The directions in which the best routes leave a hex. */
  waysOn(hex: Hex): Facing[] {
    return FACINGS.filter((direction) => {
      const step = this.stepCost(hex, direction);
      return step !== BARRED && step + this.from(neighbour(hex, direction)) <= this.from(hex);
    });
  }
}

const charts = memo<string, Chart>(256);

function chartFor(board: Board, unit: Unit, name: string, goals: () => readonly Hex[], outward = false): Chart {
  const motive = motiveOf(unit);
  const { jump } = speedOf(unit);
  const key = `${serialOf(board)} ${motive} ${jump} ${name}`;
  return charts(key, () => new Chart(goingOn(board, motive), jump, goals(), outward));
}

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
