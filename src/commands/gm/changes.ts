import { type Battle, commanderOf } from '../../battle/state/state.js';
import { placeName } from '../../language/corrections/unit.js';
import { FACING_NAMES, hexName } from '../../rules/board/hex.js';
import { unitOf } from '../../rules/field.js';
import { stocksOf } from '../../rules/units/ammo.js';
import type { UnitId } from '../../rules/units/unit.js';
import { faultsOf, podsOf } from '../../views/faults.js';
import { capitalised, userText } from '../../views/text.js';

function factsOf(battle: Battle, id: UnitId): Record<string, string | number> {
  const unit = unitOf(battle, id);
  const { pilot } = unit;
  const commander = commanderOf(battle, id);
  const layer = (name: string, points: Record<string, number>) =>
    Object.fromEntries(Object.entries(points).map(([place, left]) => [`${placeName(unit, place)} ${name}`, left]));
  return {
    hex: hexName(unit.at),
    facing: FACING_NAMES[unit.facing],
    elevation: unit.elevation,
    ...('armour' in unit && { ...layer('armour', unit.armour), ...layer('structure', unit.structure) }),
    ...(unit.kind === 'infantry' && { troopers: unit.troopers }),
    ...(unit.kind === 'turret' && { CF: unit.cf }),
    criticals: faultsOf(unit).join(', ') || 'none',
    ...Object.fromEntries(stocksOf(unit).map(({ name, left }) => [`${name} salvos`, left])),
    'Narc pods': podsOf(unit).join(', ') || 'none',
    heat: unit.heat,
    posture: unit.prone ? 'prone' : 'standing',
    reactor: unit.shutdown ? 'shut down' : 'running',
    name: pilot.name ? userText(pilot.name) : 'none',
    pilot: unit.unconscious ? 'unconscious' : 'awake',
    'pilot hits': pilot.hits,
    gunnery: pilot.gunnery,
    piloting: pilot.piloting,
    tactics: pilot.tactics,
    nature: capitalised(commander.nature ?? 'not yet rolled'),
    discipline: commander.discipline,
    morale: commander.morale ?? 'not yet rolled',
    'immune to': commander.immunities.join(', ') || 'nothing',
    'extra Morale triggers': commander.customTriggers.join(', ') || 'none',
    nerve: commander.broken ? 'broken' : 'steady',
    control: commander.controlLost ? 'lost' : 'held',
    state: unit.fate ?? 'in the fight',
  };
}

/** A line for everything about a unit that differs, so that no consequence of an edit goes unsaid. */
export function changesTo(before: Battle, after: Battle, id: UnitId): string[] {
  const was = factsOf(before, id);
  return Object.entries(factsOf(after, id)).flatMap(([fact, value]) =>
    was[fact] === value ? [] : `- ${capitalised(fact)}: ${was[fact]} → **${value}**`,
  );
}
