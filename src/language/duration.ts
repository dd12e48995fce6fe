import { ok, type Result, refuse } from '../rules/result.js';
import { lookUp, plain, quoted, readNumber, vocabularyOf } from './spelling.js';

const MINUTE = 60_000;
const LENGTHS = { week: 7 * 24 * 60 * MINUTE, day: 24 * 60 * MINUTE, hour: 60 * MINUTE, minute: MINUTE };
const LONGEST = 60 * LENGTHS.day;

const UNITS = vocabularyOf({
  week: 'w wk wks week weeks',
  day: 'd dy day days',
  hour: 'h hr hrs hour hours',
  minute: 'm min mins minute minutes',
});

/** Milliseconds, to the minute; null for no deadline. */
export function readDuration(text: string): Result<number | null> {
  const typed = plain(text).trim();
  if (/^(off|none|never|no|0)$/.test(typed)) return ok(null);
  const unread = refuse(`I cannot read ${quoted(text)} as a length of time. Try 48h, 2 days, 1d 12h, or off.`);
  const words = typed.replace(/\band\b|,(?!\d)/g, ' ').match(/\d+(?:[.,]\d{1,2})?|[a-z]+|\S/g) ?? [];
  let total = 0;
  for (let place = 0; place < words.length; place += 2) {
    const [count = '', word = ''] = words.slice(place, place + 2);
    const number = /^an?$/.test(count) ? 1 : /^\d/.test(count) ? Number(count.replace(',', '.')) : readNumber(count);
    const unit = lookUp(word, UNITS);
    if (number === undefined || !unit) return unread;
    total += number * LENGTHS[unit];
  }
  if (words.length === 0) return unread;
  if (total < MINUTE || total > LONGEST) return refuse('A deadline is from 1 minute to 60 days.');
  return ok(Math.round(total / MINUTE) * MINUTE);
}

/** "1 day 12 hours". */
export function durationWords(ms: number): string {
  let left = ms;
  const parts = (['day', 'hour', 'minute'] as const).flatMap((unit) => {
    const count = Math.floor(left / LENGTHS[unit]);
    left -= count * LENGTHS[unit];
    return count > 0 ? `${count} ${unit}${count > 1 ? 's' : ''}` : [];
  });
  return parts.join(' ');
}
