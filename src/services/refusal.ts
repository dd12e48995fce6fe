import type { Row } from '../game/message.js';
import type { Result } from '../rules/result.js';
import { escapeText } from '../views/text.js';

/** Thrown so that the command's transaction rolls back. The message is Markdown, shown privately. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** Buttons that offer a way out. */
    readonly components: Row[] = [],
  ) {
    super(message);
  }
}

export function deny(message: string, components?: Row[]): never {
  throw new Refusal(message, components);
}

const MOST_PROBLEMS = 8;

/** The value, or a refusal in the pure layer's own plain words, which may quote the user's. */
export function orDeny<T>(result: Result<T, string | string[]>): T {
  if (result.ok) return result.value;
  const problems = [result.error].flat();
  const more = problems.length > MOST_PROBLEMS ? [`…and ${problems.length - MOST_PROBLEMS} more.`] : [];
  return deny([...problems.slice(0, MOST_PROBLEMS).map(escapeText), ...more].join('\n'));
}
