import { terrainAt } from '../../rules/board/board.js';
import { distance, FACINGS, type Hex, neighbour } from '../../rules/board/hex.js';
import { sightBetween, stanceOf } from '../../rules/board/sight.js';
import { type Field, findUnit, nearestFoe, nearestOpponent, unitAt } from '../../rules/field.js';
import { addTo, type Modifier, modifier, total } from '../../rules/modifiers.js';
import { entryCost, motiveOf } from '../../rules/movement/ground.js';
import type { Trace } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import { required } from '../../rules/result.js';
import { addForPilot } from '../../rules/units/abilities.js';
import { classOf } from '../../rules/units/design.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { isActive, isAirborne, isHelpless, type Unit, type UnitId } from '../../rules/units/unit.js';
import { isBespoke, type StandingOrder } from '../../tactics/standingOrder.js';
import type { UnitOrders } from '../state/orders.js';
import { type Battle, commanderOf } from '../state/state.js';
import type { Turn } from '../state/turn.js';
import { isPlayerRun } from './command.js';

/** What obeying would have a unit do. */
export interface Errand {
  unit: Unit;
  move: Move;
  trace: Trace;
  /** Null when moved by hand. */
  order: StandingOrder | null;
  /** What the order's targets came to, when it has a list or a rule. */
  quarries?: readonly UnitId[] | undefined;
  byHand: UnitOrders;
}

export function rollsDiscipline(battle: Battle, unit: Unit, byHand: boolean): boolean {
  const { role, broken } = commanderOf(battle, unit.id);
  const exempt =
    role === 'pc' || role === 'boss' || unit.robot || !traitsOf(unit).hasNerves || broken || isHelpless(unit);
  // The GM's own hand on an enemy is final.
  const trusted =
    unit.side === 'enemy' ? byHand : !battle.rules.strictDiscipline && (byHand || isPlayerRun(battle, unit));
  return battle.rules.commandRolls && !exempt && !trusted;
}

function isSheltered(field: Field, unit: Unit, at: Hex): boolean {
  if (isAirborne(unit)) return false;
  const foe = nearestFoe(field, unit);
  const { board } = field;
  return (
    terrainAt(board, at).woods > 0 ||
    (!!foe && sightBetween(board, stanceOf(board, foe), stanceOf(board, unit, at)).cover)
  );
}

function ignoresCover(field: Field, { unit, trace, order, move }: Errand): boolean {
  if (trace.exits || isSheltered(field, unit, trace.end.at)) return false;
  if (isSheltered(field, unit, unit.at)) return true;
  const holds = trace.end.at === unit.at && (order ? order.order === 'hold' : move.kind === 'ground');
  const shelterBeside = FACINGS.some((direction) => {
    const hex = neighbour(unit.at, direction);
    const open = typeof entryCost(field.board, motiveOf(unit), unit.at, direction) === 'number' && !unitAt(field, hex);
    return open && isSheltered(field, unit, hex);
  });
  return holds && shelterBeside;
}

function collidesWithLarger(field: Field, { unit, move, trace, order, quarries, byHand }: Errand): boolean {
  const isLarger = (foe: Unit | undefined) => !!foe && classOf(foe.design) > classOf(unit.design);
  if ('target' in move) return isLarger(findUnit(field, move.target));
  const listed = quarries?.flatMap((id) => findUnit(field, id) ?? []).find(isActive);
  const chosen = field.units.find(
    ({ id }) => id === (order ? (listed?.id ?? order.target) : (byHand.melee ?? byHand.ifAdjacent)?.target),
  );
  const assaulted =
    order?.order === 'assault' && !(chosen && isActive(chosen)) ? nearestOpponent(field, unit, true) : chosen;
  const asked = order === null || (order.order === 'assault' && !order.noMelee);
  return asked && !!assaulted && isLarger(assaulted) && distance(trace.end.at, assaulted.at) === 1;
}

/** The PC whose lance it is in, or the enemy's BOSS, while they are there to lead. */
function leaderIn(battle: Battle, unit: Unit): Unit | undefined {
  const { leader } = commanderOf(battle, unit.id);
  const leads = ({ id }: Unit) => (leader === null ? commanderOf(battle, id).role === 'boss' : id === leader);
  return battle.units.find(
    (other) => other.side === unit.side && leads(other) && isActive(other) && !isHelpless(other),
  );
}

/** What makes an order harder or easier to obey. An auxiliary unit feels whatever is asked of any member. */
export function disciplineModifiers(battle: Battle, errands: readonly Errand[]): Modifier[] {
  const modifiers: Modifier[] = [];
  const any = (asked: (errand: Errand) => boolean) => (errands.some(asked) ? -1 : 0);
  addTo(
    modifiers,
    'ignoring-cover',
    any((errand) => ignoresCover(battle, errand)),
  );
  addTo(
    modifiers,
    'colliding-with-larger',
    any((errand) => collidesWithLarger(battle, errand)),
  );
  addTo(
    modifiers,
    'bespoke-order',
    any(({ unit, order }) => commanderOf(battle, unit.id).role === 'mercenary' && !!order && isBespoke(order)),
  );
  const leader = errands[0] && leaderIn(battle, errands[0].unit);
  if (leader) addForPilot(modifiers, leader.pilot, 'command', {});
  return modifiers;
}

/** A house rule may put the −1s on the die. What a leader adds is always to the score. */
function placed({ rules }: Battle, modifiers: readonly Modifier[]) {
  const isOnScore = ({ value }: Modifier) => rules.disciplineModifier === 'score' || value > 0;
  return { onScore: modifiers.filter(isOnScore), onRoll: modifiers.filter((each) => !isOnScore(each)) };
}

/** The highest roll of 1d12 that obeys. */
export function obeysOn(battle: Battle, unit: Unit, modifiers: readonly Modifier[]): number {
  const { onScore, onRoll } = placed(battle, modifiers);
  return commanderOf(battle, unit.id).discipline + total(onScore) - total(onRoll);
}

/** One roll for all the errands of one commander. Returns whether they are obeyed. */
export function rollDiscipline(turn: Turn, errands: readonly Errand[]): boolean {
  const battle = turn.field;
  const { unit, order } = required(errands[0], 'errand');
  const commander = commanderOf(battle, unit.id);
  const reasons = disciplineModifiers(battle, errands);
  const { onScore, onRoll } = placed(battle, reasons);
  const modifiers = [modifier('discipline', commander.discipline), ...onScore];
  const roll = turn.dice(unit.id, 'activation')('discipline', 1, 12);
  const obeyed = roll <= obeysOn(battle, unit, reasons);
  turn.emit({
    type: 'discipline',
    unit: unit.id,
    nature: required(commander.nature, `nature of ${unit.id}`),
    order,
    modifiers,
    rollModifiers: onRoll,
    score: total(modifiers),
    roll,
    obeyed,
    nearestFoe: nearestOpponent(battle, unit, commander.nature === 'brash')?.id ?? null,
  });
  for (const errand of errands) commanderOf(battle, errand.unit.id).disobeying = !obeyed;
  return obeyed;
}
