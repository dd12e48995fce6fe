// What the computer makes of networks, TAG, Narc and stealth armour.

import { lineOfFire } from '../../rules/attack/lineOfFire.js';
import { markWorth } from '../../rules/attack/marks.js';
import { rangeModifiers } from '../../rules/attack/toHit.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { bandAt, profileOf } from '../../rules/equipment/profile.js';
import { type Field, foesOf, friendsOf } from '../../rules/field.js';
import { sum } from '../../rules/lists.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { canGoStealthy } from '../../rules/units/jamming.js';
import { mountOf } from '../../rules/units/layout.js';
import { linkedTo } from '../../rules/units/networks.js';
import type { Unit } from '../../rules/units/unit.js';
import { ANY_SECTOR, allowedWeapons, batteryOf, nearestEye, surplusHeat } from '../estimate/firepower.js';
import { BLOCKED, glanceOn } from '../estimate/sightTable.js';
import { heatPrice } from '../estimate/unitValue.js';
import type { StandingOrder } from '../standingOrder.js';
import { STYLES, TUNING } from '../tuning.js';

/** Gunnery and the two units' movement, where they are not yet known. */
const USUAL_NUMBER = 7;

type ByRange = (range: number) => number;

/** What its linked friends gain from its being so near a foe. */
function eyesFor(field: Field, unit: Unit, foe: Unit): ByRange[] {
  const linked = linkedTo(field, unit);
  return linked.map((friend) => {
    const range = distance(friend.at, foe.at);
    const others = linked.filter((other) => other !== friend);
    const already = Math.min(range, nearestEye(field.board, others, foe));
    const damage = (eye: number) =>
      batteryOf(friend, foe, {}, eye).damage(surplusHeat(field, friend), ANY_SECTOR, range, USUAL_NUMBER);
    const gains: number[] = [];
    return (near) => {
      if (near >= already) return 0;
      gains[near] ??= damage(near) - damage(already);
      return gains[near];
    };
  });
}

/** What its TAG and Narc are worth to its side's launchers. */
function marksFor(field: Field, unit: Unit, order: StandingOrder, foe: Unit): ByRange[] {
  return allowedWeapons(unit, order).flatMap((weapon) => {
    const profile = profileOf(mountOf(unit, weapon).item);
    const line = profile.marks && lineOfFire(field, unit, foe.id);
    const worth = profile.marks && line ? markWorth(line, profile.marks) : 0;
    if (worth === 0) return [];
    return (range: number) => {
      const band = bandAt(profile, range);
      return band === undefined ? 0 : worth * chanceOf(USUAL_NUMBER + total(rangeModifiers(profile, range, band)));
    };
  });
}

/** What each hex is worth to the unit's friends, by its sight of a foe. Undefined when nothing. */
export function supportWorth(field: Field, unit: Unit, order: StandingOrder, foe: Unit | undefined) {
  const gains = foe ? [...eyesFor(field, unit, foe), ...marksFor(field, unit, order, foe)] : [];
  if (!foe || gains.length === 0) return undefined;
  const { board } = field;
  const [glance, target] = [glanceOn(board), stanceOf(board, foe)];
  return (at: Hex) =>
    glance(stanceOf(board, unit, at), target) === BLOCKED
      ? 0
      : TUNING.support * sum(gains.map((gain) => gain(distance(at, foe.at))));
}

/** Whether stealth armour would spare it more next round than its heat would cost. Undefined without it. */
export function wantsStealth(field: Field, unit: Unit, order: StandingOrder): boolean | undefined {
  if (!canGoStealthy(unit)) return undefined;
  const foes = foesOf(field, unit);
  const share = Math.max(STYLES.last.sharedThreat, 1 / (1 + friendsOf(field, unit).length));
  const balance = (stealth: boolean) => {
    const self = { ...unit, stealth };
    const surplus = surplusHeat(field, self);
    // The sides will be a little nearer by then.
    const rangeTo = (foe: Unit) => Math.max(1, distance(unit.at, foe.at) - 2);
    const dealt = foes.map((foe) =>
      batteryOf(self, foe, order).damage(surplus, ANY_SECTOR, rangeTo(foe), USUAL_NUMBER),
    );
    const taken = foes.map((foe) =>
      batteryOf(foe, self).damage(surplusHeat(field, foe), ANY_SECTOR, rangeTo(foe), USUAL_NUMBER),
    );
    return Math.max(0, ...dealt) - heatPrice(surplus) - share * sum(taken);
  };
  return balance(true) > balance(false);
}
