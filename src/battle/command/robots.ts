import { findUnit } from '../../rules/field.js';
import { hasModule, isJammed } from '../../rules/units/jamming.js';
import { mountsFor } from '../../rules/units/layout.js';
import { isActive, type UnitId } from '../../rules/units/unit.js';
import { commanderOf } from '../state/state.js';
import type { Turn } from '../state/turn.js';

/** `justMoved` are the owners that have just ended their own moves, which is when jamming counts. */
export function checkControl(turn: Turn, justMoved: readonly UnitId[] = []): void {
  const battle = turn.field;
  for (const robot of battle.units.filter((unit) => unit.robot && isActive(unit))) {
    const commander = commanderOf(battle, robot.id);
    if (commander.controlLost) continue;
    const owner = commander.leader === null ? undefined : findUnit(battle, commander.leader);
    const fitted = owner && mountsFor(owner.design, 'controller').length > 0;
    let why: 'none' | 'destroyed' | 'jammed' | null = null;
    if (!owner || !fitted) why = 'none';
    else if (!isActive(owner) || !hasModule(owner, 'controller')) why = 'destroyed';
    else if (justMoved.includes(owner.id) && isJammed(battle, owner)) why = 'jammed';
    if (!why) continue;
    commander.controlLost = true;
    turn.emit({ type: 'control-lost', unit: robot.id, why });
  }
}
