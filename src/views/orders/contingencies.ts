// How a preview words the parts of an order that are settled only when the unit fires.

import { friendsFollowed } from '../../battle/command/targets.js';
import type { Action } from '../../battle/phases/volleys.js';
import type { UnitOrders } from '../../battle/state/orders.js';
import type { Battle } from '../../battle/state/state.js';
import { isCeiling } from '../../rules/attack/ceilings.js';
import type { Declaration } from '../../rules/attack/declaration.js';
import { choiceWords, targetName } from '../names.js';

/** Its list of targets, and whether a friend may yet change what that comes to. */
export function choiceLines(battle: Battle, { choices, declaration, switched }: Action): string[] {
  if (choices.length === 0 || (choices.length === 1 && typeof choices[0] === 'string')) return [];
  const list = choices.map((choice) => choiceWords(battle, choice)).join(', then ');
  const shared = friendsFollowed(choices).length > 0;
  const spared = switched || declaration.shots.length > 0 ? undefined : declaration.spared[0];
  return [
    `Targets, decided when it fires: ${list}.${shared ? " This is **provisional**: it follows its friend's choice." : ''}`,
    ...(spared ? [`⚠️ As things stand that is ${targetName(battle, spared.target)}, and **nothing fires**.`] : []),
  ];
}

/** What its turn holds that does not come about as things stand. */
export function dormantWords(battle: Battle, { ifAdjacent, withdrawIf = [] }: UnitOrders, { melee }: Action): string[] {
  const causes = withdrawIf.map((cause) => (cause === 'limb' ? 'without a limb' : 'crippled')).join(' or ');
  const absent = ifAdjacent?.target ? `${targetName(battle, ifAdjacent.target)} is not` : 'no foe is';
  return [
    ...(ifAdjacent && !melee ? [`no ${ifAdjacent.attack}, as ${absent} adjacent`] : []),
    ...(causes ? [`withdraws if it ends the round ${causes}`] : []),
  ];
}

export const cappedBy = ({ held }: Declaration) => held.filter(({ why }) => isCeiling(why));
