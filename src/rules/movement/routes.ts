import { onBoard } from '../board/board.js';
import { directionTo, distance, FACINGS, type Facing, type Hex, neighbour } from '../board/hex.js';
import { type Field, unitAt } from '../field.js';
import { minBy } from '../lists.js';
import type { Move, Step } from '../orders.js';
import { traitsOf } from '../units/kinds.js';
import { isVtol, type Unit } from '../units/unit.js';
import { jumpMp } from './jumping.js';
import { isMinimumMove, startOf, takeStep, traceMove, type Waypoint } from './moves.js';
import { speedOf } from './speed.js';

export interface Route {
  end: Waypoint;
  steps: Step[];
}

/** The cheapest way to each hex and facing on the ground, cheapest first. Between equals, the one with most hexes moved. */
export function groundRoutes(field: Field, unit: Unit, { backwards = true } = {}): Route[] {
  const { walk, run } = speedOf(unit);
  const choices: Step[] = ['F', 'L', 'R'];
  if (backwards && !traitsOf(unit).nimble) choices.push('B');
  if (unit.prone) choices.push('stand');
  if (isVtol(unit)) choices.push('up');
  const byCost: Route[][] = [[{ end: startOf(unit), steps: [] }]];
  const seen = new Set<number>();
  const routes: Route[] = [];
  for (let mp = 0; mp < byCost.length; mp++) {
    // Free turns join the queue as it is being read.
    for (const route of byCost[mp]?.sort((a, b) => b.end.hexes - a.end.hexes) ?? []) {
      const { end } = route;
      const key =
        (((end.elevation * 1e4 + end.at) * 6 + end.facing) * 2 + Number(end.prone)) * 2 + Number(!end.walkOnly);
      if (seen.has(key)) continue;
      seen.add(key);
      routes.push(route);
      for (const step of choices) {
        const next = takeStep(field, unit, end, step);
        if ('code' in next) continue;
        if (next.mp > (next.walkOnly ? walk : run) && !isMinimumMove(end, next, step, walk)) continue;
        const queue = byCost[next.mp] ?? [];
        byCost[next.mp] = queue;
        queue.push({ end: next, steps: [...route.steps, step] });
      }
    }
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
export function routeToward(field: Field, unit: Unit, goal: Hex): Move {
  const free = groundRoutes(field, unit).filter(({ end }) => end.at === unit.at || !unitAt(field, end.at));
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
