import { onBoard } from '../../rules/board/board.js';
import { type Facing, type Hex, neighbour } from '../../rules/board/hex.js';
import type { Field } from '../../rules/field.js';
import { entersHex, type MoveFault, without } from '../../rules/movement/moves.js';
import { groundRoutes, type Route, turnsBetween } from '../../rules/movement/routes.js';
import type { Move, Step } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import type { Unit } from '../../rules/units/unit.js';

/** What a typed path says, before the board is consulted. */
export type TypedPath =
  | { kind: 'steps'; steps: Step[] }
  /** `to 0507 facing NE`: the cheapest route on the ground. */
  | { kind: 'route'; to: Hex; facing?: Facing; exit?: boolean }
  | { kind: 'jump'; to: Hex; facing?: Facing }
  /** Compass directions, one a hex: a jump, or a walk for infantry that cannot jump. */
  | { kind: 'compass'; directions: Facing[]; facing?: Facing };

function routeTo(field: Field, unit: Unit, { to, facing, exit }: Extract<TypedPath, { kind: 'route' }>) {
  if (!onBoard(field.board, to)) {
    return refuse({
      code: 'landing',
      fault: { code: 'obstacle', obstacle: 'the edge of the map', hex: to, levels: 0 },
    });
  }
  const arrives = ({ end }: Route) => end.at === to && (facing === undefined || end.facing === facing);
  const route = groundRoutes(field, unit, { boosted: true }).find(arrives);
  if (route) return ok<Move>({ kind: 'ground', steps: exit ? [...route.steps, 'exit'] : route.steps });
  const holder = field.units.find((other) => other.at === to && other.fate === null && other.side !== unit.side);
  if (holder && groundRoutes(without(field, holder), unit).some(arrives)) {
    return refuse({ code: 'landing', fault: { code: 'occupied', hex: to, by: holder.id } });
  }
  return refuse({ code: 'no-route', to });
}

function byCompass(field: Field, unit: Unit, path: Extract<TypedPath, { kind: 'compass' }>): Result<Move, MoveFault> {
  if (unit.kind === 'infantry' && unit.design.jump === 0) {
    const steps = path.directions.flatMap((direction, index): Step[] => [
      ...turnsBetween(path.directions[index - 1] ?? unit.facing, direction),
      'F',
    ]);
    return ok({ kind: 'ground', steps });
  }
  let to = unit.at;
  for (const direction of path.directions) {
    to = neighbour(to, direction);
    // Past the edge, a hex's number would wrap round to another column.
    if (!onBoard(field.board, to)) break;
  }
  return ok({ kind: 'jump', to, facing: path.facing ?? unit.facing });
}

/** The move that a typed path means for this unit. `traceMove` then says whether it is legal. */
export function moveFor(field: Field, unit: Unit, path: TypedPath): Result<Move, MoveFault> {
  switch (path.kind) {
    case 'steps': {
      // A player who forgets that the mech is down still means it to move.
      const goes = path.steps.some(entersHex);
      const forgot = unit.prone && goes && !path.steps.includes('stand');
      return ok({ kind: 'ground', steps: forgot ? ['stand', ...path.steps] : path.steps });
    }
    case 'route':
      return routeTo(field, unit, path);
    case 'jump':
      return ok({ kind: 'jump', to: path.to, facing: path.facing ?? unit.facing });
    case 'compass':
      return byCompass(field, unit, path);
  }
}
