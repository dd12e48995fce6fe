import { type Advanced, advance } from '../battle/advance.js';
import { type Battle, stepKey } from '../battle/state.js';
import { diceCup, type Roll } from '../rules/dice.js';
import type { Orders } from '../rules/orders.js';

export interface StepRequest {
  battle: Battle;
  orders: Orders;
  seed: string;
  retakes: Record<string, number>;
}
export type Stepped = Advanced & { rolls: Roll[] };

export function runStep({ battle, orders, seed, retakes }: StepRequest): Stepped {
  const { dice, rolls } = diceCup(seed, stepKey(battle), retakes);
  return { ...advance(battle, orders, dice), rolls };
}

/** Rejects if the step throws or runs past its time limit. */
export interface Stepper {
  step(request: StepRequest): Promise<Stepped>;
  close(): Promise<void>;
}

export const createStepper = (): Stepper => ({ step: async (request) => runStep(request), close: async () => {} });
