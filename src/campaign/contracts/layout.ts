// Lays a mission out: the map, its objectives, the company and the enemy.

import { nearestFree } from '../../battle/edits/placement.js';
import { addUnit, newBattle, type Recruit } from '../../battle/edits/setup.js';
import type { Battle, Commander } from '../../battle/state/state.js';
import { generateMap } from '../../content/maps/generator.js';
import { bundledDesign } from '../../content/units/bundled.js';
import { CLEAR, terrainAt, withTerrain } from '../../rules/board/board.js';
import { type Hex, hexAt, hexName } from '../../rules/board/hex.js';
import { maxBy } from '../../rules/lists.js';
import { objectiveSchema } from '../../rules/objectives.js';
import { type Result, required } from '../../rules/result.js';
import { isCrippled } from '../../rules/units/crippled.js';
import { newMachine } from '../../rules/units/machine.js';
import { newUnit, type Side, type UnitId } from '../../rules/units/unit.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import type { Company, Posting } from '../company.js';
import { deploy, type Marcher } from '../deployment.js';
import { mil } from '../money.js';
import { type Die, dieFor, pick, shuffled } from '../rolls.js';
import { BOSS_PLACE, type Contract, type Fighter, type Mission, type MissionKind, winsIn } from './contract.js';
import { withGrudgeKept } from './employers.js';
import { PLACES } from './names.js';
import { bossWords, nextMission, stakeOf, taskOf, titleOf } from './story.js';
import { strengthOf, strengthOfAll } from './strength.js';

interface Plan {
  /** The rows that its map has beyond a mapsheet's. */
  longer: number;
  /** Every mission has a limit, as there may be no GM to end it. */
  rounds: number;
  /** How far down the map its hex or buildings are. */
  depth?: number;
  hold?: number;
  /** Who must level two buildings, and their CF for each point of the company's strength. */
  demolition?: { by: Side; cf: number };
  /** The side of each transport that must cross the map. */
  convoy?: Side[];
  /** The round in which the last of a large enemy force arrives. */
  reserve?: number;
}

const PLANS: Record<MissionKind, Plan> = {
  battle: { longer: 0, rounds: 25, reserve: 3 },
  raid: { longer: 4, rounds: 14, depth: 0.2, demolition: { by: 'players', cf: 3 } },
  defence: { longer: 4, rounds: 10, depth: 0.8, demolition: { by: 'enemy', cf: 2 }, reserve: 3 },
  escort: { longer: 11, rounds: 15, convoy: ['players'] },
  rescue: { longer: 4, rounds: 12, depth: 0.3, hold: 3 },
  ambush: { longer: 7, rounds: 20, convoy: ['enemy', 'enemy'] },
  seizure: { longer: 0, rounds: 14, depth: 0.4, hold: 4 },
};

const SHEET = { width: 16, height: 17 };
/** With more machines than this, the company needs a wider map. */
const CROWD = { machines: 5, wider: 8 };
/** An enemy of so many has one to spare for a reserve. */
const HAS_RESERVE = 4;
/** By the company's strength: a transport that can take a few rounds of what will be sent against it. */
const TRANSPORTS = [
  { below: 20, name: 'Vedette Medium Tank' },
  { below: 35, name: 'Bulldog Medium Tank' },
  { below: Number.POSITIVE_INFINITY, name: 'Manticore Heavy Tank' },
];
const BOUNTY = 2;

const machineOf = (name: string) => newMachine(required(bundledDesign(name), name));

/** A mission's fields are laid out by us, so a refusal is a bug. */
function sure<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

/** A mission with all in place but the enemy. */
export interface Stage {
  contract: Contract;
  kind: MissionKind;
  die: Die;
  why: string;
  battle: Battle;
  hexes: Hex[];
  seats: Record<UnitId, string>;
  /** Their game is not known yet, and stands as 0. */
  postings: Posting[];
  /** The company's. */
  strength: number;
}

/** Open ground that a tank can drive to and from, near a point given as shares of the map. */
function siteNear(battle: Battle, across: number, down: number): Hex {
  const { width, height } = battle.board;
  const point = hexAt(Math.max(1, Math.round(across * width)), Math.max(1, Math.round(down * height)));
  return nearestFree(battle, machineOf('Vedette Medium Tank'), point) ?? point;
}

function withSites(start: Battle, { depth, hold, demolition }: Plan, die: Die, strength: number) {
  const across = 0.3 + die('across', 5) / 15;
  if (depth === undefined) return { battle: start, hexes: [] };
  if (!demolition) {
    const at = siteNear(start, across, depth);
    const objective = objectiveSchema.parse({ kind: 'hold', side: 'players', at, rounds: hold });
    return { battle: { ...start, objectives: [objective] }, hexes: [at] };
  }
  let battle = start;
  const building = { height: 2, cf: 5 * Math.ceil((demolition.cf * strength) / 5) };
  const hexes = [across - 0.12, across + 0.12].map((place) => {
    const target = siteNear(battle, place, depth);
    const board = withTerrain(battle.board, target, {
      ...CLEAR,
      level: terrainAt(battle.board, target).level,
      building,
    });
    const objective = objectiveSchema.parse({ kind: 'destroy', side: demolition.by, target });
    battle = { ...battle, board, objectives: [...battle.objectives, objective] };
    return target;
  });
  return { battle, hexes };
}

/** Nobody is left to die for want of an order, unless they came to the fight already crippled. */
function withOrders({ recruit, ...marcher }: Marcher, order: StandingOrder['order']): Marcher {
  const unit = newUnit(recruit.machine, { id: 'A1', side: 'players', at: 101, facing: 0, pilot: recruit.pilot ?? {} });
  const standing: StandingOrder = { order, ...(!isCrippled(unit) && { withdrawIf: ['crippled'] }) };
  return { ...marcher, recruit: { ...recruit, commander: { ...recruit.commander, order: standing } } };
}

function withTransport(battle: Battle, side: Side, strength: number, number: number): Battle {
  const { name } = required(
    TRANSPORTS.find(({ below }) => strength < below),
    'transport',
  );
  const commander: Partial<Commander> = {
    order: { order: 'advance' },
    nature: 'cautious',
    discipline: 11,
    morale: 11,
    immunities: ['best weapons', 'all modules'],
  };
  const pilot = { name: `Transport ${number}`, gunnery: 6 };
  const { id, battle: joined } = sure(addUnit(battle, { machine: machineOf(name), side, pilot, commander }));
  // The enemy's transports decide the mission only through the players' objectives: either one that gets away wins it.
  const objectives = [
    { kind: 'escort', side, unit: id, edge: side === 'players' ? 'north' : 'south', decisive: side === 'players' },
    ...(side === 'enemy' ? [{ kind: 'destroy', side: 'players', target: id }] : []),
  ].map((each) => objectiveSchema.parse(each));
  return { ...joined, objectives: [...battle.objectives, ...objectives] };
}

/** The same contract and results always give the same map and task. */
export function stageFor(company: Company, contract: Contract, marchers: readonly Marcher[], channelId: string): Stage {
  const subject = `${contract.id}/${contract.world}`;
  const number = contract.results.length;
  const die = dieFor(company.seed, `${subject}/mission ${number}`);
  const { kind, why } = nextMission(contract, die);
  const plan = PLANS[kind];
  const strength = strengthOfAll(marchers.map(({ recruit }) => recruit));
  const width = SHEET.width + (marchers.length > CROWD.machines ? CROWD.wider : 0);
  const place = required(shuffled(dieFor(company.seed, subject), 'places', PLACES)[number], 'place');
  const map = generateMap(
    pick(die, 'terrain', contract.terrain),
    String(die('map', 1e9)),
    width,
    SHEET.height + plan.longer,
  );
  const rules = { ...company.rules, roundLimit: plan.rounds };
  const empty = newBattle({
    name: titleOf(kind, die, place),
    board: { ...map, name: `${place}, ${contract.world}` },
    rules,
  });
  const { battle: sited, hexes } = withSites(empty, plan, die, strength);

  const order = kind === 'battle' || kind === 'defence' ? 'engage' : 'advance';
  const field = { id: 0, channelId, battle: sited, seats: {}, practice: false };
  const deployed = sure(
    deploy(
      { ...company, postings: [] },
      field,
      marchers.map((each) => withOrders(each, order)),
    ),
  );
  const { battle, seats } = deployed.field;
  return {
    contract: { ...contract, boss: withGrudgeKept(contract.boss, company.people) },
    kind,
    die,
    why,
    hexes,
    seats,
    strength,
    postings: deployed.company.postings,
    battle: (plan.convoy ?? []).reduce((field, side, place) => withTransport(field, side, strength, place + 1), battle),
  };
}

function enemyRecruit(
  stage: Stage,
  fighters: readonly Fighter[],
  { place, machine, pilot, temper }: Fighter,
  index: number,
): Recruit {
  const { demolition, reserve, depth = 1 } = PLANS[stage.kind];
  const recruit: Recruit = { machine, pilot, side: 'enemy' };
  const hasBoss = fighters.some((each) => each.place === BOSS_PLACE);
  if (place === BOSS_PLACE) {
    const target = stage.postings.find(
      ({ crew }) => crew !== null && crew === stage.contract.boss.grudge?.person,
    )?.label;
    const order: StandingOrder = { order: 'engage', withdrawIf: ['crippled'], ...(target && { target }) };
    return { ...recruit, commander: { ...temper, role: 'boss', order } };
  }
  const isLast = index === fighters.length - 1 && fighters.length >= HAS_RESERVE;
  const razes = demolition?.by === 'enemy' && index % 2 === 0;
  return {
    ...recruit,
    ...(isLast && reserve && { arrives: reserve }),
    // Defenders start by what they defend.
    ...(depth < 0.5 && index % 2 === 0 && { near: stage.hexes[0] }),
    commander: {
      ...temper,
      ...(hasBoss && { customTriggers: ['boss falls'] }),
      ...(razes && { order: { order: 'advance' } }),
    },
  };
}

/** Something worth a detour: the BOSS if there is one, or else their best machine or a cache on a flank. */
function sideObjective(
  { contract, die }: Stage,
  battle: Battle,
  labelled: { id: UnitId; fighter: Fighter; isLate: boolean }[],
) {
  const boss = labelled.find(({ fighter }) => fighter.place === BOSS_PLACE);
  const pay = contract.objectivePay * (boss ? BOUNTY : 1);
  const common = { side: 'players', decisive: false, pay };
  const best =
    boss ??
    maxBy(
      labelled.filter(({ isLate }) => !isLate),
      ({ fighter }) => strengthOf(fighter),
    );
  if (best && (boss || die('side objective', 2) === 1)) {
    const words = boss
      ? `The bounty on them is ${mil(pay)}.`
      : `There is ${mil(pay)} more for stopping ${best.fighter.pilot.name} (${best.id}).`;
    return { words, objective: objectiveSchema.parse({ kind: 'destroy', target: best.id, ...common }) };
  }
  const at = siteNear(battle, die('flank', 2) === 1 ? 0.1 : 0.95, 0.45);
  const prize = pick(die, 'prize', [
    'A crashed drone',
    'A buried strongbox',
    'A stranded surveyor',
    'A dropped code case',
  ]);
  return {
    words: `${prize} in ${hexName(at)} is worth ${mil(pay)} to whoever reaches it.`,
    objective: objectiveSchema.parse({ kind: 'reach', at, ...common }),
  };
}

export function withEnemy(stage: Stage, fighters: readonly Fighter[]): { battle: Battle; fielded: Mission['fielded'] } {
  const { contract, kind, die, hexes } = stage;
  let { battle } = stage;
  const labelled = fighters.map((fighter, index) => {
    const recruit = enemyRecruit(stage, fighters, fighter, index);
    const added = sure(addUnit(battle, recruit));
    battle = added.battle;
    return { id: added.id, fighter, isLate: recruit.arrives !== undefined };
  });
  const side = sideObjective(stage, battle, labelled);
  const boss = labelled.find(({ fighter }) => fighter.place === BOSS_PLACE);
  const { rounds, hold = 0 } = PLANS[kind];
  const convoy = battle.objectives.flatMap((each) => (each.kind === 'escort' ? each.unit : [])).join(' and ');
  const briefing = [
    `${stage.why} ${taskOf(kind, die, { hexes, convoy, rounds, hold })}`,
    [boss ? bossWords(contract, boss.id) : [], side.words].flat().join(' '),
    stakeOf(contract, winsIn(contract)),
  ].join('\n');
  return {
    battle: { ...battle, briefing, objectives: [...battle.objectives, side.objective] },
    fielded: Object.fromEntries(labelled.map(({ id, fighter }) => [id, fighter.place])),
  };
}
