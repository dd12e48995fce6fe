import { type Advanced, advance } from '../../battle/advance.js';
import { type Decision, recording } from '../../battle/decisions.js';
import type { Orders } from '../../battle/state/orders.js';
import { type Battle, stepKey } from '../../battle/state/state.js';
import { diceCup, type Roll } from '../../rules/dice.js';
import { computer } from '../../tactics/computer.js';
import type { Planner } from '../../tactics/planner.js';
import type { Asker } from './rota.js';

export interface StepRequest {
  battle: Battle;
  orders: Orders;
  seed: string;
  retakes: Record<string, number>;
}
export type Stepped = Advanced & { rolls: Roll[]; decisions: Decision[] };

export function runStep({ battle, orders, seed, retakes }: StepRequest, computerPlayer: Planner = computer): Stepped {
  const { dice, rolls } = diceCup(seed, stepKey(battle), retakes);
  const decisions: Decision[] = [];
  const planner = recording(computerPlayer, decisions);
  return { ...advance(battle, orders, dice, { players: planner, enemy: planner }), rolls, decisions };
}

/** Rejects if the step throws or runs past its time limit. */
export interface Stepper {
  step(request: StepRequest, asker: Asker): Promise<Stepped>;
}
