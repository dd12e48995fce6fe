import type { BattleEvent } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { hexName } from '../../rules/board/hex.js';
import { groupBy, sum } from '../../rules/lists.js';
import { LOCATION_NAMES } from '../../rules/units/anatomy.js';
import type { Fate, Unit } from '../../rules/units/unit.js';
import { boldName, objectiveWords, targetName } from '../names.js';
import { reasonWords } from '../reasons.js';
import { joined, plural } from '../text.js';
import { attacksIn } from './attacks.js';

export const FATE_WORDS: Record<Fate, string> = {
  destroyed: 'is destroyed',
  ejected: 'is abandoned',
  withdrawn: 'withdraws',
  fled: 'flees the field',
  surrendered: 'surrenders',
};

function decisive(battle: Battle, event: BattleEvent): string[] {
  if (event.type === 'out') {
    const by = event.by ? ` by ${targetName(battle, event.by)}` : '';
    const cause = event.fate === 'withdrawn' || event.fate === 'fled' ? '' : `: ${reasonWords(event.cause)}`;
    return [
      `${event.fate === 'destroyed' ? '💀' : '🏳️'} **${targetName(battle, event.unit)} ${FATE_WORDS[event.fate]}**${by}${cause}.`,
    ];
  }
  if (event.type === 'objective') {
    return [
      `🎯 **Objective ${event.objective.state === 'open' ? 'open again' : event.objective.state}.** ${objectiveWords(battle, event.objective)}.`,
    ];
  }
  return event.type === 'building-hit' && event.left === 0 ? [`🏚️ The building in ${hexName(event.at)} falls.`] : [];
}

/** What a player must not miss about a unit that fights on. */
function setback(event: BattleEvent): string | false | null {
  switch (event.type) {
    case 'location-lost':
      return `${LOCATION_NAMES[event.location]} lost`;
    case 'critical':
      return event.effect !== 'blown-off' && `critical: ${reasonWords(event.effect)} (${event.location})`;
    case 'explosion':
      return 'ammo explosion';
    case 'motive':
      return event.effect && `motive damage: ${reasonWords(event.effect)}`;
    case 'fell':
      return 'fell';
    case 'wounded':
      return 'pilot wounded';
    case 'morale':
      return !event.held && 'broke';
    case 'control-lost':
      return 'on its back-up order';
    case 'check':
      if (event.passed) return event.check === 'wake' ? 'pilot woke up' : event.check === 'restart' && 'restarted';
      return event.check === 'shutdown' ? 'shut down' : event.check === 'consciousness' && 'pilot blacked out';
    default:
      return false;
  }
}

function unitLines(unit: Unit, events: readonly BattleEvent[], dealt: number): string[] {
  const damage = events.filter((event) => event.type === 'damage');
  const [taken, internal] = [sum(damage.map(({ points }) => points)), sum(damage.map(({ structure }) => structure))];
  const setbacks = unit.fate ? [] : events.flatMap((event) => setback(event) || []);
  if (taken + dealt + setbacks.length === 0) return [];
  const took =
    unit.kind === 'infantry'
      ? `lost **${plural(taken, 'trooper')}**`
      : `took **${taken}**${internal ? ` (${internal} internal)` : ''}`;
  const counted = [...groupBy(setbacks, (words) => words)].map(([words, { length }]) =>
    length > 1 ? `${words} ×${length}` : words,
  );
  return [
    `${boldName(unit)} ${joined(', ', taken > 0 && took, dealt > 0 && `dealt ${dealt}`)}`.trim(),
    ...(counted.length > 0 ? [`⚠️ ${counted.join('; ')}`] : []),
  ];
}

/** Those that were hit and still stand. */
function buildingLines(events: readonly BattleEvent[]): string[] {
  const hits = events.filter((event) => event.type === 'building-hit');
  return [...groupBy(hits, ({ at }) => at)].flatMap(([at, own]) => {
    const left = own.at(-1)?.left;
    return left
      ? `The building in **${hexName(at)}** took **${sum(own.map(({ points }) => points))}**; CF ${left} left`
      : [];
  });
}

/** What matters, first: kills and objectives, then each unit's damage and criticals. */
export function headlines(battle: Battle, events: readonly BattleEvent[]): string[] {
  const byUnit = groupBy(events, (event) => ('unit' in event ? event.unit : ''));
  const attacks = groupBy(attacksIn(events), ({ attack }) => attack.unit);
  const dealtBy = (unit: Unit) => sum((attacks.get(unit.id) ?? []).map(({ dealt }) => dealt));
  const units = battle.units.toSorted((a, b) => b.side.localeCompare(a.side));
  return [
    ...events.flatMap((event) => decisive(battle, event)),
    ...buildingLines(events),
    ...units.flatMap((unit) => unitLines(unit, byUnit.get(unit.id) ?? [], dealtBy(unit))),
  ];
}
