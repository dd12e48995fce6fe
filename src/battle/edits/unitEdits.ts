import { terrainAt } from '../../rules/board/board.js';
import type { Facing, Hex } from '../../rules/board/hex.js';
import { wouldSink } from '../../rules/damage/vehicleDamage.js';
import { unitOf } from '../../rules/field.js';
import { defined } from '../../rules/lists.js';
import { lowestAltitude } from '../../rules/movement/ground.js';
import { canStand } from '../../rules/movement/moves.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { isLost, lostLegs, type Machine } from '../../rules/units/machine.js';
import { hitsOn } from '../../rules/units/mounts.js';
import { FATAL_PILOT_HITS, isActive, isVtol, type Pilot, type Unit, type UnitId } from '../../rules/units/unit.js';
import { isUnfit } from '../../rules/units/wrecks.js';
import { asIfArrived, dueRound, reinforcementsOf, withReinforcements } from '../state/reinforcements.js';
import { type Battle, type Commander, commanderOf, copyBattle, membersOf } from '../state/state.js';
import { placementFault } from './setup.js';

export const UNIT_STATES = [
  'standing',
  'prone',
  'shut down',
  'restarted',
  'unconscious',
  'awake',
  'broken',
  'rallied',
  'under control',
  'destroyed',
  'surrendered',
  'back in the fight',
] as const;
type UnitState = (typeof UNIT_STATES)[number];

/** Whatever is undefined stays as it is. */
export interface UnitEdit {
  /** The same design, with other damage or ammo. */
  machine?: Machine | undefined;
  at?: Hex | undefined;
  facing?: Facing | undefined;
  elevation?: number | undefined;
  state?: UnitState | undefined;
  heat?: number | undefined;
  pilot?: Partial<Pilot>;
  commander?: Partial<Pick<Commander, 'nature' | 'discipline' | 'morale' | 'immunities' | 'customTriggers'>>;
}

const cannotStand = (unit: Unit) => unit.kind === 'mech' && !canStand(unit);
const isFinished = (unit: Unit) => isUnfit(unit, unit.pilot.hits);
const isHeadless = (unit: Unit) => unit.kind === 'mech' && (isLost(unit, 'HD') || hitsOn(unit, 'cockpit') > 0);

/** What each state needs of a unit, and how it is set. */
function putInState(battle: Battle, unit: Unit, state: UnitState): string | null {
  const command = (change: Partial<Commander>) => {
    for (const { id } of membersOf(battle, unit)) Object.assign(commanderOf(battle, id), change);
  };
  if (battle.phase === 'setup' && UNIT_STATES.indexOf(state) >= UNIT_STATES.indexOf('broken')) {
    return `A unit cannot be ${state} before ${dueRound(battle, unit.id) ? 'it has arrived' : 'the battle has begun'}.`;
  }
  if (unit.kind !== 'mech' && UNIT_STATES.indexOf(state) <= UNIT_STATES.indexOf('awake'))
    return `Only a mech can be ${state}.`;
  switch (state) {
    case 'standing':
    case 'prone':
      unit.prone = state === 'prone';
      return !unit.prone && cannotStand(unit) ? `${unit.id} cannot stand without its legs and gyro.` : null;
    case 'shut down':
    case 'restarted':
      unit.shutdown = state === 'shut down';
      return null;
    case 'unconscious':
    case 'awake':
      unit.unconscious = state === 'unconscious';
      return unit.robot ? 'A robot has no pilot.' : null;
    case 'broken':
    case 'rallied':
      command({ broken: state === 'broken' });
      return hasNoNerves(battle, unit);
    case 'under control':
      commanderOf(battle, unit.id).controlLost = false;
      return unit.robot ? null : `${unit.id} is not a robot.`;
    case 'destroyed':
    case 'surrendered':
      unit.fate = state;
      return null;
    case 'back in the fight':
      unit.fate = null;
      Object.assign(commanderOf(battle, unit.id), { withdrawing: false, partingShot: null });
      return isFinished(unit)
        ? `${unit.id} is too far gone to fight. Set its structure, repair or hits in the same command.`
        : null;
  }
}

const hasNoNerves = (battle: Battle, unit: Unit) =>
  commanderOf(battle, unit.id).role === 'pc' || unit.robot || !traitsOf(unit).hasNerves
    ? "Players' own mechs, robots and turrets have no nature, Discipline or Morale."
    : null;

function misfit(battle: Battle, unit: Unit, { heat, elevation, pilot, commander = {} }: UnitEdit): string | null {
  if (heat !== undefined && !traitsOf(unit).buildsHeat) return 'Only a mech has heat.';
  if (elevation !== undefined && !isVtol(unit)) return 'Only a VTOL has an elevation.';
  if (pilot?.hits && unit.robot) return 'A robot has no pilot to wound.';
  return Object.keys(defined(commander)).length > 0 ? hasNoNerves(battle, unit) : null;
}

/** Corrects a unit and draws the consequences that need no dice: a wreck is destroyed, and a mech that loses a leg is prone. */
function editFielded(before: Battle, id: UnitId, edit: UnitEdit): Result<Battle> {
  const battle = copyBattle(before);
  const [was, unit] = [unitOf(before, id), unitOf(battle, id)];
  const { machine, at, facing, elevation, heat, state } = edit;
  const unfit = misfit(battle, unit, edit);
  if (unfit) return refuse(unfit);

  Object.assign(unit, machine, defined({ at, facing, elevation, heat }));
  unit.pilot = { ...was.pilot, ...defined(edit.pilot ?? {}) };
  for (const member of membersOf(battle, unit))
    Object.assign(commanderOf(battle, member.id), defined(edit.commander ?? {}));
  if (isHeadless(unit) && !isHeadless(was) && !unit.robot) unit.pilot.hits = edit.pilot?.hits ?? FATAL_PILOT_HITS;
  if (cannotStand(unit) || (unit.kind === 'mech' && was.kind === 'mech' && lostLegs(unit) > lostLegs(was)))
    unit.prone = true;
  const fault = state && putInState(battle, unit, state);
  if (fault) return refuse(fault);

  const sinks = unit.at === was.at && isActive(was) && wouldSink(unit, terrainAt(battle.board, unit.at));
  if (isActive(unit) && (isFinished(unit) || sinks)) {
    if (battle.phase === 'setup')
      return refuse(
        `That would put ${id} out of action before ${dueRound(battle, id) ? 'it arrives' : 'the battle'}. Use /gm remove.`,
      );
    unit.fate = 'destroyed';
  }
  if (unit.at !== was.at || (isActive(unit) && !isActive(was))) {
    const others = { ...battle, units: battle.units.filter((other) => other !== unit) };
    const misplaced = placementFault(others, unit, unit.at);
    if (misplaced) return refuse(misplaced);
  }
  if (isVtol(unit) && isActive(unit)) {
    const terrain = terrainAt(battle.board, unit.at);
    const lowest = lowestAltitude(terrain) - terrain.level;
    if (elevation !== undefined && elevation < lowest)
      return refuse(`A VTOL flies at elevation ${lowest} or more there.`);
    unit.elevation = Math.max(unit.elevation, lowest);
  }
  return ok(battle);
}

/** Corrects a unit, whether it is on the field or still to come. */
export function editUnit(battle: Battle, id: UnitId, edit: UnitEdit): Result<Battle> {
  const all = reinforcementsOf(battle);
  const due = all.find(({ unit }) => unit.id === id);
  if (!due) return editFielded(battle, id, edit);
  // For this unit the battle has not begun, and nobody is in its way.
  const alone = editFielded({ ...battle, phase: 'setup', units: [due.unit] }, id, edit);
  if (!alone.ok) return alone;
  const corrected = all.map((each) => (each === due ? { ...due, unit: unitOf(alone.value, id) } : each));
  const { commanders } = alone.value;
  const members = membersOf(asIfArrived(battle), due.unit).map(
    (member) => [member.id, { ...commanderOf(alone.value, member.id), ...defined(edit.commander ?? {}) }] as const,
  );
  return ok(
    withReinforcements({ ...battle, commanders: { ...commanders, ...Object.fromEntries(members) } }, corrected),
  );
}
