import { aimToHit } from '../../rules/attack/ceilings.js';
import { lineOfFire } from '../../rules/attack/lineOfFire.js';
import { aimShot, expectedDamage } from '../../rules/attack/shot.js';
import { distance } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { WEAPONS } from '../../rules/equipment/catalogue.js';
import { firesIndirectly } from '../../rules/equipment/profile.js';
import { type Field, friendsOf } from '../../rules/field.js';
import { maxBy, sum } from '../../rules/lists.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import { isHelpless, type Unit, type UnitId } from '../../rules/units/unit.js';
import { allowedWeapons, batteryOf } from '../estimate/firepower.js';
import { BLOCKED, glanceOn } from '../estimate/sightTable.js';
import type { AttackContext, Directive } from '../planner.js';
import type { StandingOrder } from '../standingOrder.js';
import { quarriesOf } from './mission.js';
import { fairGame } from './quarry.js';

/** Roughly what +1 takes off a unit's own fire. */
const SPOTTING_COSTS = 0.25;

const launchersOf = (unit: Unit) =>
  allowedWeapons(unit).filter((weapon) => firesIndirectly(mountOf(unit, weapon).item));

/** Spots when friends with nothing in sight would gain more by it than its own shots lose. */
export function chooseSpot(field: Field, unit: Unit, { order, flight }: Directive): UnitId | undefined {
  if (flight === 'flee' || isHelpless(unit) || unit.forfeitsFire) return undefined;
  const { board } = field;
  const glance = glanceOn(board);
  const foes = fairGame(field, unit, order);
  const sees = (viewer: Unit, foe: Unit, within: number) =>
    distance(viewer.at, foe.at) <= within && glance(stanceOf(board, viewer), stanceOf(board, foe)) !== BLOCKED;
  const blind = friendsOf(field, unit).filter(
    (friend) => launchersOf(friend).length > 0 && !foes.some((foe) => sees(friend, foe, 14)),
  );
  if (blind.length === 0) return undefined;

  const seen = foes.filter((foe) => sees(unit, foe, 30));
  const battery = batteryOf(unit, undefined, order);
  const own = Math.max(0, ...seen.map((foe) => battery.damage(-10, 0, distance(unit.at, foe.at), 7)));
  const gainOn = (foe: Unit) =>
    sum(
      blind.flatMap((friend) => {
        if (distance(friend.at, foe.at) > 21) return [];
        const line = lineOfFire(field, friend, foe.id, [{ unit, target: foe.id, fired: own > 0 }]);
        if (!line?.indirect) return [];
        return launchersOf(friend).map((weapon) => {
          const aimed = aimShot(line, weapon, { twist: 'none' });
          return aimed.ok ? expectedDamage(aimed.value) : 0;
        });
      }),
    );
  const best = maxBy(
    seen.map((foe) => ({ foe, gain: gainOn(foe) })),
    ({ gain }) => gain,
  );
  return best && best.gain > SPOTTING_COSTS * own ? best.foe.id : undefined;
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
