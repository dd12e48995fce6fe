import { powerOf } from '../../rules/equipment/profile.js';
import { takeOut } from '../../rules/fight.js';
import { indicesOf } from '../../rules/lists.js';
import { required } from '../../rules/result.js';
import { armsOf, legsOf } from '../../rules/units/anatomy.js';
import { activeModules } from '../../rules/units/components.js';
import { oncePerCondition } from '../../rules/units/condition.js';
import { classOf, mechStructure } from '../../rules/units/design.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import { isLost } from '../../rules/units/machine.js';
import { hitsOn, isDestroyed } from '../../rules/units/mounts.js';
import { isActive, type MechUnit, type Unit } from '../../rules/units/unit.js';
import { type Battle, commanderOf, type MoraleTrigger, membersOf } from '../state/state.js';
import { type Turn, viewOf } from '../state/turn.js';

type Conditions = Partial<Record<MoraleTrigger, boolean>>;

const weaponConditions = oncePerCondition((unit: Unit): Conditions => {
  const weapons = indicesOf(weaponsOf(unit.design));
  const power = (weapon: number) => powerOf(mountOf(unit, weapon).item);
  const most = Math.max(...weapons.map(power));
  return {
    'best weapons': weapons.every((weapon) => power(weapon) < most || isDestroyed(unit, weapon)),
    'all modules': activeModules(unit).every(Boolean),
  };
});

function mechConditions(mech: MechUnit): Conditions {
  if (classOf(mech.design) > 1) {
    const { CT, HD } = mech.structure;
    const cored = CT <= 5 && CT < mechStructure(mech.design).CT;
    return { 'last structure': cored || HD <= 1 || hitsOn(mech, 'engine') >= 2 };
  }
  const lost = [
    ...activeModules(mech),
    ...[...armsOf(mech.design), ...legsOf(mech.design)].map((limb) => isLost(mech, limb)),
  ].filter(Boolean).length;
  return { 'two modules': lost >= 2, 'four modules': lost >= 4 };
}

const strengthConditions = (left: number, of: number): Conditions => ({
  'half destroyed': left <= of / 2,
  'last member': left === 1,
});

function ownConditions(battle: Battle, unit: Unit): Conditions {
  const members = membersOf(battle, unit);
  if (members.length > 1) {
    return strengthConditions(
      members.filter(({ fate }) => fate === null || fate === 'withdrawn').length,
      members.length,
    );
  }
  if (unit.kind === 'infantry') return strengthConditions(unit.troopers, unit.design.troopers);
  return { ...weaponConditions(unit), ...(unit.kind === 'mech' && mechConditions(unit)) };
}

/** Every trigger that holds now, whether or not it has been rolled for. */
export function triggersMet(battle: Battle, unit: Unit): MoraleTrigger[] {
  const { customTriggers, immunities } = commanderOf(battle, unit.id);
  const conditions = ownConditions(battle, unit);
  if (customTriggers.includes('boss falls')) {
    conditions['boss falls'] = battle.units.some(
      (other) => other.side === unit.side && !isActive(other) && commanderOf(battle, other.id).role === 'boss',
    );
  }
  if (customTriggers.includes('objective lost')) {
    conditions['objective lost'] = battle.objectives.some(
      ({ side, state }) => state === (side === unit.side ? 'failed' : 'done'),
    );
  }
  return (Object.keys(conditions) as MoraleTrigger[]).filter(
    (trigger) => conditions[trigger] && !immunities.includes(trigger),
  );
}

export function rollsMorale(battle: Battle, unit: Unit): boolean {
  const { role, broken } = commanderOf(battle, unit.id);
  return (
    battle.rules.commandRolls && isActive(unit) && role !== 'pc' && !broken && !unit.robot && traitsOf(unit).hasNerves
  );
}

export function surrenderIfTrapped(turn: Turn, unit: Unit): void {
  const battle = turn.field;
  if (!isActive(unit) || !commanderOf(battle, unit.id).broken || !battle.rules.quarter) return;
  if (!turn.planners[unit.side].canEscape(viewOf(battle), unit)) takeOut(turn, unit, 'surrendered', 'cornered');
}

/** One roll for the unit's whole command. */
export function rollMorale(turn: Turn, unit: Unit, triggers: MoraleTrigger[], doing = 'morale'): void {
  const battle = turn.field;
  const score = required(commanderOf(battle, unit.id).morale, `Morale of ${unit.id}`);
  const roll = turn.dice(unit.id, doing)('morale', 1, 12);
  turn.emit({ type: 'morale', unit: unit.id, triggers, score, roll, held: roll <= score });
  for (const member of membersOf(battle, unit)) {
    const commander = commanderOf(battle, member.id);
    commander.spentTriggers = [...new Set([...commander.spentTriggers, ...triggers])];
    commander.broken ||= roll > score;
    surrenderIfTrapped(turn, member);
  }
}

/** Ends each step of a phase: triggers that came together need one roll, and each fires once a battle. */
export function checkMorale(turn: Turn): void {
  const battle = turn.field;
  for (const unit of battle.units) {
    if (!rollsMorale(battle, unit)) continue;
    const { spentTriggers } = commanderOf(battle, unit.id);
    const fresh = triggersMet(battle, unit).filter((trigger) => !spentTriggers.includes(trigger));
    if (fresh.length > 0) rollMorale(turn, unit, fresh);
  }
}
