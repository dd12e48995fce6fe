import { kickDamage } from '../../rules/attack/melee.js';
import { type Edge, terrainAt } from '../../rules/board/board.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { isUnderWater, sightBetween, stanceOf } from '../../rules/board/sight.js';
import { profilesOf } from '../../rules/equipment/profile.js';
import { type Field, findUnit, foesOf, friendsOf, unitAt, unitOf } from '../../rules/field.js';
import { minBy, sum } from '../../rules/lists.js';
import type { Objective } from '../../rules/objectives.js';
import { required } from '../../rules/result.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { mountOf } from '../../rules/units/layout.js';
import { isActive, isImmobile, STOOD_STILL, type Unit, type UnitId } from '../../rules/units/unit.js';
import { allowedWeapons, surplusHeat } from '../estimate/firepower.js';
import { type Outlook, outlookOf } from '../estimate/outlook.js';
import { punchOf } from '../estimate/unitValue.js';
import type { Directive } from '../planner.js';
import { chartFrom, hexesOf, NO_ROUTE } from '../search/distanceCharts.js';
import type { StandingOrder } from '../standingOrder.js';
import { TUNING } from '../tuning.js';
import { escapeEdge, nearestEdge } from './escape.js';
import { aheadOf } from './formation.js';
import { type Ground, groundTest } from './ground.js';
import { canStrike, chooseQuarry, fairGame } from './quarry.js';
import { isWithin, longestRange, type RangeBand, rangeBand } from './ranges.js';
import { readied } from './readied.js';

/** Where a directive sends a unit this round. */
export type Errand =
  | { kind: 'hold' | 'assault' | 'oppose' | 'retreat' | 'fall back' | 'spot' }
  /** To Oppose or Assault, whichever pays this round. */
  | { kind: 'engage' }
  /** It Holds, but must move to keep its ranges. */
  | { kind: 'shift' }
  /** It is content once within `slack` hexes. */
  | { kind: 'go'; to: Hex; slack: number }
  | { kind: 'demolish'; at: Hex }
  | { kind: 'leave'; edge: Edge; isEscorted?: boolean };

export interface Mission {
  errand: Errand;
  /** The foe that it is after. */
  quarry: Unit | undefined;
  /** An order or objective names the quarry, so that it is fired on first. */
  named: boolean;
  outlook: Outlook;
}

/** It is free to choose its ground as it fights. */
export const skirmishes = ({ errand }: Mission) => errand.kind === 'oppose' || errand.kind === 'engage';

/** A foe other than the one that the order names. */
const DISTRACTION = 0.25;

/** How much of its mind an order leaves a unit for a foe. */
export function attention({ ignore }: StandingOrder, { quarry, named, outlook }: Mission, foe: Unit): number {
  if (ignore?.includes(foe.id)) return 0;
  if (!named) return 1;
  // Neither an objective nor a rout outweighs the order.
  return (foe.id === quarry?.id ? Math.max(1, outlook.priority(foe)) : DISTRACTION) / outlook.priority(foe);
}

const HOLD: Errand = { kind: 'hold' };
/** A foe this near to what a side guards is to be fought. */
const THREATENING = 14;
const ROUNDS_TO_SPARE = 6;
const FOLLOWING_DISTANCE = 2;

function activeUnit(field: Field, id: UnitId | null | undefined): Unit | undefined {
  const unit = id ? findUnit(field, id) : undefined;
  return unit && isActive(unit) ? unit : undefined;
}

/** It has nothing left to fire; or, in a battle that has dragged on, far less than a kick. Melee is then its way to oppose. */
function isSpent(field: Field, unit: Unit, { order, ghost }: Directive, { impatience }: Outlook): boolean {
  if (unit.kind !== 'mech' || order.keepAway) return false;
  const guns = allowedWeapons(readied(unit));
  if (guns.length === 0) return true;
  if (ghost || impatience <= TUNING.patience) return false;
  // With its engine holed, it may have to cool for rounds between shots.
  const cooling = Math.max(0, -surplusHeat(field, { ...unit, heat: 0, moved: STOOD_STILL }));
  const steady = (weapon: number) => {
    const { heat } = required(profilesOf(mountOf(unit, weapon).item)[0], 'profile');
    return punchOf(unit, weapon) * (heat > cooling ? cooling / heat : 1);
  };
  return sum(guns.map(steady)) < (2 / 3) * kickDamage(unit);
}

/** Next to a foe that it cannot hurt, it waits. */
const WAITING_RANGE = 4;

function fight(field: Field, unit: Unit, directive: Directive, quarry: Unit | undefined, outlook: Outlook): Errand {
  if (!quarry) return HOLD;
  const { order } = directive;
  const mayBrawl = !order.noMelee && !order.outOfRange && (order.minRange ?? 0) <= 1;
  if (isUnderWater(field.board, stanceOf(field.board, quarry))) {
    if (mayBrawl && canStrike(field, unit, quarry)) return { kind: 'assault' };
    if (distance(unit.at, quarry.at) <= WAITING_RANGE && !isUnderWater(field.board, stanceOf(field.board, unit)))
      return HOLD;
  }
  if (!mayBrawl) return { kind: 'oppose' };
  if (order.order === 'assault' || order.melee || isSpent(field, unit, directive, outlook)) return { kind: 'assault' };
  return { kind: order.order === 'engage' && traitsOf(unit).brawls && !order.keepAway ? 'engage' : 'oppose' };
}

function goTo(field: Field, unit: Unit, to: Hex): Errand {
  if (unit.at === to) return HOLD;
  const holder = unitAt(field, to);
  return { kind: 'go', to, slack: holder?.side === unit.side ? 1 : 0 };
}

export function nearestGround(field: Field, unit: Unit, ground: Ground, band?: RangeBand): Hex | undefined {
  const isGround = groundTest(field, unit, ground);
  const suits = (hex: Hex) => isGround(hex) && isWithin(band, hex);
  if (suits(unit.at)) return unit.at;
  const chart = chartFrom(field.board, unit);
  const hexes = hexesOf(field.board, unit).filter(
    (hex) => chart.from(hex) !== NO_ROUTE && suits(hex) && !unitAt(field, hex),
  );
  return minBy(hexes, (hex) => chart.from(hex));
}

function placeOf(field: Field, objective: Objective): Hex | undefined {
  if (objective.kind === 'escort') return activeUnit(field, objective.unit)?.at;
  if (objective.kind !== 'destroy') return objective.at;
  const { target } = objective;
  if (typeof target === 'string') return activeUnit(field, target)?.at;
  return terrainAt(field.board, target).building ? target : undefined;
}

function objectiveFor(field: Field, unit: Unit): Objective | undefined {
  const open = field.objectives.filter(
    (objective) =>
      objective.side === unit.side && objective.state === 'open' && placeOf(field, objective) !== undefined,
  );
  const rangeOf = ({ at }: Unit, objective: Objective) => distance(at, placeOf(field, objective) ?? at);
  const hasTime = (field.rules.roundLimit ?? Number.POSITIVE_INFINITY) - field.round > ROUNDS_TO_SPARE;
  // While the battle is still to be won, a side objective is for the nearest unit, and only if there is time.
  const isItsErrand = (objective: Objective) =>
    hasTime && friendsOf(field, unit).every((friend) => rangeOf(friend, objective) >= rangeOf(unit, objective));
  const wanted = open.some(({ decisive }) => decisive)
    ? open.filter((each) => each.decisive || isItsErrand(each))
    : open;
  return minBy(wanted, (objective) => rangeOf(unit, objective));
}

function pursue(field: Field, unit: Unit, objective: Objective): Errand | undefined {
  const at = placeOf(field, objective) ?? unit.at;
  if (objective.kind === 'destroy') return typeof objective.target === 'number' ? { kind: 'demolish', at } : undefined;
  const isUnderThreat = foesOf(field, unit).some((foe) => distance(foe.at, at) <= THREATENING);
  if (objective.kind !== 'escort') {
    // Once a friend holds the hex, the way to keep it is to fight off whoever comes.
    const isCovering = unit.at !== at && unitAt(field, at)?.side === unit.side && isUnderThreat;
    return isCovering ? undefined : goTo(field, unit, at);
  }
  if (objective.unit !== unit.id) {
    const to = aheadOf(field, unitOf(field, objective.unit), objective.edge);
    return isUnderThreat ? undefined : { kind: 'go', to, slack: FOLLOWING_DISTANCE };
  }
  return nearestEdge(field, unit, [objective.edge]) ? { kind: 'leave', edge: objective.edge, isEscorted: true } : HOLD;
}

/** Undefined when there is nowhere to go, and it should fight instead. */
function advance(field: Field, unit: Unit, order: StandingOrder, objective: Objective | undefined): Errand | undefined {
  if (order.at !== undefined) return goTo(field, unit, order.at);
  if (order.terrain) return goTo(field, unit, nearestGround(field, unit, order.terrain) ?? unit.at);
  if (objective) return pursue(field, unit, objective);
  const arrived = field.objectives.some((each) => each.side === unit.side && 'at' in each && each.at === unit.at);
  return arrived ? HOLD : undefined;
}

function hold(field: Field, unit: Unit, { terrain }: StandingOrder, band: RangeBand | undefined): Errand {
  if (isImmobile(unit)) return HOLD;
  if (!isWithin(band, unit.at)) return { kind: 'shift' };
  return terrain ? goTo(field, unit, nearestGround(field, unit, terrain, band) ?? unit.at) : HOLD;
}

/** It stops at the range that it was given, or when the foe that it was to get away from is gone. */
function fallBack(field: Field, unit: Unit, order: StandingOrder, band: RangeBand | undefined): Errand {
  if (band || (order.from && !activeUnit(field, order.from))) return hold(field, unit, order, band);
  return foesOf(field, unit).length > 0 ? { kind: 'fall back' } : HOLD;
}

function errandFor(
  field: Field,
  unit: Unit,
  directive: Directive,
  objective: Objective | undefined,
  band: RangeBand | undefined,
): Errand | undefined {
  const { order, flight, waypoints: [waypoint] = [] } = directive;
  if (flight === 'retreat') return { kind: 'retreat' };
  if (flight === 'flee' || order.withdraw) {
    const home = flight ? null : nearestEdge(field, unit, [field.homeEdges[unit.side]]);
    const edge = home ?? escapeEdge(field, unit);
    return edge ? { kind: 'leave', edge } : HOLD;
  }
  if (waypoint !== undefined) return goTo(field, unit, waypoint);
  if (order.order === 'hold') return hold(field, unit, order, band);
  if (order.order === 'fall back') return fallBack(field, unit, order, band);
  if (order.order === 'spot') return { kind: 'spot' };
  if (order.order === 'advance') return advance(field, unit, order, objective);
  if (order.order !== 'follow') return undefined;
  const leader = activeUnit(field, order.follow) ?? activeUnit(field, directive.leader);
  return leader && leader.id !== unit.id ? { kind: 'go', to: leader.at, slack: FOLLOWING_DISTANCE } : undefined;
}

/** Those of these foes that the order names, in its order. */
export const quarriesOf = (foes: Unit[], { order, quarries }: Directive): Unit[] =>
  (quarries ?? [order.target]).flatMap((wanted) => foes.filter(({ id }) => id === wanted));

/** A unit that is not going after its targets turns to the first of them that it could fire on from where it is. */
function firstOnList({ board }: Field, unit: Unit, { order }: StandingOrder, listed: Unit[]): Unit | undefined {
  if (listed.length < 2 || ['assault', 'oppose', 'engage', 'spot'].includes(order)) return listed[0];
  const [reach, stance] = [longestRange(unit), stanceOf(board, readied(unit))];
  const isOpen = (foe: Unit) =>
    distance(unit.at, foe.at) <= reach && !sightBetween(board, stance, stanceOf(board, foe)).blockedBy;
  return listed.find(isOpen) ?? listed[0];
}

export function missionOf(field: Field, unit: Unit, directive: Directive): Mission {
  const { order } = directive;
  const foes = fairGame(field, unit, order);
  const outlook = outlookOf(field, unit, directive);
  const seeksObjective = order.order === 'advance' && order.at === undefined && !order.terrain;
  const objective = seeksObjective ? objectiveFor(field, unit) : undefined;
  const wanted = objective?.kind === 'destroy' ? objective.target : undefined;
  const named = foes.find(({ id }) => id === wanted) ?? firstOnList(field, unit, order, quarriesOf(foes, directive));
  const quarry =
    named ??
    foes.find(({ id }) => id === order.from && (order.order === 'fall back' || order.maxRange !== undefined)) ??
    chooseQuarry(field, unit, directive, outlook);
  const band = rangeBand(field, unit, order, { quarry, named: named !== undefined });
  const errand = errandFor(field, unit, directive, objective, band) ?? fight(field, unit, directive, quarry, outlook);
  return { errand, quarry, named: named !== undefined, outlook };
}
