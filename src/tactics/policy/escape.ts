import { distanceToEdge, EDGES, type Edge } from '../../rules/board/board.js';
import { type Field, foesOf } from '../../rules/field.js';
import { minBy } from '../../rules/lists.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Unit } from '../../rules/units/unit.js';
import { chartToEdge, NO_ROUTE } from '../search/distanceCharts.js';
import { standingChance } from '../search/moveOptions.js';

/** The unit once heat, shutdown and blackout have passed. */
const recovered = (unit: Unit): Unit => ({ ...unit, heat: 0, shutdown: false, unconscious: false });

/** The nearest of these edges that it can get to and leave by. */
export function nearestEdge(field: Field, unit: Unit, edges: readonly Edge[]): Edge | null {
  const rested = recovered(unit);
  if (speedOf(rested).walk === 0 || (unit.prone && standingChance(unit) === 0)) return null;
  const cost = (edge: Edge) => chartToEdge(field.board, rested, edge).from(unit.at);
  return (
    minBy(
      edges.filter((edge) => cost(edge) !== NO_ROUTE),
      cost,
    ) ?? null
  );
}

/** The nearest safe edge that it has a route to: its own, or one that no foe is nearer to. */
export function escapeEdge(field: Field, unit: Unit): Edge | null {
  const home = field.homeEdges[unit.side];
  const gap = ({ at }: Unit, edge: Edge) => distanceToEdge(field.board, at, edge);
  const isSafe = (edge: Edge) => edge !== home && foesOf(field, unit).every((foe) => gap(foe, edge) >= gap(unit, edge));
  return nearestEdge(field, unit, [home, ...EDGES.filter(isSafe)]);
}
