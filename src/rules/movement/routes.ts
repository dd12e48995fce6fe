import { onBoard } from '../board/board.js';
import { directionTo, distance, FACINGS, type Facing, type Hex, neighbour } from '../board/hex.js';
import { type Field, unitAt } from '../field.js';
import { minBy } from '../lists.js';
import type { Move, Step } from '../orders.js';
import { traitsOf } from '../units/kinds.js';
import { isOnAllFours } from '../units/machine.js';
import type { Unit } from '../units/unit.js';
import { boostedRun } from './boosters.js';
import { jumpMp } from './jumping.js';
import { isMinimumMove, startOf, takeStep, traceMove, type Waypoint } from './moves.js';
import { speedOf } from './speed.js';

export interface Route {
  end: Waypoint;
  steps: Step[];
}

/** A route that waits its turn. Its steps are spelt out only if it proves to be the cheapest. */
interface Lead {
  end: Waypoint;
  before: readonly Step[];
  last: readonly Step[];
}

/** A VTOL climbs only as it must for a step, since climbing sooner costs the same. */
function climbingTo(field: Field, unit: Unit, start: Waypoint, step: Step, run: number) {
  const last: Step[] = [];
  for (let from = start; from.mp <= run; last.push('up')) {
    const end = takeStep(field, unit, from, step);
    if (!('code' in end)) return { from, end, last: [...last, step] };
    const higher = (end.code === 'too-low' || end.code === 'occupied') && takeStep(field, unit, from, 'up');
    if (!higher || 'code' in higher) break;
    from = higher;
  }
  return undefined;
}

/** The cheapest way to each hex and facing on the ground, cheapest first. Between equals, the one with most hexes moved. */
export function groundRoutes(field: Field, unit: Unit, { backwards = true, boosted = false } = {}): Route[] {
  const { walk } = speedOf(unit);
  const run = boostedRun(unit, boosted ? undefined : 0);
  const choices: Step[] = ['F', 'L', 'R'];
  if (backwards && !traitsOf(unit).nimble) choices.push('B');
  if (isOnAllFours(unit)) choices.push('side left', 'side right');
  if (isOnAllFours(unit) && backwards) choices.push('back left', 'back right');
  if (unit.prone) choices.push('stand');
  const byCost: Lead[][] = [[{ end: startOf(unit), before: [], last: [] }]];
  const keyOf = (end: Waypoint) => ((end.at * 6 + end.facing) * 2 + Number(end.prone)) * 2 + Number(!end.walkOnly);
  /** A dearer way to a place is worth having only if it is higher by more than the difference would buy. */
  const heightFor = (end: Waypoint) => end.elevation - end.mp;
  const best = new Map<number, number>();
  const isNews = (end: Waypoint) => heightFor(end) > (best.get(keyOf(end)) ?? Number.NEGATIVE_INFINITY);
  const routes: Route[] = [];
  for (let mp = 0; mp < byCost.length; mp++) {
    // Free turns join the queue as it is being read.
    for (const { end, before, last } of byCost[mp]?.sort((a, b) => b.end.hexes - a.end.hexes) ?? []) {
      if (!isNews(end)) continue;
      best.set(keyOf(end), heightFor(end));
      const steps = before.concat(last);
      routes.push({ end, steps });
      for (const step of choices) {
        const next = climbingTo(field, unit, end, step, Math.max(run, end.mp));
        if (!next || !isNews(next.end)) continue;
        if (next.end.mp > (next.end.walkOnly ? walk : run) && !isMinimumMove(next.from, next.end, step, walk)) continue;
        const queue = byCost[next.end.mp] ?? [];
        byCost[next.end.mp] = queue;
        queue.push({ end: next.end, before: steps, last: next.last });
      }
    }
    byCost[mp] = [];
  }
  return routes;
}

/** The fewest turns from one facing to another. */
export function turnsBetween(from: Facing, to: Facing): Step[] {
  const right = (to - from + 6) % 6;
  return right <= 3 ? Array(right).fill('R') : Array(6 - right).fill('L');
}

/**
 * The charge that does most damage: the longest of the cheapest run-ups from each side.
 * One that ends in a friend's hex comes last, since it fails unless that friend leaves.
 */
export function chargeRoute(field: Field, unit: Unit, target: Unit): Move | undefined {
  const crowded = ({ end }: Route) => Number(end.at !== unit.at && unitAt(field, end.at) !== undefined);
  return groundRoutes(field, unit, { backwards: false })
    .filter(({ end }) => neighbour(end.at, end.facing) === target.at)
    .sort((a, b) => crowded(a) - crowded(b) || b.end.hexes - a.end.hexes)
    .map(({ steps }): Move => ({ kind: 'charge', target: target.id, steps: [...steps, 'F'] }))
    .find((move) => traceMove(field, unit, move).ok);
}

/** The ground move that ends nearest to a hex, facing it as squarely as it can. */
export function routeToward(field: Field, unit: Unit, goal: Hex, walking = false): Move {
  const free = groundRoutes(field, unit)
    .filter(({ end }) => !walking || end.mp <= speedOf(unit).walk)
    .filter(({ end }) => end.at === unit.at || !unitAt(field, end.at));
  const best = minBy(free, ({ end }) => {
    const askew = turnsBetween(end.facing, directionTo(end.at, goal)).length;
    return 100 * Number(end.prone) + distance(end.at, goal) + (askew > 1 ? askew : askew / 4);
  });
  return { kind: 'ground', steps: best?.steps ?? [] };
}

export function jumpHexes(field: Field, unit: Unit): Hex[] {
  let ring = new Set([unit.at]);
  for (let mp = jumpMp(field.board, unit); mp > 0; mp--) {
    const wider = [...ring].flatMap((hex) => FACINGS.map((direction) => neighbour(hex, direction)));
    ring = new Set([...ring, ...wider.filter((hex) => onBoard(field.board, hex))]);
  }
  return [...ring].filter((to) => traceMove(field, unit, { kind: 'jump', to, facing: unit.facing }).ok);
}
