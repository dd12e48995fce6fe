import { hitsOn } from '../rules/units/mounts.js';
import type { Unit } from '../rules/units/unit.js';
import type { Planner } from './planner.js';
import { armed } from './policy/arms.js';
import { chooseAttack } from './policy/attacks.js';
import { wantsStealth } from './policy/electronics.js';
import { escapeEdge } from './policy/escape.js';
import { chooseMove } from './policy/moves.js';
import { chooseSpot, spotAsTold, whileSpotting } from './policy/spotting.js';

const isOneHitFromDeath = (unit: Unit) =>
  unit.kind === 'mech' &&
  ((unit.structure.CT <= 5 && unit.armour.CT < 5) || unit.structure.HD === 1 || hitsOn(unit, 'engine') >= 2);

/** The computer player. The same field and directive always give the same orders. */
export const computer: Planner = {
  move: (field, unit, directive) => chooseMove(field, unit, { ...directive, order: armed(unit, directive.order) }),
  spot: (field, unit, directive, spotters) =>
    directive.order.order === 'spot'
      ? spotAsTold(field, unit, directive)
      : chooseSpot(field, unit, directive, spotters),
  canEscape: (field, unit) => escapeEdge(field, unit) !== null,
  attack(field, unit, directive, context) {
    const order = whileSpotting(field, unit, armed(unit, directive.order), context);
    const attack = chooseAttack(field, unit, { ...directive, order }, context);
    // A player's own armour stays as they set it.
    const stealth = directive.ghost || context.oneTarget ? undefined : wantsStealth(field, unit, directive.order);
    if (stealth !== undefined && stealth !== (unit.stealth ?? false)) attack.stealth = stealth;
    return directive.order.eject && !unit.robot && isOneHitFromDeath(unit) ? { ...attack, eject: true } : attack;
  },
};
