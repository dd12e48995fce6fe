import { type Advanced, advance } from '../../battle/advance.js';
import { type Decision, recording } from '../../battle/decisions.js';
import type { Orders } from '../../battle/state/orders.js';
import { type Battle, stepKey } from '../../battle/state/state.js';
import { diceCup, type Roll } from '../../rules/dice.js';
import { computer } from '../../tactics/computer.js';
import type { Planner } from '../../tactics/planner.js';
import { createPool } from './pool.js';
import { createQueue } from './queue.js';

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
  step(request: StepRequest): Promise<Stepped>;
  close(): Promise<void>;
}

/** Beyond these, a step is long enough to delay other channels' replies. */
const MOST_INLINE_UNITS = 16;
const MOST_INLINE_HEXES = 2500;
const TIME_LIMIT_MS = 60_000;
const IDLE_MS = 60_000;

const isLarge = ({ units, board }: Battle) =>
  units.length > MOST_INLINE_UNITS || board.hexes.length > MOST_INLINE_HEXES;

/** Small battles are stepped on the spot. Large ones go to a worker, which starts on first use and ends when idle. */
export function createStepper({ timeLimitMs = TIME_LIMIT_MS, needsWorker = isLarge } = {}): Stepper {
  const pool = createPool<{ runStep: typeof runStep }>({
    module: new URL(import.meta.url),
    timeLimitMs,
    idleMs: IDLE_MS,
  });
  const queue = createQueue({ what: 'rounds' });
  return {
    step: async (request) =>
      needsWorker(request.battle) ? queue.run({ guildId: '' }, () => pool.run('runStep', request)) : runStep(request),
    close: pool.close,
  };
}
