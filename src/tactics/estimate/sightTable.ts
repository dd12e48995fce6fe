import type { Board } from '../../rules/board/board.js';
import { bearing, columnOf, type Facing, type Hex, rowOf } from '../../rules/board/hex.js';
import { type Sight, type Stance, sightBetween, sightModifier } from '../../rules/board/sight.js';
import { serialOf } from '../memo.js';

export const BLOCKED = -1;

const SLOT_BITS = 18;
/** Board, viewer, target and answer. One table of 4 MB serves every board; a clash overwrites. */
const slots = new Int32Array(4 << SLOT_BITS);

const stanceKey = ({ at, feet, tall }: Stance) => (feet * 2 + Number(tall)) * 16384 + at;

/** The terrain between two units, for `outward` and `homeward` to read, or BLOCKED. */
export type Glance = (from: Stance, to: Stance) => number;

const packed = (sight: Sight) =>
  sightModifier(sight) + 8 * (sightModifier(sight) - Number(sight.cover) + Number(sight.legsBlocked));
/** What it adds to the viewer's shots. */
export const outward = (glance: number) => glance & 7;
/** What it adds to the shots that come back. Only an estimate where the line runs along hex edges. */
export const homeward = (glance: number) => glance >> 3;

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
      slots[slot + 3] = sight.blockedBy ? BLOCKED : packed(sight);
    }
    return slots[slot + 3] ?? BLOCKED;
  };
}

/** Every arc begins at a multiple of 30°, so those 12 lines and the 12 wedges between them are all the angles there are. */
export const SECTORS = Array.from({ length: 24 }, (_, sector) => sector);
export const angleOf = (sector: number) => sector * 15;

/** 1 + the sector, by the offset between two hexes and whether the first is in an even column. */
const sectors = new Int8Array(256 * 256 * 2);

export function sectorTo(from: Hex, to: Hex): number {
  const slot = ((columnOf(to) - columnOf(from) + 128) * 256 + rowOf(to) - rowOf(from) + 128) * 2 + (columnOf(from) & 1);
  if (sectors[slot] === 0) {
    const twelfths = bearing(from, to) / 30;
    sectors[slot] = 1 + Math.floor(twelfths) + Math.ceil(twelfths);
  }
  return (sectors[slot] ?? 1) - 1;
}

export const seenFacing = (sector: number, facing: Facing) => (sector + 24 - 4 * facing) % 24;
export const opposite = (sector: number) => (sector + 12) % 24;
/** 0 dead ahead, up to 12 dead astern. */
export const offAxis = (sector: number) => Math.min(sector, 24 - sector);
