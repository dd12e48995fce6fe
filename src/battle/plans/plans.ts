import type { Spotter } from '../../rules/attack/lineOfFire.js';
import type { Dice } from '../../rules/dice.js';
import { activeOn, type Field, findUnit } from '../../rules/field.js';
import { afterMove, placeAfter, type Trace } from '../../rules/movement/moves.js';
import { type Move, STAY } from '../../rules/orders.js';
import { required } from '../../rules/result.js';
import type { Side, Unit, UnitId } from '../../rules/units/unit.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { COMPUTERS, openStep } from '../advance.js';
import { directiveFor, handOrders, hasPosted, isPlayerRun } from '../command/command.js';
import type { Errand } from '../command/discipline.js';
import { checkControl } from '../command/robots.js';
import { activate, legalPart } from '../phases/activation.js';
import { type Action, declareSide } from '../phases/volleys.js';
import type { Orders, UnitOrders } from '../state/orders.js';
import { type Battle, combatantsOf, commanderOf, copyBattle } from '../state/state.js';
import { startTurn, type Turn, viewOf, withUnit } from '../state/turn.js';
import { hasMoved, movesBeforeFire } from './preview.js';
import { recalling } from './recall.js';

/** Who decides what a unit does this round. */
export type Control =
  | 'by hand'
  /** Its player has not posted. */
  | 'ghosted'
  | 'standing order'
  | 'back-up order'
  | 'broken';

/** One unit's round, if everyone obeys and nobody falls. Every view of its orders reads this. */
export interface UnitPlan {
  unit: Unit;
  control: Control;
  /** What it heeds of the orders given by hand. */
  given: UnitOrders;
  /** What guides it in all else. */
  order: StandingOrder;
  withdrawing: boolean;
  /** The legal part of a move given by hand, or the way that it will withdraw. Unset when there is neither. */
  move: Move | undefined;
  /** Of that move, or else of standing still. */
  trace: Trace;
  /** The unit as it would stand for shots given by hand. */
  placed: Unit;
  /** Unset unless it is run by hand and has a Fire phase in sight. */
  action: Action | undefined;
}

export interface SidePlan {
  /** With the turn buffer's standing orders in force, and nothing moved. */
  battle: Battle;
  /** When the shooting starts. */
  field: Field;
  spotters: Spotter[];
  units: UnitPlan[];
}

/** Mustering a reinforcement rolls for its nature and Morale, on which no plan depends. */
const ANY_DICE: Dice =
  () =>
  (_purpose, count = 2) =>
    count;

function controlOf(battle: Battle, unit: Unit, given: UnitOrders): Control {
  const { broken, controlLost } = commanderOf(battle, unit.id);
  if (hasPosted(given)) return 'by hand';
  if (broken) return 'broken';
  if (controlLost) return 'back-up order';
  return isPlayerRun(battle, unit) ? 'ghosted' : 'standing order';
}

/** Puts each unit where its move ends. Clashes and piloting rolls are risks that a preview names. */
function rehearseMoves(turn: Turn, movers: Unit[]): Map<UnitId, Errand> {
  const errands = activate(turn, movers);
  for (const { unit, move, trace } of errands) {
    Object.assign(unit, placeAfter(trace));
    unit.forfeitsFire ||= 'target' in move;
    if (trace.exits) unit.fate = 'withdrawn';
  }
  checkControl(
    turn,
    movers.map(({ id }) => id),
  );
  return new Map(errands.map((errand) => [errand.unit.id, errand]));
}

/** A rehearsal of one side's round, by the round's own code. It reads none of the other side's orders. */
export function planSide(stored: Battle, buffer: Orders, side: Side, computer = COMPUTERS[side]): SidePlan {
  const orders = Object.fromEntries(Object.entries(buffer).filter(([id]) => findUnit(stored, id)?.side === side));
  const planner = recalling(computer, stored, orders, side);
  const obedient = { ...stored, rules: { ...stored.rules, commandRolls: false } };
  const turn = startTurn(obedient, orders, ANY_DICE, { players: planner, enemy: planner });
  openStep(turn);
  const battle = { ...copyBattle(turn.field), rules: stored.rules };
  const errands = rehearseMoves(
    turn,
    activeOn(turn.field, side).filter((unit) => movesBeforeFire(battle, unit)),
  );
  const field = viewOf(turn.field);
  const actions = battle.phase === 'enemy-move' ? [] : declareSide(turn.field, field, orders, side, planner);

  const planOf = (unit: Unit): UnitPlan => {
    const given = handOrders(battle, orders, unit);
    const { withdrawing } = commanderOf(battle, unit.id);
    const control = controlOf(battle, unit, given);
    const errand = errands.get(unit.id);
    const ordered = hasMoved(battle, unit) ? undefined : given.move;
    const leaving = withdrawing && !ordered && control !== 'broken' && control !== 'back-up order' ? errand : undefined;
    const { move, trace } = (ordered && errand) ?? leaving ?? legalPart(battle, unit, ordered ?? STAY);
    const forfeitsFire = unit.forfeitsFire || 'target' in move;
    return {
      unit,
      control,
      given,
      order: directiveFor(battle, unit, planner).order,
      withdrawing,
      move: ordered || leaving ? move : undefined,
      trace,
      placed: errand ? { ...afterMove(unit, trace), forfeitsFire } : unit,
      action: control === 'by hand' ? actions.find((action) => action.unit.id === unit.id) : undefined,
    };
  };
  return {
    battle,
    field,
    spotters: actions.flatMap(({ unit, spotting, declaration }) =>
      spotting ? { unit, target: spotting, fired: declaration.shots.length > 0 } : [],
    ),
    units: combatantsOf(battle)
      .filter((unit) => unit.side === side)
      .map(planOf),
  };
}

export const planFor = ({ units }: SidePlan, id: UnitId) =>
  required(
    units.find(({ unit }) => unit.id === id),
    `plan of ${id}`,
  );

/** The field and spotters for shots that the unit's player might yet give. */
export function firingGround({ field, spotters }: SidePlan, { placed, given }: UnitPlan) {
  return {
    field: withUnit(field, placed),
    spotters: spotters.filter(({ unit }) => unit.id !== placed.id || given.spot),
    melee: given.melee,
  };
}
