import { allHexes } from '../../rules/board/board.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { pickOne } from '../../rules/dice.js';
import type { Field } from '../../rules/field.js';
import { groupBy } from '../../rules/lists.js';
import { type Trace, traceMove } from '../../rules/movement/moves.js';
import { type Move, STAY } from '../../rules/orders.js';
import { required } from '../../rules/result.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import type { Turn } from '../state/turn.js';

export interface Mover {
  unit: Unit;
  move: Move;
  trace: Trace;
}

/** The same move, ever shorter, down to one that ends where it began. */
function* shorterMoves(field: Field, { unit, move, trace }: Mover): Generator<Move> {
  if (move.kind === 'jump') {
    const length = distance(unit.at, move.to);
    const onRoute = allHexes(field.board).filter((hex) => distance(unit.at, hex) + distance(hex, move.to) === length);
    for (const to of onRoute.sort((a, b) => distance(a, move.to) - distance(b, move.to))) yield { ...move, to };
  } else if ('steps' in move) {
    for (let count = trace.waypoints.length - 1; count > 0; count--)
      yield { kind: 'ground', steps: move.steps.slice(0, count) };
  }
  yield STAY;
}

function stopShort(field: Field, mover: Mover, taken: ReadonlySet<Hex>): void {
  for (const move of shorterMoves(field, mover)) {
    const traced = traceMove(field, mover.unit, move);
    if (!traced.ok || (taken.has(traced.value.end.at) && traced.value.end.at !== mover.unit.at)) continue;
    Object.assign(mover, { move, trace: traced.value });
    return;
  }
}

/** Shortens moves until nobody shares a hex. A unit has first claim on the hex that it started in; otherwise the dice pick. */
export function settleClashes(turn: Turn, movers: Mover[]): void {
  const battle = turn.field;
  const bystanders = battle.units.filter((unit) => isActive(unit) && !movers.some((mover) => mover.unit === unit));
  for (;;) {
    const ends = groupBy(
      movers.filter(({ trace }) => !trace.exits),
      ({ trace }) => trace.end.at,
    );
    const holderOf = (hex: Hex) => bystanders.find(({ at }) => at === hex);
    // Only a newcomer can give way, which also makes sure that this ends.
    const clash = [...ends].find(
      ([hex, rivals]) => (rivals.length > 1 || holderOf(hex)) && rivals.some(({ unit }) => unit.at !== hex),
    );
    if (!clash) return;
    const [hex, rivals] = clash;
    const units = rivals.map(({ unit }) => unit);
    const roll = turn.dice(required(units[0], 'rival').id, `race for ${hex}`);
    const winner = required(
      holderOf(hex) ?? units.find(({ at }) => at === hex) ?? pickOne(roll, 'hex', units),
      'winner',
    );
    const taken = new Set([...ends.keys(), ...bystanders.map(({ at }) => at)]);
    for (const loser of rivals.filter(({ unit }) => unit !== winner)) {
      turn.emit({ type: 'stopped-short', unit: loser.unit.id, wanted: hex, by: winner.id });
      stopShort(battle, loser, taken);
      taken.add(loser.trace.end.at);
    }
  }
}
