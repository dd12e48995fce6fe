import { allHexes, type Board, indexOf, onBoard } from '../rules/board.js';
import { entryCost, type Motive } from '../rules/ground.js';
import { type Facing, type Hex, neighbour } from '../rules/hex.js';
import { memo, serialOf } from './memo.js';

export const BARRED = 255;

/** The rules' cost of each step on one board for one kind of unit, worked out when first asked for. */
export class Going {
  readonly hexes: Hex[];
  private readonly costs: Uint8Array;

  constructor(
    readonly board: Board,
    readonly motive: Motive,
  ) {
    this.hexes = allHexes(board);
    this.costs = new Uint8Array(board.hexes.length * 12);
  }

  /** MP, or BARRED. A VTOL pays for its climbs besides. */
  cost(from: Hex, direction: Facing, backwards = false): number {
    const slot = indexOf(this.board, from) * 12 + direction + (backwards ? 6 : 0);
    const known = this.costs[slot];
    if (known) return known;
    const flies = this.motive === 'vtol' && onBoard(this.board, neighbour(from, direction));
    const cost = flies ? 1 : entryCost(this.board, this.motive, from, direction, backwards);
    this.costs[slot] = typeof cost === 'string' ? BARRED : cost;
    return this.costs[slot];
  }
}

const goings = memo<string, Going>(24);

export const goingOn = (board: Board, motive: Motive) =>
  goings(`${serialOf(board)} ${motive}`, () => new Going(board, motive));
