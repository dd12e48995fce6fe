import { oncePer } from '../remembered.js';
import { required } from '../result.js';
import type { Design } from './design.js';
import { traitsOf } from './kinds.js';
import { baseValue } from './value/base.js';

// Battle Value 2, from TechManual; a turret is valued as a building, from Tactical Operations.

// biome-ignore format: a table
const SKILL_FACTORS = [
  // Piloting 0 to 8, with a row for each Gunnery from 0 to 8.
  [2.42, 2.31, 2.21, 2.10, 1.93, 1.75, 1.68, 1.59, 1.50],
  [2.21, 2.11, 2.02, 1.92, 1.76, 1.60, 1.54, 1.46, 1.38],
  [1.93, 1.85, 1.76, 1.68, 1.54, 1.40, 1.35, 1.28, 1.21],
  [1.66, 1.58, 1.51, 1.44, 1.32, 1.20, 1.16, 1.10, 1.04],
  [1.38, 1.32, 1.26, 1.20, 1.10, 1.00, 0.95, 0.90, 0.85],
  [1.31, 1.19, 1.13, 1.08, 0.99, 0.90, 0.86, 0.81, 0.77],
  [1.24, 1.12, 1.07, 1.02, 0.94, 0.85, 0.81, 0.77, 0.72],
  [1.17, 1.06, 1.01, 0.96, 0.88, 0.80, 0.76, 0.72, 0.68],
  [1.10, 0.99, 0.95, 0.90, 0.83, 0.75, 0.71, 0.68, 0.64],
];

const roundedValue = oncePer((design: Design) => Math.round(baseValue(design)));

const REGULAR = { gunnery: 4, piloting: 5 };

/** Platoons and turrets make no piloting rolls, so only their Gunnery counts. */
export function battleValue(design: Design, skills: { gunnery: number; piloting: number } = REGULAR): number {
  const { piloting } = traitsOf(design).steered ? skills : REGULAR;
  const factor = required(SKILL_FACTORS[skills.gunnery]?.[piloting], `value of skills ${skills.gunnery}/${piloting}`);
  return Math.round(roundedValue(design) * factor);
}

/** What forces are built and priced in. */
export const pointsOf = (design: Design, skills: { gunnery: number; piloting: number } = REGULAR) =>
  Math.max(1, Math.round(battleValue(design, skills) / 100));
