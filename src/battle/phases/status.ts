import { tryToWake } from '../../rules/damage/pilots.js';
import { tryToRestart } from '../../rules/heat/overheating.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { type Battle, commanderOf } from '../state/state.js';
import type { Turn } from '../state/turn.js';

/** Notes, as a phase begins, that a helpless unit is missing it. */
export function sitOut(battle: Battle, unit: Unit, phase: 'move' | 'fire'): void {
  const commander = commanderOf(battle, unit.id);
  const count = (state: 'unconscious' | 'shutdown') =>
    unit[state] ? [...new Set([...commander.satOut[state], phase])] : [];
  commander.satOut = { unconscious: count('unconscious'), shutdown: count('shutdown') };
}

/** Pilots wake and mechs restart, once they have sat out one move and one Fire phase. */
export function statusPhase(turn: Turn): void {
  const battle = turn.field;
  battle.round++;
  turn.begin('status');
  for (const unit of battle.units.filter(isActive)) {
    const { satOut } = commanderOf(battle, unit.id);
    if (unit.unconscious && satOut.unconscious.length === 2) tryToWake(turn, unit);
    if (unit.kind === 'mech' && unit.shutdown && satOut.shutdown.length === 2) tryToRestart(turn, unit);
  }
}
