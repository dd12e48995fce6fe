// What pilots say, and how their nerve holds.

import type { BattleEvent, EventOf } from '../../battle/state/events.js';
import type { Battle, MoraleTrigger, Nature } from '../../battle/state/state.js';
import { findUnit } from '../../rules/field.js';
import type { UnitId } from '../../rules/units/unit.js';
import { isBespoke, type StandingOrder } from '../../tactics/standingOrder.js';
import { targetName } from '../names.js';
import { reasons, reasonWords } from '../reasons.js';
import { capitalised, joined, listOf, signed, userText } from '../text.js';

/** "B2 Okafor", or the machine when nobody has named its pilot. */
function character(battle: Battle, id: UnitId): string {
  const name = findUnit(battle, id)?.pilot.name;
  return name ? `**${id} ${userText(name)}**` : `**${targetName(battle, id)}**`;
}

export const saidLine = (battle: Battle, id: UnitId, text: string) =>
  `💬 ${character(battle, id)}: “${userText(text)}”`;

const IMPULSES: Record<Nature, (foe: string) => string> = {
  brash: (foe) => `rushes at ${foe}`,
  unsure: (foe) => `trades fire warily with ${foe}`,
  cautious: () => 'stays put',
  cowardly: () => 'tries to back away',
};

const KINDRED_ORDERS: Record<Nature, StandingOrder['order'][]> = {
  brash: ['assault', 'engage'],
  unsure: ['oppose', 'engage'],
  cautious: ['hold'],
  cowardly: [],
};

/** Whether its nature has it do just what it was told. A nature knows only the nearest foe, and no restriction. */
function comesNaturally({ nature, order, nearestFoe }: EventOf<'discipline'>): boolean {
  if (!order || !KINDRED_ORDERS[nature].includes(order.order) || order.at !== undefined) return false;
  return (order.target ?? nearestFoe) === nearestFoe && !isBespoke({ ...order, order: 'hold' });
}

function lapseWords({ nature, order }: EventOf<'discipline'>): string {
  if (order?.withdraw) return 'ignores Withdraw';
  if (order && KINDRED_ORDERS[nature].includes(order.order)) return 'goes its own way';
  return `ignores ${order ? capitalised(order.order) : 'orders'}`;
}

export function disciplineLine(battle: Battle, event: EventOf<'discipline'>): string {
  const { unit, nature, modifiers, rollModifiers, score, roll, obeyed, nearestFoe } = event;
  const die = joined(
    ' ',
    String(roll),
    ...rollModifiers.map(({ reason, value }) => `${signed(value)} (${reasonWords(reason)})`),
  );
  const dice = `${die} against ${score}${modifiers.length > 1 ? ` (${reasons(modifiers)})` : ''}`;
  if (obeyed) return `${character(battle, unit)} obeys, ${dice}.`;
  const impulse = IMPULSES[nature](nearestFoe ? targetName(battle, nearestFoe) : 'the foe');
  const who = `${character(battle, unit)} (${capitalised(nature)})`;
  if (comesNaturally(event)) return `${who} follows its nature, ${dice}, and ${impulse}, as it was told to.`;
  return `😠 ${who} ${lapseWords(event)}, ${dice}, and ${impulse}.`;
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

/** Who disobeyed, broke or was cut off, without the dice. Unless there is room for the `whole`, labels stand for names. */
export function nerveLines(battle: Battle, events: readonly BattleEvent[], whole: boolean): string[] {
  const who = (id: UnitId) => (whole ? character(battle, id) : `**${id}**`);
  return events.flatMap((event) => {
    if (event.type === 'discipline' && !event.obeyed && !comesNaturally(event)) {
      const { unit, nature, nearestFoe } = event;
      return `😠 ${who(unit)} (${capitalised(nature)}) ${lapseWords(event)} and ${IMPULSES[nature](nearestFoe ?? 'the foe')}.`;
    }
    if (event.type === 'morale' && !event.held)
      return `😱 ${who(event.unit)} **breaks**: ${listOf(event.triggers.map((trigger) => TRIGGER_WORDS[trigger]))}.`;
    if (event.type === 'initiative' && event.bossWon)
      return `👑 The BOSS, ${who(event.boss.unit)}, wins initiative and will move after the players.`;
    return event.type === 'control-lost' ? controlLine(battle, event) : [];
  });
}
