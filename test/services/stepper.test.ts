import { expect, it, onTestFinished } from 'vitest';
import { openLibrary } from '../../src/services/library/library.js';
import { orDeny } from '../../src/services/refusal.js';
import { openScenario } from '../../src/services/scenarios.js';
import { createStepper, runStep } from '../../src/services/workers/stepper.js';

const battle = orDeny(openScenario(await openLibrary(), 'first-contact'));
const request = { battle, orders: {}, seed: 'worker', retakes: {} };

function inWorker(options: { timeLimitMs?: number } = {}) {
  const stepper = createStepper({ needsWorker: () => true, ...options });
  onTestFinished(stepper.close);
  return stepper;
}

it('plays the same step in a worker, on the very same board, after one that threw', async () => {
  const stepper = inWorker();
  await expect(stepper.step({ ...request, battle: { ...battle, commanders: {} } })).rejects.toThrow(/commander/);
  const stepped = await stepper.step(request);
  expect(stepped).toEqual(runStep(request));
  expect(stepped.battle.board).toBe(battle.board);
});

it('gives up on a step that runs past its time limit', async () => {
  await expect(inWorker({ timeLimitMs: 1 }).step(request)).rejects.toThrow(/aborted/);
});
