import type { Dice } from '../../rules/dice.js';
import type { Field } from '../../rules/field.js';
import type { Fight } from '../../rules/fight.js';
import { copyUnit, type Side, type Unit } from '../../rules/units/unit.js';
import type { Planner } from '../../tactics/planner.js';
import type { BattleEvent, EventOf } from './events.js';
import type { Orders } from './orders.js';
import { type Battle, commanderOf, copyBattle } from './state.js';

/** The working state of one call to `advance`. Its battle is a copy, changed in place. */
export interface Turn extends Fight {
  field: Battle;
  orders: Orders;
  planners: Record<Side, Planner>;
  events: BattleEvent[];
  emit(event: BattleEvent): void;
  begin(step: EventOf<'step'>['step']): void;
}

export function startTurn(battle: Battle, orders: Orders, dice: Dice, planners: Record<Side, Planner>): Turn {
  let current = 'opening';
  const turn: Turn = {
    field: copyBattle(battle),
    orders: { ...orders },
    planners,
    events: [],
    tolls: new Map(),
    weaponHeat: new Map(),
    outsideHeat: new Map(),
    dice: (unit, doing) => dice(unit, `${current}, ${doing}`),
    emit(event) {
      turn.events.push(event);
      if (event.type !== 'out' || !event.by) return;
      const victor = commanderOf(turn.field, event.by);
      victor.kills = [...victor.kills, event.unit];
    },
    begin(step) {
      if (step === current) return;
      current = step;
      turn.emit({ type: 'step', step, round: turn.field.round });
    },
  };
  return turn;
}

/** Only what is in plain sight, and copied, so that a planner can neither peek nor meddle. */
export const viewOf = ({ board, units, rules, objectives, homeEdges, round }: Field): Field => ({
  board,
  units: units.map(copyUnit),
  rules,
  objectives,
  homeEdges,
  round,
});

export const withUnit = (field: Field, unit: Unit): Field => ({
  ...field,
  units: field.units.map((other) => (other.id === unit.id ? unit : other)),
});
