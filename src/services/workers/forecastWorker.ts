import { playOut, type Summary } from '../../battle/forecast.js';
import type { Battle } from '../../battle/state/state.js';

export interface Batch {
  battle: Battle;
  seeds: string[];
}

export default ({ battle, seeds }: Batch): Summary[] => seeds.map((seed) => playOut(battle, seed));
