import { runStep, type StepRequest, type WorkerStep } from './stepper.js';

export default function step(request: StepRequest): WorkerStep {
  const stepped = runStep(request);
  return { stepped, sameBoard: stepped.battle.board === request.battle.board };
}
