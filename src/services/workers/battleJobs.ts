// Everything about a battle that can be slow: all that calls the computer player, searches of the map, and uploads.

import type { Battle } from '../../battle/state/state.js';
import type { Company } from '../../campaign/company.js';
import { prepareMission as balanced } from '../../campaign/contracts/balance.js';
import type { Game } from '../../game/game.js';
import { moveFor } from '../../language/paths/moves.js';
import type { Course } from '../../language/turns/course.js';
import { moveAlong } from '../../language/turns/moves.js';
import type { Hex } from '../../rules/board/hex.js';
import { chargeRoute, routeToward } from '../../rules/movement/routes.js';
import type { Unit } from '../../rules/units/unit.js';
import { orderPanel, type Panel } from '../../views/orders/panel.js';
import { upsetNotice } from '../../views/orders/upsets.js';

export { turnUnder } from '../../battle/plans/turnUnder.js';
export { adviceFor } from '../../views/orders/advice.js';
export { oddsReply } from '../../views/orders/odds.js';
export { reachMarks, sightMarks } from '../../views/orders/reach.js';
export { remarksOn } from '../../views/orders/remarks.js';
export { readyPlans, roundWords, sidePlans } from '../../views/orders/sidePlans.js';
export * from './fileJobs.js';
export { runStep } from './stepper.js';

interface Mover {
  battle: Battle;
  unit: Unit;
}

export const panel = (asked: { game: Game; unit: Unit; wanted: Panel; others: readonly Unit[] }) =>
  orderPanel(asked.game, asked.unit, asked.wanted, asked.others);

export const upsets = ({ before, game }: { before: Game; game: Game }) => upsetNotice(before, game);

export const routeFor = ({ battle, unit, path }: Mover & { path: Parameters<typeof moveFor>[2] }) =>
  moveFor(battle, unit, path);

export const routeAlong = ({ battle, unit, course }: Mover & { course: Course }) => moveAlong(battle, unit, course);

export const routeTo = ({ battle, unit, goal, walking }: Mover & { goal: Hex; walking: boolean }) =>
  routeToward(battle, unit, goal, walking);

export const runUp = ({ battle, unit, target }: Mover & { target: Unit }) => chargeRoute(battle, unit, target);

export const prepareMission = ({ company, channelId }: { company: Company; channelId: string }) =>
  balanced(company, channelId);

/** Does nothing, once this module has loaded. */
export const warmUp = (_: object) => {};
