import type { HitSide } from '../attack/arcs.js';
import { required } from '../result.js';
import type { MechLocation, VehicleLocation } from '../units/anatomy.js';

/** How many of a rack's missiles, or a platoon's troopers, hit. */
// biome-ignore format: a table
const CLUSTER: Record<number, readonly number[]> = {
  // 2d6: 2   3   4   5   6   7   8   9  10  11  12
  1:  [ 1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1],
  2:  [ 1,  1,  1,  1,  1,  1,  2,  2,  2,  2,  2],
  3:  [ 1,  1,  1,  2,  2,  2,  2,  2,  3,  3,  3],
  4:  [ 1,  2,  2,  2,  2,  3,  3,  3,  3,  4,  4],
  5:  [ 1,  2,  2,  3,  3,  3,  3,  4,  4,  5,  5],
  6:  [ 2,  2,  3,  3,  4,  4,  4,  5,  5,  6,  6],
  7:  [ 2,  2,  3,  4,  4,  4,  4,  6,  6,  7,  7],
  8:  [ 2,  3,  3,  4,  4,  5,  5,  6,  7,  8,  8],
  9:  [ 3,  3,  4,  5,  5,  5,  5,  7,  7,  9,  9],
  10: [ 3,  3,  4,  6,  6,  6,  6,  8,  8, 10, 10],
  11: [ 4,  4,  5,  7,  7,  7,  7,  9,  9, 11, 11],
  12: [ 4,  4,  5,  8,  8,  8,  8, 10, 10, 12, 12],
  13: [ 4,  4,  5,  8,  8,  8,  8, 11, 11, 13, 13],
  14: [ 5,  5,  6,  9,  9,  9,  9, 11, 11, 14, 14],
  15: [ 5,  5,  6,  9,  9,  9,  9, 12, 12, 15, 15],
  16: [ 5,  5,  7, 10, 10, 10, 10, 13, 13, 16, 16],
  17: [ 5,  5,  7, 10, 10, 10, 10, 14, 14, 17, 17],
  18: [ 6,  6,  8, 11, 11, 11, 11, 14, 14, 18, 18],
  19: [ 6,  6,  8, 11, 11, 11, 11, 15, 15, 19, 19],
  20: [ 6,  6,  9, 12, 12, 12, 12, 16, 16, 20, 20],
  21: [ 7,  7,  9, 13, 13, 13, 13, 17, 17, 21, 21],
  22: [ 7,  7,  9, 14, 14, 14, 14, 18, 18, 22, 22],
  23: [ 7,  7, 10, 15, 15, 15, 15, 19, 19, 23, 23],
  24: [ 8,  8, 10, 16, 16, 16, 16, 20, 20, 24, 24],
  25: [ 8,  8, 10, 16, 16, 16, 16, 21, 21, 25, 25],
  26: [ 9,  9, 11, 17, 17, 17, 17, 21, 21, 26, 26],
  27: [ 9,  9, 11, 17, 17, 17, 17, 22, 22, 27, 27],
  28: [ 9,  9, 11, 17, 17, 17, 17, 23, 23, 28, 28],
  29: [10, 10, 12, 18, 18, 18, 18, 23, 23, 29, 29],
  30: [10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30],
  40: [12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40],
};

export const clusterHits = (size: number, roll: number) => required(CLUSTER[size]?.[roll - 2], 'cluster of', size);

const WAYS_TO_ROLL = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
export const meanOver2d6 = (valueAt: (roll: number) => number) =>
  WAYS_TO_ROLL.reduce((mean, ways, index) => mean + (ways * valueAt(index + 2)) / 36, 0);

export type HitTable = 'full' | 'punch' | 'kick';
type BySide<T> = Record<HitSide, readonly T[]>;

/** `full` is read by 2d6 from 2, the others by 1d6. */
// biome-ignore format: a table
export const MECH_HITS: Record<HitTable, BySide<MechLocation>> = {
  full: {
    front: ['CT', 'RA', 'RA', 'RL', 'RT', 'CT', 'LT', 'LL', 'LA', 'LA', 'HD'],
    rear:  ['CT', 'RA', 'RA', 'RL', 'RT', 'CT', 'LT', 'LL', 'LA', 'LA', 'HD'],
    left:  ['LT', 'LL', 'LA', 'LA', 'LL', 'LT', 'CT', 'RT', 'RA', 'RL', 'HD'],
    right: ['RT', 'RL', 'RA', 'RA', 'RL', 'RT', 'CT', 'LT', 'LA', 'LL', 'HD'],
  },
  punch: {
    front: ['LA', 'LT', 'CT', 'RT', 'RA', 'HD'],
    rear:  ['LA', 'LT', 'CT', 'RT', 'RA', 'HD'],
    left:  ['LT', 'LT', 'CT', 'LA', 'LA', 'HD'],
    right: ['RT', 'RT', 'CT', 'RA', 'RA', 'HD'],
  },
  kick: {
    front: ['RL', 'RL', 'RL', 'LL', 'LL', 'LL'],
    rear:  ['RL', 'RL', 'RL', 'LL', 'LL', 'LL'],
    left:  ['LL', 'LL', 'LL', 'LL', 'LL', 'LL'],
    right: ['RL', 'RL', 'RL', 'RL', 'RL', 'RL'],
  },
};

/** A quad's front legs are `RA` and `LA`. A blow reaches the legs that are nearest. */
// biome-ignore format: a table
export const QUAD_HITS: typeof MECH_HITS = {
  full: MECH_HITS.full,
  punch: {
    front: MECH_HITS.punch.front,
    rear:  ['LL', 'LT', 'CT', 'RT', 'RL', 'HD'],
    left:  ['LT', 'LT', 'CT', 'LA', 'LL', 'HD'],
    right: ['RT', 'RT', 'CT', 'RA', 'RL', 'HD'],
  },
  kick: {
    front: ['RA', 'RA', 'RA', 'LA', 'LA', 'LA'],
    rear:  MECH_HITS.kick.rear,
    left:  ['LA', 'LA', 'LA', 'LL', 'LL', 'LL'],
    right: ['RA', 'RA', 'RA', 'RL', 'RL', 'RL'],
  },
};

/** By 2d6 from 2. */
// biome-ignore format: a table
const VEHICLE_HITS: Record<'ground' | 'vtol', BySide<VehicleLocation>> = {
  ground: {
    front: ['front', 'front', 'front', 'right', 'front', 'front', 'front', 'left',  'turret', 'turret', 'turret'],
    rear:  ['rear',  'rear',  'rear',  'left',  'rear',  'rear',  'rear',  'right', 'turret', 'turret', 'turret'],
    left:  ['left',  'left',  'left',  'front', 'left',  'left',  'left',  'rear',  'turret', 'turret', 'turret'],
    right: ['right', 'right', 'right', 'front', 'right', 'right', 'right', 'rear',  'turret', 'turret', 'turret'],
  },
  vtol: {
    front: ['front', 'rotor', 'rotor', 'right', 'front', 'front', 'front', 'left',  'rotor', 'rotor', 'rotor'],
    rear:  ['rear',  'rotor', 'rotor', 'left',  'rear',  'rear',  'rear',  'right', 'rotor', 'rotor', 'rotor'],
    left:  ['left',  'rotor', 'rotor', 'front', 'left',  'left',  'left',  'rear',  'rotor', 'rotor', 'rotor'],
    right: ['right', 'rotor', 'rotor', 'front', 'right', 'right', 'right', 'rear',  'rotor', 'rotor', 'rotor'],
  },
};

export function vehicleHit(table: 'ground' | 'vtol', side: HitSide, roll: number) {
  const location = required(VEHICLE_HITS[table][side][roll - 2], 'vehicle location');
  return {
    location,
    critical: roll === 2 || roll === 12 || (roll === 8 && (side === 'left' || side === 'right')),
    motive: table === 'vtol' ? location === 'rotor' : [3, 4, 5, 9].includes(roll),
  };
}
