import { addUnit, newBattle, type Recruit } from '../../src/battle/edits/setup.js';
import type { Battle } from '../../src/battle/state/state.js';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { declareFire } from '../../src/rules/attack/declaration.js';
import { allHexes, type Board, CLEAR, type Terrain } from '../../src/rules/board/board.js';
import type { Facing, Hex } from '../../src/rules/board/hex.js';
import { type Field, unitOf } from '../../src/rules/field.js';
import { afterMove, traceMove } from '../../src/rules/movement/moves.js';
import { required } from '../../src/rules/result.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import type { Unit } from '../../src/rules/units/unit.js';
import { computer } from '../../src/tactics/computer.js';
import type { AttackContext, Directive } from '../../src/tactics/planner.js';
import type { StandingOrder } from '../../src/tactics/standingOrder.js';

export const HUNCHBACK = 'Hunchback HBK-4G';
export const GRIFFIN = 'Griffin GRF-1N';
export const WOLVERINE = 'Wolverine WVR-6R';
export const LOCUST = 'Locust LCT-1V';
export const WARHAMMER = 'Warhammer WHM-6R';
export const ARCHER = 'Archer ARC-2R';
export const ATLAS = 'Atlas AS7-D';
export const TANK = 'Vedette Medium Tank';
export const VTOL = 'Warrior Attack Helicopter H-7';
export const PLATOON = 'Foot Platoon (Rifle)';
export const TURRET = 'Laser Turret';

export function boardOf(terrainIn: (hex: Hex) => Partial<Terrain> | false | undefined = () => false): Board {
  const size = { width: 16, height: 17 };
  return { name: 'Test', ...size, hexes: allHexes(size).map((hex) => ({ ...CLEAR, ...terrainIn(hex) })) };
}

export type Posted = [design: string, at: Hex, facing?: Facing, more?: Partial<Recruit>];

/** The players face north and the enemy south, unless told. */
export function scene(players: Posted[], enemy: Posted[], board = boardOf()): Battle {
  let battle = newBattle({ name: 'Test', board, rules: { commandRolls: false } });
  for (const [side, posts] of [
    ['players', players],
    ['enemy', enemy],
  ] as const) {
    for (const [name, at, facing, more] of posts) {
      const machine = newMachine(required(bundledDesign(name), name));
      const added = addUnit(battle, { machine, side, at, facing, ...more });
      if (!added.ok) throw new Error(added.error);
      battle = added.value.battle;
    }
  }
  return { ...battle, round: 1 };
}

export const told = (order: StandingOrder, more: Partial<Directive> = {}): Directive => ({
  order,
  leader: null,
  flight: null,
  ghost: false,
  claimed: [],
  ...more,
});

export function mechIn(field: Field, id = 'A1') {
  const unit = unitOf(field, id);
  if (unit.kind !== 'mech') throw new Error(`${id} is not a mech`);
  return unit;
}

/** Plans a move and makes it, with every piloting roll passed. */
export function move(field: Field, directive: Directive, id = 'A1') {
  const before = unitOf(field, id);
  const chosen = computer.move(field, before, directive);
  const traced = traceMove(field, before, chosen);
  if (!traced.ok) throw new Error(`An illegal move: ${JSON.stringify(traced.error)}`);
  const unit: Unit = afterMove(before, traced.value);
  const after: Field = { ...field, units: field.units.map((each) => (each.id === id ? unit : each)) };
  return { move: chosen, trace: traced.value, unit, field: after };
}

/** A unit's moves over several rounds in which nobody else stirs, up to leaving the map. */
export function journey(start: Field, directive: Directive, rounds: number, id = 'A1') {
  const moves: ReturnType<typeof move>[] = [];
  while (moves.length < rounds && !moves.at(-1)?.trace.exits) {
    moves.push(move({ ...(moves.at(-1)?.field ?? start), round: moves.length + 1 }, directive, id));
  }
  return { moves, last: required(moves.at(-1), 'last move') };
}

export function attack(field: Field, directive: Directive, context: Partial<AttackContext> = {}, id = 'A1') {
  const unit = unitOf(field, id);
  const whole = { spotters: [], incoming: new Map(), ...context };
  const chosen = computer.attack(field, unit, directive, whole);
  const declaration = declareFire(field, unit, chosen.fire ?? { volleys: [] }, { spotters: whole.spotters });
  return {
    ...chosen,
    declaration,
    targets: [...new Set(declaration.shots.map(({ line }) => line.target))],
    weapons: declaration.shots.map(({ weapon }) => weaponsOf(unit.design)[weapon]?.item),
  };
}
