import { lineOfFire } from '../../rules/attack/lineOfFire.js';
import { aimShot, expectedDamage } from '../../rules/attack/shot.js';
import { distance } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { firesIndirectly } from '../../rules/equipment/profile.js';
import { type Field, friendsOf } from '../../rules/field.js';
import { maxBy, sum } from '../../rules/lists.js';
import { mountOf } from '../../rules/units/layout.js';
import { isHelpless, type Unit, type UnitId } from '../../rules/units/unit.js';
import { allowedWeapons, batteryOf } from '../estimate/firepower.js';
import { BLOCKED, glanceOn } from '../estimate/sightTable.js';
import type { Directive } from '../planner.js';
import { fairGame } from './mission.js';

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
