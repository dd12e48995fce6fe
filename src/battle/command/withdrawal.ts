import { traitsOf } from '../../rules/units/kinds.js';
import { isActive } from '../../rules/units/unit.js';
import { commanderOf } from '../state/state.js';
import type { Turn } from '../state/turn.js';
import { causeToLeave, isPlayerRun, standingOf } from './command.js';

/** After the round's fire, starts those withdrawing that were told to if it came to this. */
export function checkWithdrawals(turn: Turn): void {
  const battle = turn.field;
  for (const unit of battle.units) {
    const commander = commanderOf(battle, unit.id);
    if (!isActive(unit) || !traitsOf(unit).moves || commander.withdrawing || commander.broken) continue;
    // Ghosting instructions bind only in a round when its player does not post.
    const standing = isPlayerRun(battle, unit) ? undefined : standingOf(battle, unit).withdrawIf;
    const because = causeToLeave(unit, turn.orders[unit.id]?.withdrawIf ?? standing);
    if (!because) continue;
    commander.withdrawing = true;
    turn.emit({ type: 'withdrawing', unit: unit.id, because });
  }
}
