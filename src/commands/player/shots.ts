// Checks typed shots, for every command that takes them.

import { plannedField } from '../../battle/plans/preview.js';
import type { Game } from '../../game/game.js';
import { readWeapons, type WeaponChoice } from '../../language/weapons/choice.js';
import { twistsOf } from '../../rules/attack/arcs.js';
import { declareFire } from '../../rules/attack/declaration.js';
import { unitOf } from '../../rules/field.js';
import { indicesOf } from '../../rules/lists.js';
import type { Target, Twist } from '../../rules/orders.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';

/** "2 ML" means two that can hit and are not `taken`, where there is a choice. */
export function weaponsNamed(
  game: Game,
  unit: Unit,
  target: Target,
  typed: string,
  taken: number[] = [],
): WeaponChoice {
  const field = plannedField(game.battle, game.orders, unit.side);
  const planned = isActive(unitOf(field, unit.id)) ? unitOf(field, unit.id) : unit;
  const { shots } = declareFire(field, planned, { volleys: [{ target, weapons: indicesOf(weaponsOf(unit.design)) }] });
  return orDeny(
    readWeapons(typed, unit, (weapon) => !taken.includes(weapon) && shots.some((shot) => shot.weapon === weapon)),
  );
}

export function checkTwist(unit: Unit, twist: Twist): void {
  if (twistsOf({ ...unit, prone: false }).includes(twist)) return;
  deny(
    `${unitName(unit)} cannot ${twist === 'flip' ? 'flip its arms: that needs a mech with no lower arm or hand actuators' : 'twist'}. Leave \`twist\` out.`,
  );
}
