import { allHexes, type Board, onBoard, terrainAt } from '../../rules/board/board.js';
import { FACINGS, type Facing, type Hex, neighbour, rowOf, turned } from '../../rules/board/hex.js';

/** Gives every road its exits: to the roads and pavement beside it, and off the map where it ends at an edge. */
export function joinRoads(board: Board): Board {
  const roads = allHexes(board).filter((hex) => terrainAt(board, hex).road !== null);
  const exits = new Map(roads.map((hex) => [hex, new Set<Facing>()]));
  const reached = (hex: Hex) => [...(exits.get(hex) ?? [])].map((direction) => neighbour(hex, direction));
  const isStraight = (hex: Hex, direction: Facing) =>
    direction % 3 === 0 || rowOf(neighbour(hex, direction)) === rowOf(hex);

  // Straight runs first, and no short cuts, or every junction would be a triangle.
  for (const straight of [true, false]) {
    for (const hex of roads) {
      for (const direction of FACINGS.filter((way) => isStraight(hex, way) === straight)) {
        const next = neighbour(hex, direction);
        const { road, paved } = terrainAt(board, next);
        if ((road === null && !(paved && straight)) || reached(hex).some((via) => reached(next).includes(via)))
          continue;
        exits.get(hex)?.add(direction);
        exits.get(next)?.add(turned(direction, 3));
      }
    }
  }

  const hexes = allHexes(board).map((hex) => {
    const ways = [...(exits.get(hex) ?? [])];
    const onwards = ways.length === 1 ? ways.map((way) => turned(way, 3)) : [];
    ways.push(...onwards.filter((way) => !onBoard(board, neighbour(hex, way))));
    const terrain = terrainAt(board, hex);
    return exits.has(hex) ? { ...terrain, road: ways.reduce<number>((mask, way) => mask | (1 << way), 0) } : terrain;
  });
  return { ...board, hexes };
}
