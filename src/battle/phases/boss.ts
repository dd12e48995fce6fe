import { distance } from '../../rules/board/hex.js';
import { foesOf } from '../../rules/field.js';
import { minBy } from '../../rules/lists.js';
import { isActive, STOOD_STILL, type Unit } from '../../rules/units/unit.js';
import { type Battle, commanderOf } from '../state/state.js';
import type { Turn } from '../state/turn.js';

/** The PCs who fired at it or were fired on by it last round, else the nearest. */
function fighting(battle: Battle, boss: Unit): Unit[] {
  const pcs = foesOf(battle, boss).filter(({ id }) => commanderOf(battle, id).role === 'pc');
  const firedAt = (from: Unit, at: Unit) => commanderOf(battle, from.id).firedAt.includes(at.id);
  const engaged = pcs.filter((pc) => firedAt(pc, boss) || firedAt(boss, pc));
  const nearest = minBy(pcs, (pc) => distance(pc.at, boss.at));
  return engaged.length > 0 || !nearest ? engaged : [nearest];
}

/** A BOSS that wins waits, to move after the players. They win ties. */
export function rollInitiative(turn: Turn): void {
  const battle = turn.field;
  for (const unit of battle.units) {
    const commander = commanderOf(battle, unit.id);
    const pcs = commander.role === 'boss' && isActive(unit) ? fighting(battle, unit) : [];
    if (pcs.length === 0) continue;
    const rollFor = ({ id, pilot }: Unit) => ({
      unit: id,
      roll: turn.dice(id, `against ${unit.id}`)('initiative'),
      tactics: pilot.tactics,
    });
    const [boss, rivals] = [rollFor(unit), pcs.map(rollFor)];
    commander.waiting = rivals.every(({ roll, tactics }) => roll + tactics < boss.roll + boss.tactics);
    if (commander.waiting) unit.moved = STOOD_STILL;
    turn.emit({ type: 'initiative', boss, rivals, bossWon: commander.waiting });
  }
}
