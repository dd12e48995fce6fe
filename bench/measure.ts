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
