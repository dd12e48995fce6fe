import { allHexes, type Board, followsRoad, indexOf, onBoard, terrainAt } from '../../rules/board/board.js';
import { FACINGS, type Facing, type Hex, neighbour } from '../../rules/board/hex.js';
import { entryCost, type Motive, wades } from '../../rules/movement/ground.js';
import { footingCheck } from '../../rules/movement/moves.js';
import { memo, serialOf } from '../memo.js';

export const BARRED = 255;
export const OFF_BOARD = -1;
export const NO_CHECK = 127;
export const REVERSE = [3, 4, 5, 0, 1, 2] as const;

/** A board's hexes by their place in its list, a `cell`. A step out of one is `cell * 6 + direction`. */
interface Grid {
  hexes: Hex[];
  /** The cell that each step leads to. */
  next: Int16Array;
}

function gridOf(board: Board): Grid {
  const hexes = allHexes(board);
  const next = new Int16Array(hexes.length * 6);
  for (const [cell, hex] of hexes.entries()) {
    for (const direction of FACINGS) {
      const to = neighbour(hex, direction);
      next[cell * 6 + direction] = onBoard(board, to) ? indexOf(board, to) : OFF_BOARD;
    }
  }
  return { hexes, next };
}

const grids = memo<number, Grid>(8);

/** What the rules say of each step on one board for one kind of unit, worked out when first asked for. */
export class Going {
  readonly hexes: Hex[];
  readonly next: Int16Array;
  private readonly costs: Uint8Array;
  private readonly backCosts: Uint8Array;
  private readonly checks: Int8Array;
  private readonly wet: Uint8Array;

  constructor(
    readonly board: Board,
    readonly motive: Motive,
  ) {
    const grid = grids(board.width * 100 + board.height, () => gridOf(board));
    this.hexes = grid.hexes;
    this.next = grid.next;
    this.costs = new Uint8Array(grid.next.length);
    this.backCosts = new Uint8Array(grid.next.length);
    this.checks = new Int8Array(board.hexes.length).fill(NO_CHECK);
    this.wet = new Uint8Array(board.hexes.length);
    if (motive !== 'mech') return;
    for (let cell = 0; cell < grid.hexes.length; cell++) {
      const hex = this.hexOf(cell);
      this.checks[cell] = footingCheck(board, hex)?.value ?? NO_CHECK;
      this.wet[cell] = Number(wades(motive, terrainAt(board, hex)));
    }
  }

  hexOf(cell: number): Hex {
    return this.hexes[cell] ?? 0;
  }

  /** MP, or BARRED. A VTOL pays for its climbs besides. */
  cost(step: number, backwards: boolean): number {
    return (backwards ? this.backCosts : this.costs)[step] || this.workOut(step, backwards);
  }

  private workOut(step: number, backwards: boolean): number {
    const flies = this.motive === 'vtol' && this.next[step] !== OFF_BOARD;
    const from = this.hexOf(Math.floor(step / 6));
    const cost = flies ? 1 : entryCost(this.board, this.motive, from, (step % 6) as Facing, backwards);
    const mp = typeof cost === 'string' ? BARRED : cost;
    (backwards ? this.backCosts : this.costs)[step] = mp;
    return mp;
  }

  wades(cell: number): boolean {
    return this.wet[cell] === 1;
  }

  /** The modifier of the piloting roll for coming into a cell, or NO_CHECK. */
  check(cell: number): number {
    return this.checks[cell] ?? NO_CHECK;
  }

  byRoad(step: number): boolean {
    return followsRoad(this.board, this.hexOf(Math.floor(step / 6)), (step % 6) as Facing);
  }
}

const goings = memo<string, Going>(24);

export const goingOn = (board: Board, motive: Motive) =>
  goings(`${serialOf(board)} ${motive}`, () => new Going(board, motive));
