import type { Hex } from '../../rules/board/hex.js';
import { type Chart, NO_ROUTE } from '../search/distanceCharts.js';

/** How well each hex serves a unit's order, damage aside. */
export interface Position {
  worth(at: Hex): number;
  /** The way that it will go on, if it is not there yet. */
  chart?: Chart;
  /** Without it, a hex of no negative worth. */
  arrived?(at: Hex): boolean;
  /** How much it matters to be facing that way. */
  haste?: number;
  /** How much it matters to face a target that is not a unit. */
  aim?: number;
  /** For each hex moved, where a roundabout way would belie the order. */
  hexPrice?: number;
}

const LOST = 200;

export function mpLeft(chart: Chart, at: Hex): number {
  const mp = chart.from(at);
  return mp === NO_ROUTE ? LOST : mp;
}
