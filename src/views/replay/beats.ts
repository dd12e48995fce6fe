// A step's events, cut into the moments that a replay shows one after another.

import type { BattleEvent, EventOf } from '../../battle/state/events.js';
import { groupBy } from '../../rules/lists.js';
import type { UnitId } from '../../rules/units/unit.js';

export interface Beat {
  /** An `aftermath` is who fell, was shoved or left the fight. */
  kind: 'move' | 'fire' | 'melee' | 'aftermath';
  /** Those who move, attack or suffer. */
  units: UnitId[];
  events: BattleEvent[];
}

export const eventsOf = <T extends BattleEvent['type']>({ events }: { events: readonly BattleEvent[] }, type: T) =>
  events.filter((event): event is EventOf<T> => event.type === type);

function beatOf(kind: Beat['kind'], events: BattleEvent[], ...leads: BattleEvent['type'][]): Beat[] {
  const units = new Set(events.flatMap((event) => (leads.includes(event.type) && 'unit' in event ? event.unit : [])));
  return units.size > 0 ? [{ kind, units: [...units], events }] : [];
}

/** A phase's moves are shown together, then each attacker in turn. Fire is simultaneous, so nobody drops until all have fired. */
function beatsOfPhase(events: readonly BattleEvent[]): Beat[] {
  const moves: BattleEvent[] = [];
  const aftermath: BattleEvent[] = [];
  const attacks: { attack: EventOf<'attack'>; events: BattleEvent[] }[] = [];
  let current = aftermath;
  for (const event of events) {
    if (event.type === 'moved' || event.type === 'arrived') {
      moves.push(event);
      current = aftermath;
    } else if (event.type === 'attack') {
      current = [event];
      attacks.push({ attack: event, events: current });
    } else if (event.type === 'out' || event.type === 'displaced') aftermath.push(event);
    else {
      if (event.type === 'fell') current = aftermath;
      current.push(event);
    }
  }
  const volleys = [...groupBy(attacks, ({ attack }) => `${attack.unit} ${attack.kind === 'melee'}`).values()];
  return [
    ...beatOf('move', moves, 'moved'),
    ...volleys.flatMap((volley) =>
      beatOf(
        volley[0]?.attack.kind === 'melee' ? 'melee' : 'fire',
        volley.flatMap((each) => each.events),
        'attack',
      ),
    ),
    ...beatOf('aftermath', aftermath, 'fell', 'displaced', 'out', 'explosion'),
  ];
}

/** Joins runs of up to `size` attackers into one beat. */
function joinedUp(beats: readonly Beat[], size: number): Beat[] {
  const joined: Beat[] = [];
  for (const beat of beats) {
    const last = joined.at(-1);
    if (last?.kind === beat.kind && (beat.kind === 'fire' || beat.kind === 'melee') && last.units.length < size)
      joined[joined.length - 1] = {
        ...last,
        units: [...last.units, ...beat.units],
        events: [...last.events, ...beat.events],
      };
    else joined.push(beat);
  }
  return joined;
}

/** Where there are more than `mostVolleys` attackers, several fire at once. */
export function beatsOf(events: readonly BattleEvent[], mostVolleys: number): Beat[] {
  const phases: BattleEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'step') phases.push([]);
    else phases.at(-1)?.push(event);
  }
  const beats = phases.flatMap(beatsOfPhase);
  const volleys = beats.filter(({ kind }) => kind === 'fire' || kind === 'melee').length;
  return joinedUp(beats, Math.ceil(volleys / mostVolleys));
}
