import { createInterface } from 'node:readline';
import { decodeText } from '../formats/fileText.js';
import { readBytes } from '../services/library/dataFolder.js';
import { IN_MEMORY } from '../store/database.js';
import { HostError } from '../store/hostError.js';
import { createTerminal } from '../table/terminal.js';
import { openPractice } from './practice.js';
import type { Settings } from './settings.js';

async function scriptLines(file: string): Promise<string[]> {
  const bytes = await readBytes(file);
  if (!bytes.ok) throw new HostError(`${file}: ${bytes.error}`);
  return decodeText(bytes.value).split('\n');
}

export async function play(
  settings: Settings,
  { script, json, out }: { script?: string; json: boolean; out: string },
): Promise<void> {
  const lines = script === undefined || script === '-' ? undefined : await scriptLines(script);
  // A LANCEPOST_DB in `.env` is the bot's, so only the environment's counts here.
  const { table, stop } = await openPractice(settings, process.env.LANCEPOST_DB?.trim() || IN_MEMORY);
  const terminal = createTerminal(table, { json, folder: out, write: console.log, warn: console.error });
  try {
    if (!lines && process.stdin.isTTY) await terminal.converse(process.stdin, json ? process.stderr : process.stdout);
    else
      await terminal.runScript(lines ?? createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY }));
  } finally {
    await stop();
  }
}
