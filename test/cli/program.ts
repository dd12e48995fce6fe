import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PROGRAM } from '../support/program.js';

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

/** It sees none of the developer's own settings. */
function launch(args: string[], { cwd = emptyFolder(), env, input = '' }: Options) {
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.end(input);
  const ended = once(child, 'close').then(([code]) => ({ code: Number(code ?? -1), ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

export const lancepost = (args: string[], options: Options = {}) => launch(args, options).ended;

/** The practice table, on a free port unless told otherwise. */
export async function startTable({ env, ...options }: Options = {}) {
  const { child, output, ended } = launch([], { ...options, env: { PORT: '0', ...env } });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = /http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout);
      if (found) resolve(found[0]);
    });
    void ended.then(({ stderr }) => reject(new Error(`The table did not start: ${stderr}`)));
  });
  return {
    url,
    port: new URL(url).port,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
