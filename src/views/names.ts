import { describeChoice } from '../language/orders/choices.js';
import { describeOrder } from '../language/orders/describe.js';
import { FACING_NAMES, hexName } from '../rules/board/hex.js';
import type { Munition } from '../rules/equipment/rows.js';
import { type Field, findUnit } from '../rules/field.js';
import type { Objective } from '../rules/objectives.js';
import type { Target } from '../rules/orders.js';
import { designName } from '../rules/units/design.js';
import type { Side, Unit } from '../rules/units/unit.js';
import type { StandingOrder, TargetChoice } from '../tactics/standingOrder.js';
import { capitalised, joined, plural, userText } from './text.js';

type Units = Pick<Field, 'units'>;

export const SIDE_WORDS: Record<Side, string> = { players: 'the players', enemy: 'the enemy' };

/** "A1 Grand Dragon". An uploaded unit's name is users' text. */
export const unitName = (unit: Unit) => `${unit.id} ${userText(unit.design.chassis)}`;
export const boldName = (unit: Unit) => `**${unitName(unit)}**`;

/** "A1 Grand Dragon DRG-1G (Okafor)". */
export const fullName = (unit: Unit) =>
  joined(' ', unit.id, userText(designName(unit.design)), unit.pilot.name && `(${userText(unit.pilot.name)})`);

/** For menus, buttons and autocomplete, which show no Markdown. */
export const plainName = ({ id, design, pilot }: Unit) =>
  joined(' ', id, designName(design), pilot.name && `(${pilot.name})`);

export function targetName(field: Units, target: Target): string {
  if (typeof target === 'number') return `the building in ${hexName(target)}`;
  const unit = findUnit(field, target);
  return unit ? unitName(unit) : target;
}

export const whereIs = ({ at, facing, kind, elevation }: Unit) =>
  joined(
    ' ',
    hexName(at),
    kind !== 'infantry' && kind !== 'turret' && `facing ${FACING_NAMES[facing]}`,
    elevation > 0 && `at elevation ${elevation}`,
  );

export const orderWords = (field: Units, order: StandingOrder) => describeOrder(order, (id) => targetName(field, id));

export const choiceWords = (field: Units, choice: TargetChoice) =>
  describeChoice(choice, (id) => targetName(field, id));

export function objectiveWords(field: Units, objective: Objective): string {
  const task = () => {
    switch (objective.kind) {
      case 'reach':
        return `reach ${hexName(objective.at)}`;
      case 'hold':
        return `hold ${hexName(objective.at)} for ${plural(objective.rounds, 'round')}${objective.held && objective.state === 'open' ? ` (${objective.held} so far)` : ''}`;
      case 'destroy':
        return `destroy ${targetName(field, objective.target)}`;
      case 'escort':
        return `get ${targetName(field, objective.unit)} off the ${objective.edge} edge`;
    }
  };
  return `${capitalised(objective.side)}: ${task()}`;
}

/** How a weapon is fired, where there is a choice. */
export const loadWords = ({ munition, rate }: { munition?: Munition | undefined; rate?: number | undefined }) =>
  joined(' ', munition !== 'standard' && munition, rate !== undefined && rate > 1 && `×${rate}`);
