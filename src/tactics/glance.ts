import type { Board } from '../rules/board.js';
import { bearing, type Facing, type Hex } from '../rules/hex.js';
import { type Stance, sightBetween, sightModifier } from '../rules/sight.js';
import { serialOf } from './memo.js';

export const BLOCKED = -1;

const SLOT_BITS = 18;
/** Board, viewer, target and answer. One table of 4 MB serves every board; a clash overwrites. */
const slots = new Int32Array(4 << SLOT_BITS);

const stanceKey = ({ at, feet, tall }: Stance) => (feet * 2 + Number(tall)) * 16384 + at;

/** What the terrain between two units adds to a shot, or BLOCKED. */
export type Glance = (from: Stance, to: Stance) => number;

export function glanceOn(board: Board): Glance {
  const serial = serialOf(board);
  return (from, to) => {
    const viewer = stanceKey(from);
    const target = stanceKey(to);
    const hash = Math.imul(Math.imul(viewer, 0x9e3779b1) ^ (target + (serial << 20)), 0x85ebca6b);
    const slot = (hash >>> (32 - SLOT_BITS)) * 4;
    if (slots[slot] !== serial || slots[slot + 1] !== viewer || slots[slot + 2] !== target) {
      const sight = sightBetween(board, from, to);
      slots[slot] = serial;
      slots[slot + 1] = viewer;
      slots[slot + 2] = target;
      slots[slot + 3] = sight.blockedBy ? BLOCKED : sightModifier(sight);
    }
    return slots[slot + 3] ?? BLOCKED;
  };
}

/** Every arc begins at a multiple of 30°, so those 12 lines and the 12 wedges between them are all the angles there are. */
export const SECTORS = Array.from({ length: 24 }, (_, sector) => sector);
export const angleOf = (sector: number) => sector * 15;

export function sectorTo(from: Hex, to: Hex): number {
  const twelfths = bearing(from, to) / 30;
  return Math.floor(twelfths) + Math.ceil(twelfths);
}

export const seenFacing = (sector: number, facing: Facing) => (sector + 24 - 4 * facing) % 24;
export const opposite = (sector: number) => (sector + 12) % 24;
/** 0 dead ahead, up to 12 dead astern. */
export const offAxis = (sector: number) => Math.min(sector, 24 - sector);
