import { type Field, unitOf } from '../../rules/field.js';
import { groupBy } from '../../rules/lists.js';
import { afterMove, type Trace, traceMove } from '../../rules/movement/moves.js';
import { isStay, type Move, STAY } from '../../rules/orders.js';
import { isImmobile, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { Follower } from '../../tactics/planner.js';
import { directiveFor, handOrders, hasPosted, isPlayerRun } from '../command/command.js';
import { type Errand, rollDiscipline, rollsDiscipline } from '../command/discipline.js';
import { aimedBy, intendedAims } from '../command/targets.js';
import { commanderOf } from '../state/state.js';
import { type Turn, viewOf, withUnit } from '../state/turn.js';

/** As much of a move as is legal. Standing still always is. */
export function legalPart(field: Field, unit: Unit, move: Move): { move: Move; trace: Trace } {
  const traced = traceMove(field, unit, move);
  if (traced.ok) return { move, trace: traced.value };
  const steps = 'steps' in move ? move.steps.slice(0, traced.error.code === 'step' ? traced.error.index : -1) : [];
  return legalPart(field, unit, { kind: 'ground', steps });
}

/** The side's plans so far: the field with each unit where it means to end. */
interface Plans {
  field: Field;
  errands: Errand[];
  /** All that the computer is to move in this phase, as they would if they obeyed. */
  movers: Follower[];
}

const claimedIn = (errands: Errand[]): UnitId[] => errands.flatMap(({ move }) => ('target' in move ? move.target : []));

function withErrand({ field, errands, movers }: Plans, errand: Errand): Plans {
  const moved = afterMove(unitOf(field, errand.unit.id), errand.trace);
  return {
    field: withUnit(field, errand.trace.exits ? { ...moved, fate: 'withdrawn' } : moved),
    errands: [...errands, errand],
    movers,
  };
}

/** Undefined when it is left to the computer. Shots with no move stand still. */
function handMove(turn: Turn, unit: Unit): Move | undefined {
  const given = handOrders(turn.field, turn.orders, unit);
  if (given.move || commanderOf(turn.field, unit.id).withdrawing) return given.move;
  return unit.side === 'players' && hasPosted(given) ? STAY : undefined;
}

function errandFor(turn: Turn, plans: Plans, unit: Unit): Errand {
  const battle = turn.field;
  const byHand = handOrders(battle, turn.orders, unit);
  const claimed = claimedIn(plans.errands);
  const lookout = { battle, field: plans.field, unit, aims: intendedAims(battle, plans.field, turn.orders) };
  const isToCome = ({ id }: Follower) => id !== unit.id && !plans.errands.some((errand) => errand.unit.id === id);
  const own = directiveFor(battle, unit, turn.planners[unit.side]);
  const directive = aimedBy(lookout, { ...own, claimed, following: plans.movers.filter(isToCome) });
  const given = handMove(turn, unit);
  let wanted = isImmobile(unit)
    ? STAY
    : (given ?? turn.planners[unit.side].move(plans.field, unitOf(plans.field, unit.id), directive));
  // One charge or death from above for each target.
  if ('target' in wanted && claimed.includes(wanted.target)) {
    wanted = { kind: 'ground', steps: 'steps' in wanted ? wanted.steps.slice(0, -1) : [] };
  }
  return {
    unit,
    ...legalPart(battle, unit, wanted),
    order: given ? null : directive.order,
    quarries: directive.quarries,
    byHand,
  };
}

const planAll = (turn: Turn, plans: Plans, units: Unit[]) =>
  units.reduce((sofar, unit) => withErrand(sofar, errandFor(turn, sofar, unit)), plans);

/** Rolls Discipline and settles every unit's move. Computer-run units plan after the declared paths. */
export function activate(turn: Turn, units: Unit[]): Errand[] {
  const battle = turn.field;
  for (const unit of units) commanderOf(battle, unit.id).disobeying = false;
  const commands = [...groupBy(units, ({ id }) => commanderOf(battle, id).group?.concat(' group') ?? id).values()];
  const isDeclared = (members: Unit[]) => members.some((unit) => handMove(turn, unit));

  // The broken are left out, as asking what they are to do would put a question to the planner.
  const movers = units
    .filter((unit) => !handMove(turn, unit) && !commanderOf(battle, unit.id).broken)
    .map((unit) => ({ id: unit.id, directive: directiveFor(battle, unit, turn.planners[unit.side]) }));
  let plans: Plans = { field: viewOf(battle), errands: [], movers };
  const disobedient: Unit[] = [];
  const tryOrders = (members: Unit[]) => {
    const obedient = planAll(turn, plans, members);
    const rolling = obedient.errands
      .slice(plans.errands.length)
      .filter(({ unit, order }) => rollsDiscipline(battle, unit, order === null));
    if (rolling.length === 0 || rollDiscipline(turn, rolling)) plans = obedient;
    else disobedient.push(...members);
  };
  const [declared, undeclared] = [commands.filter(isDeclared), commands.filter((members) => !isDeclared(members))];
  for (const members of [...declared, ...undeclared]) tryOrders(members);
  plans = planAll(turn, plans, disobedient);

  for (const { unit, move, order, byHand } of plans.errands) {
    const { broken, disobeying, withdrawing } = commanderOf(battle, unit.id);
    if (byHand.move && byHand.move !== move && !isStay(byHand.move)) turn.emit({ type: 'move-cut', unit: unit.id });
    if (isImmobile(unit)) continue;
    if (order && isPlayerRun(battle, unit) && !broken && !disobeying && !withdrawing)
      turn.emit({ type: 'ghosted', unit: unit.id, order });
  }
  return units.flatMap((unit) => plans.errands.filter((errand) => errand.unit === unit));
}
