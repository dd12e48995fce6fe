import { deny } from '../services/refusal.js';
import { text } from './options.js';

/** The text of a form, which reaches its action as the only value. */
export function written([typed = '']: readonly string[], max: number): string {
  const parsed = text('', { max }).schema.safeParse(typed.replace(/\r\n?/g, '\n'));
  return parsed.success ? parsed.data : deny(`The text ${parsed.error.issues[0]?.message}, so nothing was changed.`);
}
