import { distance, type Hex } from '../../rules/board/hex.js';
import { type Field, foesOf } from '../../rules/field.js';
import { JAMMER_RANGE, jammedTest, jams } from '../../rules/units/jamming.js';
import type { Unit } from '../../rules/units/unit.js';
import type { Directive } from '../planner.js';
import { TUNING } from '../tuning.js';
import { type Mission, skirmishes } from './mission.js';

/** Its order is to go where it will be jammed, or off the map, where it loses its robots anyway. */
function mustLoseControl(isJammed: (at: Hex) => boolean, { order }: Directive, { errand, quarry, named }: Mission) {
  if (errand.kind === 'leave') return true;
  if (errand.kind === 'go') return order.at !== undefined && isJammed(order.at);
  return order.order === 'assault' && named && quarry !== undefined && isJammed(quarry.at);
}

/** What each hex is worth in robots, kept by a Controller or threatened by a jammer. Undefined when none are at stake. */
export function jammingWorth(
  field: Field,
  unit: Unit,
  directive: Directive,
  mission: Mission,
): ((at: Hex) => number) | undefined {
  const { controllers } = directive;
  if (!controllers?.size) return undefined;
  const isJammed = jammedTest(field, unit);
  const kept = mustLoseControl(isJammed, directive, mission) ? 0 : (controllers.get(unit.id) ?? 0);
  const hunts = jams(unit) && skirmishes(mission) && !directive.order.keepAway;
  const prey = hunts ? foesOf(field, unit).filter(({ id }) => controllers.has(id)) : [];
  if (kept === 0 && prey.length === 0) return undefined;
  // The nearer a jammer stands, the further the Controller must go to get clear.
  const reachOver = (at: Hex) => Math.max(0, ...prey.map((foe) => JAMMER_RANGE + 1 - distance(at, foe.at)));
  return (at) => TUNING.jamming * reachOver(at) - (isJammed(at) ? TUNING.robot * kept : 0);
}
