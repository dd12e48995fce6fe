import { readBytes } from '../services/library/dataFolder.js';
import { MAX_RECORD_BYTES, verifyExport } from '../services/record/verify.js';
import { HostError } from '../store/hostError.js';
import { printable } from '../table/transcript.js';

/** Prints the verdict on an exported battle, and returns the exit code. */
export async function verify(file: string, { hash }: { hash?: string }): Promise<number> {
  const bytes = await readBytes(file, MAX_RECORD_BYTES);
  if (!bytes.ok) throw new HostError(`${file}: ${bytes.error}`);
  const verdict = verifyExport(bytes.value, hash);
  if (verdict.ok) console.log(printable(verdict.value.lines.join('\n')));
  else console.error(printable([`${file} is not verified.`, ...verdict.error].join('\n')));
  return verdict.ok ? 0 : 1;
}
