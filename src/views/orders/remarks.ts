import { leaderOf } from '../../battle/command/muster.js';
import type { UnitOrders } from '../../battle/state/orders.js';
import { type Battle, commanderOf } from '../../battle/state/state.js';
import { hexName } from '../../rules/board/hex.js';
import { friendsOf } from '../../rules/field.js';
import { speedOf } from '../../rules/movement/speed.js';
import { escortOf } from '../../rules/objectives.js';
import { armsOf } from '../../rules/units/anatomy.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { working } from '../../rules/units/mounts.js';
import { isImmobile, isVtol, type Unit } from '../../rules/units/unit.js';
import { nearestGround } from '../../tactics/policy/mission.js';
import { readied } from '../../tactics/policy/readied.js';
import { chartFrom, NO_ROUTE } from '../../tactics/search/distanceCharts.js';
import { isBespoke, type StandingOrder } from '../../tactics/standingOrder.js';
import { capitalised, joined, percent } from '../text.js';

function whyNoBlow(unit: Unit, blow: NonNullable<StandingOrder['melee']>): string | false {
  if (blow === 'charge')
    return (!traitsOf(unit).charges || isVtol(unit)) && 'Only mechs and ground vehicles can charge';
  if (!traitsOf(unit).brawls) return 'Only a mech can fight hand to hand';
  if (blow === 'death from above') return speedOf(unit).jump === 0 && 'It cannot jump on a foe without jump jets';
  if ((blow === 'punch' || blow === 'push') && armsOf(unit.design).length === 0)
    return `A quad has no arms to ${blow} with`;
  return blow === 'hatchet' && working(unit, 'hatchet') === 0 && 'It has no hatchet';
}

/** The parts of an order that this unit, on this field, cannot carry out. */
function orderWarnings(battle: Battle, unit: Unit, order: StandingOrder): string[] {
  const aimless =
    order.order === 'advance' &&
    order.at === undefined &&
    !order.terrain &&
    !battle.objectives.some(({ side, state }) => side === unit.side && state === 'open');
  const led = [order.follow, leaderOf(battle, unit)].some((id) =>
    friendsOf(battle, unit).some((friend) => friend.id === id),
  );
  const mobile = readied(unit);
  const moves = !isImmobile(mobile);
  const cutOff =
    moves &&
    order.at !== undefined &&
    order.at !== unit.at &&
    chartFrom(battle.board, mobile).from(order.at) === NO_ROUTE;
  const noBlow = order.melee && whyNoBlow(unit, order.melee);
  return [
    aimless && 'Its side has no objective to Advance on. Give it a hex, as in `advance to 0507`.',
    order.order === 'follow' && !led && 'It has no leader in the fight to follow. Name a friend, as in `follow A2`.',
    !moves &&
      unit.kind !== 'turret' &&
      (order.order !== 'hold' || order.terrain) &&
      'It is immobile, so only the target counts.',
    moves &&
      order.terrain &&
      nearestGround(battle, mobile, order.terrain) === undefined &&
      `There is no ${order.terrain} that it can get to, so that part is left out.`,
    cutOff && `It has no way into ${hexName(order.at ?? 0)}, and will get as near as it can.`,
    order.jump && speedOf(mobile).jump === 0 && 'It cannot jump, and will go on the ground.',
    noBlow && `${noBlow}, so that part is left out.`,
    order.eject && (!traitsOf(unit).piloted || unit.robot) && "It has no pilot's seat to eject from.",
  ].flatMap((warning) => (warning ? `⚠️ ${warning}` : []));
}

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
