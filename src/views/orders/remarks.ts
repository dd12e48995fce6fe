import type { UnitOrders } from '../../battle/state/orders.js';
import { type Battle, commanderOf } from '../../battle/state/state.js';
import { escortOf } from '../../rules/objectives.js';
import { traitsOf } from '../../rules/units/kinds.js';
import type { Unit } from '../../rules/units/unit.js';
import { isBespoke, type StandingOrder } from '../../tactics/standingOrder.js';
import { capitalised, joined, percent } from '../text.js';
import { orderWarnings } from './warnings.js';

/** What its player should know on giving it a standing order. */
function orderRemarks(battle: Battle, unit: Unit, order: StandingOrder): string {
  const { role, discipline, nature } = commanderOf(battle, unit.id);
  const escort = escortOf(battle, unit.id);
  const rolls =
    battle.rules.commandRolls && (role === 'npc' || role === 'mercenary') && !unit.robot && traitsOf(unit).hasNerves;
  return joined(
    '\n',
    ...orderWarnings(battle, unit, order),
    order.order === 'advance' && order.at === undefined && escort && `It will leave by the ${escort.edge} edge.`,
    unit.kind === 'turret' && 'A turret always Holds, so only the target counts.',
    rolls &&
      `Discipline ${discipline}${nature ? `, ${capitalised(nature)}` : ''}: it obeys ${percent(discipline / 12)} of the time, less if sent out of cover or at a larger mech.`,
    rolls && role === 'mercenary' && isBespoke(order) && '⚠️ A bespoke order is −1 for a mercenary.',
  );
}

export const remarksOn = ({
  battle,
  unit,
  standing,
  backup,
}: { battle: Battle; unit: Unit } & Pick<UnitOrders, 'standing' | 'backup'>) =>
  joined(
    '\n',
    standing && orderRemarks(battle, unit, standing),
    ...(backup ? orderWarnings(battle, unit, backup) : []),
  );
