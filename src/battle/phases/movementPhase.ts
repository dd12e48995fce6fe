import { landCollision } from '../../rules/attack/collisions.js';
import { silencedBy } from '../../rules/attack/toHit.js';
import { unitOf } from '../../rules/field.js';
import { rollCheck, takeOut } from '../../rules/fight.js';
import { total } from '../../rules/modifiers.js';
import { engageBoosters } from '../../rules/movement/boosters.js';
import { pathOf, placeAfter } from '../../rules/movement/moves.js';
import { fall, payTolls, pilotingModifiers, rollPiloting, strainCheck } from '../../rules/movement/piloting.js';
import { speedOf } from '../../rules/movement/speed.js';
import { STAY } from '../../rules/orders.js';
import { copyUnit, isActive, STOOD_STILL, type Unit } from '../../rules/units/unit.js';
import { standingOf } from '../command/command.js';
import { surrenderIfTrapped } from '../command/morale.js';
import { checkControl } from '../command/robots.js';
import { passWaypoints } from '../command/waypoints.js';
import { commanderOf } from '../state/state.js';
import type { Turn } from '../state/turn.js';
import { activate, legalPart } from './activation.js';
import { type Mover, settleClashes } from './clashes.js';
import { sitOut } from './status.js';

/** A mover with the piloting rolls along its path, by step. */
interface Stumbler extends Mover {
  rolls: Map<number, number>;
}

/** Boosters are rolled for before the first step. After a failure it goes as far as it can without them, unless it falls. */
function boost(turn: Turn, mover: Mover): Mover {
  const { unit, move, trace } = mover;
  if (engageBoosters(turn, unit, trace.boosters) || !('steps' in move)) return mover;
  const wasProne = unit.prone;
  payTolls(turn);
  if (isActive(unit)) turn.emit({ type: 'move-cut', unit: unit.id });
  const reach = unit.prone && !wasProne ? 0 : speedOf(unit).run;
  const steps = move.steps.slice(0, trace.waypoints.filter(({ mp }) => mp <= reach).length);
  const shorter = legalPart(turn.field, unit, { kind: 'ground', steps });
  return { unit, ...(shorter.trace.boosters.length > 0 ? legalPart(turn.field, unit, STAY) : shorter) };
}

/** Where a fall ends a move decides who clashes with whom, so the rolls along a path come first. */
function rollAhead(turn: Turn, mover: Mover): Stumbler {
  const { unit, move, trace } = mover;
  const rolls = new Map<number, number>();
  if (!('steps' in move)) return { ...mover, rolls };
  for (const [index, { check }] of trace.waypoints.entries()) {
    if (!check) continue;
    const roll = turn.dice(unit.id, 'path')('piloting');
    rolls.set(index, roll);
    if (roll >= total(pilotingModifiers(unit, [check]))) continue;
    return { unit, rolls, ...legalPart(turn.field, unit, { kind: 'ground', steps: move.steps.slice(0, index + 1) }) };
  }
  return { ...mover, rolls };
}

/** Returns whether it ended the move as it meant to. */
function carryOut(turn: Turn, { unit, move, trace, rolls }: Stumbler): boolean {
  const { start, end, mode } = trace;
  const strain = move.kind === 'death from above' ? null : strainCheck(unit, trace);
  Object.assign(unit, placeAfter(trace));
  if (trace.waypoints.length > 0 && move.kind !== 'death from above') {
    const posture = start.prone === end.prone ? undefined : end.prone ? 'dropped prone' : 'stood up';
    const elevation = end.elevation > 0 ? end.elevation : undefined;
    turn.emit({
      type: 'moved',
      unit: unit.id,
      mode,
      path: pathOf(trace),
      facing: end.facing,
      mp: end.mp,
      hexes: end.hexes,
      posture,
      elevation,
    });
  }
  if (unit.kind === 'mech') {
    for (const [index, check] of [...trace.waypoints.map((waypoint) => waypoint.check), strain].entries()) {
      if (!check) continue;
      const modifiers = pilotingModifiers(unit, [check]);
      const rolled = check === strain ? undefined : rolls.get(index);
      const passed =
        rolled === undefined
          ? rollPiloting(turn, unit, check.reason, modifiers)
          : rollCheck(turn, unit, () => rolled, { check: 'piloting', reason: check.reason, modifiers });
      if (passed) continue;
      fall(turn, unit, modifiers);
      return false;
    }
  }
  if (trace.exits) takeOut(turn, unit, commanderOf(turn.field, unit.id).broken ? 'fled' : 'withdrawn', 'left-the-map');
  return true;
}

/** These units, all of one side, move at once. Charges and deaths from above land when all have. */
export function moveUnits(turn: Turn, units: Unit[]): void {
  const battle = turn.field;
  for (const unit of units) surrenderIfTrapped(turn, unit);
  const active = units.filter(isActive);
  for (const unit of active) sitOut(battle, unit, 'move');

  const boosted = activate(turn, active).map((errand) => boost(turn, errand));
  const movers = boosted.filter(({ unit }) => isActive(unit)).map((mover) => rollAhead(turn, mover));
  settleClashes(turn, movers);
  const upright = movers.filter((mover) => carryOut(turn, mover));
  turn.tolls.clear();
  for (const { unit, trace } of movers) passWaypoints(battle, unit, standingOf(battle, unit), pathOf(trace));

  const victims: Unit[] = [];
  for (const { unit, move } of upright) {
    if (!('target' in move)) continue;
    const target = unitOf(battle, move.target);
    // A player's mech struck in Enemies move fires next round, having made no move in it.
    const stale = target.side === 'players' && !commanderOf(battle, unit.id).waiting;
    if (!silencedBy(target)) victims.push({ ...copyUnit(target), moved: stale ? STOOD_STILL : target.moved });
    landCollision(turn, unit, move.kind, target);
  }
  payTolls(turn);
  for (const before of victims) {
    if (!isActive(unitOf(battle, before.id))) commanderOf(battle, before.id).partingShot = before;
  }
  checkControl(
    turn,
    active.map(({ id }) => id),
  );
}
