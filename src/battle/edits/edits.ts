import { type Board, onBoard, type Terrain, terrainAt, withTerrain } from '../../rules/board/board.js';
import { FACINGS, type Hex, neighbour, turned } from '../../rules/board/hex.js';
import type { Dice } from '../../rules/dice.js';
import { findUnit, unitAt, unitOf } from '../../rules/field.js';
import { lowestAltitude } from '../../rules/movement/ground.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { isActive, isVtol, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { COMPUTERS } from '../advance.js';
import { rollMorale, rollsMorale } from '../command/morale.js';
import { leaderOf, muster } from '../command/muster.js';
import { checkObjectives, endBattle, outcomeOf, reopenObjectives } from '../phases/victory.js';
import type { BattleEvent } from '../state/events.js';
import type { Orders, UnitOrders } from '../state/orders.js';
import { everyUnit, reinforcementsOf, withReinforcements } from '../state/reinforcements.js';
import { type Battle, commanderOf, commanderSchema, copyBattle } from '../state/state.js';
import { startTurn, type Turn } from '../state/turn.js';
import { offMapFault, subjectOf } from './objectiveEdits.js';
import { placementFault } from './setup.js';

export interface Edited {
  battle: Battle;
  events: BattleEvent[];
}

const NO_DICE: Dice = () => () => {
  throw new Error('This edit has no dice');
};

/**
 * Makes a change to a copy of the battle, then sees whether that decides it.
 * Morale triggers and lost Controllers are left to the next step, so that a slip can be put right before it counts.
 */
export function edited(battle: Battle, change: (turn: Turn) => void = () => {}, dice = NO_DICE): Edited {
  const turn = startTurn(battle, {}, dice, COMPUTERS);
  change(turn);
  if (turn.field.phase !== 'setup' && turn.field.phase !== 'over') {
    reopenObjectives(turn);
    checkObjectives(turn, false);
    const outcome = outcomeOf(turn.field, false);
    if (outcome) endBattle(turn, outcome);
  }
  return { battle: turn.field, events: turn.events };
}

export const disengaged = (battle: Battle) =>
  edited(battle, (turn) => endBattle(turn, { winner: null, reason: 'disengaged' }));

/** A commander with no unit marks its label as used. */
export const retired = (ids: readonly UnitId[]) => Object.fromEntries(ids.map((id) => [id, commanderSchema.parse({})]));

function forgetting({ target, follow, ignore, ...order }: StandingOrder, id: UnitId): StandingOrder {
  const others = ignore?.filter((other) => other !== id);
  return {
    ...order,
    ...(target && target !== id && { target }),
    ...(follow && follow !== id && { follow }),
    ...(others?.length && { ignore: others }),
  };
}

/** The turn buffer without a unit's orders. In set-up, where it leaves no trace, nobody else's name it either. */
export function ordersWithout({ phase }: Battle, orders: Orders, id: UnitId): Orders {
  const forget = (given: UnitOrders): UnitOrders => ({
    ...given,
    ...(given.standing && { standing: forgetting(given.standing, id) }),
    ...(given.backup && { backup: forgetting(given.backup, id) }),
  });
  const others = Object.entries(orders).filter(([key]) => key !== id);
  return Object.fromEntries(others.map(([key, given]) => [key, phase === 'setup' ? forget(given) : given]));
}

/** The units whose standing or back-up order names this one. */
export function unitsNaming(battle: Battle, id: UnitId): Unit[] {
  const names = ({ target, follow }: StandingOrder) => target === id || follow === id;
  return everyUnit(battle).filter((unit) => {
    const { order, backup } = commanderOf(battle, unit.id);
    return isActive(unit) && unit.id !== id && (names(order) || names(backup));
  });
}

/** Objectives about the unit go with it. One that has been in the fight stays in the record, as withdrawn. */
export function removeUnit(before: Battle, id: UnitId): Edited {
  const stillDue = reinforcementsOf(before).filter(({ unit }) => unit.id !== id);
  return edited(withReinforcements(before, stillDue), (turn) => {
    const battle = turn.field;
    battle.objectives = battle.objectives.filter((each) => each.state !== 'open' || subjectOf(each) !== id);
    if (battle.phase !== 'setup' && findUnit(battle, id)) {
      unitOf(battle, id).fate = 'withdrawn';
      Object.assign(commanderOf(battle, id), { partingShot: null, waiting: false });
      return;
    }
    battle.units = battle.units.filter((unit) => unit.id !== id);
    battle.commanders = { ...battle.commanders, ...retired([id]) };
    for (const commander of Object.values(battle.commanders)) {
      if (commander.leader === id) commander.leader = null;
      commander.order = forgetting(commander.order, id);
      commander.backup = forgetting(commander.backup, id);
    }
  });
}

/** Why the GM cannot call for this unit's Morale roll. */
function moraleFault(battle: Battle, unit: Unit): string {
  const { role, broken } = commanderOf(battle, unit.id);
  if (!battle.rules.commandRolls) return 'Nobody rolls Morale in this battle, because command-rolls is off.';
  if (!isActive(unit)) return `${unit.id} is out of the fight.`;
  if (broken) return `${unit.id} has broken already.`;
  return `${unit.id} is ${role === 'pc' ? "a player's own mech" : unit.robot ? 'a robot' : 'a turret'}, which never rolls Morale.`;
}

export function callForMorale(battle: Battle, unit: Unit, dice: Dice): Result<Edited> {
  if (!rollsMorale(battle, unit)) return refuse(moraleFault(battle, unit));
  const roll = (turn: Turn) => {
    // A reinforcement may not have a score yet.
    muster(turn);
    rollMorale(turn, unitOf(turn.field, unit.id), ['gm call'], `gm call ${battle.revision}`);
  };
  return ok(edited(battle, roll, dice));
}

/** The robots that still take this unit's orders. */
export const robotsOf = (battle: Battle, owner: UnitId | null) =>
  battle.units.filter(
    (unit) =>
      unit.robot && isActive(unit) && !commanderOf(battle, unit.id).controlLost && leaderOf(battle, unit) === owner,
  );

export const jamRobots = (battle: Battle, robots: readonly Unit[]): Edited =>
  edited(battle, (turn) => {
    for (const { id } of robots) {
      commanderOf(turn.field, id).controlLost = true;
      turn.emit({ type: 'control-lost', unit: id, why: 'jammed' });
    }
  });

/** Joins a new road to the roads and pavement beside it. */
function withRoadJoined(before: Board, at: Hex): Board {
  let board = before;
  let exits = 0;
  for (const direction of FACINGS) {
    const next = neighbour(at, direction);
    const { road, paved } = terrainAt(board, next);
    if (road !== null || paved) exits |= 1 << direction;
    if (road !== null) board = withTerrain(board, next, { road: road | (1 << turned(direction, 3)) });
  }
  return withTerrain(board, at, { road: exits });
}

export function editTerrain(before: Battle, at: Hex, change: Partial<Terrain>): Result<Battle> {
  if (!onBoard(before.board, at)) return refuse(offMapFault(before.board, at) ?? '');
  const { road } = terrainAt(before.board, at);
  const keepsRoad = road !== null && change.road !== null;
  const board = withTerrain(before.board, at, keepsRoad ? { ...change, road } : change);
  const terrain = terrainAt(board, at);
  const battle = {
    ...copyBattle(before),
    board: !keepsRoad && terrain.road !== null ? withRoadJoined(board, at) : board,
  };

  const unit = unitAt(battle, at);
  if (unit && placementFault(battle, unit, at, unit.id))
    return refuse(`${unit.id} could not stand there. Move it first.`);
  if (unit && isVtol(unit)) unit.elevation = Math.max(unit.elevation, lowestAltitude(terrain) - terrain.level);
  const due = reinforcementsOf(battle).find((each) => each.unit.at === at)?.unit;
  if (due && placementFault({ ...battle, units: [] }, due, at))
    return refuse(`${due.id} is to arrive there, and could not stand there. Move it first.`);
  const spoilt = battle.objectives.some((each) =>
    each.state !== 'open' || subjectOf(each) !== at
      ? false
      : each.kind === 'destroy'
        ? battle.phase === 'setup' && !terrain.building
        : terrain.building || terrain.impassable,
  );
  return spoilt ? refuse('An objective needs that hex as it is. Remove the objective first.') : ok(battle);
}
