import type { BattleEvent } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { hexName } from '../../rules/board/hex.js';
import { groupBy, sum } from '../../rules/lists.js';
import type { Unit } from '../../rules/units/unit.js';
import { boldName, objectiveWords } from '../names.js';
import { arrivalLine } from '../reinforcements.js';
import { joined, plural } from '../text.js';
import { attacksIn } from './attacks.js';
import { outLine } from './causes.js';
import { counted, setback } from './setbacks.js';

function decisive(battle: Battle, events: readonly BattleEvent[], event: BattleEvent): string[] {
  if (event.type === 'out') return [outLine(battle, events, event)];
  if (event.type === 'arrived') return [arrivalLine(battle, event)];
  if (event.type === 'objective') {
    return [
      `🎯 **Objective ${event.objective.state === 'open' ? 'open again' : event.objective.state}.** ${objectiveWords(battle, event.objective)}.`,
    ];
  }
  return event.type === 'building-hit' && event.left === 0 ? [`🏚️ The building in ${hexName(event.at)} falls.`] : [];
}

/** Kills, arrivals, objectives and fallen buildings. */
export const decisiveLines = (battle: Battle, events: readonly BattleEvent[]) =>
  events.flatMap((event) => decisive(battle, events, event));

function unitLines(battle: Battle, unit: Unit, events: readonly BattleEvent[], dealt: number): string[] {
  const damage = events.filter((event) => event.type === 'damage');
  const [taken, internal] = [sum(damage.map(({ points }) => points)), sum(damage.map(({ structure }) => structure))];
  const setbacks = unit.fate ? [] : events.flatMap((event) => setback(battle, event) || []);
  if (taken + dealt + setbacks.length === 0) return [];
  const took =
    unit.kind === 'infantry'
      ? `lost **${plural(taken, 'trooper')}**`
      : `took **${taken}**${internal ? ` (${internal} internal)` : ''}`;
  return [
    `${boldName(unit)} ${joined(', ', taken > 0 && took, dealt > 0 && `dealt ${dealt}`)}`.trim(),
    ...(setbacks.length > 0 ? [`⚠️ ${counted(setbacks).join('; ')}`] : []),
  ];
}

/** Those that were hit and still stand. */
export function buildingLines(events: readonly BattleEvent[]): string[] {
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
    ...decisiveLines(battle, events),
    ...buildingLines(events),
    ...units.flatMap((unit) => unitLines(battle, unit, byUnit.get(unit.id) ?? [], dealtBy(unit))),
  ];
}
