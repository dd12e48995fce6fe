import type { EventOf } from '../../battle/state/events.js';
import type { Battle, MoraleTrigger, Nature } from '../../battle/state/state.js';
import { findUnit } from '../../rules/field.js';
import type { UnitId } from '../../rules/units/unit.js';
import { targetName } from '../names.js';
import { reasons, reasonWords } from '../reasons.js';
import { capitalised, joined, listOf, signed, userText } from '../text.js';

/** "B2 Okafor", or the machine when nobody has named its pilot. */
export function character(battle: Battle, id: UnitId): string {
  const name = findUnit(battle, id)?.pilot.name;
  return name ? `**${id} ${userText(name)}**` : `**${targetName(battle, id)}**`;
}

const IMPULSES: Record<Nature, (foe: string) => string> = {
  brash: (foe) => `charges at ${foe}`,
  unsure: (foe) => `trades fire warily with ${foe}`,
  cautious: () => 'stays put',
  cowardly: () => 'tries to back away',
};

const KINDRED_ORDERS = { brash: 'assault', unsure: 'oppose', cautious: 'hold', cowardly: null };

export function disciplineLine(battle: Battle, event: EventOf<'discipline'>): string {
  const { unit, nature, order, modifiers, rollModifiers, score, roll, obeyed, nearestFoe } = event;
  const told = order ? (order.withdraw ? 'Withdraw' : capitalised(order.order)) : 'orders';
  const die = joined(
    ' ',
    String(roll),
    ...rollModifiers.map(({ reason, value }) => `${signed(value)} (${reasonWords(reason)})`),
  );
  const dice = `${die} against ${score}${modifiers.length > 1 ? ` (${reasons(modifiers)})` : ''}`;
  if (obeyed) return `${character(battle, unit)} obeys, ${dice}.`;
  const impulse = IMPULSES[nature](nearestFoe ? targetName(battle, nearestFoe) : 'the foe');
  // Its nature may happen to be much what it was told.
  const lapse = order?.order === KINDRED_ORDERS[nature] && !order?.withdraw ? 'goes its own way' : `ignores ${told}`;
  return `😠 ${character(battle, unit)} (${capitalised(nature)}) ${lapse}, ${dice}, and ${impulse}.`;
}

const TRIGGER_WORDS: Record<MoraleTrigger, string> = {
  'best weapons': 'its best weapons gone',
  'all modules': 'nothing left to fight with',
  'two modules': 'two modules lost',
  'four modules': 'four modules lost',
  'last structure': 'one good hit from death',
  'half destroyed': 'half the unit lost',
  'last member': 'one left',
  'boss falls': 'the BOSS down',
  'objective lost': 'an objective lost',
  'gm call': 'shaken',
};

export function moraleLine(battle: Battle, { unit, triggers, score, roll, held }: EventOf<'morale'>): string {
  const why = listOf(triggers.map((trigger) => TRIGGER_WORDS[trigger]));
  const dice = `${roll} against Morale ${score}`;
  return `${held ? '' : '😱 '}${character(battle, unit)}, ${why}, ${held ? `fights on, ${dice}` : `**breaks**, ${dice}`}.`;
}

export function initiativeLine(battle: Battle, { boss, rivals, bossWon }: EventOf<'initiative'>): string {
  const total = ({ roll, tactics }: typeof boss) => (tactics ? `${roll} ${signed(tactics)} Tactics` : String(roll));
  const against = listOf(rivals.map((rival) => `${rival.unit}'s ${total(rival)}`));
  const result = bossWon ? '**wins** initiative' : 'loses initiative';
  return `👑 The BOSS, ${character(battle, boss.unit)}, ${result}, ${total(boss)} against ${against}${bossWon ? ', and will move after the players' : ''}.`;
}

const CONTROL_WORDS = {
  destroyed: "its owner's Controller is gone",
  jammed: "its owner's Controller is jammed",
  none: 'it has no Controller to hear',
};

export const controlLine = (battle: Battle, { unit, why }: EventOf<'control-lost'>) =>
  `📡 **${targetName(battle, unit)}** follows its back-up order from now on: ${CONTROL_WORDS[why]}.`;
