import { zoneWords } from '../battle/edits/deployment.js';
import { everyUnit } from '../battle/state/reinforcements.js';
import type { Battle } from '../battle/state/state.js';
import type { SetUp } from '../content/scenarios/mms.js';
import { writeScenario } from '../content/scenarios/write.js';
import { type GameFile, readFile } from '../formats/files.js';
import type { ForceMember } from '../formats/megamek/mul/read.js';
import type { Board, Terrain } from '../rules/board/board.js';
import { GEAR } from '../rules/equipment/catalogue.js';
import { sum } from '../rules/lists.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { stocksOf } from '../rules/units/ammo.js';
import { type ArmourFace, locationCode, locationName } from '../rules/units/anatomy.js';
import { battleValue } from '../rules/units/battleValue.js';
import { type Design, designName, runningMp } from '../rules/units/design.js';
import { weaponsOf } from '../rules/units/layout.js';
import { newMachine, pointsLeft } from '../rules/units/machine.js';
import { criticalsOf } from '../rules/units/mounts.js';
import { SIDES, type Unit } from '../rules/units/unit.js';
import { readBytes } from '../services/library/dataFolder.js';
import type { Library } from '../services/library/library.js';
import { setUpFrom } from '../services/scenarios.js';
import { whenAndWhere } from '../views/reinforcements.js';
import { capitalised } from '../views/text.js';

/** A scenario is shown as the battle that it sets up. */
type Inspected = Exclude<GameFile, { kind: 'scenario' }> | ({ kind: 'scenario' } & SetUp);

const listed = (items: readonly string[]) => items.join(', ') || 'none';

function buildOf(design: Design): string[] {
  if (design.kind === 'turret') return [`Turret, CF ${design.cf}`];
  if (design.kind === 'infantry') {
    return [`Platoon (${design.motive}), ${design.troopers} troopers; MP ${design.walk}, jump ${design.jump}`];
  }
  const { tons, walk, jump, armour } = design;
  const kind =
    design.kind === 'mech'
      ? `Mech (${design.form}), ${design.heatSinks} heat sinks, cooling ${design.heatSinks * (GEAR[design.heatSink].cooling ?? 0)}`
      : `Vehicle (${design.motive})`;
  return [
    `${kind}, ${tons} tons; walk ${walk}, run ${runningMp(walk)}, jump ${jump}`,
    `Armour: ${listed(Object.entries(armour).map(([face, points]) => `${locationCode(design, face as ArmourFace)} ${points}`))}`,
  ];
}

const notPlayedOn = ({ notPlayed }: Design) => (notPlayed ? [`Not played: ${notPlayed.join('; ')}`] : []);

function describeUnit(design: Design): string[] {
  const weapons = weaponsOf(design).map(
    ({ item, location, rear }) => `${item} (${locationName(design, location)}${rear ? ', rear' : ''})`,
  );
  const ammo = stocksOf(newMachine(design)).map(({ name, full }) => `${name} ×${full}`);
  const title = `${designName(design)}, BV ${battleValue(design)}`;
  return [title, ...buildOf(design), `Weapons: ${listed(weapons)}`, `Ammo: ${listed(ammo)}`, ...notPlayedOn(design)];
}

const FEATURES: Record<string, (terrain: Terrain) => boolean> = {
  'light woods': ({ woods }) => woods === 1,
  'heavy woods': ({ woods }) => woods === 2,
  rough: ({ rough }) => rough,
  rubble: ({ rubble }) => rubble,
  water: ({ water }) => water !== null,
  road: ({ road }) => road !== null,
  pavement: ({ paved }) => paved,
  buildings: ({ building }) => building !== null,
  impassable: ({ impassable }) => impassable,
};

function summariseBoard({ name, width, height, hexes }: Board) {
  const levels = hexes.map((terrain) => terrain.level);
  const counts = Object.entries(FEATURES).map(([feature, has]) => [feature, hexes.filter(has).length] as const);
  const terrain = Object.fromEntries(counts.filter(([, count]) => count > 0));
  return { name, width, height, lowest: Math.min(...levels), highest: Math.max(...levels), terrain };
}

function describeBoard(board: Board): string[] {
  const { name, width, height, lowest, highest, terrain } = summariseBoard(board);
  const counts = Object.entries(terrain).map(([feature, count]) => `${feature} ${count}`);
  return [`${name}, a ${width}×${height} map`, `Levels ${lowest} to ${highest}`, `Hexes of terrain: ${listed(counts)}`];
}

function describeMember({ machine, pilot }: ForceMember): string {
  const whole = newMachine(machine.design);
  const harm = Object.entries({
    'points lost': pointsLeft(whole) - pointsLeft(machine),
    criticals: machine.kind === 'mech' ? criticalsOf(machine).length : 0,
    'salvos spent': sum(stocksOf(machine).map(({ left, full }) => full - left)),
    'pilot hits': pilot.hits,
  }).flatMap(([what, count]) => (count > 0 ? `${what}: ${count}` : []));
  const crew = `${pilot.name || 'unnamed'} (${pilot.gunnery}/${pilot.piloting})`;
  return listed([
    designName(machine.design),
    crew,
    `BV ${battleValue(machine.design, pilot)}`,
    ...harm,
    ...notPlayedOn(machine.design),
  ]);
}

function describeScenario(battle: Battle): string[] {
  const { name, board } = battle;
  const unitLine = (unit: Unit) =>
    `${unit.id} ${describeMember({ machine: unit, pilot: unit.pilot })}, ${whenAndWhere(battle, unit)}`;
  return [
    `${name}, a scenario on ${board.name} (${board.width}×${board.height})`,
    ...SIDES.flatMap((side) => [
      `${capitalised(side)}: home edge ${battle.homeEdges[side]}; zone ${zoneWords(battle, side)}`,
      ...everyUnit(battle)
        .filter((unit) => unit.side === side)
        .map(unitLine),
    ]),
  ];
}

function describe(file: Inspected): string[] {
  if (file.kind === 'unit') return describeUnit(file.design);
  if (file.kind === 'board') return describeBoard(file.board);
  if (file.kind === 'scenario') return describeScenario(file.battle);
  return [`a force of ${file.members.length}`, ...file.members.map(describeMember)];
}

/** Of a force list that can be played in part, the units that cannot. */
function problemsOf(read: Result<Inspected, string[]>): string[] {
  if (!read.ok) return read.error;
  return read.value.kind === 'force' ? read.value.leftOut : [];
}

function asText(file: string, read: Result<Inspected, string[]>): string {
  const lines = read.ok
    ? [
        ...describe(read.value),
        ...problemsOf(read).map((problem) => `Left out: ${problem}`),
        ...read.value.notes.map((note) => `Note: ${note}`),
      ]
    : ['cannot be played', ...read.error];
  return `${file}: ${lines.join('\n  ')}`;
}

function contentsOf(file: Inspected): object {
  if (file.kind === 'unit') return { name: designName(file.design), bv: battleValue(file.design), design: file.design };
  if (file.kind === 'board') return summariseBoard(file.board);
  if (file.kind === 'scenario')
    return {
      name: file.battle.name,
      map: summariseBoard(file.battle.board),
      scenario: JSON.parse(writeScenario(file.battle)),
    };
  const members = file.members.map(({ machine: { design, ...condition }, pilot }) => ({
    name: designName(design),
    bv: battleValue(design, pilot),
    notPlayed: design.notPlayed,
    pilot,
    ...condition,
  }));
  return { members };
}

function asJson(file: string, read: Result<Inspected, string[]>): string {
  if (!read.ok) return JSON.stringify({ file, playable: false, problems: read.error });
  const { kind, notes } = read.value;
  const problems = problemsOf(read);
  return JSON.stringify({ file, playable: problems.length === 0, problems, kind, notes, ...contentsOf(read.value) });
}

function open(
  name: string,
  bytes: Uint8Array,
  library: Library,
  approximate: boolean | undefined,
): Result<Inspected, string[]> {
  if (!/\.json$/i.test(name)) {
    const read = readFile(name, bytes, library.design, { findFaults: library.faultsOf, approximate });
    if (!read.ok) return read;
    if (read.value.kind !== 'scenario') return ok(read.value);
  }
  const opened = setUpFrom(library, { name, bytes });
  return opened.ok ? ok({ kind: 'scenario', ...opened.value }) : refuse(opened.error.slice(1));
}

/** Prints what each file holds, or why it cannot be played. The exit code is 1 if any cannot. */
export async function inspect(
  files: string[],
  options: { json: boolean; approximate?: boolean },
  whole: Library,
): Promise<number> {
  const { approximate } = options;
  const library = whole.allowing(approximate);
  let exitCode = 0;
  for (const file of files) {
    const bytes = await readBytes(file);
    const read: Result<Inspected, string[]> = bytes.ok
      ? open(file, bytes.value, library, approximate)
      : refuse([bytes.error]);
    console.log((options.json ? asJson : asText)(file, read));
    if (problemsOf(read).length > 0) exitCode = 1;
  }
  return exitCode;
}
