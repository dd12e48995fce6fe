import type { Roller } from '../dice.js';
import { type Fight, rollCheck, type Source, takeOut } from '../fight.js';
import { modifier } from '../modifiers.js';
import type { Reason } from '../reasons.js';
import { FATAL_PILOT_HITS, isActive, type Unit } from '../units/unit.js';

const CONSCIOUSNESS = [3, 5, 7, 10, 11];

export const consciousnessNumber = (hits: number) => CONSCIOUSNESS[hits - 1] ?? 2;

function rollConsciousness(fight: Fight, unit: Unit, roll: Roller, check: 'consciousness' | 'wake'): boolean {
  const { hits } = unit.pilot;
  const modifiers = [modifier(`pilot-hits:${hits}`, consciousnessNumber(hits))];
  return rollCheck(fight, unit, roll, { check, modifiers });
}

export function woundPilot(fight: Fight, unit: Unit, hits: number, cause: Reason, { roll, by }: Source): void {
  for (let hit = 0; hit < hits && !unit.robot && unit.pilot.hits < FATAL_PILOT_HITS; hit++) {
    unit.pilot.hits++;
    fight.emit({ type: 'wounded', unit: unit.id, cause, hits: unit.pilot.hits });
    if (unit.pilot.hits === FATAL_PILOT_HITS) takeOut(fight, unit, 'destroyed', 'pilot-killed', by);
    else if (isActive(unit) && !unit.unconscious)
      unit.unconscious = !rollConsciousness(fight, unit, roll, 'consciousness');
  }
}

/** The head, the cockpit or the whole crew is gone. */
export function killPilot(fight: Fight, unit: Unit, cause: Reason, { by }: Source): void {
  if (!unit.robot) unit.pilot.hits = FATAL_PILOT_HITS;
  takeOut(fight, unit, 'destroyed', cause, by);
}

export function tryToWake(fight: Fight, unit: Unit): void {
  unit.unconscious = !rollConsciousness(fight, unit, fight.dice(unit.id, 'status'), 'wake');
}
