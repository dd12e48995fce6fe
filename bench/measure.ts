import { z } from 'zod';
import { EFFORT } from '../src/campaign/contracts/balance.js';
import { difficultySchema } from '../src/campaign/contracts/contract.js';
import { skillSchema } from '../src/rules/houseRules.js';

export const optionsSchema = z.object({
  /** A git revision. */
  against: z.string().optional(),
  skill: skillSchema.optional(),
  battles: z.coerce.number().int().min(1).default(1000),
  campaigns: z.coerce.number().int().min(1).default(100),
  difficulty: difficultySchema.default('standard'),
  /** The battles that balance each mission; 0 leaves it to the strengths alone, which is ten times quicker. */
  forecasts: z.coerce.number().int().min(0).default(EFFORT.battles),
  /** Tune on any other. */
  seed: z.string().default('reported'),
});
export type Options = z.infer<typeof optionsSchema>;

/** Milliseconds of this process's CPU time, on all its threads. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const percentile = (values: readonly number[], part: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(part * values.length)] ?? Number.NaN;

export const percent = (count: number, of: number) => `${((100 * count) / of).toFixed(1)}%`;

/** Prints a figure beside its goal, and returns whether it meets it. */
export function report(figure: string, goal: string, met: boolean): boolean {
  console.log(`  ${met ? 'ok    ' : 'MISSED'} ${figure} (goal: ${goal})`);
  return met;
}

export const note = (figure: string) => console.log(`         ${figure}`);

/** Wilson's 95% interval for a share. */
export function wilson(count: number, of: number): [low: number, high: number] {
  const z = 1.96;
  const middle = (count + (z * z) / 2) / (of + z * z);
  const half = (z * Math.sqrt((count * (of - count)) / of + (z * z) / 4)) / (of + z * z);
  return [middle - half, middle + half];
}
