import { copyUnit, type Unit } from '../../rules/units/unit.js';
import { muster } from '../command/muster.js';
import { elevationIn, nearestFree, placementFault } from '../edits/placement.js';
import { reinforcementsOf, withReinforcements } from '../state/reinforcements.js';
import { type Battle, commanderOf, commanderOnJoining, type Reinforcement } from '../state/state.js';
import type { Turn } from '../state/turn.js';

/** Returns whether there was room for it. */
function enter(turn: Turn, { unit: due }: Reinforcement): boolean {
  const battle = turn.field;
  // Only those on the field are in its way.
  const field = withReinforcements(battle, []);
  const at = placementFault(field, due, due.at) ? nearestFree(field, due, due.at) : due.at;
  if (at === undefined) return false;
  const unit = { ...copyUnit(due), at, elevation: elevationIn(battle.board, due, at, due.elevation) };
  battle.commanders[unit.id] = commanderOnJoining(battle, unit.side, commanderOf(battle, unit.id));
  battle.units.push(unit);
  turn.emit({ type: 'arrived', unit: unit.id, at, facing: unit.facing, ...(at !== due.at && { wanted: due.at }) });
  return true;
}

function bringOn(turn: Turn, isDue: (reinforcement: Reinforcement) => boolean): void {
  const all = reinforcementsOf(turn.field);
  const left = all.filter((each) => !(isDue(each) && enter(turn, each)));
  if (left.length === all.length) return;
  if (left.length > 0) turn.field.reinforcements = left;
  else delete turn.field.reinforcements;
  muster(turn);
}

function isMembers(battle: Battle, { id }: Unit): boolean {
  const { role, leader } = commanderOf(battle, id);
  return role === 'pc' || battle.commanders[leader ?? '']?.role === 'pc';
}

/** The enemy makes its move for a round before that round opens. A member's units wait, so that nobody moves them unasked. */
export const bringOnEnemy = (turn: Turn) =>
  bringOn(
    turn,
    ({ round, unit }) => round <= turn.field.round + 1 && unit.side === 'enemy' && !isMembers(turn.field, unit),
  );

/** As a round opens, all the rest who are due in it. */
export const bringOnTheRest = (turn: Turn) => bringOn(turn, ({ round }) => round <= turn.field.round);
