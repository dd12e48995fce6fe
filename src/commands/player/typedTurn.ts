// Makes a typed turn into a unit's orders, checking each part as its own command does.

import type { FireOrder, UnitOrders } from '../../battle/state/orders.js';
import type { Game } from '../../game/game.js';
import { contextFor, withEdgesPlaced } from '../../language/orders/context.js';
import { ONE_WEAPON_TWO_FOES, readTurn, type TypedFire, type TypedTurn } from '../../language/turns/read.js';
import { readWeapons, withLoadings } from '../../language/weapons/choice.js';
import { hexName } from '../../rules/board/hex.js';
import { unitOf } from '../../rules/field.js';
import { defined } from '../../rules/lists.js';
import { traceMove } from '../../rules/movement/moves.js';
import { type Loading, type Move, STAY, type Volley } from '../../rules/orders.js';
import { ok } from '../../rules/result.js';
import { traitsOf } from '../../rules/units/kinds.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import type { Context } from '../define.js';
import { checkCanStrike, collision } from './blows.js';
import { checkedMove } from './paths.js';
import { checkTwist, weaponsNamed } from './shots.js';
import { checkOpenFor } from './turnBuffer.js';

export const turnFromWords = ({ battle }: Pick<Game, 'battle'>, unit: Unit, words: string) =>
  readTurn(withEdgesPlaced(battle, unit, words), unit, contextFor(battle, unit));

function checkAsSaid({ battle }: Game, unit: Unit, move: Move, { course, run, jump }: TypedTurn): void {
  const traced = traceMove(battle, unit, move);
  if (!traced.ok) return;
  const { end, mode } = traced.value;
  if (course?.ends !== undefined && end.at !== course.ends)
    deny(`That path ends in ${hexName(end.at)}, and not in ${hexName(course.ends)}. Give the steps or the hex.`);
  if ((run === false && mode === 'run') || (jump === false && mode === 'jump'))
    deny(`That move is a ${mode}, which you ruled out. Give another, or leave that out.`);
}

/** The move, and any spotting that goes with it. */
export function movementFor(context: Context, game: Game, unit: Unit, turn: TypedTurn): UnitOrders {
  const { course, under, melee } = turn;
  const { battle, orders } = game;
  const { planning } = context.app;
  if (melee?.target && (melee.attack === 'charge' || melee.attack === 'death from above'))
    return { move: collision(context, game, unit, melee.attack, unitOf(battle, melee.target), undefined) };
  if (course) {
    checkOpenFor(game, unit, 'move');
    const move = checkedMove(game, unit, planning.need('routeAlong', { battle, unit, course }));
    checkAsSaid(game, unit, move, turn);
    return { move };
  }
  if (!under) return {};
  checkOpenFor(game, unit, 'move');
  if (under.withdraw)
    return traitsOf(unit).moves ? { withdraw: true, move: undefined } : deny(`${unitName(unit)} cannot move.`);
  const stays =
    under.order === 'hold' &&
    !under.terrain &&
    under.from === undefined &&
    under.minRange === undefined &&
    under.maxRange === undefined;
  const { move, spot } = stays
    ? { move: STAY, spot: undefined }
    : planning.need('turnUnder', { battle, orders, unit, order: under });
  return { move: checkedMove(game, unit, ok(move)), ...defined({ spot }) };
}

/** `game` holds the move that the shots are fired from. */
export function fireFor(game: Game, unit: Unit, { volleys: typed, ...limits }: TypedFire): FireOrder {
  if (limits.twist) checkTwist(unit, limits.twist);
  const volleys: Volley[] = [];
  let choice: FireOrder['choice'];
  let loadings: Loading[] | undefined;
  for (const { targets, weapons: words } of typed) {
    const [first] = targets;
    const target = typeof first === 'string' ? first : undefined;
    const taken = volleys.flatMap(({ weapons }) => weapons ?? []);
    const named =
      words === undefined
        ? undefined
        : target
          ? weaponsNamed(game, unit, target, words, taken)
          : orDeny(readWeapons(words, unit));
    if (named?.weapons.some((weapon) => taken.includes(weapon))) deny(ONE_WEAPON_TWO_FOES);
    if (named) loadings = withLoadings(loadings, named);
    const weapons = named?.weapons ?? null;
    if (target && targets.length === 1) volleys.push({ target, weapons });
    else choice = { targets, weapons };
  }
  return { volleys, ...defined({ choice, loadings }), ...limits };
}

export function blowFor(unit: Unit, { melee }: TypedTurn): UnitOrders {
  const none = { melee: undefined, ifAdjacent: undefined };
  if (!melee || melee.attack === 'charge' || melee.attack === 'death from above') return none;
  const { attack, target, ifAdjacent } = melee;
  checkCanStrike(unit, attack);
  return target && !ifAdjacent
    ? { ...none, melee: { attack, target } }
    : { ...none, ifAdjacent: { attack, ...defined({ target }) } };
}

/** A turn replaces all that was ordered for the round, but one with no move keeps the move that was planned. */
export function ordersFor(context: Context, game: Game, unit: Unit, turn: TypedTurn): UnitOrders {
  const earlier = game.orders[unit.id];
  // A charge is an attack, so it gives way to shots or a blow.
  const charging = earlier?.move && 'target' in earlier.move;
  const movement = { ...(charging && { move: undefined }), ...movementFor(context, game, unit, turn) };
  const moved = { ...game, orders: { ...game.orders, [unit.id]: defined({ ...earlier, ...movement }) } };
  return {
    spot: turn.spot,
    ...movement,
    fire: turn.fire && fireFor(moved, unit, turn.fire),
    ...blowFor(unit, turn),
    withdrawIf: turn.withdrawIf,
  };
}

/** Whether a turn says nothing beyond these parts. */
export const saysOnly = (turn: TypedTurn, ...parts: (keyof TypedTurn)[]) =>
  Object.keys(turn).every((key) => parts.some((part) => part === key));
