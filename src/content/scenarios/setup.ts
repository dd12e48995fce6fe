import { friendsFollowed } from '../../battle/command/targets.js';
import { addObjective, offMapFault } from '../../battle/edits/objectiveEdits.js';
import { addUnit, inOrderOf, newBattle } from '../../battle/edits/setup.js';
import { dueRound, fieldMetBy } from '../../battle/state/reinforcements.js';
import { type Battle, type Commander, commanderOf, zoneOf } from '../../battle/state/state.js';
import { cited, refuseFile } from '../../formats/fileText.js';
import { machineIn } from '../../formats/scenario/condition.js';
import { COMMANDER_FIELDS, type Scenario } from '../../formats/scenario/scenario.js';
import { allHexes, type Board, CLEAR, onBoard, type Terrain } from '../../rules/board/board.js';
import { type Hex, readHex } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { objectiveSchema } from '../../rules/objectives.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { SIDES, type UnitId } from '../../rules/units/unit.js';
import { ERAS } from '../eras.js';
import { addForce, FORCE_MIXES } from '../forces.js';
import { generateMap, MAP_KINDS } from '../maps/generator.js';
import { designOn, mapOn, type Shelf } from './shelf.js';

type Entry = Scenario['units'][number] & { id: UnitId; field: string };

function boardOf(shelf: Shelf, map: Scenario['map']): Result<Board> {
  if ('sheets' in map) {
    const board = mapOn(shelf, map.sheets, map.seed);
    return board.ok ? board : refuse(`map: ${board.error}`);
  }
  if ('generate' in map) {
    const kind = MAP_KINDS.find((each) => each === map.generate);
    if (!kind) return refuse(`map.generate: must be one of: ${MAP_KINDS.join(', ')}.`);
    return ok(generateMap(kind, map.seed, map.width, map.height));
  }
  const outline = { name: map.name, width: map.width, height: map.height, hexes: [] };
  const features = new Map<Hex, Terrain>();
  for (const [key, terrain] of Object.entries(map.hexes)) {
    const hex = readHex(key);
    if (hex === undefined || !onBoard(outline, hex))
      return refuse(`map.hexes: ${cited(key)} is not a hex of this map.`);
    features.set(hex, terrain);
  }
  return ok({ ...outline, hexes: allHexes(outline).map((hex) => features.get(hex) ?? CLEAR) });
}

/** A unit without a label takes its side's next. */
function labelled(units: Scenario['units'], problems: string[]): Entry[] {
  const highest = { players: 0, enemy: 0 };
  const taken = new Set<UnitId>();
  return units.flatMap((unit, place) => {
    const letter = unit.side === 'players' ? 'A' : 'B';
    const id = unit.label ?? `${letter}${highest[unit.side] + 1}`;
    const field = `units[${place}]`;
    const number = Number(id.slice(1));
    if (id !== `${letter}${number}` || number < 1 || number > 500 || taken.has(id)) {
      problems.push(`${field}.label: must be a label from ${letter}1 to ${letter}500 that no other unit has.`);
      return [];
    }
    taken.add(id);
    highest[unit.side] = Math.max(highest[unit.side], number);
    return { ...unit, id, field };
  });
}

/** An auxiliary unit has one commander, who may be described on any of its members. */
function commanderFor(entry: Entry, entries: Entry[]): Result<Partial<Commander>> {
  const members = entries.filter(
    (other) => other === entry || (entry.group && other.group === entry.group && other.side === entry.side),
  );
  const commander: Record<string, unknown> = {};
  for (const key of COMMANDER_FIELDS) {
    const first = members.find((member) => member[key] !== undefined);
    if (!first) continue;
    if (entry[key] !== undefined && JSON.stringify(entry[key]) !== JSON.stringify(first[key])) {
      return refuse(`${key}: differs from ${first.field}, and a group has one commander.`);
    }
    commander[key] = first[key];
  }
  return ok(commander);
}

function place(shelf: Shelf, battle: Battle, entry: Entry, entries: Entry[]): Result<Battle, string[]> {
  const { id, field, unit: named, heat = 0, shutdown = false, unconscious = false, prone = false } = entry;
  const found = typeof named === 'string' ? designOn(shelf, named) : ok(named);
  if (!found.ok) return refuse([`${field}.unit: ${found.error}`]);
  const design = found.value;
  const machine = machineIn(design, entry.condition);
  if (!machine.ok) return refuse(machine.error.map((problem) => `${field}.condition.${problem}`));
  if (design.kind !== 'mech' && (heat > 0 || shutdown || unconscious || prone)) {
    return refuse([`${field}: only a mech can be hot, shut down, prone or have an unconscious pilot.`]);
  }
  const commander = commanderFor(entry, entries);
  if (!commander.ok) return refuse([`${field}.${commander.error}`]);

  // Its leader may not be on the field yet.
  const recruit = { ...entry, machine: machine.value, state: { heat, shutdown, unconscious, prone } };
  const added = addUnit(battle, { ...recruit, commander: { ...commander.value, leader: null } });
  if (!added.ok) return refuse([`${field}: ${added.error}`]);
  const joined = added.value.battle;
  const led = { ...commanderOf(joined, id), leader: commander.value.leader ?? null };
  return ok({ ...joined, commanders: { ...joined.commanders, [id]: led } });
}

function referenceProblems(whole: Battle, entry: Entry): string[] {
  const battle = fieldMetBy(whole, entry.id);
  const lacking = (id: UnitId, absence: string) =>
    dueRound(battle, id) ? `${id} arrives later than this unit, so it cannot be named here.` : absence;
  const { leader, order, backup } = commanderOf(battle, entry.id);
  const isFriend = (id: UnitId) => id !== entry.id && findUnit(battle, id)?.side === entry.side;
  const isFoe = (id: UnitId) => findUnit(battle, id) !== undefined && id[0] !== entry.id[0];
  const problems = Object.entries({ order, backup }).flatMap(([key, told]) => {
    const { at, via = [], target, targets = [], from, follow, spotFor } = told;
    const faults = <T>(parts: Record<string, T | T[] | undefined>, faultOf: (value: T) => string | false) =>
      Object.entries(parts).flatMap(([name, part = []]) =>
        (Array.isArray(part) ? part : [part]).map(faultOf).map((fault) => fault && `${key}.${name}: ${fault}`),
      );
    return [
      ...faults<Hex>({ at, via }, (hex) => !onBoard(battle.board, hex) && `${offMapFault(battle.board, hex)}`),
      ...faults<UnitId>(
        { target, targets: targets.filter((choice) => typeof choice === 'string'), from },
        (id) => !isFoe(id) && lacking(id, `there is no ${id} on the other side.`),
      ),
      ...faults<UnitId>(
        { follow, spotFor, targets: friendsFollowed(targets) },
        (id) => !isFriend(id) && lacking(id, `there is no other unit ${id} on its side.`),
      ),
    ];
  });
  problems.push(
    leader !== null &&
      !isFriend(leader) &&
      `leader: ${lacking(leader, `there is no other unit ${leader} on its side.`)}`,
  );
  return problems.flatMap((problem) => (problem ? `${entry.field}.${problem}` : []));
}

const zoneProblems = (battle: Battle) =>
  SIDES.filter((side) => battle.zones?.[side] && battle.zones[side] !== zoneOf(battle, side)).map(
    (side) => `zones.${side}: must touch that side's home edge, which is ${battle.homeEdges[side]}.`,
  );

/** The scenario as a battle that is ready to start, or all that is wrong with it. */
export function setUpScenario(shelf: Shelf, scenario: Scenario): Result<Battle, string[]> {
  const board = boardOf(shelf, scenario.map);
  if (!board.ok) return refuse([board.error]);
  let battle = newBattle({ ...scenario, board: board.value });
  const problems = zoneProblems(battle);
  const entries = labelled(scenario.units, problems);

  // Those with a hex of their own go first, so that no other is deployed into it.
  for (const entry of entries.toSorted((a, b) => Number(a.at === undefined) - Number(b.at === undefined))) {
    const placed = place(shelf, battle, entry, entries);
    if (placed.ok) battle = placed.value;
    else problems.push(...placed.error);
  }
  if (problems.length > 0) return refuseFile(problems);
  battle = inOrderOf(
    battle,
    entries.map(({ id }) => id),
  );

  scenario.forces.forEach(({ side, gunnery, piloting, ...force }, place) => {
    const mix = FORCE_MIXES.find((each) => each === force.mix);
    const era = ERAS.find((each) => each === force.era.toLowerCase());
    if (!mix) problems.push(`forces[${place}].mix: must be one of: ${FORCE_MIXES.join(', ')}.`);
    if (!era) problems.push(`forces[${place}].era: must be one of: ${ERAS.join(', ')}.`);
    if (!mix || !era) return;
    const added = addForce(battle, side, { ...force, mix, era, skills: { gunnery, piloting } });
    if (added.ok) battle = added.value.battle;
    else problems.push(`forces[${place}]: ${added.error}`);
  });
  scenario.objectives.forEach((objective, place) => {
    // A GM may move a unit onto the hex that it is to reach, and then save.
    const field = objective.kind === 'reach' ? { ...battle, units: [] } : battle;
    const added = addObjective(field, objectiveSchema.parse(objective));
    if (added.ok) battle = { ...battle, objectives: added.value.objectives };
    else problems.push(`objectives[${place}]: ${added.error}`);
  });
  problems.push(...entries.flatMap((entry) => referenceProblems(battle, entry)));
  return problems.length > 0 ? refuseFile(problems) : ok(battle);
}
