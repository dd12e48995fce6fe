// What each hex is worth to a unit with a free hand, for where its friends and its side's charges are.

import type { Edge } from '../../rules/board/board.js';
import { distance, type Hex, neighbour } from '../../rules/board/hex.js';
import { type Field, foesOf, friendsOf, unitAt } from '../../rules/field.js';
import { minBy } from '../../rules/lists.js';
import { turnsBetween } from '../../rules/movement/routes.js';
import { speedOf } from '../../rules/movement/speed.js';
import { escortOf } from '../../rules/objectives.js';
import { isAirborne, isImmobile, type Unit } from '../../rules/units/unit.js';
import type { Outlook } from '../estimate/outlook.js';
import { contestedHexes, isHolding, movesFor, threatenedBuildings, wardsOf } from '../estimate/stakes.js';
import type { Directive } from '../planner.js';
import { chartToEdge, NO_ROUTE } from '../search/distanceCharts.js';
import { TUNING } from '../tuning.js';

type Worth = (at: Hex) => number;

/** Friends further off than this are in another part of the battle. */
const IN_COMPANY = 15;
/** Further from the foe than this, it matters little who is in front. */
const IN_DANGER = 14;
/** For each hex by which it strays from what it guards, beyond so many. */
const LEASH = { ward: 3, place: 6, price: 4 };
/** The hexes that a leash lets out as it loses its composure, or it could be shot at for ever from beyond its reach. */
const SLACK = 12;
/** For standing in a hex that a foe could otherwise take. */
const DENYING = 25;

/** The price of getting ahead of its friends, who cannot draw fire or return it from behind. */
export function keepingInLine(field: Field, unit: Unit, directive: Directive, outlook: Outlook): Worth | undefined {
  const foes = foesOf(field, unit).filter((foe) => !isAirborne(foe) && !directive.broken?.includes(foe.id));
  const friends = friendsOf(field, unit).filter(
    (friend) =>
      !isImmobile(friend) && !directive.broken?.includes(friend.id) && distance(unit.at, friend.at) <= IN_COMPANY,
  );
  const price = outlook.style.cohesion * outlook.composure;
  if (foes.length === 0 || friends.length === 0 || price === 0) return undefined;
  const gap = (at: Hex) => {
    let least = Number.POSITIVE_INFINITY;
    for (const foe of foes) least = Math.min(least, distance(at, foe.at));
    return least;
  };
  const gaps = friends.map((friend) => {
    const toCome = directive.following?.some(({ id }) => id === friend.id);
    return gap(friend.at) - (toCome ? speedOf(friend).walk : 0);
  });
  const line = Math.min(IN_DANGER, gaps.reduce((all, each) => all + each) / gaps.length - TUNING.lead);
  return (at) => -price * Math.max(0, line - gap(at));
}

/** About where an escorted unit will be after its move. An escort that made for where it stands would leave it in front. */
export function aheadOf({ board }: Field, escorted: Unit, edge: Edge): Hex {
  const chart = chartToEdge(board, escorted, edge);
  const { walk } = speedOf(escorted);
  let { at, facing } = escorted;
  for (let step = 0; step <= walk && chart.from(at) !== NO_ROUTE; step++) {
    const way = minBy(chart.waysOn(at), (each) => turnsBetween(facing, each).length);
    if (way !== undefined) [at, facing] = [neighbour(at, way), way];
  }
  return at;
}

/** It stays near what the other side is after, and stands in a hex that they are about to take. */
export function guarding(field: Field, unit: Unit, { composure }: Outlook): Worth | undefined {
  if (field.objectives.length === 0) return undefined;
  const hexes = contestedHexes(field, unit.side);
  const held = friendsOf(field, unit).flatMap((friend) => (isHolding(field, friend) ? friend.at : []));
  const headingOf = (ward: Unit) => {
    const escort = escortOf(field, ward.id);
    return escort ? aheadOf(field, ward, escort.edge) : ward.at;
  };
  const posts = [
    ...wardsOf(field, unit.side).flatMap((ward) =>
      ward.id === unit.id ? [] : { at: headingOf(ward), leash: LEASH.ward },
    ),
    ...[...hexes, ...held, ...threatenedBuildings(field, unit.side)].map((at) => ({ at, leash: LEASH.place })),
  ];
  if (posts.length === 0) return undefined;
  const foes = foesOf(field, unit);
  const denied = hexes.filter(
    (hex) =>
      (unitAt(field, hex)?.id ?? unit.id) === unit.id && foes.some((foe) => movesFor(foe, distance(foe.at, hex)) <= 1),
  );
  return (at) =>
    (denied.includes(at) ? DENYING : 0) -
    LEASH.price *
      Math.min(...posts.map((post) => Math.max(0, distance(at, post.at) - post.leash - SLACK * (1 - composure))));
}
