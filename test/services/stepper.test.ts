import { expect, it, onTestFinished } from 'vitest';
import { openLibrary } from '../../src/services/library/library.js';
import { orDeny } from '../../src/services/refusal.js';
import { openScenario } from '../../src/services/scenarios.js';
import { createPlanning, planningThreads, stepperOn } from '../../src/services/workers/planning.js';
import { runStep } from '../../src/services/workers/stepper.js';

const battle = orDeny(openScenario(await openLibrary(), 'first-contact'));
const request = { battle, orders: {}, seed: 'worker', retakes: {} };
const asker = { guildId: 'guild' };

function inWorker(timeLimitMs?: number) {
  const planning = createPlanning(planningThreads(timeLimitMs));
  onTestFinished(planning.close);
  return stepperOn(planning);
}

it('plays the same step in a worker, on the very same board and designs, after one that threw', async () => {
  const stepper = inWorker();
  const leaderless = { ...request, battle: { ...battle, commanders: {} } };
  await expect(stepper.step(leaderless, asker)).rejects.toThrow(/commander/);
  const stepped = await stepper.step(request, asker);
  expect(stepped).toEqual(runStep(request));
  expect(stepped.battle.board).toBe(battle.board);
  expect(stepped.battle.units[0]?.design).toBe(battle.units[0]?.design);
});

it('gives up on a step that runs past its time limit', async () => {
  await expect(inWorker(1).step(request, asker)).rejects.toThrow(/aborted/);
});
