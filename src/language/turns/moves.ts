import { directionTo, type Facing, type Hex } from '../../rules/board/hex.js';
import { type Field, unitOf } from '../../rules/field.js';
import { groupBy, minBy } from '../../rules/lists.js';
import { type MoveFault, startOf, traceMove } from '../../rules/movement/moves.js';
import { groundRoutes, type Route, routeToward, turnsBetween } from '../../rules/movement/routes.js';
import type { Move } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import type { Unit } from '../../rules/units/unit.js';
import { moveFor } from '../paths/moves.js';
import type { Course } from './course.js';

type Moved = Result<Move, MoveFault>;

/** The cheapest way through the hexes in turn. The best facing in one depends on the next, so each facing is kept. */
function through(field: Field, unit: Unit, hexes: Hex[], facing: Facing | undefined, backwards: boolean): Moved {
  let routes: Route[] = [{ end: startOf(unit), steps: [] }];
  for (const to of hexes) {
    const onward = routes.flatMap(({ end: { at, facing: faced, elevation, prone, mp }, steps }) =>
      groundRoutes(field, { ...unit, at, facing: faced, elevation, prone }, { backwards, boosted: true })
        .filter(({ end }) => end.at === to)
        .map((leg) => ({ end: { ...leg.end, mp: mp + leg.end.mp }, steps: [...steps, ...leg.steps] })),
    );
    routes = [...groupBy(onward, ({ end }) => end.facing).values()].flatMap(
      (alike) => minBy(alike, ({ end }) => end.mp) ?? [],
    );
    if (routes.length === 0) return refuse({ code: 'no-route', to });
  }
  const best = minBy(
    routes.filter(({ end }) => facing === undefined || end.facing === facing),
    ({ end }) => end.mp,
  );
  return best ? ok({ kind: 'ground', steps: best.steps }) : refuse({ code: 'no-route', to: hexes.at(-1) ?? unit.at });
}

function along(field: Field, unit: Unit, way: Course['way']): Moved {
  if (way.kind === 'toward') return ok(routeToward(field, unit, unitOf(field, way.unit).at, way.walking));
  if (way.kind !== 'through') return moveFor(field, unit, way);
  const isLegal = (move: Moved) => move.ok && traceMove(field, unit, move.value).ok;
  // A step back is cheap, but rules out a run.
  const any = through(field, unit, way.hexes, way.facing, true);
  return isLegal(any) ? any : through(field, unit, way.hexes, way.facing, false);
}

/** The move that a course means for this unit. `traceMove` then says whether it is legal. */
export function moveAlong(field: Field, unit: Unit, { way, facing: faced }: Course): Moved {
  const move = along(field, unit, way);
  const traced = faced && move.ok ? traceMove(field, unit, move.value) : undefined;
  if (!faced || !move.ok || !traced?.ok || unit.kind === 'infantry') return move;
  const { end } = traced.value;
  const facing = directionTo(end.at, unitOf(field, faced).at);
  if (way.kind === 'route' || way.kind === 'through') return along(field, unit, { ...way, facing });
  if (move.value.kind === 'jump') return ok({ ...move.value, facing });
  return move.value.kind === 'ground'
    ? ok({ kind: 'ground', steps: [...move.value.steps, ...turnsBetween(end.facing, facing)] })
    : move;
}
