import type { BattleEvent } from '../../battle/state/events.js';

const EFFECTS = [
  'cluster',
  'intercepted',
  'misfed',
  'damage',
  'covered',
  'heated',
  'marked',
  'building-hit',
  'location-lost',
  'critical-check',
  'critical',
  'explosion',
  'motive',
  'wounded',
] as const satisfies BattleEvent['type'][];

export type Effect = Extract<BattleEvent, { type: (typeof EFFECTS)[number] }>;

export const isEffect = (event: BattleEvent): event is Effect => EFFECTS.some((type) => type === event.type);

/** Whether it is part of what the event before it brought about. */
export const followsOn = (event: BattleEvent) =>
  isEffect(event) ||
  (event.type === 'check' && (event.check === 'injury' || event.check === 'consciousness')) ||
  (event.type === 'out' && event.fate === 'destroyed');

/** Each thing that happened, such as a shot or a fall, followed by all that it brought about. */
export function beatsOf(events: readonly BattleEvent[]): BattleEvent[][] {
  const beats: BattleEvent[][] = [];
  for (const event of events) {
    const last = beats.at(-1);
    if (last && followsOn(event)) last.push(event);
    else beats.push([event]);
  }
  return beats;
}
