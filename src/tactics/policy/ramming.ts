import { aimCollision, type Collision } from '../../rules/attack/collisions.js';
import { distance, neighbour } from '../../rules/board/hex.js';
import { type Field, unitAt } from '../../rules/field.js';
import { heatAfter, SAFE_HEAT } from '../../rules/heat/heat.js';
import { maxBy } from '../../rules/lists.js';
import { chanceOf } from '../../rules/modifiers.js';
import { afterMove, collisionFault, traceMove } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import type { Unit } from '../../rules/units/unit.js';
import { fallPrice, worthOfHits } from '../estimate/unitValue.js';
import type { Directive } from '../planner.js';
import { moveOf, type Stop } from '../search/moveOptions.js';

/** How many times better than its guns a collision must look, since it gives up a Fire phase and may end in a fall. */
const PLAINLY = 1.5;

function charges(target: Unit, stops: Stop[]): Move[] {
  return stops
    .filter(({ at }) => distance(at, target.at) === 1)
    .flatMap(({ options }) => options)
    .filter(({ at, facing, mode, prone }) => mode !== 'jump' && !prone && neighbour(at, facing) === target.at)
    .flatMap((option): Move[] => {
      const move = moveOf(option);
      return move.kind === 'ground' ? [{ kind: 'charge', target: target.id, steps: [...move.steps, 'F'] }] : [];
    });
}

function weigh(field: Field, unit: Unit, { order }: Directive, kind: Collision, target: Unit, move: Move) {
  const traced = traceMove(field, unit, move);
  if (!traced.ok || (order.run === false && traced.value.mode === 'run')) return [];
  const poised = afterMove(unit, traced.value);
  const holder = unitAt(field, poised.at);
  if ((holder && holder.id !== unit.id) || heatAfter(field.board, poised, 0) > (order.maxHeat ?? SAFE_HEAT)) return [];
  const { number, damage, recoil } = aimCollision(field, poised, kind, target);
  const chance = chanceOf(number);
  if (chance === 0 || damage === 0) return [];
  const onHit = damage * worthOfHits(target).front - recoil * worthOfHits(unit).front;
  const worth = chance * onHit - (kind === 'charge' ? 0 : (1 - chance / 2) * 2 * fallPrice(unit));
  return [{ move, worth }];
}

/** A charge or death from above, if it was told to make one, or one is plainly better than `otherwise`. */
export function ram(
  field: Field,
  unit: Unit,
  directive: Directive,
  target: Unit,
  stops: Stop[],
  otherwise: number,
): Move | undefined {
  const { order, ghost, claimed } = directive;
  const told = order.melee === 'charge' || order.melee === 'death from above' ? order.melee : undefined;
  if (order.noMelee || claimed.includes(target.id) || (!told && (ghost || order.melee || order.holdFire)))
    return undefined;
  if (distance(unit.at, target.at) > 20) return undefined;
  const kinds: Collision[] = told ? [told] : ['charge', 'death from above'];
  const best = maxBy(
    kinds
      .filter((kind) => !collisionFault(unit, target, kind))
      .flatMap((kind) =>
        (kind === 'charge' ? charges(target, stops) : [{ kind, target: target.id }]).flatMap((move) =>
          weigh(field, unit, directive, kind, target, move),
        ),
      ),
    ({ worth }) => worth,
  );
  return best && (told || best.worth > PLAINLY * otherwise + 2) ? best.move : undefined;
}
