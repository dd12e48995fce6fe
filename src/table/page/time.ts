const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** A Discord timestamp, in the reader's own time. */
export function localTime(at: number, format: string, now = Date.now()): string {
  if (format !== 'R') return new Date(at).toLocaleString(undefined, FORMATS[format]);
  const [unit, length] = UNITS.find(([, each]) => Math.abs(at - now) >= 1.5 * each) ?? UNITS[2];
  return new Intl.RelativeTimeFormat('en').format(Math.round((at - now) / length), unit);
}
