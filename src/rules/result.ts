/** A refusal is a value; a throw is a bug. */
export type Result<T, E = string> = { ok: true; value: T } | { ok: false; error: E };

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const refuse = <const E>(error: E): Result<never, E> => ({ ok: false, error });

/** For look-ups that only a bug can fail. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
