import type { Board, Edge } from '../../rules/board/board.js';
import { directionTo, type Facing, type Hex } from '../../rules/board/hex.js';
import { middleOf, type Zone } from '../../rules/board/zones.js';
import { DEFAULT_RULES, type HouseRules } from '../../rules/houseRules.js';
import { canStand } from '../../rules/movement/moves.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { designName, type Module, withModule } from '../../rules/units/design.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { type Machine, refitted } from '../../rules/units/machine.js';
import { isVtol, newUnit, type Pilot, SIDES, type Side, type Unit, type UnitId } from '../../rules/units/unit.js';
import { isUnfit } from '../../rules/units/wrecks.js';
import { asIfArrived, dueRound, everyUnit, reinforcementsOf, withReinforcements } from '../state/reinforcements.js';
import { type Battle, type Commander, commanderOnJoining, commanderSchema, MAX_UNITS } from '../state/state.js';
import { deploymentHex, elevationIn, placementFault } from './placement.js';

export { placementFault } from './placement.js';

export interface Setting {
  name: string;
  board: Board;
  briefing?: string | undefined;
  rules?: Partial<HouseRules> | undefined;
  homeEdges?: Record<Side, Edge> | undefined;
  zones?: Battle['zones'];
}

export const newBattle = ({ name, board, briefing = '', rules, homeEdges, zones }: Setting): Battle => ({
  name,
  briefing,
  board,
  rules: { ...DEFAULT_RULES, ...rules },
  homeEdges: homeEdges ?? { players: 'south', enemy: 'north' },
  ...(zones && { zones }),
  objectives: [],
  units: [],
  commanders: {},
  round: 0,
  phase: 'setup',
  revision: 0,
  outcome: null,
});

export interface Recruit {
  machine: Machine;
  side: Side;
  /** A label that the battle has never given; by default the side's next. */
  id?: UnitId | undefined;
  /** The round in which it takes the field; by default at once. */
  arrives?: number | undefined;
  state?: Partial<Pick<Unit, 'heat' | 'prone' | 'shutdown' | 'unconscious'>> | undefined;
  pilot?: Partial<Pilot> | undefined;
  /** By default a free hex on the side's home edge, facing the middle of the map. */
  at?: Hex | undefined;
  /** Without `at`: a hex to stay close to, instead of the home edge. */
  near?: Hex | undefined;
  /** Without either: a zone other than its side's. */
  zone?: Zone | undefined;
  facing?: Facing | undefined;
  elevation?: number | undefined;
  robot?: boolean | undefined;
  modules?: readonly Module[] | undefined;
  commander?: Partial<Commander> | undefined;
}

function facingInward(board: Board, at: Hex, edge: Edge): Facing {
  if (edge === 'north' || edge === 'south') return edge === 'north' ? 3 : 0;
  return directionTo(at, middleOf(board));
}

/** Ask before placing any of a list. */
export const roomFault = (battle: Battle, arrivals: number) =>
  everyUnit(battle).length + arrivals > MAX_UNITS ? `A battle holds at most ${MAX_UNITS} units.` : null;

function roleFault(battle: Battle, recruit: Recruit, commander: Commander): string | null {
  const { machine, side, robot, pilot } = recruit;
  const { role, group, leader } = commander;
  if (role === 'boss' && side !== 'enemy') return 'Only an enemy can be a BOSS.';
  if (recruit.elevation !== undefined && !isVtol(machine)) return 'Only a VTOL has an elevation.';
  if (robot && role !== 'npc') return 'A robot cannot be a player character, a mercenary or a BOSS.';
  if (group !== null && (!traitsOf(machine).auxiliary || role === 'pc' || role === 'boss')) {
    return 'Only computer-run vehicles, VTOLs and platoons form an auxiliary unit.';
  }
  const leaderDue = dueRound(battle, leader ?? '');
  if (leaderDue)
    return `${leader} arrives in round ${leaderDue}, so it cannot lead a unit that is on the field sooner.`;
  if (leader !== null && !battle.units.some((unit) => unit.id === leader && unit.side === side)) {
    return `There is no ${leader} on that side to lead it.`;
  }
  return isUnfit(machine, pilot?.hits ?? 0) ? `That ${designName(machine.design)} is out of action.` : null;
}

function fitted(machine: Machine, modules: readonly Module[]): Result<Machine> {
  if (modules.length === 0) return ok(machine);
  if (machine.kind !== 'mech') return refuse('Only a mech can carry a Controller or jammer.');
  let { design } = machine;
  for (const module of modules) {
    const next = withModule(design, module);
    if (!next) return refuse(`The ${designName(design)} has no free slot for a ${module}.`);
    design = next;
  }
  return ok(refitted(machine, design));
}

const VTOL_ELEVATION = 3;

/** No label is given twice, so nothing that names a unit that has gone can come to mean another. */
function nextLabel({ commanders }: Battle, side: Side): UnitId {
  const letter = side === 'players' ? 'A' : 'B';
  const used = Object.keys(commanders).flatMap((id) => (id[0] === letter ? Number(id.slice(1)) : []));
  return `${letter}${Math.max(0, ...used) + 1}`;
}

/** Adds a unit, before the battle or during it, now or for a later round. */
export function addUnit(battle: Battle, recruit: Recruit): Result<{ battle: Battle; id: UnitId }> {
  const { side, pilot = {}, robot = false, arrives = battle.round } = recruit;
  if (arrives < battle.round)
    return refuse(`It is round ${battle.round} already, so nothing can arrive in round ${arrives}.`);
  // Whatever is there from the start is there in round 1.
  const isLater = arrives > Math.max(1, battle.round);
  const met = asIfArrived(battle, isLater ? arrives : 0);
  const commander = commanderSchema.parse({ ...recruit.commander, ...(recruit.commander?.order && { ordered: true }) });
  const unfit = roomFault(battle, 1) ?? roleFault(met, recruit, commander);
  if (unfit) return refuse(unfit);
  const machine = fitted(recruit.machine, recruit.modules ?? []);
  if (!machine.ok) return machine;
  const at = recruit.at ?? deploymentHex(battle, machine.value, recruit);
  if (at === undefined)
    return refuse(`The map has no free hex that a ${designName(machine.value.design)} could stand in and leave.`);
  // Whoever is in an entry hex now may be gone by then.
  const misplaced = placementFault(isLater ? { ...battle, units: [] } : battle, machine.value, at);
  if (misplaced) return refuse(misplaced);

  const id = recruit.id ?? nextLabel(battle, side);
  const elevation = elevationIn(battle.board, machine.value, at, recruit.elevation ?? VTOL_ELEVATION);
  const facing = recruit.facing ?? facingInward(battle.board, at, battle.homeEdges[side]);
  const prone = machine.value.kind === 'mech' && !canStand(machine.value);
  const posting = { id, side, at, facing, elevation, robot, pilot, ...recruit.state };
  const unit = newUnit(machine.value, { ...posting, prone: prone || (posting.prone ?? false) });

  const joined = isLater
    ? withReinforcements(battle, [...reinforcementsOf(battle), { round: arrives, unit }])
    : { ...battle, units: [...battle.units, unit] };
  const commanders = { ...battle.commanders, [id]: commanderOnJoining(met, side, commander) };
  return ok({ battle: { ...joined, commanders }, id });
}

/** The units, and the reinforcements, in the order of these labels. */
export function inOrderOf(battle: Battle, ids: readonly UnitId[]): Battle {
  const byLabel = (a: Unit, b: Unit) => ids.indexOf(a.id) - ids.indexOf(b.id);
  const reinforcements = reinforcementsOf(battle).toSorted((a, b) => byLabel(a.unit, b.unit));
  return withReinforcements({ ...battle, units: battle.units.toSorted(byLabel) }, reinforcements);
}

/** Why the battle cannot begin yet. */
export function startFault(battle: Battle): string | null {
  const missing = SIDES.find((side) => !everyUnit(battle).some((unit) => unit.side === side));
  return missing ? `The ${missing === 'players' ? "players' side" : 'enemy'} has no units yet.` : null;
}
