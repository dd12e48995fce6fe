import { playOut, type Summary } from '../../battle/forecast.js';
import type { Battle } from '../../battle/state/state.js';

export const playBatch = ({ battle, seeds }: { battle: Battle; seeds: string[] }): Summary[] =>
  seeds.map((seed) => playOut(battle, seed));
