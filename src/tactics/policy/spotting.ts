import { bears, twistsOf } from '../../rules/attack/arcs.js';
import { aimToHit } from '../../rules/attack/ceilings.js';
import { lineOfFire, type Spotter } from '../../rules/attack/lineOfFire.js';
import { aimShot, expectedDamage } from '../../rules/attack/shot.js';
import { attackerModifiers, targetModifiers } from '../../rules/attack/toHit.js';
import { distance } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { WEAPONS } from '../../rules/equipment/catalogue.js';
import { firesIndirectly } from '../../rules/equipment/profile.js';
import { type Field, friendsOf } from '../../rules/field.js';
import { maxBy, sum } from '../../rules/lists.js';
import { total } from '../../rules/modifiers.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import { isHelpless, type Unit, type UnitId } from '../../rules/units/unit.js';
import { allowedWeapons, batteryOf, type FireLimits, surplusHeat } from '../estimate/firepower.js';
import { BLOCKED, glanceOn, outward, sectorTo, seenFacing } from '../estimate/sightTable.js';
import type { AttackContext, Directive } from '../planner.js';
import type { StandingOrder } from '../standingOrder.js';
import { ammoPrice } from './loading.js';
import { quarriesOf } from './mission.js';
import { fairGame } from './quarry.js';

/** In points of damage: less than this is not worth a line in the report. */
const WORTH_SPOTTING = 1;
/** A friend who can expect this much will hardly turn from it to a foe that it cannot see. */
const HAS_A_SHOT = 8;

const launchersOf = (unit: Unit) =>
  allowedWeapons(unit).filter((weapon) => firesIndirectly(mountOf(unit, weapon).item));

/** The most that a unit can expect to do to a foe in its sight, with so much added to its numbers. */
function directFire(field: Field, unit: Unit, foes: Unit[], added = 0, limits?: FireLimits): number {
  const { board } = field;
  const own = total(attackerModifiers(field, unit)) + added;
  const damageTo = (foe: Unit) => {
    const battery = batteryOf(unit, foe, limits);
    const range = distance(unit.at, foe.at);
    const sight = range > battery.reach ? BLOCKED : glanceOn(board)(stanceOf(board, unit), stanceOf(board, foe));
    if (sight === BLOCKED) return 0;
    const number = own + outward(sight) + total(targetModifiers(board, foe, range));
    return battery.damage(surplusHeat(field, unit), seenFacing(sectorTo(unit.at, foe.at), unit.facing), range, number);
  };
  return Math.max(0, ...foes.map(damageTo));
}

/** What a unit's missiles can expect to do by a spotter's sight, less the price of their ammo. */
function indirectFire(field: Field, unit: Unit, spotter: Spotter): number {
  const line = lineOfFire(field, unit, spotter.target, [spotter]);
  if (!line?.indirect) return 0;
  return sum(
    launchersOf(unit).map((weapon) => {
      const twist = twistsOf(unit).find((each) => bears(unit, mountOf(unit, weapon), line.angle, each));
      const aimed = twist && aimShot(line, weapon, { twist });
      return aimed?.ok ? Math.max(0, expectedDamage(aimed.value) - ammoPrice(unit, weapon, aimed.value.mean, 1)) : 0;
    }),
  );
}

/** Spots when friends would gain more by it, over the shots that they have already, than its own shots lose. */
export function chooseSpot(
  field: Field,
  unit: Unit,
  { order, flight, broken = [] }: Directive,
  spotters: readonly Spotter[] = [],
): UnitId | undefined {
  if (flight === 'flee' || isHelpless(unit) || unit.forfeitsFire) return undefined;
  const { board } = field;
  const glance = glanceOn(board);
  const sees = (viewer: Unit, foe: Unit) => glance(stanceOf(board, viewer), stanceOf(board, foe)) !== BLOCKED;
  const launchers = friendsOf(field, unit).filter(
    (friend) => !broken.includes(friend.id) && launchersOf(friend).length > 0,
  );
  const isHiddenFrom = (friend: Unit, foe: Unit) =>
    distance(friend.at, foe.at) <= batteryOf(friend).reach && !sees(friend, foe);
  const foes = fairGame(field, unit, order);
  const wanted = foes.filter(
    (foe) =>
      !spotters.some(({ target }) => target === foe.id) &&
      launchers.some((friend) => isHiddenFrom(friend, foe)) &&
      sees(unit, foe),
  );
  if (wanted.length === 0) return undefined;

  const own = directFire(field, unit, foes, 0, order);
  const cost = own - directFire(field, unit, foes, 1, order);
  const gunners = launchers.map((friend) => ({
    friend,
    already: Math.max(directFire(field, friend, foes), ...spotters.map((each) => indirectFire(field, friend, each))),
  }));
  const gainOn = (foe: Unit) =>
    sum(
      gunners.map(({ friend, already }) =>
        already < HAS_A_SHOT && isHiddenFrom(friend, foe)
          ? Math.max(0, indirectFire(field, friend, { unit, target: foe.id, fired: own > 0 }) - already)
          : 0,
      ),
    );
  const best = maxBy(
    wanted.map((foe) => ({ foe, gain: gainOn(foe) })),
    ({ gain }) => gain,
  );
  return best && best.gain > cost + WORTH_SPOTTING ? best.foe.id : undefined;
}

/** For a unit that was told to spot: the first of its targets that it can see, or else the nearest foe that it can. */
export function spotAsTold(field: Field, unit: Unit, directive: Directive): UnitId | undefined {
  if (isHelpless(unit) || unit.forfeitsFire) return undefined;
  const foes = fairGame(field, unit, directive.order).toSorted(
    (a, b) => distance(unit.at, a.at) - distance(unit.at, b.at),
  );
  return [...quarriesOf(foes, directive), ...foes].find(
    ({ id }) => lineOfFire(field, unit, id)?.sight.blockedBy === null,
  )?.id;
}

/** Its own fire would spoil the aim of a friend that needs its sight, so it then fires nothing but TAG. */
export function whileSpotting(
  field: Field,
  unit: Unit,
  order: StandingOrder,
  { spotters }: AttackContext,
): StandingOrder {
  const target = spotters.find((each) => each.unit.id === unit.id)?.target;
  if (order.order !== 'spot' || target === undefined) return order;
  const isNeeded = friendsOf(field, unit).some((friend) => {
    const line = lineOfFire(field, friend, target, [{ unit, target, fired: false }]);
    return line?.indirect && launchersOf(friend).some((weapon) => aimToHit(line, weapon, { twist: 'none' }, {}).ok);
  });
  const guns = weaponsOf(unit.design).flatMap(({ item }) => (WEAPONS[item].marks === 'tag' ? [] : item));
  return isNeeded ? { ...order, spare: guns, noMelee: true } : order;
}
