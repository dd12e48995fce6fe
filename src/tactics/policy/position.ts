import { distanceToEdge } from '../../rules/board/board.js';
import { distance, FACINGS, type Facing, type Hex, neighbours } from '../../rules/board/hex.js';
import { buildingStance, sightBetween, stanceOf } from '../../rules/board/sight.js';
import { type Field, foesOf, friendsOf } from '../../rules/field.js';
import { speedOf } from '../../rules/movement/speed.js';
import { isAirborne, type Unit } from '../../rules/units/unit.js';
import { batteryOf } from '../estimate/firepower.js';
import { BLOCKED, glanceOn, offAxis, sectorTo, seenFacing } from '../estimate/sightTable.js';
import { isAboutToWin, isHolding } from '../estimate/stakes.js';
import type { Directive } from '../planner.js';
import { type Chart, chartTo, chartToEdge } from '../search/distanceCharts.js';
import { standingChance } from '../search/moveOptions.js';
import type { StandingOrder } from '../standingOrder.js';
import { TUNING } from '../tuning.js';
import { supportWorth } from './electronics.js';
import { guarding, keepingInLine } from './formation.js';
import { groundTest } from './ground.js';
import { jammingWorth } from './jamming.js';
import { type Mission, skirmishes } from './mission.js';
import { rangeBand } from './ranges.js';
import { readied } from './readied.js';
import { fallingBack, keepingRange, shifting, spotting } from './stations.js';
import { mpLeft, type Position } from './worth.js';

/** An order outweighs any likely exchange of fire. */
const ORDERED = 40;
/** For each MP nearer to where it was sent. */
const MARCH = 12;
/** For each MP while it has so many rounds to spare, of its round limit or else of so many. */
const CONVOY = { haste: 1, spare: 2, rounds: 14 };
/** A friend this near to a foe is in the thick of it. */
const JOINED = 9;
const ASSAULT_PULL = 6;
/** How much harder it makes for a foe that its order names. */
const SINGLE_MINDED = 3;
/** Against a hex gained from the foe, what a retreat counts a hex nearer home, and what it pays for any hex moved. */
const HOMEWARD = 0.15;
const WANDERING = 0.4;

interface Ranges {
  /** The nearest at which no minimum range much hampers it. */
  near: number;
  /** The furthest at which it does nearly its best, or for `keepAway` a fair part of it. */
  far: number;
}

function fightingRanges(unit: Unit, order: StandingOrder, foe: Unit | undefined, impatience: number): Ranges {
  const { spare, maxNumber, maxAmmoNumber, fireWithin } = order;
  const battery = batteryOf(readied(unit), foe, { spare, maxNumber, maxAmmoNumber, fireWithin });
  const number = Math.min(6, maxNumber ?? 6, maxAmmoNumber ?? 6);
  const damage: number[] = [];
  for (let range = 0; range <= battery.reach; range++) damage.push(battery.damage(-10, 0, range, number));
  const most = Math.max(...damage.slice(1));
  const enough = (order.keepAway ? 0.3 : Math.min(0.95, TUNING.goodRange + impatience / 50)) * most;
  const near = damage.findIndex((points, range) => range > 0 && points >= TUNING.goodRange * most);
  const far = damage.findLastIndex((points) => points >= enough);
  return { near: Math.max(1, near), far: Math.max(1, far) };
}

/**
 * The hexes by which a move draws back from its quarry, or from the foes on the ground as a whole, beyond what it takes
 * to get `room`. VTOLs are no part of that line, or a unit would leave the battle to follow one that had flown past.
 */
function groundGiven({ at: start }: Unit, quarry: Unit, foes: Unit[], room: number): (at: Hex) => number {
  const line = foes.filter((foe) => !isAirborne(foe));
  const meanRange = (at: Hex) => line.reduce((total, foe) => total + distance(at, foe.at), 0) / (line.length || 1);
  const needed = Math.max(0, ...line.map((foe) => room - distance(start, foe.at)));
  const [fromQuarry, fromLine] = [Math.max(room, distance(start, quarry.at) + needed), meanRange(start) + needed];
  return (at) => Math.max(0, distance(at, quarry.at) - fromQuarry, meanRange(at) - fromLine);
}

/** It is down and unlikely to get up, so there is no melee to stay out of. */
const isFloored = (foe: Unit) => foe.prone && standingChance(foe) < 0.3;

function opposing(field: Field, unit: Unit, order: StandingOrder, quarry: Unit, mission: Mission): Position {
  const { named, errand, outlook } = mission;
  const { impatience, style } = outlook;
  const mayBrawl = errand.kind === 'engage';
  const band = rangeBand(field, unit, order, { quarry, named });
  const least = band?.least.find(({ foe }) => foe.id === quarry.id)?.range ?? 0;
  const { board } = field;
  const chart = chartTo(board, unit, quarry.at, quarry);
  const ranges = fightingRanges(unit, order, quarry, impatience);
  const [near, ideal] = [Math.max(least, ranges.near), Math.max(least, ranges.far)];
  const glance = glanceOn(board);
  const [standing, target] = [readied(unit), stanceOf(board, quarry)];
  const { at: goal } = target;
  const { keepAway } = order;
  const press = keepAway ? 0 : TUNING.press * Math.max(0, impatience - TUNING.patience);
  // Hanging back is no use to a unit that may not fire from there.
  const mustClose = order.maxNumber !== undefined || order.fireWithin !== undefined;
  // One that is kept close is under fire wherever it stands, and would else shelter at its foe's back.
  const melee = (band?.most?.range ?? 0) > 1 || mustClose ? 3 * ORDERED : ORDERED;
  // If the battle is lost unless its quarry is shifted from a hex, no other shot and no cover is worth anything.
  const mustStop = !keepAway && isHolding(field, quarry) && isAboutToWin(field, quarry);
  const pull =
    (mustStop ? MARCH : named || mustClose ? SINGLE_MINDED : 1) * style.pull * (1 + impatience / TUNING.urgency);
  const foes = foesOf(field, unit).filter((foe) => distance(unit.at, foe.at) < 24);
  const brawlers = foes.filter(
    (foe) => (unit.kind === 'mech' || foe.kind === 'mech') && foe.elevation + unit.elevation < 2 && !isFloored(foe),
  );
  const inMelee = new Set((mayBrawl ? [] : brawlers).flatMap(({ at }) => neighbours(at)));
  const inPlace = (at: Hex) => distance(at, goal) <= ideal && glance(stanceOf(board, standing, at), target) !== BLOCKED;
  const given = keepAway ? () => 0 : groundGiven(unit, quarry, foes, Math.max(near, 3));
  const isJoined = friendsOf(field, unit).some((friend) => foes.some((foe) => distance(friend.at, foe.at) <= JOINED));
  const idling = isJoined ? TUNING.idling : 0;
  // The way to a distant foe may lead away at first, round a lake or cliff. A VTOL will come by itself.
  const route = isAirborne(quarry) ? 0 : mpLeft(chart, unit.at);
  const worth = (at: Hex) => {
    const left = mpLeft(chart, at);
    const arrived = inPlace(at);
    let value = arrived ? 0 : -pull * Math.max(left - ideal, 1 + left / 4);
    if (!arrived) value -= mustClose || mustStop ? ORDERED : idling;
    value -= press * Math.max(near, distance(at, goal));
    if (left >= route) value -= (mayBrawl ? TUNING.roaming : TUNING.yielding) * given(at);
    if (inMelee.has(at)) value -= melee;
    if (keepAway) value -= 3 * Math.max(0, ...foes.map((foe) => ideal - distance(at, foe.at)));
    return value;
  };
  return { worth, chart, haste: pull, arrived: inPlace };
}

function assaulting(field: Field, unit: Unit, quarry: Unit): Position {
  const chart = chartTo(field.board, unit, quarry.at, quarry);
  const worth = (at: Hex) => (distance(at, quarry.at) === 1 ? ORDERED / 4 : -ASSAULT_PULL * mpLeft(chart, at));
  return { worth, chart, haste: ASSAULT_PULL };
}

function going(field: Field, unit: Unit, to: Hex, slack: number): Position {
  const chart = chartTo(field.board, unit, to);
  const worth = (at: Hex) => (distance(at, to) <= slack ? ORDERED : -MARCH * mpLeft(chart, at));
  return { worth, chart, haste: slack > 0 ? 1 : MARCH };
}

function demolishing(field: Field, unit: Unit, order: StandingOrder, building: Hex): Position {
  const { board } = field;
  const chart = chartTo(board, unit, building);
  const ideal = fightingRanges(unit, order, undefined, field.round).far;
  const sees = (at: Hex) => !sightBetween(board, stanceOf(board, unit, at), buildingStance(board, building)).blockedBy;
  const worth = (at: Hex) =>
    distance(at, building) <= ideal && sees(at) ? ORDERED : -ASSAULT_PULL * mpLeft(chart, at);
  return { worth, chart, haste: ASSAULT_PULL, aim: ORDERED };
}

function retreating(field: Field, unit: Unit, quarry: Unit): Position {
  const foes = foesOf(field, unit);
  const gap = (at: Hex) => Math.min(...foes.map((foe) => distance(at, foe.at)));
  const { walk, jump } = speedOf(unit);
  const gained = (at: Hex) => (distance(at, quarry.at) + gap(at) - distance(unit.at, quarry.at) - gap(unit.at)) / 2;
  const fullMove = Math.max(walk, jump);
  const fromHome = (at: Hex) => distanceToEdge(field.board, at, field.homeEdges[unit.side]);
  const worth = (at: Hex) =>
    ORDERED * (Math.min(gained(at), fullMove) + HOMEWARD * Math.min(fromHome(unit.at) - fromHome(at), fullMove));
  return { worth, hexPrice: ORDERED * WANDERING };
}

/** An escorted unit never turns back, but while there is time it waits for its escort rather than drive into fire. */
function convoying(field: Field, unit: Unit, chart: Chart): Position {
  const [start, { walk }] = [mpLeft(chart, unit.at), speedOf(unit)];
  const spare = (field.rules.roundLimit ?? CONVOY.rounds) - field.round - start / Math.max(1, walk);
  const haste = spare > CONVOY.spare ? CONVOY.haste : ORDERED;
  const worth = (at: Hex) => {
    const gained = start - mpLeft(chart, at);
    return gained * (gained < 0 ? ORDERED : haste) - ORDERED * start;
  };
  return { worth, chart, haste };
}

function errandPosition(field: Field, unit: Unit, order: StandingOrder, mission: Mission): Position {
  const { errand, quarry } = mission;
  if (errand.kind === 'go') return going(field, unit, errand.to, errand.slack);
  if (errand.kind === 'demolish') return demolishing(field, unit, order, errand.at);
  if (errand.kind === 'leave') {
    const chart = chartToEdge(field.board, unit, errand.edge);
    if (errand.isEscorted) return convoying(field, unit, chart);
    return { worth: (at) => -ORDERED * mpLeft(chart, at), chart, haste: ORDERED };
  }
  if (errand.kind === 'fall back') return fallingBack(field, unit, order);
  if (errand.kind === 'shift') return shifting(unit);
  if (!quarry || errand.kind === 'hold') return { worth: () => 0 };
  if (errand.kind === 'spot') return spotting(field, unit, quarry);
  if (errand.kind === 'retreat') return retreating(field, unit, quarry);
  return errand.kind === 'assault' ? assaulting(field, unit, quarry) : opposing(field, unit, order, quarry, mission);
}

function orderedPosition(field: Field, unit: Unit, order: StandingOrder, mission: Mission): Position {
  const plain = errandPosition(field, unit, order, mission);
  const { errand, quarry } = mission;
  if (errand.kind === 'leave' || errand.kind === 'retreat' || errand.kind === 'hold') return plain;
  const band = rangeBand(field, unit, order, mission);
  const position = band ? keepingRange(field, unit, band, plain) : plain;
  const isDestination =
    errand.kind !== 'shift' && (order.order === 'advance' || order.order === 'hold') && order.at === undefined;
  const keepsTo = order.terrain && !isDestination ? groundTest(field, unit, order.terrain) : undefined;
  const flanked = order.flank ? quarry : undefined;
  if (!keepsTo && !flanked) return position;
  const behind = (at: Hex, foe: Unit) => offAxis(seenFacing(sectorTo(foe.at, at), foe.facing));
  const worth = (at: Hex) =>
    position.worth(at) + (keepsTo?.(at) ? ORDERED * 0.75 : 0) + (flanked ? 1.5 * behind(at, flanked) : 0);
  return { ...position, worth };
}

export function positionFor(field: Field, unit: Unit, directive: Directive, mission: Mission): Position {
  const position = orderedPosition(field, unit, directive.order, mission);
  const fights = skirmishes(mission) && !directive.flight;
  const isFree = fights && !mission.named && !directive.disobeying;
  const extras = [
    jammingWorth(field, unit, directive, mission),
    fights && supportWorth(field, unit, directive.order, mission.quarry),
    isFree && keepingInLine(field, unit, directive, mission.outlook),
    isFree && guarding(field, unit, mission.outlook),
  ].filter((extra) => typeof extra === 'function');
  if (extras.length === 0) return position;
  const arrived = position.arrived ?? ((at: Hex) => position.worth(at) >= 0);
  return { ...position, arrived, worth: (at) => extras.reduce((all, extra) => all + extra(at), position.worth(at)) };
}

const facesBetween = (a: Facing, b: Facing) => Math.min((a - b + 6) % 6, (b - a + 6) % 6);

/** What each facing costs next round, in turns towards its route or else towards the foe. */
export function facingPrices(position: Position, at: Hex, lookAt: Hex | undefined, enRoute: boolean): number[] {
  const ways = enRoute ? (position.chart?.waysOn(at) ?? []) : [];
  const sector = lookAt === undefined || lookAt === at ? undefined : sectorTo(at, lookAt);
  return FACINGS.map((facing) => {
    let turns = ways.length > 0 ? 3 : 0;
    for (const way of ways) turns = Math.min(turns, facesBetween(facing, way));
    const askew = sector === undefined ? 0 : offAxis(seenFacing(sector, facing)) / 4;
    return (
      TUNING.facing *
      (turns * (position.haste ?? 1) +
        (ways.length > 0 ? askew / 4 : askew * (position.aim ?? 1)) +
        (askew > 1 ? TUNING.turnedAway * (askew - 1) : 0))
    );
  });
}
