import { z } from 'zod';
import { moveFor } from '../../src/language/paths/moves.js';
import { readPath } from '../../src/language/paths/path.js';
import { FACING_NAMES, hexName } from '../../src/rules/board/hex.js';
import { idleHeat, movementHeat } from '../../src/rules/heat/heat.js';
import { total } from '../../src/rules/modifiers.js';
import { boostedRun } from '../../src/rules/movement/boosters.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import { pilotingModifiers } from '../../src/rules/movement/piloting.js';
import { speedOf } from '../../src/rules/movement/speed.js';
import type { MoveMode } from '../../src/rules/units/unit.js';
import { board, fieldOf, place, placed, type Questions, question } from './questions.js';

export const MOVE_QUESTIONS: Questions = {
  move: question(placed.extend({ board, path: z.string() }), (ask) => {
    const unit = place(ask);
    const field = fieldOf(ask.board, unit);
    const path = readPath(ask.path, unit.facing);
    const move = path.ok ? moveFor(field, unit, path.value) : path;
    const trace = move.ok ? traceMove(field, unit, move.value) : move;
    if (!trace.ok) return { legal: false, why: trace.error };
    const { end, mode, heat } = trace.value;
    return {
      legal: true,
      at: hexName(end.at),
      facing: FACING_NAMES[end.facing],
      mp: end.mp,
      mode,
      hexes: end.hexes,
      heat,
    };
  }),

  speed: question(placed, (ask) => {
    const unit = place(ask);
    const speed = speedOf(unit);
    const heatOf = (mode: MoveMode) => idleHeat(unit) + movementHeat(unit, mode, speed.jump);
    return {
      ...speed,
      boosted: boostedRun(unit),
      stillHeat: heatOf('still'),
      walkHeat: heatOf('walk'),
      runHeat: heatOf('run'),
      jumpHeat: speed.jump > 0 ? heatOf('jump') : 0,
      piloting: total(pilotingModifiers(unit)),
    };
  }),
};
