import { terrainAt } from '../board/board.js';
import { bearing, distance } from '../board/hex.js';
import { buildingStance, type Sight, sightBetween, stanceOf } from '../board/sight.js';
import { exposure } from '../damage/damage.js';
import { WEAPONS } from '../equipment/catalogue.js';
import type { Gear } from '../equipment/rows.js';
import { activeOn, type Field, findUnit, unitOf } from '../field.js';
import { addTo, type Modifier, modifier, total } from '../modifiers.js';
import type { Target } from '../orders.js';
import { isMechLocation } from '../units/anatomy.js';
import { ecmAcross } from '../units/jamming.js';
import { weaponsOf } from '../units/layout.js';
import { isLost } from '../units/machine.js';
import { linkedTo } from '../units/networks.js';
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
  /** Indirect, with only a Narc pod to go by. */
  byPod: boolean;
  /** The range of the nearest unit of its network that sees the target, itself included. */
  networked: number;
  /** The strongest enemy ECM that the line touches. */
  ecm: Gear['ecm'];
  /** The best pod on the target that missiles can hear. */
  pod: 'narc' | 'inarc' | undefined;
  /** Its side's units, for whom a mark on the target may be worth leaving. */
  allies: readonly Unit[];
  /** What multiplies its losses: 2 for a platoon in the open, and otherwise 1. */
  exposure: number;
  own: Modifier[];
  against: Modifier[];
}

/** A pod stays until its location is lost. */
export function podOn(unit: Unit): LineOfFire['pod'] {
  const stuck = unit.pods?.filter(
    ({ location }) => !(unit.kind === 'mech' && isMechLocation(location) && isLost(unit, location)),
  );
  return stuck?.find(({ kind }) => kind === 'inarc')?.kind ?? stuck?.[0]?.kind;
}

const NOTHING_BETWEEN: Sight = { blockedBy: null, lightWoods: 0, heavyWoods: 0, cover: false, legsBlocked: false };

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

  const sightOf = (viewer: Unit) => sightBetween(board, stanceOf(board, viewer), stance);
  const ecm = ecmAcross(field, attacker, attacker.at, at);
  const pod = victim?.pods && !ecm ? podOn(victim) : undefined;

  const seenWith = (sight: Sight, extra: Modifier[]) => {
    const against = victim ? targetModifiers(board, victim, range) : [modifier('target-immobile', IMMOBILE)];
    addTo(against, 'through-light-woods', sight.lightWoods);
    addTo(against, 'through-heavy-woods', 2 * sight.heavyWoods);
    addTo(against, 'cover', Number(sight.cover));
    for (const { reason, value } of extra) addTo(against, reason, value);
    return { sight, against, indirect: extra.length > 0, byPod: false };
  };

  let view = seenWith(sightOf(attacker), []);
  if (view.sight.blockedBy && view.sight.blockedBy !== 'water') {
    // TAG spots with no cost to anybody's aim.
    const taggers = (victim?.taggedBy ?? []).map((id) => ({ unit: unitOf(field, id), target, fired: false }));
    for (const { unit, fired, target: spotted } of [...spotters, ...taggers]) {
      if (spotted !== target || unit.side !== attacker.side || unit.id === attacker.id) continue;
      const spottersView = seenWith(sightOf(unit), [
        { reason: 'indirect', value: 1 },
        { reason: 'spotter-fired', value: Number(fired) },
        { reason: `spotter-moved:${unit.moved.mode}`, value: attackerMovement(unit) },
      ]);
      const better = view.sight.blockedBy || total(spottersView.against) < total(view.against);
      if (!spottersView.sight.blockedBy && better) view = spottersView;
    }
    if (view.sight.blockedBy && pod) view = { ...seenWith(NOTHING_BETWEEN, [modifier('indirect', 1)]), byPod: true };
  }
  const own = attackerModifiers(field, attacker);
  addTo(own, 'spotting', Number(isSpotting(attacker, spotters)));
  const side = victim ? sideStruck(victim, attacker.at) : 'front';
  const angle = bearing(attacker.at, at, attacker.facing);
  const exposed = victim?.kind === 'infantry' ? exposure(board, at) : 1;
  const eyes = view.indirect ? [] : linkedTo(field, attacker).filter((friend) => !sightOf(friend).blockedBy);
  const networked = Math.min(range, ...eyes.map((friend) => distance(friend.at, at)));
  const allies = weaponsOf(attacker.design).some(({ item }) => WEAPONS[item].marks)
    ? activeOn(field, attacker.side)
    : [];
  return {
    attacker,
    target,
    victim,
    at,
    range,
    networked,
    angle,
    side,
    ecm,
    pod,
    allies,
    exposure: exposed,
    own,
    ...view,
  };
}
