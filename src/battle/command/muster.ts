import { pickOne } from '../../rules/dice.js';
import { activeOn } from '../../rules/field.js';
import { hasModule } from '../../rules/units/jamming.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { isNetworked } from '../../rules/units/networks.js';
import { isActive, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { Orders } from '../state/orders.js';
import { type Battle, commanderOf, membersOf, natureSchema } from '../state/state.js';
import type { Turn } from '../state/turn.js';
import { triggersMet } from './morale.js';

/** The PC whose lance a unit is in. Unless set: the side's first PC, or for a robot its first mech with a Controller. */
export function leaderOf(battle: Battle, unit: Unit): UnitId | null {
  const { leader, role } = commanderOf(battle, unit.id);
  if (leader !== null || role === 'pc' || role === 'boss') return leader;
  const friends = activeOn(battle, unit.side);
  const owner = unit.robot ? friends.find((friend) => !friend.robot && hasModule(friend, 'controller')) : undefined;
  const firstPc = unit.side === 'players' ? friends.find(({ id }) => commanderOf(battle, id).role === 'pc') : undefined;
  return (owner ?? firstPc)?.id ?? null;
}

/** Fills in what was left unset for units that have just entered the battle. */
export function muster(turn: Turn): void {
  const battle = turn.field;
  for (const unit of battle.units.filter(isActive)) {
    const commander = commanderOf(battle, unit.id);
    const lance = commander.role === 'pc' ? unit.id : leaderOf(battle, unit);
    if (lance !== null && isNetworked(unit)) unit.lance = lance;
    const rolls = commander.role !== 'pc' && !unit.robot && traitsOf(unit).hasNerves;
    // A PC's mech or a robot that is handed to a commander in mid-battle has scores to roll too.
    if (commander.mustered && !(rolls && (commander.nature === null || commander.morale === null))) continue;
    const roll = turn.dice(unit.id, 'muster');
    const settled = {
      mustered: true,
      leader: leaderOf(battle, unit),
      nature: commander.nature ?? (rolls ? (pickOne(roll, 'nature', natureSchema.options) ?? null) : null),
      morale: commander.morale ?? (rolls ? roll('score', 1) + 4 : null),
      // Damage brought into the battle shakes nobody.
      spentTriggers: triggersMet(battle, unit),
    };
    for (const member of membersOf(battle, unit)) Object.assign(commanderOf(battle, member.id), settled);
  }
}

/** Takes in the orders that stand until replaced. A robot that has lost control since was given them in time. */
export function takeStandingOrders(battle: Battle, orders: Orders): void {
  for (const unit of battle.units) {
    const { standing, backup, withdraw, lanceMode, stealth } = orders[unit.id] ?? {};
    if (stealth !== undefined) unit.stealth = stealth;
    for (const member of membersOf(battle, unit)) {
      const commander = commanderOf(battle, member.id);
      commander.order = standing ?? commander.order;
      if (standing) commander.ordered = true;
      commander.backup = backup ?? commander.backup;
      commander.withdrawing = withdraw ?? commander.withdrawing;
      commander.lanceMode ??= lanceMode ?? null;
    }
  }
}
