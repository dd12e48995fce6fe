import { execSync, spawn } from 'node:child_process';
import { type Host, openHost } from '../test/support/discord/host.js';

/** Unless LANCEPOST_PROGRAM names another build to measure. */
export function build(): void {
  if (!process.env.LANCEPOST_PROGRAM) execSync('npm run --silent build', { stdio: 'inherit' });
}

export async function withHost<T>(work: (host: Host) => Promise<T>): Promise<T> {
  const host = await openHost({ keepFiles: false });
  return work(host).finally(() => host.close());
}

/** Keeps one core busy with another process, which ends by itself even if the benchmark is killed. */
export const occupyCore = (seconds: number) =>
  spawn(process.execPath, ['-e', `while (performance.now() < ${seconds * 1000});`], { stdio: 'ignore' });
