import { asIfArrived, dueRound, everyUnit, fieldMetBy } from '../../battle/state/reinforcements.js';
import {
  type Battle,
  type Commander,
  commanderOf,
  commanderSchema,
  membersOf,
  zoneOf,
} from '../../battle/state/state.js';
import { conditionOfMachine } from '../../formats/scenario/condition.js';
import { COMMANDER_FIELDS } from '../../formats/scenario/scenario.js';
import { DATA_VERSION } from '../../formats/upgrades/chain.js';
import { allHexes, type Board, CLEAR, onBoard, terrainAt } from '../../rules/board/board.js';
import { FACING_NAMES, hexName } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { DEFAULT_RULES } from '../../rules/houseRules.js';
import { minBy } from '../../rules/lists.js';
import type { Objective } from '../../rules/objectives.js';
import { type Design, designName, modulesOf, withModule } from '../../rules/units/design.js';
import { newMachine } from '../../rules/units/machine.js';
import { pilotSchema, SIDES, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { BUNDLED_MAPS } from '../maps/bundled.js';
import { bundledDesign } from '../units/bundled.js';

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const same = (a: unknown, b: unknown): boolean =>
  isRecord(a) && isRecord(b) ? Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key])) : a === b;

/** The fields that are not as usual; undefined when there are none, which JSON leaves out. */
function unusual(value: object, usual: object): object | undefined {
  const plain = new Map(Object.entries(usual));
  const fields = Object.entries(value).filter(([key, each]) => each !== undefined && !same(each, plain.get(key)));
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

function mapEntry(board: Board) {
  const bundled = Object.keys(BUNDLED_MAPS).find((name) => same(BUNDLED_MAPS[name], board));
  if (bundled) return bundled;
  const hexes = allHexes(board).map((hex) => [hexName(hex), unusual(terrainAt(board, hex), CLEAR)]);
  return { ...board, hexes: Object.fromEntries(hexes) };
}

/** Only bundled units go by name, so that the file plays on a host with another library. */
function designEntry(design: Design) {
  const modules = modulesOf(design);
  const fitted = modules.reduce(
    (stock, module) => (stock?.kind === 'mech' ? withModule(stock, module) : undefined),
    bundledDesign(designName(design)),
  );
  return same(fitted, design)
    ? { unit: designName(design), ...unusual({ modules }, { modules: [] }) }
    : { unit: design };
}

function conditionEntry(unit: Unit) {
  const [fields, whole]: Record<string, unknown>[] = [unit, newMachine(unit.design)].map(conditionOfMachine);
  const changes = Object.entries(whole ?? {}).map(([key, usual]) => {
    const value = fields?.[key];
    if (same(value, usual)) return [key, undefined];
    return [key, isRecord(value) && isRecord(usual) && !Array.isArray(value) ? unusual(value, usual) : value];
  });
  return unusual(Object.fromEntries(changes), {});
}

const orderEntry = ({ order, at, ...rest }: StandingOrder) =>
  at === undefined && !unusual(rest, {}) ? order : { order, at: at && hexName(at), ...rest };

/** The commander without any mention of a unit or hex that the file will not have. */
function commanderIn(whole: Battle, unit: Unit): Commander {
  const battle = fieldMetBy(whole, unit.id);
  const commander = commanderOf(battle, unit.id);
  const sideOf = (id: UnitId | null | undefined) => (id && id !== unit.id ? findUnit(battle, id)?.side : undefined);
  const friend = (id: UnitId | null | undefined) => (id && sideOf(id) === unit.side ? id : undefined);
  const isFoe = (id: UnitId | undefined) => ![undefined, unit.side].includes(sideOf(id));
  const kept = ({ order, target, follow, ignore, at, ...rest }: StandingOrder): StandingOrder => ({
    order,
    target: isFoe(target) ? target : undefined,
    follow: friend(follow),
    ignore: ignore?.some(isFoe) ? ignore.filter(isFoe) : undefined,
    at: at !== undefined && onBoard(battle.board, at) ? at : undefined,
    ...rest,
  });
  const { leader, order, backup } = commander;
  return { ...commander, leader: friend(leader) ?? null, order: kept(order), backup: kept(backup) };
}

const firstOfCommand = (battle: Battle, unit: Unit) =>
  minBy(membersOf(asIfArrived(battle), unit), ({ id }) => dueRound(battle, id) ?? 0) ?? unit;

function unitEntry(battle: Battle, unit: Unit) {
  const { id, side, elevation, robot, heat, prone, shutdown, unconscious } = unit;
  // An auxiliary unit has one commander, and a file that gives it two is refused.
  const commander = commanderIn(battle, firstOfCommand(battle, unit));
  const usual = commanderSchema.parse({});
  const isGiven = (key: keyof Commander) => (key === 'order' && commander.ordered) || !same(commander[key], usual[key]);
  const command = COMMANDER_FIELDS.filter(isGiven).map((key) => [
    key,
    key === 'order' || key === 'backup' ? orderEntry(commander[key]) : commander[key],
  ]);
  return {
    side,
    label: id,
    ...designEntry(unit.design),
    at: hexName(unit.at),
    facing: FACING_NAMES[unit.facing],
    arrives: dueRound(battle, id),
    pilot: unusual(unit.pilot, pilotSchema.parse({})),
    ...Object.fromEntries(
      Object.entries({ elevation, robot, heat, prone, shutdown, unconscious }).filter(([, value]) => value),
    ),
    condition: conditionEntry(unit),
    ...Object.fromEntries(command),
  };
}

const objectiveEntry = (objective: Objective) => ({
  ...objective,
  ...(objective.pay !== undefined && { pay: objective.pay / 1000 }),
  ...('at' in objective && { at: hexName(objective.at) }),
  ...('target' in objective && typeof objective.target === 'number' && { target: hexName(objective.target) }),
  state: undefined,
  held: undefined,
});

/** JSON with each short value on one line, as a person would write it. */
function layOut(value: unknown, indent = ''): string {
  const flat = JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  if (!isRecord(value) || flat.length + indent.length <= 100) return flat;
  const inner = `${indent}  `;
  const list = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => `${inner}${list ? '' : `${JSON.stringify(key)}: `}${layOut(each, inner)}`);
  return `${list ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${list ? ']' : '}'}`;
}

/** A battle's set-up as the text of a scenario file. It names no player. */
export const writeScenario = (battle: Battle): string =>
  `${layOut({
    version: DATA_VERSION,
    name: battle.name,
    briefing: battle.briefing || undefined,
    rules: unusual(battle.rules, DEFAULT_RULES),
    homeEdges: battle.homeEdges,
    zones: unusual(Object.fromEntries(SIDES.map((side) => [side, zoneOf(battle, side)])), battle.homeEdges),
    objectives: battle.objectives.map(objectiveEntry),
    units: everyUnit(battle).map((unit) => unitEntry(battle, unit)),
    map: mapEntry(battle.board),
  })}\n`;
