import { terrainAt } from '../board/board.js';
import { bearing, distance } from '../board/hex.js';
import { buildingStance, type Sight, sightBetween, stanceOf } from '../board/sight.js';
import { exposure } from '../damage/damage.js';
import { type Field, findUnit } from '../field.js';
import { addTo, type Modifier, modifier, total } from '../modifiers.js';
import type { Target } from '../orders.js';
import { isActive, type Unit } from '../units/unit.js';
import { type HitSide, sideStruck } from './arcs.js';
import { attackerModifiers, attackerMovement, IMMOBILE, targetModifiers } from './toHit.js';

/** A friend who is spotting a target for indirect fire. */
export interface Spotter {
  unit: Unit;
  target: Target;
  fired: boolean;
}

export const isSpotting = ({ id }: Unit, spotters: readonly Spotter[] = []) =>
  spotters.some(({ unit }) => unit.id === id);

/** What all of a unit's weapons share against one target. */
export interface LineOfFire {
  attacker: Unit;
  target: Target;
  /** Undefined when the target is a building. */
  victim: Unit | undefined;
  at: number;
  range: number;
  /** From the attacker's facing. */
  angle: number;
  side: HitSide;
  /** The spotter's, for indirect fire. */
  sight: Sight;
  indirect: boolean;
  /** What multiplies its losses: 2 for a platoon in the open, and otherwise 1. */
  exposure: number;
  own: Modifier[];
  against: Modifier[];
}

/** Undefined when the target is gone. */
export function lineOfFire(
  field: Field,
  attacker: Unit,
  target: Target,
  spotters: readonly Spotter[] = [],
): LineOfFire | undefined {
  const { board } = field;
  const victim = typeof target === 'string' ? findUnit(field, target) : undefined;
  const at = typeof target === 'number' ? target : victim?.at;
  if (at === undefined || (victim ? !isActive(victim) : !terrainAt(board, at).building)) return undefined;
  const stance = victim ? stanceOf(board, victim) : buildingStance(board, at);
  const range = distance(attacker.at, at);

  const seenBy = (viewer: Unit, extra: Modifier[]) => {
    const sight = sightBetween(board, stanceOf(board, viewer), stance);
    const against = victim ? targetModifiers(board, victim, range) : [modifier('target-immobile', IMMOBILE)];
    addTo(against, 'through-light-woods', sight.lightWoods);
    addTo(against, 'through-heavy-woods', 2 * sight.heavyWoods);
    addTo(against, 'cover', Number(sight.cover));
    for (const { reason, value } of extra) addTo(against, reason, value);
    return { sight, against, indirect: viewer !== attacker };
  };

  let view = seenBy(attacker, []);
  if (view.sight.blockedBy && view.sight.blockedBy !== 'water') {
    for (const { unit, fired, target: spotted } of spotters) {
      if (spotted !== target || unit.side !== attacker.side || unit.id === attacker.id) continue;
      const spottersView = seenBy(unit, [
        { reason: 'indirect', value: 1 },
        { reason: 'spotter-fired', value: Number(fired) },
        { reason: `spotter-moved:${unit.moved.mode}`, value: attackerMovement(unit) },
      ]);
      const better = view.sight.blockedBy || total(spottersView.against) < total(view.against);
      if (!spottersView.sight.blockedBy && better) view = spottersView;
    }
  }
  const own = attackerModifiers(field, attacker);
  addTo(own, 'spotting', Number(isSpotting(attacker, spotters)));
  const side = victim ? sideStruck(victim, attacker.at) : 'front';
  const angle = bearing(attacker.at, at, attacker.facing);
  const exposed = victim?.kind === 'infantry' ? exposure(board, at) : 1;
  return { attacker, target, victim, at, range, angle, side, exposure: exposed, own, ...view };
}
