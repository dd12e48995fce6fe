import type { Board, Edge } from '../rules/board/board.js';
import type { Facing, Hex } from '../rules/board/hex.js';
import type { Objective } from '../rules/objectives.js';
import type { Side, Unit, UnitId } from '../rules/units/unit.js';

export interface Trail {
  side: Side;
  mode: 'walk' | 'run' | 'jump';
  /** From the hex that the move began in to the one that it ended in. */
  hexes: Hex[];
}

/** Shots between the same two hexes are drawn as one arrow, with their damage added up. */
export interface Shot {
  from: Hex;
  to: Hex;
  /** Null is a miss. */
  damage: number | null;
}

/** A shot that could be taken. */
export interface Aim {
  from: Hex;
  to: Hex;
  /** A few characters, such as "58%". */
  label: string;
}

/** Where a planned move ends. */
export interface Ghost {
  id: UnitId;
  side: Side;
  at: Hex;
  facing: Facing;
}

export interface Highlight {
  hex: Hex;
  kind: 'walk' | 'run' | 'jump' | 'seen';
}

/** All that a map shows, as plain data. */
export interface MapScene {
  title: string;
  subtitle: string;
  board: Board;
  units: Unit[];
  trails?: Trail[];
  shots?: Shot[];
  aims?: Aim[];
  ghosts?: Ghost[];
  /** What the legend calls them, when they are not plans. */
  ghostsAre?: string;
  highlights?: Highlight[];
  objectives?: Objective[];
  homeEdges?: Record<Side, Edge>;
  /** A large board is cropped to these hexes; without them, to the action. */
  focus?: Hex[];
  /** Shows a large board uncropped. */
  whole?: boolean;
  /** Crops any board to the focus, and draws it in far fewer pixels. */
  closeUp?: boolean;
}
