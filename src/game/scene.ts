import type { BattleEvent } from '../battle/state/events.js';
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
  /** `boost` is a run that needs MASC or a supercharger. */
  kind: 'walk' | 'run' | 'jump' | 'boost' | 'seen';
}

/** The hexes within reach of an ECM or a jammer. */
export interface JammedArea {
  id: UnitId;
  side: Side;
  at: Hex;
}

/** Between two members of a C3 network. */
export interface Link {
  side: Side;
  from: UnitId;
  to: UnitId;
  cut: boolean;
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
  /** Where each side may deploy. */
  zones?: { side: Side; hexes: Hex[] }[];
  areas?: JammedArea[];
  links?: Link[];
  /** The share of its points that a unit has left, at a moment that its own figures do not show. */
  health?: Record<UnitId, number>;
  /** The damage that each unit has taken in the round. */
  tolls?: Record<UnitId, number>;
  objectives?: Objective[];
  homeEdges?: Record<Side, Edge>;
  /** A large board is cropped to these hexes; without them, to the action. */
  focus?: Hex[];
  /** Shows a large board uncropped. */
  whole?: boolean;
  /** Crops any board to the focus, and draws it in far fewer pixels. */
  closeUp?: boolean;
  /** Much the same, for the picture on a report, which has more to fit in. */
  compact?: boolean;
}

/** A step to be shown as it happened. It holds nobody's orders. */
export interface Replay {
  /** The units as the step found them. */
  before: Unit[];
  events: readonly BattleEvent[];
  /** The field as the step left it, with its moves and shots. */
  scene: MapScene;
}
