// What the objectives make of each unit. They are in plain sight, and so is who is near to completing one.

import { distanceToEdge, terrainAt } from '../../rules/board/board.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { type Field, findUnit, unitAt } from '../../rules/field.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Objective } from '../../rules/objectives.js';
import { isActive, isImmobile, type Side, type Unit } from '../../rules/units/unit.js';
import { batteryOf } from './firepower.js';

/** What a unit counts for besides itself, by the Fire phases left in which to stop it: one, two and so on. */
const BY_PHASES_LEFT = [8, 3, 1.5, 0.5];
const STAKES = { holding: 4, wanted: 2, inTheWay: 2.5, escorted: 1.5, raider: 0.6 };
/** The share of those that is left when an objective does not decide the battle. */
const SIDE_OBJECTIVE = 0.4;

const openFor = ({ objectives }: Field, side: Side) =>
  objectives.filter((objective) => objective.side === side && objective.state === 'open');
const openAgainst = ({ objectives }: Field, side: Side) =>
  objectives.filter((objective) => objective.side !== side && objective.state === 'open');

/** The fewest moves in which a unit could cover so many hexes, were the ground clear. */
export function movesFor(unit: Unit, hexes: number): number {
  const { run, jump } = speedOf(unit);
  return hexes === 0 ? 0 : Math.ceil(hexes / (isImmobile(unit) ? 0 : Math.max(run, jump)));
}

/** The Fire phases, this one among them, that come before the unit could complete an objective of its side's. */
function phasesBefore(field: Field, unit: Unit, objective: Objective): number {
  if (objective.kind === 'destroy') return Number.POSITIVE_INFINITY;
  if (objective.kind === 'escort') {
    const hexes = distanceToEdge(field.board, unit.at, objective.edge) + 1;
    return objective.unit === unit.id ? movesFor(unit, hexes) : Number.POSITIVE_INFINITY;
  }
  const holder = unitAt(field, objective.at);
  if (holder?.id === unit.id) return objective.kind === 'hold' ? objective.rounds - objective.held : 1;
  if (holder?.side === unit.side) return Number.POSITIVE_INFINITY;
  // Whoever stands there must first be shifted.
  const moves = movesFor(unit, distance(unit.at, objective.at)) + (holder ? 2 : 0);
  return moves + (objective.kind === 'hold' ? objective.rounds : 0);
}

export const isHolding = (field: Field, unit: Unit) =>
  openFor(field, unit.side).some((objective) => objective.kind === 'hold' && objective.at === unit.at);

/** Unless it is stopped in this Fire phase, it can win the battle. */
export function isAboutToWin(field: Field, unit: Unit): boolean {
  const [last, ...others] = openFor(field, unit.side).filter(({ decisive }) => decisive);
  return last !== undefined && others.length === 0 && phasesBefore(field, unit, last) <= 1;
}

/** The friends whose loss would cost a side an objective, or give the other side one. */
export function wardsOf(field: Field, side: Side): Unit[] {
  const ids = [
    ...openFor(field, side).flatMap((each) => (each.kind === 'escort' ? each.unit : [])),
    ...openAgainst(field, side).flatMap((each) => (each.kind === 'destroy' ? each.target : [])),
  ];
  return ids.flatMap((id) => (typeof id === 'string' && findUnit(field, id)) || []).filter(isActive);
}

/** The hexes that the other side must take. */
export const contestedHexes = (field: Field, side: Side): Hex[] =>
  openAgainst(field, side).flatMap((each) => ('at' in each ? each.at : []));

/** The buildings that the other side must level. */
export const threatenedBuildings = (field: Field, side: Side): Hex[] =>
  openAgainst(field, side)
    .flatMap((each) => (each.kind === 'destroy' && typeof each.target === 'number' ? each.target : []))
    .filter((hex) => terrainAt(field.board, hex).building);

/** 1 at point-blank, falling to 0 at the end of its guns' reach. */
const threatTo = (unit: Unit, at: Hex | undefined) =>
  at === undefined ? 0 : Math.max(0, 1 - distance(unit.at, at) / (batteryOf(unit).reach + 2));

function stakeFrom(field: Field, unit: Unit, objective: Objective): number {
  const placeOf = (target: string | Hex) => (typeof target === 'number' ? target : findUnit(field, target)?.at);
  if (objective.side !== unit.side) {
    if (objective.kind === 'destroy') return objective.target === unit.id ? STAKES.wanted : 0;
    if (objective.kind === 'escort') return 2 * STAKES.raider * threatTo(unit, placeOf(objective.unit));
    return objective.at === unit.at ? STAKES.inTheWay : 0;
  }
  if (objective.kind === 'destroy') return 2 * STAKES.raider * threatTo(unit, placeOf(objective.target));
  const urgency = BY_PHASES_LEFT[phasesBefore(field, unit, objective) - 1] ?? 0;
  if (objective.kind === 'escort') return objective.unit === unit.id ? Math.max(STAKES.escorted, urgency) : 0;
  return objective.at === unit.at ? Math.max(STAKES.holding, urgency) : urgency;
}

/** How many times its fighting worth a foe is worth hitting. */
export function stakeIn(field: Field, foe: Unit): number {
  let most = 0;
  for (const objective of field.objectives) {
    if (objective.state === 'open')
      most = Math.max(most, stakeFrom(field, foe, objective) * (objective.decisive ? 1 : SIDE_OBJECTIVE));
  }
  return 1 + most;
}
