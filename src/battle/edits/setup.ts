import {
  allHexes,
  type Board,
  depthOf,
  distanceToEdge,
  type Edge,
  onBoard,
  terrainAt,
} from '../../rules/board/board.js';
import {
  columnOf,
  directionTo,
  distance,
  FACINGS,
  type Facing,
  type Hex,
  hexAt,
  hexName,
  rowOf,
} from '../../rules/board/hex.js';
import { wouldSink } from '../../rules/damage/vehicleDamage.js';
import { activeOn, unitAt } from '../../rules/field.js';
import { DEFAULT_RULES, type HouseRules } from '../../rules/houseRules.js';
import { minBy } from '../../rules/lists.js';
import { barredBy, entryCost, lowestAltitude, motiveOf } from '../../rules/movement/ground.js';
import { canStand } from '../../rules/movement/moves.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { designName, type Module, withModule } from '../../rules/units/design.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { type Machine, refitted } from '../../rules/units/machine.js';
import { isActive, isVtol, newUnit, type Pilot, SIDES, type Side, type UnitId } from '../../rules/units/unit.js';
import { isUnfit } from '../../rules/units/wrecks.js';
import { type Battle, type Commander, commanderSchema, MAX_UNITS } from '../state/state.js';
import { offMapFault } from './objectiveEdits.js';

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

/** Why this machine cannot be put in that hex. */
export function placementFault(battle: Battle, machine: Machine, at: Hex, ignoring?: UnitId): string | null {
  const { board } = battle;
  if (!onBoard(board, at)) return offMapFault(board, at);
  const holder = unitAt(battle, at);
  if (holder && holder.id !== ignoring) return `${holder.id} is in ${hexName(at)} already.`;
  const terrain = terrainAt(board, at);
  if (wouldSink(machine, terrain))
    return `A ${designName(machine.design)} that cannot move would sink in ${hexName(at)}.`;
  const byRoad = (terrain.paved || terrain.road !== null) && depthOf(terrain) === 0 && !isVtol(machine);
  const obstacle = barredBy(byRoad ? 'mech' : motiveOf(machine), terrain);
  return obstacle && `${hexName(at)} holds ${obstacle}, where a ${designName(machine.design)} cannot go.`;
}

const middleOf = (board: Board) => hexAt(Math.ceil(board.width / 2), Math.ceil(board.height / 2));

function deploymentHex(battle: Battle, machine: Machine, { side, near }: Recruit): Hex | undefined {
  const { board } = battle;
  const edge = battle.homeEdges[side];
  const along = edge === 'north' || edge === 'south' ? columnOf : rowOf;
  const motive = motiveOf(machine);
  const others = battle.units.filter(isActive);
  const astray = (hex: Hex) =>
    near === undefined
      ? 3 * Math.abs(distanceToEdge(board, hex, edge) - 1) + Math.abs(along(hex) - along(middleOf(board))) / 2
      : 5 * distance(hex, near);
  const drawbacks = (hex: Hex) => {
    const waysOut = FACINGS.filter((direction) => typeof entryCost(board, motive, hex, direction) === 'number').length;
    return (
      astray(hex) +
      (others.some(({ at }) => distance(at, hex) < 2) ? 4 : 0) +
      (waysOut < 3 ? 12 : 0) +
      12 * depthOf(terrainAt(board, hex))
    );
  };
  return minBy(
    allHexes(board).filter((hex) => !placementFault(battle, machine, hex)),
    drawbacks,
  );
}

function facingInward(board: Board, at: Hex, edge: Edge): Facing {
  if (edge === 'north' || edge === 'south') return edge === 'north' ? 3 : 0;
  return directionTo(at, middleOf(board));
}

function roleFault(battle: Battle, recruit: Recruit, commander: Commander): string | null {
  const { machine, side, robot, pilot } = recruit;
  const { role, group, leader } = commander;
  if (battle.units.length >= MAX_UNITS) return `A battle holds at most ${MAX_UNITS} units.`;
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
  const unfit = roleFault(battle, recruit, commander);
  if (unfit) return refuse(unfit);
  const machine = fitted(recruit.machine, recruit.modules ?? []);
  if (!machine.ok) return machine;
  const at = recruit.at ?? deploymentHex(battle, machine.value, recruit);
  if (at === undefined) return refuse('The map has no free hex for it.');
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
