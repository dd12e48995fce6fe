/** A refusal is a value; a throw is a bug. */
export type Result<T, E = string> = { ok: true; value: T } | { ok: false; error: E };

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const refuse = <const E>(error: E): Result<never, E> => ({ ok: false, error });

/** For look-ups that only a bug can fail. `which` is apart, so that a busy look-up builds no text. */
export function required<T>(value: T | null | undefined, what: string, which: string | number = ''): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what} ${which}`.trim());
  return value;
}
