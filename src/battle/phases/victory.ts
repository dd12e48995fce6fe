import { distanceToEdge, terrainAt } from '../../rules/board/board.js';
import { activeOn, findUnit, unitAt } from '../../rules/field.js';
import type { Objective } from '../../rules/objectives.js';
import { isActive, otherSide, SIDES, type Side } from '../../rules/units/unit.js';
import { subjectOf } from '../edits/objectiveEdits.js';
import { awaitsHelp, dueRound } from '../state/reinforcements.js';
import { type Battle, combatantsOf, type Outcome } from '../state/state.js';
import type { Turn } from '../state/turn.js';

function progress(battle: Battle, objective: Objective, afterFire: boolean): Objective {
  const subject = subjectOf(objective);
  if (typeof subject === 'string' && dueRound(battle, subject) !== undefined) return objective;
  const settle = (done: boolean, failed = false): Objective => ({
    ...objective,
    state: done ? 'done' : failed ? 'failed' : 'open',
  });
  switch (objective.kind) {
    case 'reach':
      return settle(unitAt(battle, objective.at)?.side === objective.side);
    case 'hold': {
      if (!afterFire) return objective;
      const held = unitAt(battle, objective.at)?.side === objective.side ? objective.held + 1 : 0;
      return { ...objective, held, state: held >= objective.rounds ? 'done' : 'open' };
    }
    case 'destroy': {
      if (typeof objective.target === 'number') return settle(!terrainAt(battle.board, objective.target).building);
      const fate = findUnit(battle, objective.target)?.fate;
      const escaped = fate === 'fled' || fate === 'withdrawn';
      return settle(fate !== null && !escaped, escaped);
    }
    case 'escort': {
      const unit = findUnit(battle, objective.unit);
      const left = unit?.fate === 'withdrawn' || unit?.fate === 'fled';
      return settle(left && distanceToEdge(battle.board, unit.at, objective.edge) === 0, !unit || !isActive(unit));
    }
  }
}

export function checkObjectives(turn: Turn, afterFire: boolean): void {
  const battle = turn.field;
  battle.objectives = battle.objectives.map((before) => {
    const objective = before.state === 'open' ? progress(battle, before, afterFire) : before;
    if (objective.state !== before.state) turn.emit({ type: 'objective', objective });
    return objective;
  });
}

/** A GM can bring back a unit or a building, and with it an objective about its fate. */
export function reopenObjectives(turn: Turn): void {
  const battle = turn.field;
  battle.objectives = battle.objectives.map((before) => {
    if (before.state === 'open' || (before.kind !== 'destroy' && before.kind !== 'escort')) return before;
    const objective = progress(battle, before, false);
    if (objective.state !== before.state) turn.emit({ type: 'objective', objective });
    return objective;
  });
}

/** One winner, or a draw between two; null with none. */
const outcomeIf = (reason: Outcome['reason'], wins: (side: Side) => boolean): Outcome | null => {
  const [winner, second] = SIDES.filter(wins);
  return winner ? { winner: second ? null : winner, reason } : null;
};

export function outcomeOf(battle: Battle, afterFire: boolean): Outcome | null {
  const decisive = (side: Side) =>
    battle.objectives.filter((objective) => objective.decisive && objective.side === side);
  const completed = (side: Side) => decisive(side).length > 0 && decisive(side).every(({ state }) => state === 'done');
  const failed = (side: Side) => decisive(side).some(({ state }) => state === 'failed');
  const beaten = (side: Side) => !awaitsHelp(battle, side) && !combatantsOf(battle).some((unit) => unit.side === side);
  // A parting shot keeps its side in the battle, but cannot hold the field.
  const gone = (side: Side) => !awaitsHelp(battle, side) && activeOn(battle, side).length === 0;
  const decided =
    outcomeIf('objective', (side) => completed(side) || failed(otherSide(side))) ??
    (SIDES.some(beaten) ? outcomeIf('defeat', (side) => gone(otherSide(side))) : null);
  if (decided || !afterFire || battle.round < (battle.rules.roundLimit ?? Number.POSITIVE_INFINITY)) return decided;
  // Time runs out on the side that had something left to do.
  return (
    outcomeIf('round limit', (side) => decisive(otherSide(side)).length > 0) ?? { winner: null, reason: 'round limit' }
  );
}

export function endBattle(turn: Turn, outcome: Outcome): void {
  Object.assign(turn.field, { outcome, phase: 'over' });
  for (const commander of Object.values(turn.field.commanders)) commander.partingShot = null;
  turn.emit({ type: 'ended', outcome });
}
