import { type Board, type Edge, terrainAt } from '../../rules/board/board.js';
import { directionTo, type Facing, type Hex } from '../../rules/board/hex.js';
import { activeOn } from '../../rules/field.js';
import { DEFAULT_RULES, type HouseRules } from '../../rules/houseRules.js';
import { lowestAltitude } from '../../rules/movement/ground.js';
import { canStand } from '../../rules/movement/moves.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { designName, type Module, withModule } from '../../rules/units/design.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { type Machine, refitted } from '../../rules/units/machine.js';
import { isVtol, newUnit, type Pilot, SIDES, type Side, type UnitId } from '../../rules/units/unit.js';
import { isUnfit } from '../../rules/units/wrecks.js';
import { type Battle, type Commander, commanderSchema, MAX_UNITS } from '../state/state.js';
import { deploymentHex, middleOf, placementFault } from './placement.js';

export { placementFault } from './placement.js';

export interface Setting {
  name: string;
  board: Board;
  briefing?: string | undefined;
  rules?: Partial<HouseRules> | undefined;
  homeEdges?: Record<Side, Edge> | undefined;
}

export const newBattle = ({ name, board, briefing = '', rules, homeEdges }: Setting): Battle => ({
  name,
  briefing,
  board,
  rules: { ...DEFAULT_RULES, ...rules },
  homeEdges: homeEdges ?? { players: 'south', enemy: 'north' },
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
  pilot?: Partial<Pilot> | undefined;
  /** By default a free hex on the side's home edge, facing the middle of the map. */
  at?: Hex | undefined;
  /** Without `at`: a hex to stay close to, instead of the home edge. */
  near?: Hex | undefined;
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
export const roomFault = ({ units }: Battle, arrivals: number) =>
  units.length + arrivals > MAX_UNITS ? `A battle holds at most ${MAX_UNITS} units.` : null;

function roleFault(battle: Battle, recruit: Recruit, commander: Commander): string | null {
  const { machine, side, robot, pilot } = recruit;
  const { role, group, leader } = commander;
  if (role === 'boss' && side !== 'enemy') return 'Only an enemy can be a BOSS.';
  if (recruit.elevation !== undefined && !isVtol(machine)) return 'Only a VTOL has an elevation.';
  if (robot && role !== 'npc') return 'A robot cannot be a player character, a mercenary or a BOSS.';
  if (group !== null && (!traitsOf(machine).auxiliary || role === 'pc' || role === 'boss')) {
    return 'Only computer-run vehicles, VTOLs and platoons form an auxiliary unit.';
  }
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

/** Adds a unit, before the battle or as a reinforcement. */
export function addUnit(battle: Battle, recruit: Recruit): Result<{ battle: Battle; id: UnitId }> {
  const { side, pilot = {}, robot = false } = recruit;
  const commander = commanderSchema.parse(recruit.commander ?? {});
  const unfit = roomFault(battle, 1) ?? roleFault(battle, recruit, commander);
  if (unfit) return refuse(unfit);
  const machine = fitted(recruit.machine, recruit.modules ?? []);
  if (!machine.ok) return machine;
  const at = recruit.at ?? deploymentHex(battle, machine.value, side, recruit.near);
  if (at === undefined)
    return refuse(`The map has no free hex that a ${designName(machine.value.design)} could stand in and leave.`);
  const misplaced = placementFault(battle, machine.value, at);
  if (misplaced) return refuse(misplaced);

  const id = nextLabel(battle, side);
  const terrain = terrainAt(battle.board, at);
  const elevation = isVtol(machine.value)
    ? Math.max(recruit.elevation ?? VTOL_ELEVATION, lowestAltitude(terrain) - terrain.level)
    : 0;
  const facing = recruit.facing ?? facingInward(battle.board, at, battle.homeEdges[side]);
  const prone = machine.value.kind === 'mech' && !canStand(machine.value);
  const unit = newUnit(machine.value, { id, side, at, facing, elevation, robot, pilot, prone });

  // A new member takes on its auxiliary unit's commander.
  const elder = activeOn(battle, side).find(
    (other) => commander.group !== null && battle.commanders[other.id]?.group === commander.group,
  );
  const shared = elder && battle.commanders[elder.id];
  const commanders = {
    ...battle.commanders,
    [id]: shared ? { ...shared, kills: [], firedAt: [], partingShot: null } : commander,
  };
  return ok({ battle: { ...battle, units: [...battle.units, unit], commanders }, id });
}

/** Why the battle cannot begin yet. */
export function startFault(battle: Battle): string | null {
  const missing = SIDES.find((side) => !battle.units.some((unit) => unit.side === side));
  return missing ? `The ${missing === 'players' ? "players' side" : 'enemy'} has no units yet.` : null;
}
