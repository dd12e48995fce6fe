// Several mapsheets, laid edge to edge as one map.
import { cited, MAX_NAME_LENGTH } from '../../formats/fileText.js';
import { allHexes, type Board, MAX_BOARD_SIDE, onBoard, type Terrain, terrainAt } from '../../rules/board/board.js';
import { FACINGS, type Facing, type Hex, neighbour, turned } from '../../rules/board/hex.js';
import { sum } from '../../rules/lists.js';
import { ok, type Result, refuse } from '../../rules/result.js';

export interface Sheet {
  name: string;
  /** Turned half round, so that its north edge is to the south. */
  rotated: boolean;
}

const TOO_LARGE = `A map is at most ${MAX_BOARD_SIDE} hexes each way, since a hex's name has two digits for its column and two for its row.`;

const halfTurned = (exits: number) => ((exits << 3) | (exits >> 3)) & 0b111111;

const rotated = (board: Board): Board => ({
  ...board,
  hexes: board.hexes.toReversed().map((each) => (each.road ? { ...each, road: halfTurned(each.road) } : each)),
});

const widthOf = (row: readonly Board[]) => sum(row.map(({ width }) => width));
const sized = ({ name, width, height }: Board) =>
  name.endsWith(`${width}×${height}`) ? cited(name) : `${cited(name)} (${width}×${height})`;

function rowFault(row: readonly Board[]): string | undefined {
  const [first] = row;
  const misfit = row.find(({ height }) => height !== first?.height);
  if (first && misfit)
    return `${sized(first)} and ${sized(misfit)} cannot lie side by side: the mapsheets of a row must be of one height.`;
  // Every second column sits half a hex lower, so the next sheet's first column would be out of step.
  const odd = row.slice(0, -1).find(({ width }) => width % 2 === 1);
  return odd && `${sized(odd)} has an odd number of columns, so no mapsheet fits on its right. Put it last in its row.`;
}

function fitFault(rows: readonly (readonly Board[])[], width: number, height: number): string | undefined {
  const ragged = rows.findIndex((row) => widthOf(row) !== width);
  const fault = rows.map(rowFault).find(Boolean);
  if (fault) return fault;
  if (ragged > 0)
    return `Row 1 of the mapsheets is ${width} hexes wide, and row ${ragged + 1} is ${widthOf(rows[ragged] ?? [])}. Every row must be as wide as the first.`;
  return Math.max(width, height) > MAX_BOARD_SIDE ? `Those mapsheets make ${width}×${height}. ${TOO_LARGE}` : undefined;
}

/** Links a road to one that leads into it across a seam, and loose ends that meet there. */
function withSeamsJoined(board: Board, sheetAt: ReadonlyMap<Hex, number>): Board {
  const leads = (hex: Hex, way: Facing) => ((terrainAt(board, hex).road ?? 0) & (1 << way)) !== 0;
  const crosses = (hex: Hex, way: Facing) => sheetAt.get(neighbour(hex, way)) !== sheetAt.get(hex);
  const endsHere = (hex: Hex) => FACINGS.filter((way) => leads(hex, way) && !crosses(hex, way)).length <= 1;
  const isMade = (hex: Hex) => terrainAt(board, hex).road !== null || terrainAt(board, hex).paved;
  const isLinked = (hex: Hex) =>
    FACINGS.some((way) => leads(hex, way) && crosses(hex, way) && isMade(neighbour(hex, way)));
  const isLoose = (hex: Hex) => {
    const { road, paved } = terrainAt(board, hex);
    return road === null ? paved : endsHere(hex) && !isLinked(hex);
  };
  const hexes = allHexes(board).map((hex): Terrain => {
    const terrain = terrainAt(board, hex);
    if (terrain.road === null) return terrain;
    const links = FACINGS.filter((way) => {
      const [next, back] = [neighbour(hex, way), turned(way, 3)];
      if (!onBoard(board, next) || !crosses(hex, way)) return false;
      return leads(next, back) || (isLoose(hex) && isLoose(next));
    });
    return { ...terrain, road: links.reduce<number>((exits, way) => exits | (1 << way), terrain.road) };
  });
  return { ...board, hexes };
}

function nameOf(rows: readonly (readonly Board[])[]): string {
  const whole = rows.map((row) => row.map(({ name }) => name).join(', ')).join('; ');
  const [first, ...others] = rows.flat();
  if (whole.length <= MAX_NAME_LENGTH) return whole;
  const rest = ` and ${others.length} more`;
  return `${first?.name.slice(0, MAX_NAME_LENGTH - rest.length)}${rest}`;
}

/** One map from rows of mapsheets: north to south, each from west to east. */
export function joinSheets(rows: readonly (readonly Board[])[]): Result<Board> {
  const [only, second] = rows.flat();
  if (!only) return refuse('Name at least one mapsheet.');
  if (!second) return ok(only);
  const [width, height] = [widthOf(rows[0] ?? []), sum(rows.map(([first]) => first?.height ?? 0))];
  const fault = fitFault(rows, width, height);
  if (fault) return refuse(fault);
  const cells = rows.flatMap((row, down) =>
    Array.from({ length: row[0]?.height ?? 0 }, (_, line) =>
      row.flatMap((sheet, across) =>
        sheet.hexes
          .slice(line * sheet.width, (line + 1) * sheet.width)
          .map((terrain) => ({ terrain, sheet: down * MAX_BOARD_SIDE + across })),
      ),
    ).flat(),
  );
  const board = { name: nameOf(rows), width, height, hexes: cells.map(({ terrain }) => terrain) };
  return ok(withSeamsJoined(board, new Map(allHexes(board).map((hex, place) => [hex, cells[place]?.sheet ?? 0]))));
}

/** Opens each sheet and joins them. `place` counts the sheets from 0. It opens no more once the map is too large. */
export function layOut<S extends Pick<Sheet, 'rotated'>>(
  rows: readonly (readonly S[])[],
  open: (sheet: S, place: number) => Result<Board>,
): Result<Board> {
  const boards: Board[][] = rows.map(() => []);
  for (const [down, row] of rows.entries())
    for (const sheet of row) {
      const opened = boards.flat();
      if (sum(opened.map(({ hexes }) => hexes.length)) >= MAX_BOARD_SIDE ** 2)
        return refuse(`Those mapsheets are too large together. ${TOO_LARGE}`);
      const board = open(sheet, opened.length);
      if (!board.ok) return board;
      if (sheet.rotated && board.value.width % 2 === 1)
        return refuse(`${sized(board.value)} has an odd number of columns, so it cannot be rotated.`);
      boards[down]?.push(sheet.rotated ? rotated(board.value) : board.value);
    }
  return joinSheets(boards);
}
