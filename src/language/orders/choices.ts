import type { UnitId } from '../../rules/units/unit.js';
import type { TargetChoice } from '../../tactics/standingOrder.js';

const RULES = { nearest: 'the nearest foe', weakest: 'the most damaged foe', boss: 'the BOSS', jammer: 'the jammer' };

const KINDS = {
  mech: 'mechs',
  vehicle: 'vehicles',
  tank: 'tanks',
  vtol: 'VTOLs',
  infantry: 'infantry',
  turret: 'turrets',
};

export function describeChoice(choice: TargetChoice, nameOf: (id: UnitId) => string): string {
  if (typeof choice === 'string') return nameOf(choice);
  if (choice.rule === 'target of') return `${nameOf(choice.friend)}'s target`;
  return choice.rule === 'kind' ? KINDS[choice.kind] : RULES[choice.rule];
}
