import type { BattleEvent } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { groupBy } from '../../rules/lists.js';
import { reasonWords } from '../reasons.js';
import { joined } from '../text.js';
import { caseWords, jamWords, MARK_WORDS, placeCode, placeName } from './effects.js';

function checkResult({ check, passed, reason }: Extract<BattleEvent, { type: 'check' }>): string | false {
  const item = reason ? reasonWords(reason) : 'it';
  const results: Partial<Record<typeof check, string>> = passed
    ? { wake: 'pilot woke up', restart: 'restarted', unjam: `${item} cleared` }
    : {
        shutdown: 'shut down',
        consciousness: 'pilot blacked out',
        boost: `${item} failed`,
        unjam: `${item} still jammed`,
      };
  return results[check] ?? false;
}

/** What a player must not miss about a unit that fights on. */
export function setback(battle: Battle, event: BattleEvent): string | false | null {
  switch (event.type) {
    case 'location-lost':
      return `${placeName(battle, event)} lost`;
    case 'critical':
      return event.effect !== 'blown-off' && `critical: ${reasonWords(event.effect)} (${placeCode(battle, event)})`;
    case 'explosion':
      return joined(', held by ', `${event.weapon ? event.ammo : 'ammo'} explosion`, caseWords(battle, event));
    case 'motive':
      return event.effect && `motive damage: ${reasonWords(event.effect)}`;
    case 'misfed':
      return `${event.weapon} ${jamWords(event)}`;
    case 'marked':
      return event.mark !== 'tag' && MARK_WORDS[event.mark];
    case 'fell':
      return 'fell';
    case 'wounded':
      return 'pilot wounded';
    case 'morale':
      return !event.held && 'broke';
    case 'control-lost':
      return 'on its back-up order';
    case 'check':
      return checkResult(event);
    default:
      return false;
  }
}

/** Each once, with a count where it came more often. */
export const counted = (items: readonly string[]) =>
  [...groupBy(items, (words) => words)].map(([words, { length }]) => (length > 1 ? `${words} ×${length}` : words));
