import { declareFire } from '../src/rules/attack/declaration.js';
import { aimMelee, FIRED_NOTHING } from '../src/rules/attack/melee.js';
import { distance } from '../src/rules/board/hex.js';
import { foesOf, nearestFoe, unitAt } from '../src/rules/field.js';
import { heatBudget, SAFE_HEAT } from '../src/rules/heat/heat.js';
import { maxBy, minBy } from '../src/rules/lists.js';
import { groundRoutes } from '../src/rules/movement/routes.js';
import { type MeleeOrder, STAY } from '../src/rules/orders.js';
import { computer } from '../src/tactics/computer.js';
import { offAxis, sectorTo, seenFacing } from '../src/tactics/estimate/sightTable.js';
import type { Planner } from '../src/tactics/planner.js';
import { chartTo, grounded } from '../src/tactics/search/distanceCharts.js';
import { standingChance } from '../src/tactics/search/moveOptions.js';

/**
 * Takes the shortest route at the nearest foe, faces it, twists, kicks, and fires its best shots under 14 heat.
 * It spends no more MP than it needs, and does not try to stand on a roll that it cannot make.
 */
export const baseline: Planner = {
  move(field, unit) {
    const foe = nearestFoe(field, unit);
    if (!foe || (unit.prone && standingChance(unit) === 0)) return STAY;
    const chart = chartTo(field.board, grounded(unit), foe.at);
    const free = groundRoutes(field, unit).filter(({ end }) => end.at === unit.at || !unitAt(field, end.at));
    const best = minBy(free, ({ end }) => {
      const left = distance(end.at, foe.at) === 1 ? 0 : chart.from(end.at);
      const askew = offAxis(seenFacing(sectorTo(end.at, foe.at), end.facing));
      const onRoute = left > 0 && chart.waysOn(end.at).includes(end.facing);
      // It gives up a hex or two rather than end with the foe out of its forward arc.
      const facing = askew > 4 && !onRoute ? 2.5 : askew / 20;
      return 1000 * Number(end.prone) + left + facing + end.mp / 1000;
    });
    return { kind: 'ground', steps: best?.steps ?? [] };
  },

  spot: () => undefined,
  canEscape: computer.canEscape,

  attack(field, unit) {
    const budget = heatBudget(field.board, unit, SAFE_HEAT);
    const foes = foesOf(field, unit);
    const kicked = foes.find((foe) => aimMelee(field, unit, 'kick', foe, FIRED_NOTHING).ok);
    const melee: MeleeOrder | undefined = kicked && { attack: 'kick', target: kicked.id };
    const volleys = foes.map(({ id }) => ({
      target: id,
      declaration: declareFire(field, unit, { volleys: [{ target: id, weapons: null }] }, { budget, melee }),
    }));
    const best = maxBy(volleys, ({ declaration }) => declaration.expected);
    if (!best) return {};
    const weapons = best.declaration.shots.map(({ weapon }) => weapon);
    const fire = {
      volleys: weapons.length > 0 ? [{ target: best.target, weapons }] : [],
      twist: best.declaration.twist,
    };
    return melee ? { fire, melee } : { fire };
  },
};
