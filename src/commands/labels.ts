import { clip, LIMITS } from '../game/message.js';
import { Refusal } from '../services/refusal.js';
import { unfenced } from '../views/text.js';
import type { Command, Context } from './define.js';
import type { Choice, Suggest } from './options.js';

const LONGEST_QUERY = 200;

/** A label that would lose what sets it apart by being clipped gives way to its value. */
function fitted({ name, value }: Choice): Choice {
  const label = clip(name.trim(), LIMITS.choice);
  return { name: label === name.trim() || label.startsWith(value) ? label : value, value };
}

/** An option's suggestions, as Discord shows them. */
export function choicesFor(context: Context, suggest: Suggest, typed: string, others: Record<string, string>) {
  try {
    return unfenced(suggest(context, clip(typed, LONGEST_QUERY), others))
      .filter(({ value }) => value.length > 0 && value.length <= LIMITS.choice)
      .slice(0, LIMITS.choices)
      .map(fitted);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** What someone may have typed to be offered this label: nothing, or the label as far as any of its words or commas. */
const queriesFor = (label: string) =>
  new Set([
    '',
    ...[...label.matchAll(/[\p{L}\p{N}]+|\S(?= )|,/gu)].map((end) => label.slice(0, end.index + end[0].length)),
    label,
  ]);

function valueOfLabel(context: Context, suggest: Suggest, typed: string, others: Record<string, string>): string {
  const label = typed.trim();
  if (label === '' || label.length > LIMITS.choice) return typed;
  for (const query of queriesFor(label)) {
    const found = choicesFor(context, suggest, query, others).find(({ name }) => name === label);
    if (found) return found.value;
  }
  return typed;
}

/**
 * The options that were typed, with each suggestion's label turned into its value. Discord sends the label after a
 * paste or a change of channel. The suggestions are asked for again, so nothing is remembered that could go stale.
 */
export function withoutLabels(context: Context, { options }: Command, given: Record<string, unknown>) {
  const typed = Object.entries(given).flatMap(([key, text]) => (typeof text === 'string' ? { key, text } : []));
  const readWith = (others: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      typed.map(({ key, text }) => {
        const suggest = options[key]?.suggest;
        return [key, suggest ? valueOfLabel(context, suggest, text, others) : text];
      }),
    );
  const read = readWith(Object.fromEntries(typed.map(({ key, text }) => [key, text])));
  // One option's suggestions can depend on another, as a unit's weapons do on the unit.
  return typed.some(({ key, text }) => read[key] !== text) ? readWith(read) : read;
}
